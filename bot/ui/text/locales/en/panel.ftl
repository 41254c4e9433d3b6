### The table's public panel and its picture. Discord's markdown works on the panel.

## The game and the cards

common-card = Common card
practice-chips = Practice chips
mixed-game = Mixed game
game-changed = 🔄 The game is now { $game }: { $aim }!
game-new = 🔄 New game: { $game }
game-changes = 🔄 The next hand is { $game }: { $aim }!
folded-cards = Folded up-cards: { $cards }

## Beside a player in the picture. Keep these very short.

note-check = Check
note-call = Call { $amount }
note-bring-in = Bring-in { $amount }
note-bet = Bet { $amount }
note-complete = Complete { $amount }
note-raise = Raise { $amount }
note-folded = Folded
note-all-in = All-in
note-mucked = Mucked
note-wins = Wins { $amount }

## Who is at the table

seat-ready = ✅ dealt in
seat-not-ready = not dealt in yet
seat-broke = out of chips
bench-next-hand = In from the next hand: { $names }
bench-sitting-out = Sitting out: { $names }
bench-broke = Out of chips: { $names }
bench-waiting = Waiting list: { $names }

## News

news-timed-out = { $name } ran out of time.
news-sat-out = { $name } ran out of time twice, and sits out until they press Deal me in or type /ante.
news-left = { $name } leaves the table.
news-kicked = A host has removed { $name } from the table.
news-seated = { $name } gets a seat from the waiting list.
news-refilled = { $name } ran out of chips, and gets a new practice stack.
news-rebought = { $name } ran out of chips, and rebuys.
news-missed-too-many = { $name } has sat out so long that their seat is given up. Their stack has gone home.
news-void-by-host = A host voided this hand. Every bet has been returned.
news-void-by-upgrade = This hand is void, because it could not be resumed after an update. Every bet has been returned.
news-void-by-restore = This hand is void, because it could not be resumed from a backup. Every bet has been returned.
news-void-by-fault = This hand is void, because a fault stopped it. Every bet has been returned.
news-void-by-closing = This hand is void, because the table had to close. Every bet has been returned.
news-gave-way = { $name } was not playing, so their seat goes to the waiting list. Their stack has gone home.
news-arrived = { $name } joins this table.
news-moved = { $name } moves to { $channel }.
news-out = { $name } is out of the tournament.
news-host-chose = A host has changed the stakes, game or clock from the next hand. `/rules` shows how.
news-could-not-move = { $name } stays, since no other table had a seat left.
news-no-deal = Not everyone agreed to the deal, so play goes on.

## What the table is waiting for, or why it closed. $when reads like "in 45 seconds".

prompt-turn = { $name } to act
prompt-clock = ends { $when }
prompt-run-out = No more betting: the cards run out
prompt-need-players = Waiting for players: a hand takes two. Newcomers press **Join**.
prompt-dealing = Shuffling…
prompt-next-hand = The next hand starts { $when }.
paused-host = ⏸ A host has paused the table.
paused-fault = ⏸ The dealer hit a fault and has stopped this table. No chips are lost. A host can use /host resume or /host void.
last-hand = The table closes after this hand.
closed-empty = The table is closed: everyone has left. Type /join to open a new one.
closed-idle = The table closed for lack of play, and all stacks have gone home. Type /join to open a new one.
closed-at-a-night = This table has closed, and all stacks have gone home. The cash night lasts until an hour passes without a hand. Until then, /join seats you again.
closed-host = A host closed the table, and all stacks have gone home.
closed-practice = The practice table is closed. Type /practice to play again.
closed-made-way = This practice table has made way for one with real chips.
closed-unreachable = The table closed because the bot could not post here. All stacks have gone home.
resumed = The bot has restarted, and the clock starts afresh. If your last tap does not show here, tap again.
prompt-press-deal = { $names }: press **Deal me in** to play.
prompt-press-rebuy = { $names }: press **Rebuy** to play on.
closed-broken = This table is closed, and its players have moved on.
closed-tournament-over = The tournament is over.
closed-tournament-idle = The tournament closed for lack of play.
closed-lost = I could not post here, so this table's players get another. The lobby links to it.
prompt-tap = Tap **Next hand ›** when you are ready.
closed-practice-idle = The practice table closed for lack of play. Type /practice to play again.
