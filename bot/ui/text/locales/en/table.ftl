### The panel, a player's own cards, and the buttons. Discord's markdown works here.

language-name = English
former-player = Former player
computer-name = { $name } 🤖
seat-number = Seat { $number }
hand-number = Hand #{ $number }
# $amount is already written as a number.
chips = stack { $amount }
pot = Pot { $amount }
ante = ante { $amount }
bring-in = bring-in { $amount }
percent = { $value }%
common-card = Common card
practice-chips = Practice chips
mixed-game = Mixed game
aim-stud = highest hand wins
aim-razz = lowest hand wins
aim-hilo = high and low split the pot
game-changed = 🔄 The game is now { $game }: { $aim }!
game-changes = 🔄 The next hand is { $game }: { $aim }!
folded-cards = Folded up-cards: { $cards }
hands =
    { $count } { $count ->
        [one] hand
       *[other] hands
    }
and-more = … and { $count } more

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
news-void-by-closing = This hand is void, because the table had to close. Every bet has been returned.

## What the table is waiting for. $when reads like "in 45 seconds".

prompt-turn = { $name } to act
prompt-to-call = { $amount } to call
prompt-clock = ⏱ { $when }
prompt-run-out = No more betting: the cards run out
prompt-need-players = Waiting for players: a hand takes two. Newcomers press **Join**.
prompt-dealing = Shuffling…
prompt-next-hand = The next hand starts { $when }.
paused-host = ⏸ A host has paused the table.
paused-fault = ⏸ The dealer hit a fault and has stopped this table. No chips are lost. A host can use /host resume or /host void.
last-hand = The table closes after this hand.
closed-empty = The table is closed: everyone has left. Type /join to open a new one.
closed-idle = The table closed for lack of play, and all stacks have gone home. Type /join to open a new one.
closed-host = A host closed the table, and all stacks have gone home.
closed-practice = The practice table is closed. Type /practice to play again.
closed-unreachable = The table closed because the bot could not post here. All stacks have gone home.
ping-turn = { $mention }, it is your turn.
ping-seat = { $mention }, a seat came free, and it is yours.
cannot-post = Discord is refusing my messages in this channel, so the table is waiting. An admin should check my permissions and AutoMod here. `/leave` takes your stack home.
dms-closed = I cannot send you direct messages, so read your cards with `/cards` or the **My cards** button. Only you will see them.

## Buttons

button-check = Check
button-call = Call { $amount }
button-bring-in = Bring in { $amount }
button-bet = Bet { $amount }
button-complete = Complete to { $amount }
button-raise = Raise to { $amount }
button-fold = Fold
button-and-all-in = { $action } (all-in)
button-all-in = All-in { $amount }
button-half-pot = ½ pot { $amount }
button-pot = Pot { $amount }
button-amount = Amount…
button-my-cards = My cards
button-hint = Hint
button-join = Join
button-deal-me-in = Deal me in
button-sit-out = Sit out
button-leave = Leave
button-rebuy = Rebuy
button-show-cards = Show cards
button-fold-anyway = Fold anyway
button-yes-all-in = Yes, all-in
button-queue-check-fold = Check / fold
button-queue-call = Call { $amount }
button-previous = ‹ Previous
button-next = Next ›
ask-free-fold = You can check for free. Fold anyway?
ask-all-in = Go all-in with your last { $amount }?
ask-which-amount =
    That can be read in two ways. { $count ->
        [one] Only this one is allowed. Is it what you meant?
       *[other] Which did you mean?
    }

## The amount box. Title and label hold at most 45 characters.

form-title =
    { $move ->
        [bet] Bet how much?
       *[raise] Raise to how much?
    }
form-label = From { $least } to { $most }
form-example = 150, 1k, pot or all in
refused-modal-too-late = I was too slow to open the box. Tap again.
# What people may type in the box, separated by commas. Every language's words work for everyone.
typed-minimum = min, minimum
typed-half-pot = half, half pot, 1/2 pot, 1/2
typed-pot = pot, full pot
typed-all-in = all in, all, shove

## A player's own cards

own-hole-cards = Your hole cards: { $cards }
own-up-cards = Showing: { $cards }
own-best-hand = Your best so far: { $hand }
own-hidden = Hidden
own-folded = You have folded this hand.
own-your-turn = Your turn
own-back-to-table = Back to the table: { $channel }
queued-check-fold = For this whole street you check, or fold to a bet. Tap again to undo.
queued-call = On your turn you call, unless the price changes. Tap again to undo.

## Private answers

joined = You have a seat with **{ $stack }** chips. The game is { $game }.
joined-waiting = The table is full, so you are number { $position } on the waiting list. Your **{ $stack }** chips are set aside, and you get the next free seat in turn.
joined-other-game = This table was already open, so it stays { $game }.
joined-practice = These are practice chips: your wallet is not touched. Your cards show here.
joined-next-steps = Your cards show here, where only you see them. `/prefs` sets when they come by DM too.
practice-started = Practice chips. Play from this message, and type `/leave` to stop.
anted = You are dealt in from the next hand, until you `/sitout`.
anted-alone = You are dealt in as soon as another player is ready.
anted-waiting = You are dealt in as soon as you get a seat.
sat-out = Done. You keep your seat.
rebought = You bought { $amount } more. Your stack is **{ $stack }**.
rebought-for-next-hand = You bought { $amount } more. It joins your stack for the next hand.
left = You have left the table. Your stack is back in your wallet.
left-practice = You have left the practice table.
left-after-hand = You fold when your turn comes, and what you have bet stays in the pot.
table-moved = The table is back at the bottom of the chat.
you-fold = You fold.
you-check = You check.
you-call = You call { $amount }.
you-bring-in = You bring in { $amount }.
you-bet = You bet { $amount }.
you-complete = You complete to { $amount }.
you-raise = You raise to { $amount }.
you-are-all-in = You are all-in.
balance = Your wallet holds **{ $wallet }**.
balance-with-stacks = Your wallet holds **{ $wallet }**, and you have { $stacks } at the tables: { $total } in all.
topped-up = Added **{ $amount }** to your wallet. You can top up again in 24 hours.

## When a table closes

recap-title =
    Table closed after { $hands } { $hands ->
        [one] hand
       *[other] hands
    }
recap-player = { $name } { $net } · bought in for { $bought }
recap-biggest-pot = Biggest pot: { $amount }, won by { $name }
recap-best-hand =
    Best { $half ->
        [low] low
       *[high] hand
    } shown: { $name } with { $hand }, { $cards }
resumed = The bot has restarted, and the clock starts afresh. If your last tap does not show here, tap again.
set-aside = The table here could not be read after a restart, so it is closed. Any running hand is void, and every stack has gone home. Type `/join` to open a new one.
ping-idle =
    { $mention }, others are waiting for a seat. Yours goes to them within { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }, unless you have chips and are dealt in by then. `/cards` shows how.
news-gave-way = { $name } was not playing, so their seat goes to the waiting list. Their stack has gone home.
told-gave-way = You were not playing while others waited, so your seat went to them. You keep your chips, and can `/join` again.
