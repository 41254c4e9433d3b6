### Tournaments and cash nights.

## A tournament's lobby

tournament = Tournament
sit-and-go = Sit-and-go
practice-tournament = Practice tournament
table-number = Table { $number }
listing-how = Stud poker. Sign up with the button in the channel.
button-register = Register
button-re-enter = Enter again
button-withdraw = Withdraw
button-start = Start
button-standings = Standings
button-play-again = Play again
button-my-seat = My seat
lobby-buy-in = buy-in { $amount }
lobby-length =
    about { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }
lobby-starts = Starts { $at }, { $when }
lobby-weekly = every week
lobby-when-full = Starts when all { $seats } seats are taken, or when a host presses **Start**. Otherwise it is called off { $when }.
lobby-entrants = Registered: { $count } of { $seats }
lobby-players =
    { $count } { $count ->
        [one] player
       *[other] players
    }
lobby-left = { $left } of { $count } left · average stack { $average }
lobby-opening = Opening tables…
lobby-no-room = ⚠️ Waiting for a table. It opens when the other table in this channel closes.
lobby-no-threads = ⚠️ Discord will not let me open a thread, and no table deals until everyone has a seat. An admin can give me Create Public Threads, or use `/tournament finish`, as can a host who has not entered.
lobby-cannot-post = ⚠️ I cannot post in this channel. `/dealer check` shows an admin what I lack.
lobby-paused = ⏸ paused by a host
lobby-pool = Prize pool { $amount }
lobby-bounties = Bounties { $amount }
lobby-pool-so-far = Prize pool so far { $amount }
lobby-prize = #{ $place }: { $amount }
lobby-paid = { $places } places are paid
lobby-bounty = 🎯 { $amount } of each buy-in is a bounty, paid at once to whoever knocks that player out.
lobby-prizes-when-full = When it is full: { $prizes }
lobby-more-places = A larger field pays more places.
lobby-payouts = Shares of the pool: { $shares }
lobby-winner-takes-all = The winner takes the whole pool.
lobby-levels = Everyone gets { $stack } chips. Levels of { $length } min: { $bets } and on.
lobby-levels-depend =
    { $what ->
        [length] The likely length is for { $count } players.
        [first] That is for { $count } players. The number at the start settles the first level.
       *[all] That is for { $count } players. The number at the start settles the levels.
    }
lobby-next-levels = Next levels, of { $length } min: { $bets }.
lobby-late-entry =
    { $when ->
        [early] If a host starts it with seats free, those can be taken until level { $level } ends.
       *[free] Late entry runs to the end of level { $level }, while seats are free.
    }
lobby-re-entry = Whoever loses their chips may enter again until level { $level } ends, up to { $most } times.
lobby-breaks = There is a five-minute break each hour.
concluded-won = Played to the last chip.
concluded-by-chips = Finished early. Places went by chips, and the prizes left by the Independent Chip Model.
concluded-agreed = Ended by a deal. Places went by chips, and the prizes left by the Independent Chip Model.
concluded-cancelled = Called off.
concluded-too-few = Called off, since too few registered.
concluded-too-late = Called off, since it could not begin within an hour of its start.
concluded-skipped = Skipped this week.
concluded-unplayed = It ended before a hand was finished, so it has no places.
concluded-idle = It closed for lack of play, so it has no places.
concluded-no-table = Called off, since I had nowhere to post its tables.
last-rival-left = It ended when the last rival left.
refund-done = Every buy-in is back in its wallet.
taken-from-prizes = The reset of the wallets takes back { $share } of each prize and bounty paid after it, since entries were above the starting grant.
taken-from-refunds = The reset of the wallets takes back { $amount } of what is refunded.
host-check-permissions = You get this as its host. `/dealer check` in that channel shows an admin what I lack there.
practice-place = { $name } finishes #{ $place } of { $count }.
standings-out = out
bounties-won = 🎯 { $amount } in bounties
won-parts =
    { $prize ->
        [0] (🎯 in bounties)
       *[other] (prize { $prize } + 🎯 { $amount } in bounties)
    }
standings-your-table = Your table: { $channel }
lobby-min-bets = minimum bets of { $bets }

## What a tournament adds to a table

with-bounties = With 🎯 { $amount } in bounties, that makes **{ $total }**.
level = Level { $level }
level-rises = rises { $when }
level-rises-next-hand = rises next hand
level-stopped = the clock is stopped
level-new = ⬆️ Level { $level }: { $stakes }
rank = you are #{ $rank } of { $count }
players-left = { $count } left
hand-for-hand = hand for hand
stoppage-players = Waiting for a player from another table.
stoppage-break = ☕ A break begins when every table has finished its hand.
stoppage-break-until = ☕ Break. Play goes on { $when }.
stoppage-hand-for-hand = One place from the money: waiting for the other tables' hands.
stoppage-final-table = The final table forms when the other table's hand ends.
stoppage-all-absent = ⏸ Everyone is away. Press **Deal me in** to go on, or the tournament ends { $when }.
stoppage-proposal = 🤝 A deal is proposed. The vote opens in a moment.
stoppage-proposal-until = 🤝 A deal is proposed. Unless everyone agrees, play goes on { $when }.
stoppage-re-entry = One player is left, and wins { $when } unless someone enters again with `/tournament join`.
stoppage-cut-off = ⏸ Some players have no table to play at. No table deals until they have one.
you-moved = Your seat is now at { $channel }.
you-finish = You finish #{ $place }.
you-are-out = You are out of the tournament.
you-are-back = You are in.
you-quit = You have quit { $name }.

## A tournament's pings

ping-reminder = ⏰ { $name } starts { $when }.
ping-new-time = 🕒 { $name } has a new time.
ping-invitation = 📣 { $name } is open for entries, with the button in its lobby.
ping-start = { $name } has begun. At your table, **My seat** or **My cards** shows your cards and buttons:
ping-seated = Your table in { $name } is ready:
ping-moved = You have a new table, and extra time for your first turn there:
ping-out = { $mention } finishes #{ $place } of { $count }. Thanks for playing!
ping-out-paid = { $mention } finishes #{ $place } of { $count }, and wins **{ $prize }**.
ping-out-for-now = { $mention } is out. Places and prizes are not final yet.
ping-out-may-return = { $mention } is out, but may enter again with `/tournament join` until level { $level } ends.
ping-bounty =
    { $count ->
        [0] The bounty of { $amount } goes to the prize pool.
        [one] 🎯 { $names } gets the bounty of { $amount }.
       *[other] 🎯 { $names } share the bounty of { $amount }.
    }
ping-out-last-call = { $mention } is out, but may enter again with `/tournament join`. Otherwise the tournament ends { $when }.
ping-winner =
    { $prize ->
        [0] 🏆 { $mention } wins { $name }!
       *[other] 🏆 { $mention } wins { $name }, and a prize of **{ $prize }**!
    }
ping-winners =
    { $prize ->
        [0] 🏆 { $count } players tie for first place in { $name }:
       *[other] 🏆 { $count } players tie for first place in { $name }, and share **{ $prize }**:
    }

## Answers to a tournament's commands

tournament-created = The lobby is in this channel. Press **Register** there to play in it yourself.
threads-not-here = I can open threads only in a text channel.
threads-not-allowed = To open threads here I need: { $permissions }. An admin can give me that.
one-table-only = So it has one table, for at most { $seats } players, and needs this channel to itself.
registered = You are in { $name }, for { $amount }.
registered-next = You get a ping with a link to your table. Until the start, **Withdraw** gives it all back.
registered-late = You get a ping as soon as there is a table for you.
withdrawn =
    { $amount ->
        [0] You have withdrawn from { $name }.
       *[other] You have withdrawn from { $name }, and { $amount } is back in your wallet.
    }
ends-the-series = It will not come back next week.
done-pause-tournament = { $name } is paused, with its tables and level clock, until `/host resume` or for an hour.
done-resume-tournament = { $name } goes on.
ping-resumed = ▶️ The pause is over. Your first turn has up to { $minutes } minutes more, so that you can come back.

## Which event is meant

which-join =
    { $count ->
        [one] This one is open:
       *[other] Which one do you want to enter?
    }
button-which-join = Enter { $name }
which-leave = Which one do you want to leave?
button-which-leave = Leave { $name }
which-standings = Which one do you want to see?
button-which-standings = Show { $name }
which-start = Which one should start now?
button-which-start = Start { $name }
which-cancel = Which one should be cancelled?
button-which-cancel = Cancel { $name }
which-finish = Which one should finish now?
button-which-finish = Finish { $name }
which-pause = What should be paused?
button-which-pause = Pause { $name }
which-resume = What should go on?
button-which-resume = Resume { $name }
which-kick = What should they be removed from?
button-which-kick = Remove from { $name }
the-table-here = the table here
event-or-cash = Do you mean an event in this channel, or a cash table?
you-are-entered = You have already entered that one.
button-sit-at-table = Sit at the table here
button-open-cash-table = Open a cash table
real-or-practice = This channel has a practice table. A cash table would close it.
button-join-practice = Join the practice
ping-practice-closed = { $mention } A table for real chips needs this channel, so your practice has closed here. **Practice** goes on in a thread, if I may open one. **Play** is for real chips.

## What a step would do to a tournament, and what it did

ask-start = Start { $name } now, with { $count } players?
start-is-early = It is planned for { $when }, and those who entered expect it then.
done-start = { $name } has started, with { $count } players.
ask-cancel = Cancel { $name }?
done-cancel = { $name } is called off.
refund-entries =
    { $count ->
        [0] Nobody has paid to enter.
        [one] One entry of { $amount } goes back to its wallet.
       *[other] { $count } entries of { $amount } go back to their wallets.
    }
refund-added =
    { $amount ->
        [one] The added chip goes to nobody.
       *[other] The { $amount } added chips go to nobody.
    }
series-goes-on = The next one starts { $when }.
ask-finish = Finish { $name } now?
finish-refunds = No hand has finished, so it has no places, prizes or points.
finish-pays = Running hands are void. Places go by chips, and the prizes left by the Independent Chip Model:
finish-after-all-in = ⚠️ An all-in is dealt out and counts first, so the amounts are not known yet. Ask again after that hand to see them.
done-finish = { $name } is over, and this is paid:
share-of-prizes =
    { $stack } { $stack ->
        [one] chip
       *[other] chips
    } → **{ $amount }**
shares-of-the-rest = The other { $count }: from { $most } down to { $least } each
keep-own-bounty = Those still in also keep their own bounty of { $amount }.
ask-quit = Quit { $name } for good?
quit-or-sit-out = To step away and come back, use `/sitout`.
ask-remove = Remove { $name } from { $event }?
done-remove = { $name } is removed from { $event }.
leaving-refunds = The buy-in of { $amount } goes back to the wallet.
leaving-ends-it = That ends it with no hand finished, so every entry is refunded.
leaving-in-a-hand = The hand in play counts first, with a fold at any turn that is left.
leaving-lowest-place = That is the lowest open place. The chips leave play, and the buy-in is not refunded.
leaving-place =
    { $prize ->
        [0] That is place { $place } of { $count }, with no prize. The chips leave play.
       *[other] That is place { $place } of { $count }, with a prize of { $prize }. The chips leave play.
    }
leaving-place-or-better =
    { $prize ->
        [0] Unless that hand improves it, that is place { $place } of { $count }, with no prize and no refund.
       *[other] Unless that hand improves it, that is place { $place } of { $count }, with a prize of { $prize }.
    }
button-do-start = Start now
button-do-cancel = Cancel and refund
button-do-finish = Finish and pay out
button-do-quit = Quit for good

## Cash nights

button-do-call-off = Call the night off
cash-night = Cash night
button-sign-up = Sign up
button-call-off = Call off
night-signed-up = Signed up: { $count }
night-how = At the start you get a ping, and **Play** seats you with the usual buy-in. Nothing is at stake until then, and you may come late.
night-open = Under way in { LIST($channels) }. Tap **Play** or type `/join`.
night-on = It is open. Tap **Play** to sit down.
night-joined = You have joined { $name }.
night-closes = Unless a hand is dealt, it closes { $when }.
night-no-room = ⚠️ Another game has this channel, and I cannot open threads here. There is room once that game is over.
night-overlaps = { $name } is in this channel too, from { $when }. Each night keeps its own tables and results. If the earlier one still has the channel’s table, the later one { $threads ->
    [yes] plays in threads
   *[no] finds no room
}.
night-created = The cash night is announced in this channel. **Manage** there sets its own game and stakes.
signed-up =
    { $reminder ->
        [no] You are signed up for { $name }. You get a ping at the start.
       *[yes] You are signed up for { $name }. You get a reminder, and a ping at the start.
    }
signed-up-short = ⚠️ A seat takes at least { $least }, and your wallet holds { $wallet }. Without more by the start, you get none. Try `/topup`.
signed-off = You are off the list for { $name }.
ask-call-off = Call off { $name }? Signed up: { $count }. No chips move.
signed-up-buy-in = Your seat takes up to { $usual } from your wallet.
ping-night-dearer = { $name } now costs more: **{ $stakes }**, with a buy-in of { $usual }. A seat takes at least { $least }.
ping-night-start = { $name } is open. **Play** seats you and deals you in.
ping-night-company = Someone has come to { $name } since you left. Tap **Play** if you still want a game.
ping-night-closing = ⏳ { $name } closes { $when }, unless a hand is dealt.
ping-night-over = { $name } is over. `/tables` shows what is open.
night-sign-up-again = That is more than you signed up for, so you get a seat only if you press **Sign up** again.
night-buy-in-stays = Your buy-in stays what you signed up for, unless you press **Sign up** again.
button-night-stakes = Stakes
button-close-night = End the night
button-move = Move with my stack
button-stay = Stay here
night-chosen = Its tables will open with this.
night-changed = All its tables change from their next hand.
night-under-way = under way
night-unplayed = It has closed, and no hand was played.
ask-close-night = End { $name }? Each of its tables closes when its hand is over, and the stacks go back to the wallets: { LIST($channels) }
ask-end-night = End { $name }? It has no table open, and no chips move.
done-close-night = Each table closes when its hand is over. The night ends with the last.
done-end-night = The night is over.
move-offered = Tonight’s other tables have room for everyone here.
ping-arrived = { $mention } Your seat and your stack are now in { $channel }. Tap **My cards** on the table there.

## /tables, and second tables

button-second-table = Open a second table
second-table-open = The waiting list has moved to { $channel }, with their chips.
tables-title = Tables and events
tables-none = Nothing is open or planned. Type `/join` to open a table here.
tables-free =
    { $count } { $count ->
        [one] free seat
       *[other] free seats
    }
tables-full = full, { $count } waiting
tables-when-full = starts when full
tables-paused = ⏸ paused

## A host's changes to an event

button-manage = Manage
button-results = Results
button-edit-event = Name and time
button-edit-name = Rename
button-skip-week = Skip this week
role-to-tell = A role to tell about it
role-told = { $role } is pinged now, and with any reminder.
role-none = No role is told about it.
box-event-example = Friday Stud
box-starts = When it starts
box-starts-or-full = When it starts; empty for when it is full
box-weekly-time = When it next starts; later weeks follow
box-starts-example = friday 19:30
box-small-bet = Small bet
box-ante = Ante
box-buy-in = Usual buy-in
box-follows = Leave it empty to follow from the small bet
event-edited = { $name } is changed.
ask-skip = Skip { $name } this week? The next is { $next }.
skip-refunds = Every buy-in goes back to its wallet.
done-skip = { $name } is skipped this week. The next is { $next }.

## A weekly series

ping-series-asks = 📣 { $name } is coming up. Will you play again?
button-register-for = Register for { $amount }
button-weekly-pings-off = Stop asking me
button-weekly-pings-on = Ask me to weekly games
weekly-pings-off = No weekly event on this server asks you again. `/prefs` can undo that.
weekly-pings-on = A weekly event asks you once, the day before, if you played in one of its last { $games } games.
series-paused = ⏸ There has been no game { $weeks } times running, so the series is paused. A host can resume it.
series-ended-in-thread = The { $name } that is announced in { $channel } is the last of its series. I now deal for real chips in a private thread only if an admin or I made it. A host can start a new series in a channel.
button-resume-series = Resume the series

## Splitting the prizes at a final table

button-propose = Propose a deal
button-do-propose = Propose it
button-agree = Agree
button-agree-to = Agree, for { $amount }
button-play-on = No, play on
ask-propose = 🤝 Propose to stop, and share the prizes by chips? As the last hand left the stacks, each would get:
deal-how = It takes everyone’s yes within { $seconds } seconds, between hands. Proposing is your yes, unless the stacks change first.
deal-keeps-bounty = Each also keeps their own bounty of { $amount }.
deal-proposed = The vote is open, on every seat.
deal-after-the-hand = The vote opens when this hand is over, with the stacks as they are then.
deal-after-the-pause = The vote opens after the pause, once no hand is in play.
deal-made = Everyone agreed. Your prize of { $amount } is in your wallet.
ping-vote = { $mention } A deal is proposed, and needs your answer.
