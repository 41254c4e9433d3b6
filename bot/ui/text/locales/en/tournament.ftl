### Tournaments: the lobby, the pings, and what they add to a table.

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
button-quit = Quit the tournament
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
lobby-no-threads = ⚠️ Discord will not let me open a thread, and no table deals until everyone has a seat. An admin can give me Create Public Threads, or a host can use `/tournament finish`.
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
host-check-permissions = You get this as its host. `/dealer check` in that channel shows an admin what I lack there.
practice-place = { $name } finishes #{ $place } of { $count }.
standings-out = out
bounties-won = 🎯 { $amount } in bounties
won-parts =
    { $prize ->
        [0] (🎯 in bounties)
       *[other] (prize { $prize } + 🎯 { $amount } in bounties)
    }
with-bounties = With 🎯 { $amount } in bounties, that makes **{ $total }**.
standings-your-table = Your table: { $channel }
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
status-absent = You are away: you ante and fold. Press Deal me in to play.
news-arrived = { $name } joins this table.
news-moved = { $name } moves to { $channel }.
news-out = { $name } is out of the tournament.
closed-broken = This table is closed, and its players have moved on.
closed-tournament-over = The tournament is over.
closed-tournament-idle = The tournament closed for lack of play.
closed-lost = I could not post here, so this table's players get another. The lobby links to it.
you-moved = Your seat is now at { $channel }.
you-finish = You finish #{ $place }.
you-are-out = You are out of the tournament.
you-are-back = You are in.
you-quit = You have quit { $name }.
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
ping-left-out = { $name } has begun, but I could not seat you. `/join` at a table tries again, and says why if it cannot.
ping-left-out-short = { $name } has begun, but a seat takes at least { $least }, and your wallet holds less. Try `/topup`, and then `/join`.
tournament-created = The lobby is in this channel. Press **Register** there to play in it yourself.
threads-not-here = I can open threads only in a text channel.
threads-not-allowed = To open threads here I need: { $permissions }. An admin can give me that.
one-table-only = So it has one table, for at most { $seats } players, and needs this channel to itself.
permission-create-public-threads = Create Public Threads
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
policy-open-sit-and-gos = Everyone may open a sit-and-go.
stats-tournaments = Tournaments
stats-finishes = Played { $events } · won { $wins } · in the money { $cashes }
help-group-events = Finding a game
refused-no-tournament = There is no tournament here. A host can open one with `/tournament create`.
refused-tournament-over = That tournament is over. `/tables` shows what is open.
refused-already-entered = You are already in it. `/tournament standings` shows where you stand.
refused-not-entered = You are not playing in this tournament. `/tournament join` enters you while entries are open.
refused-target-not-entered = They are not playing in this tournament. `/tournament standings` shows who is.
refused-tournament-full =
    { $stage ->
        [running] It is full: all { $seats } seats were taken.
       *[registering] It is full: all { $seats } seats are taken. Try again if someone withdraws.
    }
refused-entries-closed = Entries to this tournament have closed. `/tables` shows what is open.
refused-no-re-entry =
    { $why ->
        [quit] You quit this tournament or were removed from it, so you cannot enter it again.
        [used] You have used all { $most } re-entries.
       *[none] You are out, and this tournament has no re-entry.
    } `/tournament standings` follows the rest.
refused-already-started = The tournament has already started. `/tournament standings` shows how it stands.
refused-not-started = The tournament has not started. Use `/tournament start`, or `/tournament cancel`.
refused-too-few-entrants = A tournament takes two players. They enter with **Register**.
refused-prize-paid = A prize or bounty has been paid, so it cannot be cancelled. `/tournament finish` ends it, and shows the amounts first.
refused-no-rebuys = A tournament has no rebuys. Where it has re-entry, use `/tournament join` once you are out.
refused-one-buy-in = This table is part of a tournament, which costs { $amount } for everyone. Type `/tournament join` to enter.
refused-cannot-close = A tournament runs its own tables. Use `/tournament finish` or `/tournament cancel`.
refused-table-elsewhere = Your table is { $channel }. Play from there: **My cards** or `/cards` shows your seat.
refused-weekly-needs-a-time = A weekly event needs a start time, such as `friday 20:00`.
refused-too-many-events = This server has { $most } events, which is the limit. End one first, with `/tournament cancel` or a cash night's **Call off**.
refused-tournament-here = This channel already has a sit-and-go or a running tournament. Wait until it is over, give yours a start time, or use another channel.
refused-still-entered =
    { $step ->
        [wait] You have an entry in the tournament in { $channel }, which may yet owe you a prize or a refund. Ask again when it is over.
       *[withdraw] You are entered in the tournament in { $channel }. Use `/tournament leave` there, and ask again.
    }
refused-host-is-playing = You are still in this tournament, so an admin or another host must do that.
refused-two-payouts = Give either your own payouts or winner takes all, not both.
refused-bounty-too-large = A bounty is a part of the buy-in, so { $bounty } is too much for a buy-in of { $amount }.
refused-no-seat-there = You have no seat in that event now. `/tables` shows what is open.
refused-not-signed-up = You were not signed up, so nothing has changed.
refused-thread-reserved = This thread is kept for a table of the event in { $channel }. For a game of your own, use another channel or thread.
refused-stacks-changed = The stacks have just changed, so nothing was done. Ask again for the new amounts.
refused-no-refund-now = Play has moved on, and quitting no longer gives a refund. You are still in. `/tournament leave` asks again.
refused-not-weekly = This event does not repeat, so it has no week to skip.
lobby-min-bets = minimum bets of { $bets }
