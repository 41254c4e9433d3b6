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
refused-buy-in-too-small = Et innkjøp, også det minste, må dekke en ante og en innsats, altså { $least }.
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
refused-bot-not-invited = Bare kommandoene mine er lagt til på denne serveren, ikke jeg selv, så jeg kan ikke dele ut kort. Noen med Administrer server kan [invitere meg](<{ $link }>). Er jeg en privat bot, må eieren min gjøre det.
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

## The amount box

refused-modal-too-late = Jeg var for treg til å åpne feltet. Trykk en gang til.

## Tournaments and cash nights

refused-no-tournament = Det er ingen turnering her. En vert kan åpne en med `/tournament create`.
refused-tournament-over = Den turneringen er over. `/tables` viser hva som er åpent.
refused-already-entered = Du er allerede med. `/tournament standings` viser hvor du står.
refused-not-entered = Du spiller ikke i denne turneringen. `/tournament join` melder deg på så lenge påmeldingen er åpen.
refused-target-not-entered = Spilleren er ikke med i denne turneringen. `/tournament standings` viser hvem som er det.
refused-tournament-full =
    { $stage ->
        [running] Det er fullt: alle de { $seats } plassene ble tatt.
       *[registering] Det er fullt: alle de { $seats } plassene er tatt. Prøv igjen hvis noen melder seg av.
    }
refused-entries-closed = Påmeldingen til denne turneringen er stengt. `/tables` viser hva som er åpent.
refused-no-re-entry =
    { $why ->
        [quit] Du forlot denne turneringen eller ble fjernet fra den, så du kan ikke bli med igjen.
        [used] Du har brukt alle de { $most } nye innkjøpene.
       *[none] Du er ute, og denne turneringen har ikke nytt innkjøp.
    } `/tournament standings` viser resten.
refused-already-started = Turneringen har allerede startet. `/tournament standings` viser stillingen.
refused-not-started = Turneringen har ikke startet. Bruk `/tournament start`, eller `/tournament cancel`.
refused-too-few-entrants = En turnering trenger to spillere. De blir med ved å trykke på **Meld deg på**.
refused-prize-paid = En premie eller dusør er betalt, så den kan ikke avlyses. `/tournament finish` avslutter den, og viser beløpene først.
refused-no-rebuys = I en turnering kan du ikke kjøpe mer. Har den nytt innkjøp, bruker du `/tournament join` når du er ute.
refused-one-buy-in = Dette bordet hører til en turnering, som koster { $amount } for alle. Skriv `/tournament join` for å bli med.
refused-cannot-close = En turnering styrer bordene sine selv. En administrator, eller en vert som ikke er påmeldt, kan avslutte den med `/tournament finish` eller `/tournament cancel`.
refused-table-elsewhere = Bordet ditt er { $channel }. Spill derfra: **Mine kort** eller `/cards` viser plassen din.
refused-weekly-needs-a-time = Et ukentlig arrangement trenger en starttid, som `fredag kl 20`.
refused-too-many-events = Denne serveren har { $most } arrangementer, og det er grensen. Avslutt ett først, med `/tournament cancel` eller **Avlys** på en cashkveld.
refused-tournament-here = Denne kanalen har allerede en sit-and-go eller en turnering i gang. Vent til den er over, gi din en starttid, eller bruk en annen kanal.
refused-still-entered =
    { $step ->
        [wait] Du har deltatt i turneringen i { $channel }, som ennå kan skylde deg en premie eller et innkjøp. Spør igjen når den er over.
       *[withdraw] Du er påmeldt turneringen i { $channel }. Bruk `/tournament leave` der, og spør igjen.
    }
refused-host-is-playing = Du er fortsatt med i denne turneringen, så en administrator eller en annen vert må gjøre det.
refused-two-payouts = Velg enten egen premiefordeling eller at vinneren tar alt, ikke begge.
refused-bounty-too-large = En dusør er en del av innkjøpet, så { $bounty } er for mye når innkjøpet er { $amount }.
refused-no-seat-there = Du har ingen plass i det arrangementet nå. `/tables` viser hva som er åpent.
refused-not-signed-up = Du var ikke påmeldt, så ingenting er endret.
refused-thread-reserved = Denne tråden er holdt av til et bord i arrangementet i { $channel }. Bruk en annen kanal eller tråd til ditt eget spill.
refused-stacks-changed = Stackene endret seg nettopp, så ingenting ble gjort. Spør igjen for å se de nye beløpene.
refused-no-refund-now = Spillet har gått videre, så du får ikke lenger innkjøpet tilbake. Du er fortsatt med. `/tournament leave` spør på nytt.
refused-not-weekly = Dette arrangementet gjentas ikke, så det har ingen uke å hoppe over.
refused-bring-it-back = Du forlot dette bordet for under { $minutes } minutter siden, så du må ta med minst { $amount }. Skriv `/join` uten beløp.
refused-too-few-waiting = Et bord til krever to som venter. `/tables` viser de åpne bordene.
refused-night-over = Den cashkvelden har begynt eller er avlyst. `/tables` viser hva som er åpent.
refused-night-has-no-room = Et annet spill har denne kanalen. { $threads ->
    [yes] Prøv igjen om litt, når jeg har åpnet en tråd. Går ikke det, viser `/dealer check` en administrator hvorfor.
   *[no] Jeg kan ikke åpne tråder her, så prøv igjen når det spillet er over.
}
refused-night-costs-more = En plass koster nå minst { $least }, og det er mer enn du meldte deg på til. Skriv `/join` hvis du vil ha en.
refused-series-not-paused = Den serien er allerede startet igjen. `/tables` viser hva som er planlagt.
refused-no-thread =
    { $why ->
        [later] Discord vil ikke åpne en tråd akkurat nå. Prøv igjen om et minutt.
        [private] Jeg kan ikke åpne en privat tråd her. En administrator kan gi meg tillatelsen «Opprett private tråder», eller du kan bruke `/leave` og så `/join` i en annen kanal.
       *[never] Jeg kan ikke åpne en tråd her. En administrator kan gi meg tillatelsen «Opprett offentlige tråder», eller du kan bruke `/leave` og så `/join` i en annen kanal.
    }
refused-may-not-post = Du kan ikke skrive i denne kanalen. Prøv i en der du kan.
refused-no-room-to-move = De andre bordene har ikke lenger plass til alle her.
refused-seated-tonight = Du har allerede plass ved kveldens bord i { $channel }. Skriv `/leave` der først hvis du vil bytte bord.
refused-event-over = Det arrangementet er over. `/tables` viser hva som er åpent, og `/results` hva som har vært.
refused-form-forgotten = Det du skrev, er ikke lagret lenger. Åpne skjemaet på nytt.
refused-unreadable-chips = Jeg kan ikke lese «{ $typed }» som sjetonger. Skriv et helt tall, som 20 eller 1k. Ingenting er endret.
refused-cannot-ping-role = Jeg kan bare varsle en rolle som alle får nevne, og aldri alle. En administrator kan tillate det i rollens innstillinger.
refused-terms-not-kept = Valgene for det arrangementet er ikke lagret. Bruk `/tournament create` eller `/host night`.
refused-no-proposal-now =
    { $why ->
        [nothing] Denne turneringen har ingen premier å dele.
        [entries] En avtale må vente til påmeldingen stenger, siden premiene ikke er endelige før det.
        [open] En avtale er allerede foreslått. Svar på den.
       *[early] En avtale kan foreslås ved finalebordet, når en hånd er spilt.
    }
refused-proposed-just-now = Forrige avtale ble ikke noe av. En ny kan foreslås når en spiller går ut, eller etter { $minutes } min til med spill.
refused-proposal-closed =
    { $why ->
        [paused] Spillet har pause. Avstemningen åpner igjen når det fortsetter.
       *[over] Den avstemningen er ikke åpen.
    }
refused-not-in-the-proposal = Bare de som fortsatt er med, kan stemme.

## Getting a game

refused-no-cash-table-here = Det spilles en turnering i denne kanalen. `/tournament join` melder deg på hvis den fortsatt er åpen, og `/join` i en annen kanal åpner et bord.
refused-cannot-play-here = Du kan ikke skrive i denne kanalen. Skriv `/join` eller `/practice` i en der du kan.
refused-table-needs-nobody = Bare et cashbord med en ledig plass kan be om spillere.
refused-invited-enough = Grensen er { $most } invitasjoner i timen. Du kan prøve igjen { $when }.
refused-invited-lately = Vedkommende er invitert den siste timen, og kan inviteres igjen { $when }.
refused-friend-is-here = Vedkommende sitter allerede ved dette bordet.
refused-friend-is-banned = Vedkommende kan ikke spille på denne serveren.
refused-ping-failed = Discord lot meg ikke skrive her, så ingen ble pinget. Prøv igjen om et minutt, eller be en administrator kjøre `/dealer check`.
refused-no-thread-for-practice = Denne kanalen har allerede et bord. { $why } Du kan skrive `/practice` i en annen kanal, eller i en egen tråd.

## Seasons, results and lists of numbers

refused-none-that-season = { $name } spilte ikke i sesong { $season }, så vidt du kan se. `/stats` uten valg dekker alt.
refused-nothing-would-count = Da er det ingen kanal igjen. Legg først til en som skal telle, med `/dealer league`.
refused-nothing-to-strike =
    { $what ->
        [events] Flere turneringer heter det. Velg en fra listen, som viser datoene.
        [hand] Den hånden er ikke lagret, eller er fra før bord ble registrert. Stryk spilleren i stedet.
        [event] Ingen ferdig turnering heter det. Velg en fra listen.
       *[one] Oppgi bare én ting: en spiller, en hånd fra bordet eller en turnering.
    }
refused-season-is-closed = Det ble spilt i sesong { $season }, som er avsluttet, så ingenting er endret. Oppgi `{ $option }:{ $season }` for å endre den sesongen.
refused-not-in-that-season = Det finnes ingen resultater for dette i sesong { $season }.
refused-rules-changed = Sesongen eller reglene er endret i mellomtiden, så ingenting ble gjort. Kjør kommandoen på nytt.
refused-no-results = Ingen cashspill eller turneringer du kan se, har resultater ennå. Skriv `/join` for å begynne.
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

## Cuts

refused-cut-too-late = Den kortstokken er ikke lenger den neste, så teksten din ble ikke brukt. Her er neste segl: trykk på Ta av igjen.
refused-cuts-changed = Noen har tatt av siden du så seglet, så teksten din ble ikke brukt. Ta vare på de nye hashene nedenfor, og trykk på Ta av igjen.
refused-cut-length = Teksten må ha fra 1 til { $most } synlige tegn. Trykk på **Ta av** og prøv igjen.
refused-too-many-cuts = Denne kortstokken er tatt av { $most } ganger, som er grensen. Skriv `/fair` etter utdelingen for å ta av den neste.
refused-waiting-to-cut = Bare de som sitter ved bordet, kan ta av, og du står på ventelisten. Skriv `/fair` når du har fått plass.
refused-no-practice-hand = Ingen øvingshånd er ferdig ved dette bordet. Skriv `/fair` igjen når en er det.

## Hosts with a stake, higher stakes and private threads

refused-host-has-entered = Du har selv meldt deg på denne turneringen, så det må en administrator gjøre, eller en vert som ikke er påmeldt.
refused-host-could-re-enter = Du kan fortsatt kjøpe deg inn igjen i denne turneringen, så en administrator eller en annen vert må avslutte den.
refused-kicked-a-player = Du har fjernet en spiller fra denne turneringen som vert, så du kan ikke melde deg på.
refused-too-little-notice = Du er selv påmeldt denne turneringen, så de andre må få { $minutes } minutters varsel. Gi den et nytt tidspunkt under **Administrer**, eller spør en administrator.
refused-stakes-rose = Innsatsene har økt siden den knappen ble vist. Les dem, og trykk på **Gi meg kort** på nytt hvis du er enig.
refused-buy-in-rose = Innkjøpet her har økt, og nå må du kjøpe minst { $least }. Vil du det, skriver du `/rebuy` med beløpet.
refused-members-thread = I en privat tråd kan dere bare spille om ekte sjetonger hvis en administrator eller jeg har opprettet den. `/join` tilbyr deg en slik tråd, og `/practice` virker her.
refused-no-private-thread = Jeg kan ikke åpne en privat tråd her. En administrator kan gi meg tillatelsen «Opprett private tråder», eller du kan bruke `/join` i en kanal.

## Studying a hand

refused-study-in-a-hand = Se tilbake og Svakheter venter til hånden din i { $channel } er over. Stå over for å studere mellom hendene.
refused-study-not-played = Du spilte ikke hånd #{ $number }, så den kan ikke vises fra din plass. `/history` viser hendene dine.
refused-study-not-kept = Den øvingshånden er ikke lagret. `/history` har de siste { $kept } som du spilte ferdig.
refused-study-other-rules = Hånd #{ $number } ble delt av en eldre versjon, og kan ikke gås gjennom på nytt.
