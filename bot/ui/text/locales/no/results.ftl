### Past nights and tournaments, and the league's own name and points

command-results = Vis siste kveld eller turnering, og de tidligere
button-csv = Regneark
button-run-again = Arranger igjen
results-cash-game = Cashspill
results-chips = kjøpte for { $bought } · tok ut { $cashed }
results-on-the-table = { $amount } fortsatt på bordet
results-prize = premie { $amount }
results-uncounted = Disse poengene teller ikke i ligaen.
results-others = Andre kvelder og turneringer
results-later = ‹ Senere
results-earlier = Tidligere ›
refused-no-results = Ingen cashspill eller turneringer du kan se, har resultater ennå. Skriv `/join` for å begynne.
season-from = Fra { $when }
season-until = Til og med { $when }
season-dates = Fra { $first } til og med { $last }
leaderboard-own-points = Poeng etter plassering, i turneringer med minst fire: { $points }.
leaderboard-all-points = Etter poeng, slik hver sesong ga dem.
leaderboard-marks = ✎ er den delen en administrator ga eller trakk.
button-name-season = Gi sesongen navn
button-points-table = Poeng per plass
points-whose = Gi eller trekk poeng for …
points-changed = { $name } får { $points } denne sesongen. Det står i loggen, og er merket i tabellen.
box-name = Navn
box-season-example = Vinterligaen
box-points-table = For hele sesongen; tomt gir formelen
box-points = Poeng, med minus for å trekke
box-points-for = Poeng til { $name }
box-reason = Grunn
box-reason-example = Andreplass på livekvelden
refused-no-reason = Oppgi også en grunn til loggen. Ingenting er endret.
refused-list-unreadable = Jeg forstår ikke «{ $typed }». Oppgi et tall for hver plass, for eksempel { $what ->
    [points] `25 18 15`
   *[payouts] `50 30 20`
}.
refused-list-too-long = Grensen er { $most } plasser.
refused-list-rises = Listen stiger: plass { $place } ville fått { $more }, og plassen over bare { $less }. Begynn med førsteplassen.
refused-list-not-a-hundred = Jeg leser { $read }. De andelene blir { $total } % til sammen, og må bli 100 %.
refused-list-too-fine = En andel kan ha to desimaler, og «{ $typed }» har flere.
refused-list-ambiguous = Det kan bety { $one }, eller { $other }. Begynn med førsteplassen, og skriv tallene uten tusenskille.
refused-ambiguous-number = Det kan bety { $one } eller { $other }. Skriv hele tallet.
refused-list-not-whole = Poeng er hele tall, og det er ikke «{ $typed }». Er det to plasser, setter du mellomrom mellom dem.
refused-list-not-points = Poeng er hele tall, fra 1 til { $most }.
refused-no-such-results = Ingen hånd er spilt ferdig der ennå. `/results` viser dem som har resultater.
