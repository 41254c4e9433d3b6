### /history, /stats, /leaderboard and /privacy

history-title = Your recent hands
history-download =
    { $count ->
        [one] The hand
       *[other] Your latest { $count } hands (a download holds at most { $most })
    } in the PHH format, with `??` for the cards that you did not see.
button-download = Download
button-my-hands = My hands

stats-title = Statistics for { $name }
stats-all-games = All games
stats-entered =
    Plays { $street ->
        [2] second street
        [3] third street
       *[other] the first street
    } in { $percent }% of hands
stats-entered-means = Playing is calling or raising. A bring-in or a check is not, though the hand can still reach the showdown.
stats-showdowns = Reaches the showdown in { $percent }% of hands
stats-showdowns-won = Wins { $percent }% of showdowns
stats-biggest-pot = Biggest pot won: { $amount }
stats-chart = Net winnings of { $name }
stats-chart-alt = { $title }, from { $first } to { $last }. Highest { $highest }, lowest { $lowest }, now { $net }.

leaderboard-tonight = Tonight (since { $since })
leaderboard-season = Season { $season }
leaderboard-all-time = All time
leaderboard-empty = No hands count in this period.
leaderboard-basis = By net winnings at the tables. Grants, top-ups and practice do not count.

privacy-title = Your data
privacy-stored =
    For each server that you play on, the bot stores your Discord id, display name and language, whether it can DM you, your preferences, when a call last pinged you, your sign-ups and results, your chips and their transfers, your hands with all their cards (at practice, only the last few), what you type to cut a deck, and what admins changed. It cannot read the chat.
    Other members, admins included, never see the hole cards that you fold or muck. The operator who runs the bot can read its database.
    A server's data is deleted { $days } days after the bot is removed from it. Chips are free and worth nothing.
privacy-contact = Report a problem to the operator: { $contact }
privacy-download = This is what is stored about you on this server. Times are Unix seconds. **Download my hands** gives the cards.
button-my-data = Download my data
button-my-hands-file = Download my hands
button-forget-me = Forget me
ask-forget =
    Forget you on this server? Your id and name are removed for good. You lose what your wallet holds ({ $wallet }), your history and your place in this season. Past hands, results and closed seasons show "Former player".
    A keyed fingerprint stays, only so that you get no second starting grant or extra top-up, and so that a ban or a strike from this season holds.
forgotten = You are forgotten on this server. Messages already posted in Discord stay as they are.
history-damaged = Left out because their records are damaged: { $count }.
