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
refused-buy-in-too-small = Een buy-in, ook de kleinste, moet genoeg zijn voor een ante en een inzet, samen { $least }.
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
refused-bot-not-invited = Alleen mijn commando’s zijn aan deze server toegevoegd, ikzelf niet, dus ik kan niet delen. Iemand met Server beheren kan [mij uitnodigen](<{ $link }>). Ben ik een privébot, dan moet mijn eigenaar dat doen.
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

## The amount box

refused-modal-too-late = Ik was te traag om het vak te openen. Tik nog een keer.

## Tournaments and cash nights

refused-no-tournament = Hier is geen toernooi. Een host kan er een openen met `/tournament create`.
refused-tournament-over = Dat toernooi is afgelopen. `/tables` laat zien wat er open is.
refused-already-entered = Je doet al mee. `/tournament standings` laat zien waar je staat.
refused-not-entered = Je speelt niet mee in dit toernooi. Met `/tournament join` schrijf je je in, zolang dat kan.
refused-target-not-entered = Die speler doet niet mee aan dit toernooi. `/tournament standings` laat zien wie wel.
refused-tournament-full =
    { $stage ->
        [running] Het is vol: alle { $seats } plaatsen waren bezet.
       *[registering] Het is vol: alle { $seats } plaatsen zijn bezet. Probeer het opnieuw als iemand zich uitschrijft.
    }
refused-entries-closed = De inschrijving voor dit toernooi is gesloten. `/tables` laat zien wat er open is.
refused-no-re-entry =
    { $why ->
        [quit] Je bent uit dit toernooi gestapt of eruit gezet, dus je kunt niet opnieuw meedoen.
        [used] Je hebt alle { $most } herinschrijvingen gebruikt.
       *[none] Je ligt eruit, en dit toernooi kent geen herinschrijving.
    } Met `/tournament standings` volg je de rest.
refused-already-started = Het toernooi is al begonnen. `/tournament standings` toont de stand.
refused-not-started = Het toernooi is nog niet begonnen. Gebruik `/tournament start`, of `/tournament cancel`.
refused-too-few-entrants = Een toernooi heeft twee spelers nodig. Wie mee wil doen, tikt op **Inschrijven**.
refused-prize-paid = Er is al een prijs of bounty betaald, dus afgelasten kan niet. `/tournament finish` beëindigt het, en toont eerst de bedragen.
refused-no-rebuys = In een toernooi kun je niet bijkopen. Mag je opnieuw inschrijven, gebruik dan `/tournament join` als je eruit ligt.
refused-one-buy-in = Deze tafel hoort bij een toernooi, dat voor iedereen { $amount } kost. Typ `/tournament join` om mee te doen.
refused-cannot-close = Een toernooi beheert zijn eigen tafels. Een beheerder, of een host die niet is ingeschreven, kan het beëindigen met `/tournament finish` of `/tournament cancel`.
refused-table-elsewhere = Jouw tafel is { $channel }. Speel daar verder: **Mijn kaarten** of `/cards` toont je plaats.
refused-weekly-needs-a-time = Een wekelijks evenement heeft een starttijd nodig, zoals `vrijdag 20u`.
refused-too-many-events = Deze server heeft { $most } evenementen, en dat is de limiet. Beëindig er eerst één, met `/tournament cancel` of **Afgelasten** bij een cashavond.
refused-tournament-here = Dit kanaal heeft al een sit-and-go of een lopend toernooi. Wacht tot het voorbij is, geef het jouwe een starttijd, of gebruik een ander kanaal.
refused-still-entered =
    { $step ->
        [wait] Je hebt meegedaan aan het toernooi in { $channel }, dat je nog een prijs of buy-in schuldig kan zijn. Vraag het opnieuw als het voorbij is.
       *[withdraw] Je staat ingeschreven voor het toernooi in { $channel }. Gebruik daar `/tournament leave`, en vraag het opnieuw.
    }
refused-host-is-playing = Je doet nog mee aan dit toernooi, dus een beheerder of een andere host moet dat doen.
refused-two-payouts = Kies een eigen prijsverdeling of alles voor de winnaar, niet allebei.
refused-bounty-too-large = Een bounty is een deel van de buy-in, dus { $bounty } is te veel bij een buy-in van { $amount }.
refused-no-seat-there = Je hebt nu geen plaats bij dat evenement. `/tables` laat zien wat er open is.
refused-not-signed-up = Je was niet aangemeld, dus er is niets gewijzigd.
refused-thread-reserved = Deze thread is gereserveerd voor een tafel van het evenement in { $channel }. Gebruik een ander kanaal of een andere thread voor je eigen spel.
refused-stacks-changed = De stacks zijn net veranderd, dus er is niets gebeurd. Vraag het opnieuw voor de nieuwe bedragen.
refused-no-refund-now = Het spel is verdergegaan, dus je krijgt je buy-in niet meer terug. Je doet nog mee. `/tournament leave` vraagt het opnieuw.
refused-not-weekly = Dit evenement herhaalt zich niet, dus er is geen week om over te slaan.
refused-bring-it-back = Je verliet deze tafel minder dan { $minutes } minuten geleden, dus je neemt minstens { $amount } mee. Typ `/join` zonder bedrag.
refused-too-few-waiting = Voor een tweede tafel moeten er twee wachten. `/tables` toont de open tafels.
refused-night-over = Die cashavond is begonnen of afgelast. `/tables` laat zien wat open is.
refused-night-has-no-room = Een ander spel bezet dit kanaal. { $threads ->
    [yes] Probeer het zo opnieuw, als ik een thread heb geopend. Lukt dat niet, dan laat `/dealer check` een beheerder zien waarom.
   *[no] Ik kan hier geen threads openen, dus probeer het opnieuw als dat spel voorbij is.
}
refused-night-costs-more = Een plaats kost nu minstens { $least }, meer dan waarvoor je je hebt aangemeld. Typ `/join` als je er een wilt.
refused-series-not-paused = Die reeks is al hervat. `/tables` laat zien wat er gepland is.
refused-no-thread =
    { $why ->
        [later] Discord opent nu even geen thread. Probeer het over een minuut opnieuw.
        [private] Ik kan hier geen privéthread openen. Een beheerder kan me de machtiging ‘Privéthreads maken’ geven, of je gebruikt `/leave` en dan `/join` in een ander kanaal.
       *[never] Ik kan hier geen thread openen. Een beheerder kan me de machtiging ‘Openbare threads maken’ geven, of je gebruikt `/leave` en dan `/join` in een ander kanaal.
    }
refused-may-not-post = Je mag in dit kanaal niet schrijven. Probeer het in een kanaal waar dat wel mag.
refused-no-room-to-move = De andere tafels hebben geen plaats meer voor iedereen hier.
refused-seated-tonight = Je zit vanavond al aan de tafel in { $channel }. Typ daar eerst `/leave` als je van tafel wilt wisselen.
refused-event-over = Dat evenement is voorbij. `/tables` toont wat open is, en `/results` wat er geweest is.
refused-form-forgotten = Wat je typte is niet meer bewaard. Open het formulier opnieuw.
refused-unreadable-chips = Ik kan ‘{ $typed }’ niet als fiches lezen. Typ een heel getal, zoals 20 of 1k. Er is niets veranderd.
refused-cannot-ping-role = Ik kan alleen een rol pingen die iedereen mag vermelden, en nooit iedereen. Een beheerder kan dat toestaan in de instellingen van de rol.
refused-terms-not-kept = De keuzes voor dat evenement zijn niet bewaard. Gebruik `/tournament create` of `/host night`.
refused-no-proposal-now =
    { $why ->
        [nothing] Dit toernooi heeft geen prijzen om te delen.
        [entries] Een deal moet wachten tot de inschrijving sluit, want eerder staan de prijzen niet vast.
        [open] Er is al een deal voorgesteld. Beantwoord die.
       *[early] Een deal kan aan de finaletafel worden voorgesteld, als er een hand is gespeeld.
    }
refused-proposed-just-now = De vorige deal ging niet door. Een nieuwe kan als er een speler afvalt, of na nog { $minutes } min spelen.
refused-proposal-closed =
    { $why ->
        [paused] Het spel is gepauzeerd. De stemming opent weer als het verdergaat.
       *[over] Die stemming is niet open.
    }
refused-not-in-the-proposal = Alleen wie nog meedoet, mag stemmen.

## Getting a game

refused-no-cash-table-here = In dit kanaal wordt een toernooi gespeeld. Met `/tournament join` doe je mee als dat nog kan, en `/join` in een ander kanaal opent een tafel.
refused-cannot-play-here = Je mag in dit kanaal niet schrijven. Typ `/join` of `/practice` in een kanaal waar dat wel mag.
refused-table-needs-nobody = Alleen een cashtafel met een vrije plaats kan om spelers vragen.
refused-invited-enough = De limiet is { $most } uitnodigingen per uur. Je kunt { $when } weer.
refused-invited-lately = Die persoon is in het afgelopen uur al uitgenodigd. Het kan { $when } weer.
refused-friend-is-here = Die persoon zit al aan deze tafel.
refused-friend-is-banned = Die persoon kan op deze server niet spelen.
refused-ping-failed = Discord liet me hier niets plaatsen, dus niemand is gepingd. Probeer het over een minuut opnieuw, of vraag een beheerder om `/dealer check`.
refused-no-thread-for-practice = Dit kanaal heeft al een tafel. { $why } Je kunt `/practice` typen in een ander kanaal, of in een eigen thread.

## Seasons, results and lists of numbers

refused-none-that-season = { $name } speelde niet in seizoen { $season }, voor zover jij kunt zien. `/stats` zonder opties toont alles.
refused-nothing-would-count = Dan blijft er geen kanaal over. Voeg eerst met `/dealer league` een kanaal toe dat meetelt.
refused-nothing-to-strike =
    { $what ->
        [events] Meerdere toernooien heten zo. Kies er een uit de lijst, waar de datums bij staan.
        [hand] Die hand is niet bewaard, of is van voordat tafels werden vastgelegd. Schrap dan de speler.
        [event] Geen afgelopen toernooi heet zo. Kies er een uit de lijst.
       *[one] Noem er één: een speler, een hand van de tafel, of een toernooi.
    }
refused-season-is-closed = Dat is gespeeld in seizoen { $season }, en dat is afgesloten, dus er is niets gewijzigd. Geef `{ $option }:{ $season }` op om dat seizoen te wijzigen.
refused-not-in-that-season = Daar zijn geen uitslagen van in seizoen { $season }.
refused-rules-changed = Het seizoen of de regels zijn intussen gewijzigd, dus er is niets gedaan. Geef het commando opnieuw.
refused-no-results = Geen cashgame of toernooi dat jij kunt zien, heeft al een uitslag. Typ `/join` om te beginnen.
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

## Cuts

refused-cut-too-late = Die kaarten zijn niet meer de volgende, dus je tekst is niet gebruikt. Dit is het volgende zegel: tik opnieuw op Couperen.
refused-cuts-changed = Er is gecoupeerd sinds je dit te zien kreeg, dus jij hebt daarna nog niet gecoupeerd. Bewaar de nieuwe hashes hieronder en tik opnieuw op Couperen.
refused-cut-length = De tekst moet 1 tot { $most } zichtbare tekens hebben. Tik op **Couperen** en probeer het opnieuw.
refused-too-many-cuts = Deze kaarten zijn { $most } keer gecoupeerd, en dat is de limiet. Typ na het delen `/fair` om de volgende te couperen.
refused-waiting-to-cut = Alleen wie aan tafel zit, kan couperen, en je staat op de wachtlijst. Typ `/fair` zodra je een plaats hebt.
refused-no-practice-hand = Aan deze tafel is nog geen oefenhand afgelopen. Typ daarna opnieuw `/fair`.

## Hosts with a stake, higher stakes and private threads

refused-host-has-entered = Je hebt jezelf voor dit toernooi ingeschreven, dus dat moet een beheerder doen, of een host die niet meedoet.
refused-host-could-re-enter = Je kunt je nog opnieuw inkopen in dit toernooi, dus een beheerder of een andere host moet het beëindigen.
refused-kicked-a-player = Je hebt als host een speler uit dit toernooi verwijderd, dus je kunt je niet meer inschrijven.
refused-too-little-notice = Je doet zelf mee aan dit toernooi, dus de anderen moeten het { $minutes } minuten van tevoren weten. Kies een nieuwe tijd onder **Beheren**, of vraag het een beheerder.
refused-stakes-rose = De inzetten zijn verhoogd sinds die knop verscheen. Bekijk ze, en tik nog eens op **Meedoen** als je akkoord gaat.
refused-buy-in-rose = De buy-in is hier verhoogd: je moet nu minstens { $least } bijkopen. Wil je dat, typ dan `/rebuy` met het bedrag.
refused-members-thread = In een privéthread deel ik alleen om echte fiches als een beheerder of ikzelf hem heb gemaakt. `/join` biedt je zo'n thread aan, en `/practice` werkt hier gewoon.
refused-no-private-thread = Ik kan hier geen privéthread openen. Een beheerder kan me de machtiging ‘Privéthreads maken’ geven, of je gebruikt `/join` in een kanaal.

## Studying a hand

refused-study-in-a-hand = Terugblik en Zwakke plekken wachten tot je hand in { $channel } voorbij is. Kies Sit-out om tussen de handen te studeren.
refused-study-not-played = Je speelde hand #{ $number } niet mee, dus die is niet vanaf jouw plaats te zien. `/history` toont je handen.
refused-study-not-kept = Die oefenhand is niet bewaard. `/history` heeft de laatste { $kept } die je uitspeelde.
refused-study-other-rules = Hand #{ $number } is door een oudere versie gedeeld en kan niet opnieuw worden doorlopen.
