### Cash nights, second tables, /tables and the league.

cash-night = Cashkveld
button-sign-up = Bli med
button-call-off = Avlys
button-second-table = Åpne et bord til
button-share = Del
night-signed-up = Påmeldt: { $count }
night-how = Ved start får du et varsel, og en plass med vanlig innkjøp hvis lommeboken rekker. Ingenting står på spill før du trykker **Gi meg kort**.
night-open = Bordene er åpne: { $channels }. Skriv `/join` ved ett av dem.
night-no-room = Denne kanalen er i bruk, og jeg kunne ikke åpne en tråd. Skriv `/join` i en annen kanal.
night-nobody-seated = Ingen av de påmeldte kunne få en plass. Skriv `/join` for å åpne et bord.
night-created = Cashkvelden er kunngjort i denne kanalen.
signed-up =
    { $reminder ->
        [no] Du er påmeldt { $name }. Du får et varsel ved start.
       *[yes] Du er påmeldt { $name }. Du får en påminnelse, og et varsel ved start.
    }
signed-up-short = ⚠️ En plass koster minst { $least }, og du har { $wallet } i lommeboken. Uten mer innen start får du ingen. Prøv `/topup`.
signed-off = Du er strøket av listen for { $name }.
ask-call-off = Avlyse { $name }? Påmeldt: { $count }. Ingen sjetonger flyttes.
second-table-open = Ventelisten har flyttet til { $channel }, med sjetongene sine.
tables-title = Bord og arrangementer
tables-none = Ingenting er åpent eller planlagt. Skriv `/join` for å åpne et bord her.
tables-free =
    { $count } { $count ->
        [one] ledig plass
       *[other] ledige plasser
    }
tables-full = fullt, { $count } venter
tables-when-full = starter når den er full
tables-paused = ⏸ på pause
news-host-chose = En vert har endret innsats, spill eller klokke fra neste hånd. `/rules` viser hvordan.
done-set = Fra neste hånd, til dette bordet stenger eller en administrator endrer samme innstilling: { $now }
done-pause-everywhere = Spillet står nå på pause i { $channels }. Øvingsbord fortsetter. `/host resume` har det samme valget.
done-resume-everywhere = Spillet fortsetter i { $channels }.
show-host-choices = En vert har stilt inn dette bordet, til det stenger eller du endrer samme innstilling: { $now }
shared-by = Delt av { $name }, med kortene som alle så.
policy-return = Den som kommer tilbake til et bord innen { $minutes } minutter, må ta med det de gikk med.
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
leaderboard-no-events = Ingen turnering med fire eller flere er spilt i denne perioden.
leaderboard-points-basis = Etter poeng: 10 × √(spillere ÷ plass), i turneringer med fire eller flere.
league-everywhere = Alle kanaler teller.
league-channels = Bare { $channels } teller, med trådene jeg åpner der.
league-best = Hver spillers { $count } beste turneringer teller.
league-monthly = En sesong avsluttes ved hvert månedsskifte.
league-by-hand = En sesong avsluttes med `/dealer season`.
league-podium = Pallen legges ut i { $channel }.
league-reset = Når en sesong avsluttes, settes alle lommebøker til { $grant }, minus sjetonger i spill.
season-closed = Sesong { $season } er over
season-wallets-reset = Lommebøkene er satt til { $grant }, minus sjetonger i spill.
done-strike =
    { $what ->
        [player] Spilleren er strøket fra tabellen for sesong { $season }.
        [table] Alle hender ved det bordet er strøket fra tabellen.
       *[event] Den turneringen er strøket fra tabellen.
    } Ingen sjetonger er flyttet. Samme kommando kan angre det.
done-unstrike = Det teller i tabellen igjen.
review-title = Hvem vant fra hvem i sesong { $season }
review-flow = { $winner } vant { $amount } fra { $loser } · hender: { $count }
review-worth-reading = Hender som er verdt å lese
review-pair = { $loser } → { $winner }: { $amount } i store potter som ble gitt opp eller høynet bort, tett på hverandre · hender: { $count }
review-nothing = Ingen par skiller seg ut.
review-basis = Dette leser bare de åpne innsatsene i cashspill. Det er et tips og ikke et bevis: et trekk som ikke gikk inn kan se likt ut. `/dealer strike` stryker et bord fra tabellen.
refused-bring-it-back = Du forlot dette bordet for under { $minutes } minutter siden, så du må ta med minst { $amount }. Skriv `/join` uten beløp.
refused-too-few-waiting = Et bord til krever to som venter. `/tables` viser de åpne bordene.
refused-night-over = Den cashkvelden har begynt eller er avlyst. `/tables` viser hva som er åpent.
refused-no-thread =
    { $why ->
        [later] Discord vil ikke åpne en tråd akkurat nå. Prøv igjen om et minutt.
        [private] Jeg kan ikke åpne en privat tråd her. En administrator kan gi meg Opprett private tråder, eller du kan bruke `/leave` og så `/join` i en annen kanal.
       *[never] Jeg kan ikke åpne en tråd her. En administrator kan gi meg Opprett offentlige tråder, eller du kan bruke `/leave` og så `/join` i en annen kanal.
    }
refused-may-not-post = Du kan ikke skrive i denne kanalen. Bruk `/history` i en der du kan.
refused-none-that-season = { $name } spilte ikke i sesong { $season }. `/stats` uten valg dekker alt.
refused-nothing-would-count = Da er det ingen kanal igjen. Legg først til en som skal telle, med `/dealer league`.
refused-nothing-to-strike =
    { $what ->
        [player] Den personen har ikke spilt her.
        [hand] Den hånden er ikke lagret, eller er fra før bord ble registrert. Stryk spilleren i stedet.
        [event] Ingen ferdig turnering heter det. Velg en fra listen.
       *[one] Oppgi bare én ting: en spiller, en hånd fra bordet eller en turnering.
    }
