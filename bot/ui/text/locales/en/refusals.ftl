### Why something was refused. Each names the cause, and what is possible instead.

## Seats and chips

refused-no-table = There is no table in this channel. Open one with `/join`, or play the computer with `/practice`.
refused-table-in-use = Someone has just opened a table here. Try again, or `/join` it.
refused-not-seated = You are not seated at this table. Press **Join** or type `/join` first.
refused-already-seated =
    You already have a seat here.{ $step ->
        [ante] {" "}`/ante` deals you in.
        [rebuy] {" "}`/rebuy` gets you chips.
       *[none] {""}
    }
refused-already-waiting = You are already number { $position } on the waiting list.
refused-table-full = This table is full: all { $seats } seats and { $waiting } places on the waiting list are taken. You can open another with `/join` in another channel or a thread.
refused-table-closing = This table closes after this hand. You can open a new one then with `/join`.
refused-leaving = You are leaving when this hand ends. You can `/join` again after that.
refused-still-seated = You still have a seat in { $channel }. `/leave` that table first.
refused-target-not-seated = That member is not at this table.
refused-buy-in-range = The buy-in at this table is from { $least } to { $most }.
refused-rebuy-range = You can add from { $least } to { $most } to your stack.
refused-stack-at-maximum = Your stack is already at this table's maximum buy-in of { $most }, or above it.
refused-wallet-short =
    That takes { $amount }, and your wallet holds only { $wallet }. { $step ->
        [less] Name a smaller amount, from { $least }.
        [topup] `/topup` gives you more.
        [later] You can get a free top-up { $when }.
       *[admin] An admin can give you chips.
    }
refused-empty-stack = You have no chips at this table. Add some with `/rebuy`.
refused-still-has-chips = That button is for players who are out of chips. `/rebuy` adds to a stack.
refused-banned = An admin has banned you from this server's tables.
refused-wrong-channel = Tables cannot open here. On this server they open in { LIST($channels) }.
refused-not-broke = You have { $total } in your wallet and stacks together. A top-up is for players with less than { $floor }.
refused-topped-up = You have already topped up today. You can again { $when }.
refused-no-top-ups = This server has turned top-ups off. An admin can give you chips.

## In a hand

refused-no-hand = No hand is being played right now.
refused-not-in-hand = You were not dealt into this hand.
refused-folded = You have folded this hand.
refused-not-your-turn = It is not your turn: { $name } is to act.
refused-stale = That was out of date: the hand had moved on, so nothing was done.
refused-too-soon = You acted less than a second ago, so I took this for a repeat. It is your turn again: send it once more if you meant it.
refused-paused = The table is paused. A host can resume it with `/host resume`.
refused-cannot-queue = You have no betting left to choose ahead.
refused-price-changed = The price has changed to { $amount }, so nothing was done. Choose again.
refused-cannot-show = Only a winner who was not called can show their cards, and only once.
refused-hint-at-practice = Hints are for practice tables only.
refused-unreadable-amount = I cannot read "{ $typed }" as an amount. Type a whole number such as 150, 1,000 or 1k, or "pot" or "all in".

## Records

refused-hand-out-of-sight = Hand #{ $number } was played where you cannot see. If that was a private thread of yours, ask for it there. `/history` lists your own hands.
refused-private-hand = That hand was played in a private thread, so it can be shared only in { $channel }.
refused-no-such-hand = This server has no finished hand #{ $number }. `/history` lists yours.
refused-no-such-season = There is no such season. This server is in season { $current }.
refused-no-hands-yet = { $name } has not finished a hand on this server yet. Practice hands do not count, nor those played where you cannot see.
refused-nothing-stored = Nothing is stored about you on this server.
refused-not-a-person = That is a bot. Choose a person.

## Admins and hosts

refused-not-an-admin = That needs the Manage Server permission. Ask an admin.
refused-not-a-host = That needs the host role or Manage Server. An admin names the role with `/dealer hosts`.
refused-host-in-the-hand = You are in this hand yourself, so that is for another host or an admin to do. Or wait until the hand has ended.
refused-already-paused = The table is already paused. `/host resume` goes on.
refused-not-paused = The table is not paused.
refused-already-done = That is already so. Nothing has changed.
refused-nothing-chosen = Choose at least one option to change. `/dealer show` lists the present settings.
refused-whose-chips = Name a member, or use this in a channel with a table to reach everyone there.
refused-too-rich = That would take { $name } from { $total } to more than the maximum of { $most }. Nothing has changed.
refused-too-poor = The wallet of { $name } holds only { $wallet }, and chips at a table cannot be taken. Nothing has changed.
refused-amount-range = `{ $option }` must be from { $least } to { $most }.
refused-big-bet-too-small = The big bet must be at least the small bet of { $small }.
refused-bring-in-too-big = The bring-in must be less than the small bet of { $small }.
refused-ante-too-big = The ante can be at most the small bet of { $small }.
refused-min-bet-too-small = The minimum bet must be at least the bring-in of { $least }.
refused-buy-ins-disordered = The buy-ins must run from minimum through usual to maximum, and { $least }, { $usual }, { $most } do not.
refused-buy-in-too-small = The minimum buy-in must cover an ante and a bet, which is { $least }.
refused-nothing-to-play-for = With no ante and no bring-in there is nothing in the pot to play for. Keep at least one of them.
refused-needs-fixed-limit = `{ $option }` is a rule of fixed limit: pot limit and no limit have no cap and no double bet. Change the structure with `/dealer game` first.
refused-needs-stud = The open-pair double bet exists only in Seven-card Stud played for high. Change the game with `/dealer game` first.
refused-needs-bring-in = Without a bring-in there is no tie for it to break. Turn the bring-in on, or leave that option out.
refused-clash-in-channel = That cannot work with the settings made for { $channel }: it would leave no ante and no bring-in there. Change that channel first.
refused-too-many-channels = At most { $most } channels can be listed. Take one off, or allow tables anywhere.
refused-no-channel-left = That would leave no channel on the list. First allow the channels where tables may open.

## Discord and the bot

refused-not-in-a-server = Poker is played in a server's channel, not in DMs.
refused-too-fast = Slow down: the limit is { $limit } clicks and commands in { $seconds } seconds. Nothing was done.
refused-just-moved = The table was just moved to the bottom. It can be moved once in { $seconds } seconds.
refused-restarting = The bot is restarting, so nothing was done. Your hand and chips are safe: try again in a moment.
refused-not-saved = The bot cannot use its database right now, so nothing was done. Your chips are safe: try again in a moment.
refused-fault = Something went wrong in the bot, and it has been logged. Your chips are safe. `/privacy` says where to report it.
refused-unknown-button = I do not know that button. `/table` shows the present panel.
refused-question-expired = That question has been answered or has expired, so nothing was done. Run the command again if you need to.
refused-bot-lacks-permission = I cannot deal here without **{ $permissions }**. An admin can allow that in the channel's settings.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
refused-at-this-table = You are already practising here. To start afresh, `/leave` first.
refused-no-time-bank = No extra time is on offer now. It can be taken once a turn, and comes back after { $hands } hands.
refused-cannot-skip = A hand can be skipped only at a practice table, once no person is left in it.
refused-busy = The bot is too busy for that just now. Try again in a minute.
refused-one-at-a-time = Your last one is still being made. One at a time, please.
refused-too-often =
    The limit is { $most } { $what ->
        [download] downloads
        [hint] hints
        [review] reviews
        [leaks] searches for leaks
        [luck] looks at your luck
        [new-table] new tables
        [new-thread] new threads
        [call] calls for players
        [chart] charts
        [trial] checks
        [scheduling] start times
       *[public-post] public posts
    } a minute. You can go again { $when }.
refused-too-many-tables =
    { $whose ->
        [person] You are already at { $most } tables, which is the limit for opening another. `/leave` one of them first.
       *[server] This server has { $most } open tables, which is the limit. `/join` one of them, in its own channel.
    }
refused-too-much-practice =
    { $whose ->
        [person] You already have { $most } practice tables, which is the limit. `/leave` one of them first.
        [server] This server already has { $most } practice tables, which is the limit. `/join` one of them, in its own channel.
       *[bot] All { $most } of the bot's practice tables are in use. Try again later.
    }
refused-not-in-thread = I have not been let into this private thread. Mention me in it first, and then try again.
refused-voided-hand = Hand #{ $number } was voided by { $name } on { $when }. Every bet was returned.
refused-unfinished-hand = Hand #{ $number } was voided by the bot, because its table had to close or could not be resumed. Every bet was returned.
refused-damaged = The stored record of that is damaged, and cannot be read. No chips are affected. `/privacy` says where to report it.
permission-connect = Connect
no-uploads = Discord is refusing files in this channel just now. Try again later, or in another channel.
