### Getting a game: calls, invitations, and practice while one waits

button-call-for-players = Call for players
button-invite = Invite
button-practise-meanwhile = Practise meanwhile
button-pings-on = Ping me for games
button-pings-off = Stop these pings
pings-on = 🔔 You will be pinged when a table on this server calls for players, at most once in { $hours } hours.
pings-off = 🔕 Calls for players will not ping you.
call-for-players = 📣 { $name } is looking for players: { $game }, { $stakes }.
players-called = { $count ->
    [0] Your call is posted, but it pinged nobody. It pings only those who have tapped **Ping me for games**, and each once in { $hours } hours. **Invite** pings a friend.
    [one] One person was pinged.
   *[other] { $count } people were pinged.
}
invite-whom = Who shall I ping to this table?
invite-limit = You can invite { $most } friends an hour, and nobody is invited twice in an hour.
invitation = { $mention } { $name } invites you to play: { $game }, { $stakes }.
invited = { $mention } has been pinged.
refused-table-needs-nobody = Only a cash table with a free seat can ask for players.
refused-call-in-private = A call would let everyone who is pinged into this private thread. **Invite** a friend by name instead.
refused-invited-enough = The limit is { $most } invitations an hour. You can go again { $when }.
refused-invited-lately = They were invited within the last hour, and can be again { $when }.
refused-friend-is-here = They are at this table already.
refused-friend-is-banned = They cannot play on this server.
refused-ping-failed = Discord would not let me post here, so nobody was pinged. Try again in a minute, or ask an admin to run `/dealer check`.

practice-thread = Practice: { $name }
practice-in-thread = Your practice table is in { $channel }.
practice-meanwhile = You keep your seat in { $channel }, sitting out. I will ping you when someone sits down there.
ping-practice = { $mention } Your practice table is ready. Tap **My cards** to play.
ping-company = { $mention } Someone has sat down in { $channel }. Tap **Deal me in** there to play.
threads-refused = Discord would not open a thread.
refused-no-thread-for-practice = This channel has a table already. { $why } You can type `/practice` in another channel, or in a thread of your own.
