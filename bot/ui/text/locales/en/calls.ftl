## Calls for players

button-call-for-players = Call for players
button-call-in = I’m in
button-call-out = I’m out
button-call-not-now = Not now
button-call-later = Later…
button-call-name-a-time = Name a later time…
button-call-with = Later, with { $name }
button-call-settle = { $seats } players will do
button-call-keep = Keep my later time
call-title = 📣 Up for a game?
call-until = until { $end }
call-from = from { $start }, { $soon }
call-playing = playing
call-wants = wants { $seats } players or more
call-how = **I’m in** adds you for { $hours } hours. I ping you when there are enough players.
call-met = { $names } can play now.
call-at-table = At the table now: { $names }.
call-asked = { $count ->
        [one] 1 ping sent
       *[other] { $count } pings sent
    }
call-lapsed = 📣 This call for players is over. `/tables` has a button for a new one.
call-played = 📣 This call for players led to a game, and is over. `/tables` has a button for a new one.
call-listed = { $count ->
        [one] 📣 1 is up for a game
       *[other] 📣 { $count } are up for a game
    }
call-you-now = You are in until { $end }.
call-you-later = You are in from { $start } to { $end }, starting { $soon }.
call-you-will-hear = I will ping you when { $seats } players are ready. You need not wait here.
call-you-not-in = You are not on the list at present.
call-off-now = I have taken you off the list for now.
call-off-later = I have taken off your later time, { $start }.
call-off-already = You were off the list for now already, so nothing has changed.
call-nobody-left = That call is over, or the others have left it, so I have not seated you.
call-hours = { $count ->
        [one] For 1 hour
       *[other] For { $count } hours
    }
call-size = { $seats } players or more
call-time-title = When can you play?
call-time-label = From when? Zone: { $zone }
call-time-example = tonight at 21, or 9pm New York
call-time-read = Read as { $time }, the server’s zone. For another, tap **Name a later time…** and add your city.
call-ping-now = 📣 { $name } is up for a game until { $end }.
call-ping-later = 📣 { $name } is up for a game from { $start }, { $soon }.
call-ping-met = 🃏 { $names } can play now. **Play** seats you and deals you in.
call-ping-too-few = 📣 { $names } are up for a game now, but you asked for more players. I ping you when there are enough.
call-ping-over = 📣 This ping is out of date. `/tables` shows who is up for a game now.
refused-call-full = A call holds { $most } people, and this one is full. You can type `/join` to sit down.
refused-call-too-far = That reads as { $when }. Give a time within { $hours } hours.
refused-call-time-over = That time has passed. `/tables` has a button for a new call.
refused-call-in-private = A call would let everyone who is pinged into this private thread. Call in the channel, or **Invite** a friend from your seat.
refused-not-in-call = You are no longer in this channel’s call. `/tables` has a button for a new one.
refused-call-just-entered = You are in. The buttons had just moved, so your second tap did nothing. Tap again if you meant it.
refused-too-many-calls = This server has { $most } calls for players already, which is the limit. Answer one from `/tables`.

## Pings for games

button-pings-on = Ping me for games
button-pings-off = Stop these pings
pings-offer = Shall I ping you when someone else wants a game?
pings-on = 🔔 You will be pinged when someone on this server calls for players: at most once in { $hours } hours, and { $most } times a day.
pings-off = 🔕 Calls for players will not ping you, unless you are in one.

## Invitations

button-invite = Invite
button-invitations-on = Allow invitations
button-invitations-off = Stop invitations
invite-whom = Who shall I ping to this table?
invite-limit = You can invite { $most } friends an hour, and nobody is invited twice in an hour.
invitation = { $mention } { $name } invites you to play: { $game }, { $stakes }.
invited = { $mention } has been pinged.
invitations-on = 🔔 Members of this server can invite you to a table.
invitations-off = 🔕 Nobody on this server can invite you to a table.
refused-friend-is-playing = They are playing at another table.
refused-friend-cannot-come = They cannot see this channel, or may not write in it.
refused-friend-wants-quiet = They have turned invitations off, or have had enough pings from me today.
