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
refused-buy-in-too-small = A buy-in, even the smallest, must cover an ante and a bet, which is { $least }.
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
refused-bot-not-invited = This server has my commands, but I am not a member of it, so I cannot deal. Someone with Manage Server can [invite me](<{ $link }>). If I am a private bot, that must be my owner.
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

## The amount box

refused-modal-too-late = I was too slow to open the box. Tap again.

## Tournaments and cash nights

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
refused-cannot-close = A tournament runs its own tables. An admin, or a host who has not entered it, can end it with `/tournament finish` or `/tournament cancel`.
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
refused-bring-it-back = You left this table less than { $minutes } minutes ago, so you bring back at least { $amount }. Type `/join` without an amount.
refused-too-few-waiting = A second table takes two who are waiting. `/tables` shows the open tables.
refused-night-over = That cash night has begun or been called off. `/tables` shows what is open.
refused-night-has-no-room = Another game has this channel. { $threads ->
    [yes] Try again in a moment, when I have opened a thread. If I cannot, `/dealer check` shows an admin why.
   *[no] I cannot open threads here, so try again when that game is over.
}
refused-night-costs-more = A seat now takes at least { $least }, which is more than you signed up for. Type `/join` if you want one.
refused-series-not-paused = That series has been resumed already. `/tables` shows what is planned.
refused-no-thread =
    { $why ->
        [later] Discord will not open a thread just now. Try again in a minute.
        [private] I cannot open a private thread here. An admin can give me Create Private Threads, or you can `/leave` and `/join` in another channel.
       *[never] I cannot open a thread here. An admin can give me Create Public Threads, or you can `/leave` and `/join` in another channel.
    }
refused-may-not-post = You may not post in this channel. Try it in one where you may.
refused-no-room-to-move = The other tables no longer have room for everyone here.
refused-seated-tonight = You already have a seat at tonight’s table in { $channel }. To change tables, `/leave` there first.
refused-event-over = That event is over. `/tables` shows what is open, and `/results` what has been.
refused-form-forgotten = What you typed is no longer kept. Open the form anew.
refused-unreadable-chips = I cannot read “{ $typed }” as chips. Type a whole number, such as 20 or 1k. Nothing has changed.
refused-cannot-ping-role = I can tell only a role that anyone may mention, and never everyone. An admin can allow that in the role’s settings.
refused-terms-not-kept = What was chosen for that event is not stored. Use `/tournament create` or `/host night`.
refused-no-proposal-now =
    { $why ->
        [nothing] This tournament has no prizes to share.
        [entries] A deal must wait until entries close, since the prizes are not final before.
        [open] A deal has already been proposed. Answer that one.
       *[early] A deal can be proposed at the final table, once a hand has been played.
    }
refused-proposed-just-now = The last deal fell through. Another can be proposed when a player goes out, or after { $minutes } min more of play.
refused-proposal-closed =
    { $why ->
        [paused] Play is paused. The vote opens again when it goes on.
       *[over] That vote is not open.
    }
refused-not-in-the-proposal = Only those who are still in have a vote.

## Getting a game

refused-no-cash-table-here = A tournament is being played in this channel. `/tournament join` enters it if it is still open, and `/join` in another channel opens a table.
refused-cannot-play-here = You may not write in this channel. Type `/join` or `/practice` in one where you may.
refused-table-needs-nobody = Only a cash table with a free seat can ask for players.
refused-invited-enough = The limit is { $most } invitations an hour. You can go again { $when }.
refused-invited-lately = They were invited within the last hour, and can be again { $when }.
refused-friend-is-here = They are at this table already.
refused-friend-is-banned = They cannot play on this server.
refused-ping-failed = Discord would not let me post here, so nobody was pinged. Try again in a minute, or ask an admin to run `/dealer check`.
refused-no-thread-for-practice = This channel has a table already. { $why } You can type `/practice` in another channel, or in a thread of your own.

## Seasons, results and lists of numbers

refused-none-that-season = { $name } did not play in season { $season }, as far as you can see. Plain `/stats` covers all time.
refused-nothing-would-count = That would leave no channel. First add one that should count, with `/dealer league`.
refused-nothing-to-strike =
    { $what ->
        [events] Several tournaments have that name. Pick one from the list, which shows their dates.
        [hand] That hand is not stored, or is from before tables were recorded. Strike its player instead.
        [event] No finished tournament has that name. Pick one from the list.
       *[one] Name just one: a player, a hand from the table, or an event.
    }
refused-season-is-closed = That was played in season { $season }, which is closed, so nothing has changed. To change that season, name it with `{ $option }:{ $season }`.
refused-not-in-that-season = That has no results in season { $season }.
refused-rules-changed = The season or its rules changed in the meantime, so nothing was done. Run the command again.
refused-no-results = No cash game or tournament that you can see has results yet. Type `/join` to start one.
refused-no-reason = Give a reason too, for the log. Nothing has changed.
refused-list-unreadable = I cannot read “{ $typed }”. Give a number for each place, such as { $what ->
    [points] `25 18 15`
   *[payouts] `50 30 20`
}.
refused-list-too-long = The limit is { $most } places.
refused-list-rises = The list rises: place { $place } would get { $more }, and the place above it only { $less }. Begin with first place.
refused-list-not-a-hundred = I read { $read }. Those payouts add up to { $total }%, and must add up to 100%.
refused-list-too-fine = A payout can have two decimals, and “{ $typed }” has more.
refused-list-ambiguous = That can be { $one }, or { $other }. Begin with first place, and write thousands with nothing between their digits.
refused-ambiguous-number = That can be { $one } or { $other }. Write out the whole number.
refused-list-not-whole = Points are whole numbers, and “{ $typed }” is not one. If that is two places, put a space between them.
refused-list-not-points = Points are whole numbers, from 1 to { $most }.
refused-no-such-results = No hand has been finished there yet. `/results` shows those that have results.

## Cuts

refused-cut-too-late = That deck is no longer the next one, so your cut was not used. Here is the next seal: press Cut again.
refused-cuts-changed = The cuts have changed since you were shown them, so you have not cut after them. Keep the new hashes below, then press Cut again.
refused-cut-length = A cut is 1 to { $most } visible characters. Press **Cut** and try again.
refused-too-many-cuts = This deck has { $most } cuts, which is the limit. Type `/fair` after the deal to cut the next one.
refused-waiting-to-cut = Only seated players can cut, and you are on the waiting list. Type `/fair` when you have a seat.
refused-no-practice-hand = No practice hand has finished at this table. Type `/fair` again after one has.

## Hosts with a stake, higher stakes and private threads

refused-host-has-entered = You have entered this tournament yourself, so that is for an admin to do, or a host who has not.
refused-host-could-re-enter = You could still re-enter this tournament, so an admin or another host must finish it.
refused-kicked-a-player = You have removed a player from this tournament as its host, so you cannot enter it.
refused-too-little-notice = You have entered this tournament yourself, so the others must have { $minutes } minutes' notice. Give it a new time under **Manage**, or ask an admin.
refused-stakes-rose = The stakes have gone up since that button was shown. Read them, and press **Deal me in** again if you agree.
refused-buy-in-rose = The buy-in here has gone up, and it now takes at least { $least }. To pay that, type `/rebuy` with the amount.
refused-members-thread = I deal for real chips in a private thread only if an admin or I made it. `/join` offers you such a thread, and `/practice` works here.
refused-no-private-thread = I cannot open a private thread here. An admin can give me Create Private Threads, or you can `/join` in a channel.

## Studying a hand

refused-study-in-a-hand = Review and Leaks wait until your hand in { $channel } is over. Sit out to study between hands.
refused-study-not-played = You did not play hand #{ $number }, so there is no view of yours to go through. `/history` lists your hands.
refused-study-not-kept = That practice hand is not kept. `/history` has the last { $kept } that you played to the end.
refused-study-other-rules = Hand #{ $number } was dealt by an older release, and cannot be gone through again.
