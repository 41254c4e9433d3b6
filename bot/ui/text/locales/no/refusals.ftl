### Why something was refused. Each names the cause, and what is possible instead.

## Seats and chips

refused-no-table = Det er ikke noe bord i denne kanalen. Åpne et med `/join`, eller spill mot datamotstandere med `/practice`.
refused-table-in-use = Noen har nettopp åpnet et bord her. Prøv igjen, eller sett deg med `/join`.
refused-not-seated = Du sitter ikke ved dette bordet. Trykk på **Sett deg** eller skriv `/join` først.
refused-already-seated =
    Du har allerede en plass her.{ $step ->
        [ante] {" "}Med `/ante` får du kort.
        [rebuy] {" "}Med `/rebuy` får du sjetonger.
       *[none] {""}
    }
refused-already-waiting = Du er allerede nummer { $position } på ventelisten.
refused-table-full = Bordet er fullt: alle de { $seats } plassene ved bordet og de { $waiting } på ventelisten er opptatt. Du kan åpne et nytt med `/join` i en annen kanal eller en tråd.
refused-table-closing = Bordet stenger etter denne hånden. Da kan du åpne et nytt med `/join`.
refused-leaving = Du forlater bordet når denne hånden er ferdig. Etter det kan du sette deg igjen med `/join`.
refused-still-seated = Du har fortsatt plass i { $channel }. Forlat det bordet med `/leave` først.
refused-target-not-seated = Det medlemmet sitter ikke ved dette bordet.
refused-buy-in-range = Innkjøpet ved dette bordet er fra { $least } til { $most }.
refused-rebuy-range = Du kan kjøpe minst { $least } og høyst { $most } til stacken din.
refused-stack-at-maximum = Stacken din er allerede på eller over bordets største innkjøp, som er { $most }.
refused-wallet-short =
    Det krever { $amount }, og du har bare { $wallet } i lommeboken. { $step ->
        [less] Oppgi et mindre beløp, fra { $least }.
        [topup] Med `/topup` får du mer.
        [later] Du kan få gratis påfyll { $when }.
       *[admin] En administrator kan gi deg sjetonger.
    }
refused-empty-stack = Du har ingen sjetonger ved dette bordet. Kjøp flere med `/rebuy`.
refused-still-has-chips = Den knappen er for spillere som er tomme for sjetonger. Med `/rebuy` fyller du på.
refused-banned = En administrator har utestengt deg fra bordene på denne serveren.
refused-wrong-channel = Bord kan ikke åpnes her. På denne serveren kan de åpnes i { LIST($channels) }.
refused-not-broke = Du har til sammen { $total } i lommeboken og på bordene. Påfyll er for spillere med mindre enn { $floor }.
refused-topped-up = Du har allerede fått påfyll i dag. Du kan få nytt { $when }.
refused-no-top-ups = Denne serveren har slått av påfyll. En administrator kan gi deg sjetonger.

## In a hand

refused-no-hand = Det spilles ingen hånd akkurat nå.
refused-not-in-hand = Du fikk ikke kort i denne hånden.
refused-folded = Du har kastet deg i denne hånden.
refused-not-your-turn = Det er ikke din tur: det er { $name } sin.
refused-stale = Det kom for sent: hånden hadde gått videre, så ingenting ble gjort.
refused-too-soon = Det er under ett sekund siden forrige trekk, så jeg tolket dette som en gjentakelse. Det er din tur igjen: send det en gang til hvis du mente det.
refused-paused = Bordet er satt på pause. En vert kan fortsette med `/host resume`.
refused-cannot-queue = Du har ingen innsatser igjen å velge på forhånd.
refused-price-changed = Prisen er endret til { $amount }, så ingenting ble gjort. Velg på nytt.
refused-cannot-show = Bare en vinner som ikke ble synt, kan vise kortene sine, og bare én gang.
refused-hint-at-practice = Tips finnes bare ved øvingsbord.
refused-unreadable-amount = Jeg forstår ikke «{ $typed }» som et beløp. Skriv et helt tall som 150, 1 000 eller 1k, eller «pott» eller «all in».

## Records

refused-hand-out-of-sight = Hånd #{ $number } ble spilt et sted du ikke kan se. Var det i en privat tråd du er med i, kan du be om den der. `/history` viser dine egne hender.
refused-private-hand = Den hånden ble spilt i en privat tråd, så den kan bare deles i { $channel }.
refused-no-such-hand = Denne serveren har ingen ferdigspilt hånd #{ $number }. `/history` viser hendene dine.
refused-no-such-season = Den sesongen finnes ikke. Denne serveren er i sesong { $current }.
refused-no-hands-yet = { $name } har ikke spilt ferdig noen hånd på denne serveren ennå. Øvingshender teller ikke, og heller ikke hender spilt der du ikke har innsyn.
refused-nothing-stored = Ingenting er lagret om deg på denne serveren.
refused-not-a-person = Det er en bot. Velg en person.

## Admins and hosts

refused-not-an-admin = Det krever tillatelsen Administrer server. Spør en administrator.
refused-not-a-host = Det krever vertsrollen eller Administrer server. En administrator velger rollen med `/dealer hosts`.
refused-host-in-the-hand = Du er selv med i denne hånden, så det må en annen vert eller en administrator gjøre. Eller vent til hånden er ferdig.
refused-already-paused = Bordet er allerede satt på pause. Fortsett med `/host resume`.
refused-not-paused = Bordet er ikke satt på pause.
refused-already-done = Slik er det allerede. Ingenting er endret.
refused-nothing-chosen = Velg minst én ting å endre. `/dealer show` viser innstillingene som gjelder nå.
refused-whose-chips = Oppgi et medlem, eller bruk kommandoen i en kanal med et bord for å nå alle der.
refused-too-rich = Da ville { $name } gått fra { $total } til over grensen på { $most }. Ingenting er endret.
refused-too-poor = { $name } har bare { $wallet } i lommeboken, og sjetonger på et bord kan ikke tas. Ingenting er endret.
refused-amount-range = `{ $option }` må være minst { $least } og høyst { $most }.
refused-big-bet-too-small = Stor innsats kan ikke være lavere enn liten innsats, som er { $small }.
refused-bring-in-too-big = Bring-in må være lavere enn liten innsats, som er { $small }.
refused-ante-too-big = Anten kan ikke være høyere enn liten innsats, som er { $small }.
refused-min-bet-too-small = Minste innsats kan ikke være lavere enn bring-in, som er { $least }.
refused-buy-ins-disordered = Minste, vanlig og største innkjøp må komme i stigende rekkefølge, og det gjør ikke { $least }, { $usual } og { $most }.
refused-buy-in-too-small = Minste innkjøp må dekke en ante og en innsats, altså { $least }.
refused-nothing-to-play-for = Uten både ante og bring-in er det ingenting i potten å spille om. Behold minst én av dem.
refused-needs-fixed-limit = `{ $option }` er en regel for fixed limit: pot limit og no limit har verken tak eller dobbel innsats. Endre strukturen med `/dealer game` først.
refused-needs-stud = Dobbel innsats ved åpent par finnes bare i Seven Card Stud der høyeste hånd vinner. Bytt spill med `/dealer game` først.
refused-needs-bring-in = Uten bring-in er det ingenting å avgjøre ved like kort. Slå på bring-in, eller utelat det valget.
refused-clash-in-channel = Det går ikke sammen med innstillingene for { $channel }: der ville det verken blitt ante eller bring-in. Endre den kanalen først.
refused-too-many-channels = Listen kan ha høyst { $most } kanaler. Fjern en, eller tillat bord overalt.
refused-no-channel-left = Da ville det ikke vært noen kanal igjen på listen. Tillat først kanalene der bord skal kunne åpnes.

## Discord and the bot

refused-not-in-a-server = Poker spilles i en kanal på en server, ikke i DM.
refused-too-fast = Ro ned litt: grensen er { $limit } klikk og kommandoer på { $seconds } sekunder. Ingenting ble gjort.
refused-just-moved = Bordet ble nettopp flyttet nederst. Det kan flyttes én gang per { $seconds } sekunder.
refused-restarting = Boten starter på nytt, så ingenting ble gjort. Hånden og sjetongene dine er trygge. Prøv igjen om litt.
refused-not-saved = Boten får ikke brukt databasen sin akkurat nå, så ingenting ble gjort. Sjetongene dine er trygge. Prøv igjen om litt.
refused-fault = Noe gikk galt i boten, og det er loggført. Sjetongene dine er trygge. `/privacy` viser hvor du kan melde fra.
refused-unknown-button = Den knappen kjenner jeg ikke. `/table` viser panelet som gjelder nå.
refused-question-expired = Spørsmålet er allerede besvart eller har utløpt, så ingenting ble gjort. Kjør kommandoen på nytt hvis du trenger det.
refused-bot-lacks-permission = Jeg kan ikke dele ut kort her uten tillatelse til dette: **{ $permissions }**. En administrator kan gi den i kanalinnstillingene.
permission-view-channel = Vis kanal
permission-send-messages = Send meldinger
permission-send-messages-in-threads = Send meldinger i tråder
refused-at-this-table = Du øver allerede her. Skriv `/leave` først hvis du vil begynne på nytt.
refused-no-time-bank = Du kan ikke få ekstra tid nå. Den kan tas én gang per tur, og kommer tilbake etter { $hands } hender.
refused-cannot-skip = En hånd kan bare hoppes over ved et øvingsbord, når ingen mennesker er igjen i den.
refused-busy = Boten er for opptatt til det akkurat nå. Prøv igjen om et minutt.
refused-one-at-a-time = Den forrige lages fortsatt. Én om gangen, takk.
refused-too-often =
    Grensen er { $most } { $what ->
        [download] nedlastinger
        [hint] tips
        [review] tilbakeblikk
        [leaks] søk etter svakheter
        [luck] beregninger av flaks
        [new-table] nye bord
        [new-thread] nye tråder
        [call] etterlysninger
        [chart] grafer
        [trial] kontroller
        [scheduling] starttider
       *[public-post] offentlige innlegg
    } i minuttet. Du kan prøve igjen { $when }.
refused-too-many-tables =
    { $whose ->
        [person] Du sitter allerede ved { $most } bord, og kan ikke åpne flere. Forlat ett av dem med `/leave` først.
       *[server] Denne serveren har { $most } åpne bord, og det er grensen. Bruk `/join` i kanalen til ett av dem.
    }
refused-too-much-practice =
    { $whose ->
        [person] Du har allerede { $most } øvingsbord, og det er grensen. Forlat ett av dem med `/leave` først.
        [server] Denne serveren har allerede { $most } øvingsbord, og det er grensen. Bruk `/join` i kanalen til ett av dem.
       *[bot] Alle botens { $most } øvingsbord er i bruk. Prøv igjen senere.
    }
refused-not-in-thread = Jeg er ikke sluppet inn i denne private tråden. Nevn meg i den først, og prøv igjen.
refused-voided-hand = Hånd #{ $number } ble annullert av { $name } { $when }. Alle innsatser ble betalt tilbake.
refused-unfinished-hand = Hånd #{ $number } ble annullert av boten, fordi bordet måtte stenge eller ikke kunne fortsette. Alle innsatser ble betalt tilbake.
refused-damaged = Det som er lagret om dette, er skadet og kan ikke leses. Ingen sjetonger er berørt. `/privacy` viser hvor du kan melde fra.
permission-connect = Koble til
no-uploads = Discord avviser filer i denne kanalen akkurat nå. Prøv igjen senere, eller i en annen kanal.
