### Seasons, strikes and the review.

log-season-closed = Sesong { $season } ble avsluttet av seg selv, på sluttdatoen.
log-podium-refused = Pallen for sesong { $season } kunne ikke legges ut i { $channel }. Jeg må kunne se kanalen og sende meldinger der.
points =
    { $count } { $count ->
        [one] poeng
       *[other] poeng
    }
events =
    { $count } { $count ->
        [one] turnering
       *[other] turneringer
    }
choice-board-cash = Cashspill
choice-board-tournaments = Turneringer
leaderboard-no-events = Ingen turnering med fire eller flere teller i denne perioden.
leaderboard-points-basis = Etter poeng: 10 × √(spillere ÷ plass), i turneringer med fire eller flere.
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
done-strike = Strøket fra tabellen for { $season }:
done-unstrike = Ikke lenger strøket fra tabellen for { $season }:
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
refused-none-that-season = { $name } spilte ikke i sesong { $season }, så vidt du kan se. `/stats` uten valg dekker alt.
refused-nothing-would-count = Da er det ingen kanal igjen. Legg først til en som skal telle, med `/dealer league`.
refused-nothing-to-strike =
    { $what ->
        [events] Flere turneringer heter det. Velg en fra listen, som viser datoene.
        [hand] Den hånden er ikke lagret, eller er fra før bord ble registrert. Stryk spilleren i stedet.
        [event] Ingen ferdig turnering heter det. Velg en fra listen.
       *[one] Oppgi bare én ting: en spiller, en hånd fra bordet eller en turnering.
    }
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
leaders-now = Nå
leaders-afterwards = Etterpå
leaders-none = Ingen står i tabellen.
button-post-podium = Legg ut pallen
podium-tried-again = Jeg prøver igjen, i { $channel }. Går ikke det heller, står det i `/dealer league`.
button-do-season-and-reset = Avslutt og tilbakestill lommebøkene
button-do-change-season = Endre sesong { $season }
button-undo = Angre
button-strikes = Strykninger
strikes-title = Strøket fra tabellen
strikes-none = Ingenting er strøket.
ask-strike = **{ $season }** er avsluttet. Vil du likevel stryke dette fra tabellen? Ingen sjetonger flyttes, og en pall som er lagt ut, blir stående.
ask-unstrike = **{ $season }** er avsluttet. Skal dette likevel telle i tabellen igjen? En pall som er lagt ut, blir stående.
strike-way-back = Ingen sjetonger er flyttet. **Strykninger** i `/dealer league` viser alle, hver med **Angre**.
strike-table = Hendene ved et bord
strike-banned = var utestengt da sesongen ble avsluttet
strike-still-playing = ingen resultater ennå
strike-elsewhere-counts = Bordets hender i sesong { $seasons } teller fortsatt. Oppgi den sesongen for å stryke dem også.
strike-elsewhere-struck = Bordets hender i sesong { $seasons } er fortsatt strøket.
review-empty = Ingen sjetonger har skiftet eier ved et cashbord.
review-player-struck = { $name } er strøket fra denne sesongen
review-table-struck = Et bord de delte, er strøket, og hendene der er fortsatt med i denne summen
review-hands-struck = Allerede strøket: { $count } av disse hendene
refused-season-is-closed = Det ble spilt i sesong { $season }, som er avsluttet, så ingenting er endret. Oppgi `{ $option }:{ $season }` for å endre den sesongen.
refused-not-in-that-season = Det finnes ingen resultater for dette i sesong { $season }.
refused-rules-changed = Sesongen eller reglene er endret i mellomtiden, så ingenting ble gjort. Kjør kommandoen på nytt.
