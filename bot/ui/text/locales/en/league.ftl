### The leaderboard, seasons and strikes.

## The leaderboard

leaderboard-tonight = Tonight (since { $since })
leaderboard-season = Season { $season }
leaderboard-all-time = All time
leaderboard-empty = No hands count in this period.
leaderboard-basis = By net winnings at the tables. Grants, top-ups and practice do not count.
choice-board-cash = Cash games
choice-board-tournaments = Tournaments
leaderboard-no-events = No tournament of four or more counts in this period.
leaderboard-points-basis = By points: 10 × √(players ÷ place), in tournaments of four or more.
leaders-now = Now
leaders-afterwards = Afterwards
leaders-none = Nobody is in the standings.
leaderboard-own-points = Points by place, in tournaments of four or more: { $points }.
leaderboard-all-points = By points, as each season gave them.
leaderboard-marks = ✎ is the part that an admin gave or took.

## Seasons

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
button-post-podium = Post the podium
podium-tried-again = I am trying again, in { $channel }. If that fails too, `/dealer league` says so.
button-do-season-and-reset = Close it and reset wallets
button-do-change-season = Change season { $season }
button-undo = Undo
button-do-season = Close the season
season-chips-in-play = Chips in play above that are taken too, { $amount } in all: from a stack after its hand, and from a tournament as it pays out.
news-stack-cut = A new season has begun, so { $name } keeps only what the starting grant covers.
told-stack-cut = A new season has reset the wallets, and taken { $amount } of last season's chips from your stack.
league-closed = This season is closed. Later changes to the league's rules do not reach it.
league-other-season = Another season…
league-deleted-channels =
    { $count ->
        [one] So does what was played in a channel that is now deleted.
       *[other] So does what was played in { $count } channels that are now deleted.
    }
zone-ends-season = The month is already over in { $zone }, so changing to that zone closes the season now. To let it run out, change the zone tomorrow.
season-from = From { $when }
season-until = Until { $when }
season-dates = From { $first } to { $last }
button-name-season = Name the season
box-season-example = Winter league

## Strikes

done-strike = Struck from the standings of { $season }:
done-unstrike = No longer struck from the standings of { $season }:
button-strikes = Strikes
strikes-title = Struck from the standings
strikes-none = Nothing is struck.
ask-strike = **{ $season }** is closed. Strike this from its standings anyway? No chips move, and a podium that was posted stays.
ask-unstrike = **{ $season }** is closed. Count this in its standings again anyway? A podium that was posted stays.
strike-way-back = No chips have moved. **Strikes** on `/dealer league` lists every strike, each with **Undo**.
strike-table = A table's hands
strike-hidden = played where you cannot see
strike-banned = was banned when the season closed
strike-still-playing = no results yet
strike-elsewhere-counts = That table's hands in season { $seasons } still count. Name that season to strike them too.
strike-elsewhere-struck = That table's hands in season { $seasons } are still struck.
box-reason = Reason
box-reason-example = Second at the live night

## The review of chip dumping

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
review-empty = No chips have changed hands at a cash table.
review-player-struck = { $name } is struck from this season
review-table-struck = A table that they shared is struck, and its hands are still in this sum
review-hands-struck = Already struck: { $count } of these hands

## Points

ask-points = **{ $season }** is closed. Change the points of { $name } in it by { $points } anyway? A podium that was posted stays.
ask-points-table = **{ $season }** is closed. Score its tournaments again anyway, as below? Other seasons, and a podium that was posted, stay as they are.
done-points = { $name } gets { $points } in season { $season }. It is in the log.
points-unlisted =
    { $why ->
        [ban] They are banned, so they are not listed on the board. The points show after `/dealer unban`.
       *[strike] They are left out of that season, so they are not listed on the board. The points show once that is undone, under **Strikes** on `/dealer league`.
    }
button-points-table = Points by place
points-whose = Add or take points from…
points-changed = { $name } gets { $points } in this season. It is in the log, and marked on the board.
box-points-table = For this whole season; empty for the formula
box-points = Points, with a minus to take them
box-points-for = Points for { $name }
