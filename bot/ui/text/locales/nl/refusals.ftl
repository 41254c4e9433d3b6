### Why something was refused. Each names the cause, and what is possible instead.

## Seats and chips

refused-no-table = Er is geen tafel in dit kanaal. Open er een met `/join`, of speel tegen de computer met `/practice`.
refused-table-in-use = Iemand heeft hier net een tafel geopend. Probeer het opnieuw, of schuif aan met `/join`.
refused-not-seated = Je zit niet aan deze tafel. Tik eerst op **Aanschuiven** of typ `/join`.
refused-already-seated =
    Je zit al aan deze tafel.{ $step ->
        [ante] {" "}Met `/ante` doe je mee.
        [rebuy] {" "}Met `/rebuy` krijg je fiches.
       *[none] {""}
    }
refused-already-waiting = Je bent al nummer { $position } op de wachtlijst.
refused-table-full = Deze tafel is vol: alle { $seats } plaatsen aan tafel en alle { $waiting } op de wachtlijst zijn bezet. Met `/join` open je een nieuwe in een ander kanaal of een thread.
refused-table-closing = Deze tafel sluit na deze hand. Daarna kun je een nieuwe openen met `/join`.
refused-leaving = Je verlaat de tafel na deze hand. Daarna kun je weer aanschuiven met `/join`.
refused-still-seated = Je hebt nog een plaats in { $channel }. Verlaat die tafel eerst met `/leave`.
refused-target-not-seated = Dat lid zit niet aan deze tafel.
refused-buy-in-range = De buy-in aan deze tafel is minimaal { $least } en maximaal { $most }.
refused-rebuy-range = Je kunt minimaal { $least } en maximaal { $most } bijkopen.
refused-stack-at-maximum = Je stack zit al op of boven de maximale buy-in van { $most } aan deze tafel.
refused-wallet-short =
    Dat kost { $amount }, en in je portemonnee zit maar { $wallet }. { $step ->
        [less] Noem een lager bedrag, vanaf { $least }.
        [topup] Met `/topup` krijg je meer.
        [later] Je kunt { $when } een gratis top-up krijgen.
       *[admin] Een beheerder kan je fiches geven.
    }
refused-empty-stack = Je hebt geen fiches aan deze tafel. Koop bij met `/rebuy`.
refused-still-has-chips = Die knop is voor spelers zonder fiches. Met `/rebuy` koop je bij.
refused-banned = Een beheerder heeft je verbannen van de tafels op deze server.
refused-wrong-channel = Hier kun je geen tafel openen. Op deze server kan dat in { LIST($channels) }.
refused-not-broke = Je hebt in je portemonnee en op tafel samen { $total }. Een top-up is voor spelers met minder dan { $floor }.
refused-topped-up = Je hebt vandaag al een top-up gehad. De volgende kun je { $when } halen.
refused-no-top-ups = Op deze server staan top-ups uit. Een beheerder kan je fiches geven.

## In a hand

refused-no-hand = Er wordt nu geen hand gespeeld.
refused-not-in-hand = Je hebt in deze hand geen kaarten gekregen.
refused-folded = Je hebt deze hand gefold.
refused-not-your-turn = Je bent niet aan de beurt: dat is { $name }.
refused-stale = Dat kwam te laat: de hand was al verder, dus er is niets gedaan.
refused-too-soon = Je vorige actie was minder dan een seconde geleden, dus ik zag dit als een herhaling. Je bent weer aan de beurt: stuur het nog eens als je het meende.
refused-paused = De tafel is gepauzeerd. Een host kan het spel hervatten met `/host resume`.
refused-cannot-queue = Je hebt geen inzet meer om vooraf te kiezen.
refused-price-changed = De prijs is veranderd in { $amount }, dus er is niets gedaan. Kies opnieuw.
refused-cannot-show = Alleen een winnaar die niet is gecalld, kan de kaarten tonen, en maar één keer.
refused-hint-at-practice = Tips zijn er alleen aan oefentafels.
refused-unreadable-amount = Ik kan ‘{ $typed }’ niet als bedrag lezen. Typ een heel getal zoals 150, 1.000 of 1k, of ‘pot’ of ‘all in’.

## Records

refused-hand-out-of-sight = Hand #{ $number } is gespeeld op een plaats die jij niet kunt zien. Was dat een privéthread waar je in zit, vraag hem dan daar op. Met `/history` zie je je eigen handen.
refused-private-hand = Die hand is in een privéthread gespeeld, dus je kunt hem alleen in { $channel } delen.
refused-no-such-hand = Deze server heeft geen uitgespeelde hand #{ $number }. Met `/history` zie je die van jou.
refused-no-such-season = Dat seizoen bestaat niet. Deze server zit in seizoen { $current }.
refused-no-hands-yet = { $name } heeft op deze server nog geen hand uitgespeeld. Oefenhanden tellen niet mee, en handen aan tafels die jij niet kunt zien ook niet.
refused-nothing-stored = Op deze server is niets over je opgeslagen.
refused-not-a-person = Dat is een bot. Kies een persoon.

## Admins and hosts

refused-not-an-admin = Daarvoor is de machtiging Server beheren nodig. Vraag het een beheerder.
refused-not-a-host = Daarvoor is de hostrol of Server beheren nodig. Een beheerder kiest de rol met `/dealer hosts`.
refused-host-in-the-hand = Je speelt zelf mee in deze hand, dus dat moet een andere host of een beheerder doen. Of wacht tot de hand voorbij is.
refused-already-paused = De tafel is al gepauzeerd. Met `/host resume` gaat het spel verder.
refused-not-paused = De tafel is niet gepauzeerd.
refused-already-done = Dat is al zo. Er is niets gewijzigd.
refused-nothing-chosen = Kies minstens één optie om te wijzigen. Met `/dealer show` zie je de huidige instellingen.
refused-whose-chips = Noem een lid, of gebruik dit in een kanaal met een tafel om iedereen daar te bereiken.
refused-too-rich = Daarmee zou { $name } van { $total } boven het maximum van { $most } uitkomen. Er is niets gewijzigd.
refused-too-poor = { $name } heeft maar { $wallet } in de portemonnee, en fiches op tafel kun je niet afnemen. Er is niets gewijzigd.
refused-amount-range = `{ $option }` moet minimaal { $least } en maximaal { $most } zijn.
refused-big-bet-too-small = De grote inzet mag niet lager zijn dan de kleine inzet van { $small }.
refused-bring-in-too-big = De bring-in moet lager zijn dan de kleine inzet van { $small }.
refused-ante-too-big = De ante mag niet hoger zijn dan de kleine inzet van { $small }.
refused-min-bet-too-small = De minimale inzet mag niet lager zijn dan de bring-in van { $least }.
refused-buy-ins-disordered = De minimale, gewone en maximale buy-in moeten oplopen, en dat doen { $least }, { $usual } en { $most } niet.
refused-buy-in-too-small = De minimale buy-in moet genoeg zijn voor een ante en een inzet, samen { $least }.
refused-nothing-to-play-for = Zonder ante en zonder bring-in zit er niets in de pot om voor te spelen. Houd minstens een van de twee.
refused-needs-fixed-limit = `{ $option }` is een regel voor fixed limit: pot limit en no limit hebben geen cap en geen dubbele inzet. Wijzig eerst de structuur met `/dealer game`.
refused-needs-stud = De dubbele inzet bij een open paar bestaat alleen in Seven Card Stud waar de hoogste hand wint. Wijzig eerst het spel met `/dealer game`.
refused-needs-bring-in = Zonder bring-in valt er bij gelijke kaarten niets te beslissen. Zet de bring-in aan, of laat die optie weg.
refused-clash-in-channel = Dat gaat niet samen met de eigen instellingen van { $channel }: daar zou geen ante en geen bring-in overblijven. Wijzig eerst dat kanaal.
refused-too-many-channels = Er passen hoogstens { $most } kanalen op de lijst. Haal er een af, of sta tafels overal toe.
refused-no-channel-left = Dan blijft er geen kanaal op de lijst over. Sta eerst de kanalen toe waar tafels mogen worden geopend.

## Discord and the bot

refused-not-in-a-server = Poker speel je in een kanaal op een server, niet in DM’s.
refused-too-fast = Rustig aan: de limiet is { $limit } klikken en commando’s in { $seconds } seconden. Er is niets gedaan.
refused-just-moved = De tafel is net naar beneden gehaald. Dat kan één keer per { $seconds } seconden.
refused-restarting = De bot start opnieuw op, dus er is niets gedaan. Je hand en je fiches zijn veilig. Probeer het zo nog eens.
refused-not-saved = De bot kan nu niet bij zijn database, dus er is niets gedaan. Je fiches zijn veilig. Probeer het zo nog eens.
refused-fault = Er ging iets mis in de bot, en dat is vastgelegd. Je fiches zijn veilig. Bij `/privacy` staat waar je het kunt melden.
refused-unknown-button = Die knop ken ik niet. Met `/table` zie je het huidige paneel.
refused-question-expired = Die vraag is al beantwoord of verlopen, dus er is niets gedaan. Geef het commando zo nodig opnieuw.
refused-bot-lacks-permission = Ik kan hier niet delen zonder machtiging voor: **{ $permissions }**. Een beheerder kan die geven in de kanaalinstellingen.
permission-view-channel = Kanaal bekijken
permission-send-messages = Berichten verzenden
permission-send-messages-in-threads = Berichten verzenden in threads
refused-at-this-table = Je oefent hier al. Typ eerst `/leave` als je opnieuw wilt beginnen.
refused-no-time-bank = Er is nu geen extra tijd. Je kunt die één keer per beurt nemen, en die komt terug na { $hands } handen.
refused-cannot-skip = Je kunt een hand alleen overslaan aan een oefentafel, als er alleen nog computerspelers in zitten.
refused-busy = De bot heeft het daar nu te druk voor. Probeer het over een minuut opnieuw.
refused-one-at-a-time = De vorige wordt nog gemaakt. Eén tegelijk graag.
refused-too-often =
    De limiet is { $most } { $what ->
        [download] downloads
        [hint] tips
        [review] terugblikken
        [leaks] analyses van zwakke plekken
        [luck] berekeningen van je geluk
        [new-table] nieuwe tafels
        [new-thread] nieuwe threads
        [call] oproepen
        [chart] grafieken
        [trial] controles
        [scheduling] starttijden
       *[public-post] openbare berichten
    } per minuut. Je kunt { $when } weer.
refused-too-many-tables =
    { $whose ->
        [person] Je zit al aan { $most } tafels en kunt er geen meer openen. Verlaat er eerst één met `/leave`.
       *[server] Deze server heeft { $most } open tafels, en dat is de limiet. Gebruik `/join` in het kanaal van een daarvan.
    }
refused-too-much-practice =
    { $whose ->
        [person] Je hebt al { $most } oefentafels, en dat is de limiet. Verlaat er eerst één met `/leave`.
        [server] Deze server heeft al { $most } oefentafels, en dat is de limiet. Gebruik `/join` in het kanaal van een daarvan.
       *[bot] Alle { $most } oefentafels van de bot zijn bezet. Probeer het later opnieuw.
    }
refused-not-in-thread = Ik ben niet toegelaten tot deze privéthread. Vermeld me er eerst in en probeer het dan opnieuw.
refused-voided-hand = Hand #{ $number } is ongeldig verklaard door { $name } op { $when }. Alle inzetten zijn teruggegeven.
refused-unfinished-hand = Hand #{ $number } is door de bot ongeldig verklaard, omdat de tafel moest sluiten of niet kon worden hervat. Alle inzetten zijn teruggegeven.
refused-damaged = Wat hierover is opgeslagen, is beschadigd en onleesbaar. Voor de fiches heeft dat geen gevolgen. `/privacy` zegt waar je het kunt melden.
permission-connect = Verbinden
no-uploads = Discord weigert nu bestanden in dit kanaal. Probeer het later opnieuw, of in een ander kanaal.
