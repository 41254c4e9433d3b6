### Cash nights, second tables, /tables and the league.

cash-night = Cash night
button-sign-up = Sign up
button-call-off = Call off
button-second-table = Open a second table
button-share = Share
night-signed-up = Signed up: { $count }
night-how = At the start you get a ping, and a seat with the usual buy-in if your wallet allows. Nothing is at stake until you press **Deal me in**.
night-open = The tables are open: { LIST($channels) }. Type `/join` at any of them.
night-no-room = This channel is in use, and I could not open a thread. Type `/join` in another channel.
night-nobody-seated = Nobody who signed up could be seated. Type `/join` to open a table.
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
news-host-chose = A host has changed the stakes, game or clock from the next hand. `/rules` shows how.
done-set = From the next hand, until this table closes or an admin changes the same setting: { $now }
done-pause-everywhere = Play is now paused in { LIST($channels) }. Practice goes on. `/host resume` has the same option.
done-resume-everywhere = Play goes on in { LIST($channels) }.
show-host-choices = A host has set this table, until it closes or you change the same setting: { $now }
shared-by = Shared by { $name }, with the cards that everyone saw.
policy-return = Whoever returns to a table within { $minutes } minutes brings back what they left with.
refused-bring-it-back = You left this table less than { $minutes } minutes ago, so you bring back at least { $amount }. Type `/join` without an amount.
refused-too-few-waiting = A second table takes two who are waiting. `/tables` shows the open tables.
refused-night-over = That cash night has begun or been called off. `/tables` shows what is open.
refused-no-thread =
    { $why ->
        [later] Discord will not open a thread just now. Try again in a minute.
        [private] I cannot open a private thread here. An admin can give me Create Private Threads, or you can `/leave` and `/join` in another channel.
       *[never] I cannot open a thread here. An admin can give me Create Public Threads, or you can `/leave` and `/join` in another channel.
    }
refused-may-not-post = You may not post in this channel. Use `/history` in one where you may.
