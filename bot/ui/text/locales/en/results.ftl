### Past nights and tournaments, and the league's own name and points

command-results = Show the latest night or tournament, and earlier ones
button-csv = Spreadsheet
button-run-again = Run again
results-cash-game = Cash game
results-chips = bought in { $bought } · cashed out { $cashed }
results-on-the-table = { $amount } still on the table
results-prize = prize { $amount }
results-uncounted = These points do not count in the league.
results-others = Other nights and tournaments
results-later = ‹ Later
results-earlier = Earlier ›
refused-no-results = No cash game or tournament that you can see has results yet. Type `/join` to start one.
season-from = From { $when }
season-until = Until { $when }
season-dates = From { $first } to { $last }
leaderboard-own-points = Points by place, in tournaments of four or more: { $points }.
leaderboard-all-points = By points, as each season gave them.
leaderboard-marks = ✎ is the part that an admin gave or took.
button-name-season = Name the season
button-points-table = Points by place
points-whose = Add or take points from…
points-changed = { $name } gets { $points } in this season. It is in the log, and marked on the board.
box-name = Name
box-season-example = Winter league
box-points-table = For this whole season; empty for the formula
box-points = Points, with a minus to take them
box-points-for = Points for { $name }
box-reason = Reason
box-reason-example = Second at the live night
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
