### `stud-dealer demo`. English only.

demo-open =
    The demo is running. Open this address if no browser appears, and press Ctrl-C here to end it:
    { $url }
demo-server = Demo Club
demo-channel = poker
demo-channel-topic = Press the buttons, or type / for the commands.
demo-cash = cash
demo-cash-topic = A table with wallets and standings.
demo-tournament = tourney
demo-tournament-topic = A tournament on two tables.
demo-dms = DMs
demo-bot = Stud Dealer
demo-guide = Demo guide
demo-visitor = Visitor
demo-friend = Friend
demo-admin = Admin
demo-admins = Admins
demo-hosts = Hosts
demo-regulars = Ada, Ben, Cleo, Dan, Eva, Finn, Gus, Hana, Ivo
demo-welcome =
    This is a simulated Discord with the real bot. Type `/practice` for a first hand. Other members will play you in { $cash } and { $tournament }.
    -# You are { demo-visitor }. **Viewing as** makes you { demo-friend }, or { demo-admin } to set things up.
demo-cash-guide = Press **Join** and then **Deal me in**, and others will sit down too. Your cards also come to your DMs. After a hand, try `/leaderboard`, `/stats` and `/history`.
demo-tournament-guide = Press **Register**. It starts on two tables once the others have too. The tables are threads: you get a ping here with a link to yours.
demo-unknown-command = There is no /{ $command }. Type / for the commands.
demo-which-command = After /{ $command } comes one of: { $names }.
demo-admins-only = /{ $command } is for admins. Set "Viewing as" to { demo-admin }.
demo-not-in-dms = /{ $command } works only in the server's channels.
demo-too-much = /{ $command } has no use for "{ $text }".
demo-missing-option = /{ $command } needs a value for "{ $option }".
demo-needs-number = "{ $option }" takes a whole number.
demo-needs-range = "{ $option }" takes a whole number from { $least } to { $most }.
demo-needs-text = The text for "{ $option }" is too short or too long.
demo-needs-choice = "{ $option }" takes one of: { $names }.
demo-dismiss = Dismiss message
demo-play-again = Type `/practice` to play the computers again, or go to { $cash } or { $tournament }.
