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
    -# You are { demo-visitor }. **Viewing as** makes you { demo-friend }, or { demo-admin } to set things up. **{ demo-controls }** moves the clock on.
demo-cash-guide = Press **Join** and then **Deal me in**, and others will sit down too. Your cards also come to your DMs. After a hand, try `/leaderboard`, `/stats` and `/history`.
demo-tournament-guide = Press **Register**. It starts once it is full, or when { demo-admin } starts it. With two tables, each is a thread: you get a ping here with a link to yours.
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
demo-controls = Controls
demo-skip-minute = +1 min
demo-skip-ten-minutes = +10 min
demo-skip-hour = +1 hour
demo-skip-day = +1 day
demo-skip-week = +1 week
demo-skip-event = To the next event
demo-skip-month = To the month's end
demo-no-event = No night or tournament has a start time.
demo-language = Your language
demo-count-label = Other players
demo-count-usual = 3 at a table, 9 in events
demo-count =
    { $count ->
        [0] None
        [7] 7: a full table
       *[other] { $count }
    }
demo-restart = Restart the bot
demo-restarted = The bot has restarted.
demo-working = Working…
demo-failed = That failed. The terminal may say why.
demo-no-such-control = The toolbar has no such control.
demo-dismiss = Dismiss message
demo-play-again = Type `/practice` to play the computers again, or go to { $cash } or { $tournament }.
