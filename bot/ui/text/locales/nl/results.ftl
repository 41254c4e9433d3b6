### Past nights and tournaments, and the league's own name and points

command-results = Toon de laatste avond of het laatste toernooi, en eerdere
button-csv = Spreadsheet
button-run-again = Herhalen
results-cash-game = Cashgame
results-chips = ingekocht { $bought } · uitbetaald { $cashed }
results-on-the-table = { $amount } nog op tafel
results-prize = prijs { $amount }
results-uncounted = Deze punten tellen niet mee in de competitie.
results-others = Andere avonden en toernooien
results-later = ‹ Later
results-earlier = Eerder ›
refused-no-results = Geen cashgame of toernooi dat jij kunt zien, heeft al een uitslag. Typ `/join` om te beginnen.
season-from = Vanaf { $when }
season-until = Tot en met { $when }
season-dates = Van { $first } tot en met { $last }
leaderboard-own-points = Punten per plaats, in toernooien van vier of meer: { $points }.
leaderboard-all-points = Op punten, zoals elk seizoen ze gaf.
leaderboard-marks = ✎ is het deel dat een beheerder gaf of aftrok.
button-name-season = Seizoen een naam geven
button-points-table = Punten per plaats
points-whose = Punten geven of aftrekken voor…
points-changed = { $name } krijgt { $points } in dit seizoen. Het staat in het logboek en is op de ranglijst gemarkeerd.
box-name = Naam
box-season-example = Wintercompetitie
box-points-table = Voor dit hele seizoen; leeg is de formule
box-points = Punten, met een min om af te trekken
box-points-for = Punten voor { $name }
box-reason = Reden
box-reason-example = Tweede op de live-avond
refused-no-reason = Geef ook een reden op, voor het logboek. Er is niets veranderd.
refused-list-unreadable = Ik kan ‘{ $typed }’ niet lezen. Geef voor elke plaats een getal, zoals { $what ->
    [points] `25 18 15`
   *[payouts] `50 30 20`
}.
refused-list-too-long = De limiet is { $most } plaatsen.
refused-list-rises = De lijst stijgt: plaats { $place } zou { $more } krijgen, en de plaats erboven maar { $less }. Begin met de eerste plaats.
refused-list-not-a-hundred = Ik lees { $read }. Die percentages zijn samen { $total }%, en moeten samen 100% zijn.
refused-list-too-fine = Een percentage mag twee decimalen hebben, en ‘{ $typed }’ heeft er meer.
refused-list-ambiguous = Dat kan { $one } zijn, of { $other }. Begin met de eerste plaats, en schrijf duizendtallen zonder punt of spatie.
refused-ambiguous-number = Dat kan { $one } of { $other } zijn. Schrijf het getal voluit.
refused-list-not-whole = Punten zijn hele getallen, en ‘{ $typed }’ is dat niet. Zijn het twee plaatsen, zet er dan een spatie tussen.
refused-list-not-points = Punten zijn hele getallen, van 1 tot en met { $most }.
refused-no-such-results = Daar is nog geen hand uitgespeeld. `/results` toont wat wel een uitslag heeft.
