### The leaderboard, seasons and strikes.

## The leaderboard

leaderboard-tonight = I kveld (siden { $since })
leaderboard-season = Sesong { $season }
leaderboard-all-time = Gjennom tidene
leaderboard-empty = Ingen hender teller i denne perioden.
leaderboard-basis = Etter nettogevinst ved bordene. Tildelte sjetonger, påfyll og øving teller ikke.
choice-board-cash = Cashspill
choice-board-tournaments = Turneringer
leaderboard-no-events = Ingen turnering med fire eller flere teller i denne perioden.
leaderboard-points-basis = Etter poeng: 10 × √(spillere ÷ plass), i turneringer med fire eller flere.
leaders-now = Nå
leaders-afterwards = Etterpå
leaders-none = Ingen står i tabellen.
leaderboard-own-points = Poeng etter plassering, i turneringer med minst fire: { $points }.
leaderboard-all-points = Etter poeng, slik hver sesong ga dem.
leaderboard-marks = ✎ er den delen en administrator ga eller trakk.

## Seasons

league-everywhere = Alle kanaler teller.
league-channels = Bare spill i { LIST($channels) } teller, med trådene jeg åpner der.
league-best =
    { $count ->
        [one] Hver spillers beste turnering teller.
       *[other] Hver spillers { $count } beste turneringer teller.
    }
league-monthly = En sesong avsluttes ved hvert månedsskifte: denne { $when }.
league-by-hand = En sesong avsluttes med `/dealer season`.
league-podium = Pallen legges ut i { $channel }.
league-reset = Når en sesong avsluttes, settes alle lommebøker til { $grant }, minus sjetonger i spill.
season-closed = { $season } er over
season-wallets-reset = Ved avslutningen ble lommebøkene satt til { $grant }, minus sjetonger i spill.
ask-season = Vil du avslutte **{ $season }**? Tabellen blir tatt vare på, og en ny sesong starter fra null.
done-season = Sesong { $season } er avsluttet, og sesong { $next } er i gang. `/leaderboard` kan fortsatt vise den gamle.
season-named = { $name } (sesong { $season })
season-wallets-stay = Lommebøkene endres ikke.
season-wallets-to-reset = ⚠️ **Alle lommebøker settes til { $grant }**, minus eierens sjetonger i spill. Akkurat nå endrer det { $count } av dem: til sammen { $taken } tas bort og { $given } legges til. Dette kan ikke angres.
season-wallets-were-reset = Alle lommebøker ble satt til { $grant }, minus sjetonger i spill. Det endret { $count } av dem: til sammen { $taken } ble tatt bort og { $given } lagt til.
season-lost-entries = Det erstatter også innkjøp som allerede er tapt i en turnering som pågår, så de kommer ikke tilbake en gang til om den avlyses.
season-tournaments-count =
    { $count ->
        [one] En turnering som pågår, teller fortsatt i denne sesongen.
       *[other] { $count } turneringer som pågår, teller fortsatt i denne sesongen.
    }
season-podium =
    { $tournaments ->
        [0] Pallen legges ut i { $channel }.
       *[other] Pallen legges ut i { $channel } når det som pågår, er ferdigspilt.
    }
button-post-podium = Legg ut pallen
podium-tried-again = Jeg prøver igjen, i { $channel }. Går ikke det heller, står det i `/dealer league`.
button-do-season-and-reset = Avslutt og tilbakestill lommebøkene
button-do-change-season = Endre sesong { $season }
button-undo = Angre
button-do-season = Avslutt sesongen
season-chips-in-play = Sjetonger i spill utover dette trekkes også inn, til sammen { $amount }: fra en stack etter hånden, og fra en turnering når den betaler ut.
news-stack-cut = En ny sesong har begynt, så { $name } beholder bare det startbeløpet dekker.
told-stack-cut = En ny sesong har begynt, og { $amount } av forrige sesongs sjetonger er trukket fra stacken din.
league-closed = Denne sesongen er avsluttet. Senere endringer i ligaens regler gjelder ikke for den.
league-other-season = En annen sesong …
league-deleted-channels =
    { $count ->
        [one] Det samme gjør spill i en kanal som nå er slettet.
       *[other] Det samme gjør spill i { $count } kanaler som nå er slettet.
    }
zone-ends-season = Måneden er allerede over i { $zone }, så sesongen avsluttes nå hvis du bytter til den tidssonen. Skal den spilles ferdig, kan du bytte i morgen.
season-from = Fra { $when }
season-until = Til og med { $when }
season-dates = Fra { $first } til og med { $last }
button-name-season = Gi sesongen navn
box-season-example = Vinterligaen

## Strikes

done-strike = Strøket fra tabellen for { $season }:
done-unstrike = Ikke lenger strøket fra tabellen for { $season }:
button-strikes = Strykninger
strikes-title = Strøket fra tabellen
strikes-none = Ingenting er strøket.
ask-strike = **{ $season }** er avsluttet. Vil du likevel stryke dette fra tabellen? Ingen sjetonger flyttes, og en pall som er lagt ut, blir stående.
ask-unstrike = **{ $season }** er avsluttet. Skal dette likevel telle i tabellen igjen? En pall som er lagt ut, blir stående.
strike-way-back = Ingen sjetonger er flyttet. **Strykninger** i `/dealer league` viser alle, hver med **Angre**.
strike-table = Hendene ved et bord
strike-hidden = spilt et sted du ikke har tilgang til
strike-banned = var utestengt da sesongen ble avsluttet
strike-still-playing = ingen resultater ennå
strike-elsewhere-counts = Bordets hender i sesong { $seasons } teller fortsatt. Oppgi den sesongen for å stryke dem også.
strike-elsewhere-struck = Bordets hender i sesong { $seasons } er fortsatt strøket.
box-reason = Grunn
box-reason-example = Andreplass på livekvelden

## The review of chip dumping

review-title = Hvem vant fra hvem i sesong { $season }
review-flow = { $winner } vant { $amount } fra { $loser } · hender: { $count }
review-worth-reading = Hender som er verdt å lese
review-pair =
    { $count ->
        [one] { $loser } la svært mye i én pott, og kastet seg så da det kostet svært lite å bli med. { $winner } vant { $amount } fra spilleren på det. Les hånden:
       *[other] På kort tid bygde { $loser } opp { $count } store potter og tapte dem til { $winner }, ved å kaste seg for en liten innsats eller høyne gang på gang. Det flyttet { $amount }. Les hendene:
    }
review-nothing = Ingen par skiller seg ut.
review-basis = Dette leser bare de åpne innsatsene i cashspill. Det er en pekepinn og ikke et bevis: en draw som ikke gikk inn, kan se likt ut. `/dealer strike` stryker et bord fra tabellen.
review-empty = Ingen sjetonger har skiftet eier ved et cashbord.
review-player-struck = { $name } er strøket fra denne sesongen
review-table-struck = Et bord de delte, er strøket, og hendene der er fortsatt med i denne summen
review-hands-struck = Allerede strøket: { $count } av disse hendene

## Points

ask-points = **{ $season }** er avsluttet. Vil du likevel endre poengene til { $name } med { $points }? En pall som er lagt ut, blir stående.
ask-points-table = **{ $season }** er avsluttet. Vil du likevel regne ut poengene på nytt, slik det står under? Andre sesonger, og en pall som er lagt ut, blir stående.
done-points = { $name } får { $points } i sesong { $season }. Det står i loggen.
points-unlisted =
    { $why ->
        [ban] Spilleren er utestengt og står derfor ikke i tabellen. Poengene vises etter `/dealer unban`.
       *[strike] Spilleren er strøket fra den sesongen og står derfor ikke i tabellen. Poengene vises når du angrer det, under **Strykninger** i `/dealer league`.
    }
button-points-table = Poeng per plass
points-whose = Gi eller trekk poeng for …
points-changed = { $name } får { $points } denne sesongen. Det står i loggen, og er merket i tabellen.
box-points-table = For hele sesongen; tomt gir formelen
box-points = Poeng, med minus for å trekke
box-points-for = Poeng til { $name }
