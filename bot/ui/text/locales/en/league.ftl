### Seasons, strikes and the review.

log-season-closed = Season { $season } closed by itself, on its date.
log-podium-refused = The podium of season { $season } could not be posted in { $channel }. I need View Channel and Send Messages there.
points =
    { $count } { $count ->
        [one] point
       *[other] points
    }
events =
    { $count } { $count ->
        [one] event
       *[other] events
    }
choice-board-cash = Cash games
choice-board-tournaments = Tournaments
leaderboard-no-events = No tournament of four or more counts in this period.
leaderboard-points-basis = By points: 10 × √(players ÷ place), in tournaments of four or more.
league-everywhere = Every channel counts.
league-channels = Only play in { LIST($channels) } counts, with the threads that I open there.
league-best =
    { $count ->
        [one] Each player's best tournament counts.
       *[other] Each player's best { $count } tournaments count.
    }
league-monthly = A season closes at the end of each month: this one on { $when }.
league-by-hand = A season closes with `/dealer season`.
league-podium = Its podium is posted in { $channel }.
league-reset = Closing a season resets every wallet to { $grant }, less any chips in play.
season-closed = { $season } is over
season-wallets-reset = When it closed, wallets were reset to { $grant }, less any chips in play.
done-strike = Struck from the standings of { $season }:
done-unstrike = No longer struck from the standings of { $season }:
review-title = Who won from whom in season { $season }
review-flow = { $winner } won { $amount } from { $loser } · hands: { $count }
review-worth-reading = Hands worth reading
review-pair =
    { $count ->
        [one] { $loser } put a great deal into one pot, and then folded when staying in cost very little. { $winner } won { $amount } from them by it. Read the hand:
       *[other] Within a short run, { $loser } built { $count } big pots and lost them to { $winner }, by folding to a small bet or raising again and again. That moved { $amount }. Read the hands:
    }
review-nothing = No pair stands out.
review-basis = This reads only the public betting in cash games. It is a pointer and not proof: a missed draw can look the same. `/dealer strike` takes a table out of the standings.
refused-none-that-season = { $name } did not play in season { $season }, as far as you can see. Plain `/stats` covers all time.
refused-nothing-would-count = That would leave no channel. First add one that should count, with `/dealer league`.
refused-nothing-to-strike =
    { $what ->
        [events] Several tournaments have that name. Pick one from the list, which shows their dates.
        [hand] That hand is not stored, or is from before tables were recorded. Strike its player instead.
        [event] No finished tournament has that name. Pick one from the list.
       *[one] Name just one: a player, a hand from the table, or an event.
    }
ask-season = Close **{ $season }**? Its standings are kept, and a new season starts from zero.
done-season = Season { $season } is closed and season { $next } has begun. `/leaderboard` can still show the old one.
season-named = { $name } (season { $season })
season-wallets-stay = Wallets stay as they are.
season-wallets-to-reset = ⚠️ **Every wallet is reset to { $grant }**, less its owner's chips in play. Right now that changes { $count } of them: in all, it takes away { $taken } and adds { $given }. This cannot be undone.
season-wallets-were-reset = Every wallet was reset to { $grant }, less chips in play. That changed { $count } of them: in all, it took away { $taken } and added { $given }.
season-lost-entries = The reset makes good the entries that are already lost in a running tournament, so cancelling it will not return those again.
season-tournaments-count =
    { $count ->
        [one] A tournament that is running still counts in this season.
       *[other] { $count } tournaments that are running still count in this season.
    }
season-podium =
    { $tournaments ->
        [0] The podium goes to { $channel }.
       *[other] The podium goes to { $channel } once that play is over.
    }
leaders-now = Now
leaders-afterwards = Afterwards
leaders-none = Nobody is in the standings.
button-post-podium = Post the podium
podium-tried-again = I am trying again, in { $channel }. If that fails too, `/dealer league` says so.
button-do-season-and-reset = Close it and reset wallets
button-do-change-season = Change season { $season }
button-undo = Undo
button-strikes = Strikes
strikes-title = Struck from the standings
strikes-none = Nothing is struck.
ask-strike = **{ $season }** is closed. Strike this from its standings anyway? No chips move, and a podium that was posted stays.
ask-unstrike = **{ $season }** is closed. Count this in its standings again anyway? A podium that was posted stays.
strike-way-back = No chips have moved. **Strikes** on `/dealer league` lists every strike, each with **Undo**.
strike-table = A table's hands
strike-banned = was banned when the season closed
strike-still-playing = no results yet
strike-elsewhere-counts = That table's hands in season { $seasons } still count. Name that season to strike them too.
strike-elsewhere-struck = That table's hands in season { $seasons } are still struck.
review-empty = No chips have changed hands at a cash table.
review-player-struck = { $name } is struck from this season
review-table-struck = A table that they shared is struck, and its hands are still in this sum
review-hands-struck = Already struck: { $count } of these hands
refused-season-is-closed = That was played in season { $season }, which is closed, so nothing has changed. To change that season, name it with `{ $option }:{ $season }`.
refused-not-in-that-season = That has no results in season { $season }.
refused-rules-changed = The season or its rules changed in the meantime, so nothing was done. Run the command again.
