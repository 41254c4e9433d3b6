### Tournaments and cash nights.

## A tournament's lobby

tournament = Toernooi
sit-and-go = Sit-and-go
practice-tournament = Oefentoernooi
table-number = Tafel { $number }
listing-how = Studpoker. Schrijf je in met de knop in het kanaal.
button-register = Inschrijven
button-re-enter = Opnieuw meedoen
button-withdraw = Uitschrijven
button-start = Starten
button-standings = Stand
button-play-again = Nog een keer
button-my-seat = Mijn plaats
lobby-buy-in = buy-in { $amount }
lobby-length =
    ongeveer { $minutes } { $minutes ->
        [one] minuut
       *[other] minuten
    }
lobby-starts = Begint { $at }, { $when }
lobby-weekly = elke week
lobby-when-full = Begint als alle { $seats } plaatsen bezet zijn, of als een host op **Starten** tikt. Anders wordt het { $when } afgelast.
lobby-entrants = Ingeschreven: { $count } van { $seats }
lobby-players =
    { $count } { $count ->
        [one] speler
       *[other] spelers
    }
lobby-left = Nog { $left } van { $count } · gemiddelde stack { $average }
lobby-opening = De tafels worden geopend…
lobby-no-room = ⚠️ We wachten op een tafel. Die gaat open zodra de andere tafel in dit kanaal sluit.
lobby-no-threads = ⚠️ Discord laat me geen thread openen, en geen tafel deelt tot iedereen een plaats heeft. Een beheerder kan me de machtiging ‘Openbare threads maken’ geven, of `/tournament finish` gebruiken. Dat laatste kan ook een host die niet is ingeschreven.
lobby-cannot-post = ⚠️ Ik kan niets in dit kanaal plaatsen. `/dealer check` laat een beheerder zien wat ik mis.
lobby-paused = ⏸ gepauzeerd door een host
lobby-pool = Prijzenpot { $amount }
lobby-bounties = Bounty’s { $amount }
lobby-pool-so-far = Prijzenpot tot nu toe { $amount }
lobby-prize = #{ $place }: { $amount }
lobby-paid = { $places } plaatsen krijgen een prijs
lobby-bounty = 🎯 { $amount } van elke buy-in is een bounty, die meteen gaat naar wie die speler uitschakelt.
lobby-prizes-when-full = Als het vol is: { $prizes }
lobby-more-places = Bij meer deelnemers krijgen meer plaatsen een prijs.
lobby-payouts = Verdeling van de pot: { $shares }
lobby-winner-takes-all = De winnaar krijgt de hele prijzenpot.
lobby-levels = Iedereen krijgt { $stack } fiches. Levels van { $length } min: { $bets } enzovoort.
lobby-levels-depend =
    { $what ->
        [length] De verwachte duur geldt voor { $count } spelers.
        [first] Dat geldt voor { $count } spelers. Het aantal bij de start bepaalt het eerste level.
       *[all] Dat geldt voor { $count } spelers. Het aantal bij de start bepaalt de levels.
    }
lobby-next-levels = Volgende levels, van { $length } min: { $bets }.
lobby-late-entry =
    { $when ->
        [early] Start een host het met vrije plaatsen, dan kun je die innemen tot het einde van level { $level }.
       *[free] Laat inschrijven kan tot het einde van level { $level }, zolang er plaats is.
    }
lobby-re-entry = Wie alle fiches verliest, kan tot het einde van level { $level } opnieuw meedoen, tot { $most } keer.
lobby-breaks = Elk uur is er vijf minuten pauze.
concluded-won = Tot het laatste fiche gespeeld.
concluded-by-chips = Voortijdig beëindigd. De stacks bepaalden de plaatsen, en de overige prijzen zijn verdeeld volgens het Independent Chip Model.
concluded-agreed = Beëindigd met een deal. De stacks bepaalden de plaatsen, en de overige prijzen zijn verdeeld volgens het Independent Chip Model.
concluded-cancelled = Afgelast.
concluded-too-few = Afgelast, want er waren te weinig inschrijvingen.
concluded-too-late = Afgelast, omdat het niet binnen een uur na de starttijd kon beginnen.
concluded-skipped = Deze week overgeslagen.
concluded-unplayed = Het eindigde voordat er een hand klaar was, dus er is geen uitslag.
concluded-idle = Het is gesloten omdat er niet werd gespeeld, dus er is geen uitslag.
concluded-no-table = Afgelast, omdat ik de tafels nergens kon plaatsen.
last-rival-left = Het eindigde toen de laatste tegenstander vertrok.
refund-done = Elke buy-in is terugbetaald.
taken-from-prizes = Het terugzetten van de portemonnees neemt { $share } terug van elke prijs en bounty die daarna wordt uitbetaald, omdat de buy-ins hoger waren dan het starttegoed.
taken-from-refunds = Het terugzetten van de portemonnees neemt { $amount } terug van wat wordt terugbetaald.
host-check-permissions = Je krijgt dit als host. `/dealer check` in dat kanaal laat een beheerder zien wat ik daar mis.
practice-place = { $name } eindigt als { $place }e van { $count }.
standings-out = uitgeschakeld
bounties-won = 🎯 { $amount } aan bounty’s
won-parts =
    { $prize ->
        [0] (🎯 aan bounty’s)
       *[other] (prijs { $prize } + 🎯 { $amount } aan bounty’s)
    }
standings-your-table = Jouw tafel: { $channel }
lobby-min-bets = minimuminzetten van { $bets }

## What a tournament adds to a table

with-bounties = Met 🎯 { $amount } aan bounty’s is dat samen **{ $total }**.
level = Level { $level }
level-rises = stijgt { $when }
level-rises-next-hand = stijgt volgende hand
level-stopped = de klok staat stil
level-new = ⬆️ Level { $level }: { $stakes }
rank = je staat { $rank }e van { $count }
players-left = nog { $count }
hand-for-hand = hand voor hand
stoppage-players = We wachten op een speler van een andere tafel.
stoppage-break = ☕ De pauze begint als elke tafel klaar is met de hand.
stoppage-break-until = ☕ Pauze. We spelen { $when } verder.
stoppage-hand-for-hand = Nog één afvaller tot de prijzen: we wachten op de handen aan de andere tafels.
stoppage-final-table = De finaletafel wordt gevormd als de hand aan de andere tafel klaar is.
stoppage-all-absent = ⏸ Iedereen is weg. Tik op **Meedoen** om verder te gaan, anders eindigt het toernooi { $when }.
stoppage-proposal = 🤝 Er is een deal voorgesteld. De stemming begint zo.
stoppage-proposal-until = 🤝 Er is een deal voorgesteld. Als niet iedereen instemt, spelen we { $when } verder.
stoppage-re-entry = Er is één speler over. Die wint { $when }, tenzij iemand opnieuw meedoet met `/tournament join`.
stoppage-cut-off = ⏸ Sommige spelers hebben geen tafel. Geen tafel deelt tot ze er een hebben.
you-moved = Je zit nu in { $channel }.
you-finish = Je eindigt als { $place }e.
you-are-out = Je ligt uit het toernooi.
you-are-back = Je doet mee.
you-quit = Je hebt { $name } verlaten.

## A tournament's pings

ping-reminder = ⏰ { $name } begint { $when }.
ping-new-time = 🕒 { $name } heeft een nieuwe tijd.
ping-invitation = 📣 De inschrijving voor { $name } is open, met de knop in de lobby.
ping-start = { $name } is begonnen. Aan je tafel toont **Mijn plaats** of **Mijn kaarten** je kaarten en knoppen:
ping-seated = Je tafel in { $name } is klaar:
ping-moved = Je hebt een nieuwe tafel, en extra tijd voor je eerste beurt daar:
ping-out = { $mention } eindigt als { $place }e van { $count }. Bedankt voor het spelen!
ping-out-paid = { $mention } eindigt als { $place }e van { $count }, en wint **{ $prize }**.
ping-out-for-now = { $mention } ligt eruit. Plaatsen en prijzen staan nog niet vast.
ping-out-may-return = { $mention } ligt eruit, maar kan tot het einde van level { $level } opnieuw meedoen met `/tournament join`.
ping-bounty =
    { $count ->
        [0] De bounty van { $amount } gaat naar de prijzenpot.
        [one] 🎯 { $names } krijgt de bounty van { $amount }.
       *[other] 🎯 { $names } delen de bounty van { $amount }.
    }
ping-out-last-call = { $mention } ligt eruit, maar kan opnieuw meedoen met `/tournament join`. Anders eindigt het toernooi { $when }.
ping-winner =
    { $prize ->
        [0] 🏆 { $mention } wint { $name }!
       *[other] 🏆 { $mention } wint { $name }, en een prijs van **{ $prize }**!
    }
ping-winners =
    { $prize ->
        [0] 🏆 { $count } spelers delen de eerste plaats in { $name }:
       *[other] 🏆 { $count } spelers delen de eerste plaats in { $name }, en **{ $prize }**:
    }

## Answers to a tournament's commands

tournament-created = De lobby staat in dit kanaal. Tik daar op **Inschrijven** om zelf mee te spelen.
threads-not-here = Ik kan alleen in een tekstkanaal threads openen.
threads-not-allowed = Om hier threads te openen heb ik nodig: { $permissions }. Een beheerder kan me dat geven.
one-table-only = Daarom is er één tafel, voor hoogstens { $seats } spelers, en die heeft dit kanaal voor zichzelf nodig.
registered = Je doet mee aan { $name }, voor { $amount }.
registered-next = Je krijgt een ping met een link naar je tafel. Tot de start krijg je met **Uitschrijven** alles terug.
registered-late = Je krijgt een ping zodra er een tafel voor je is.
withdrawn =
    { $amount ->
        [0] Je bent uitgeschreven voor { $name }.
       *[other] Je bent uitgeschreven voor { $name }, en { $amount } zit weer in je portemonnee.
    }
ends-the-series = Het komt volgende week niet terug.
done-pause-tournament = { $name } is gepauzeerd, met tafels en levelklok, tot `/host resume` of een uur lang.
done-resume-tournament = { $name } gaat verder.
ping-resumed = ▶️ De pauze is voorbij. Je eerste beurt duurt tot { $minutes } minuten langer, zodat je terug kunt komen.

## Which event is meant

which-join =
    { $count ->
        [one] Dit is wel open:
       *[other] Aan welk wil je meedoen?
    }
button-which-join = Meedoen aan { $name }
which-leave = Welk wil je verlaten?
button-which-leave = { $name } verlaten
which-standings = Welk wil je zien?
button-which-standings = { $name } tonen
which-start = Welk moet nu beginnen?
button-which-start = { $name } starten
which-cancel = Welk wil je afgelasten?
button-which-cancel = { $name } afgelasten
which-finish = Welk moet nu eindigen?
button-which-finish = { $name } beëindigen
which-pause = Wat wil je pauzeren?
button-which-pause = { $name } pauzeren
which-resume = Wat moet verdergaan?
button-which-resume = { $name } hervatten
which-kick = Waar wil je de speler uit verwijderen?
button-which-kick = Verwijderen uit { $name }
the-table-here = de tafel hier
event-or-cash = Bedoel je een evenement in dit kanaal, of een cashtafel?
you-are-entered = Daarvoor sta je al ingeschreven.
button-sit-at-table = Aan de tafel hier zitten
button-open-cash-table = Cashtafel openen
real-or-practice = In dit kanaal staat een oefentafel. Die sluit als er een cashtafel opent.
button-join-practice = Mee oefenen
ping-practice-closed = { $mention } Een tafel met echte fiches heeft dit kanaal nodig, dus je oefentafel is hier gesloten. Met **Oefenen** ga je verder in een thread, als ik er een mag openen. **Spelen** is om echte fiches.

## What a step would do to a tournament, and what it did

ask-start = { $name } nu starten, met { $count } spelers?
start-is-early = Het staat gepland voor { $when }, en de deelnemers verwachten het dan.
done-start = { $name } is begonnen, met { $count } spelers.
ask-cancel = { $name } afgelasten?
done-cancel = { $name } is afgelast.
refund-entries =
    { $count ->
        [0] Niemand heeft betaald om mee te doen.
        [one] Eén buy-in van { $amount } gaat terug naar de portemonnee.
       *[other] { $count } buy-ins van { $amount } gaan terug naar de portemonnees.
    }
refund-added =
    { $amount ->
        [one] Het toegevoegde fiche gaat naar niemand.
       *[other] De { $amount } toegevoegde fiches gaan naar niemand.
    }
series-goes-on = Het volgende begint { $when }.
ask-finish = { $name } nu beëindigen?
finish-refunds = Er is nog geen hand klaar, dus er zijn geen plaatsen, prijzen of punten.
finish-pays = Lopende handen vervallen. De stacks bepalen de plaatsen, en de overige prijzen worden verdeeld volgens het Independent Chip Model:
finish-after-all-in = ⚠️ Een all-in wordt eerst uitgespeeld en telt mee, dus de bedragen staan nog niet vast. Vraag het na die hand opnieuw om ze te zien.
done-finish = { $name } is afgelopen, en dit is betaald:
share-of-prizes =
    { $stack } { $stack ->
        [one] fiche
       *[other] fiches
    } → **{ $amount }**
shares-of-the-rest = De overige { $count }: van { $most } tot { $least } elk
keep-own-bounty = Wie nog meedoet, houdt ook de eigen bounty van { $amount }.
ask-quit = { $name } voorgoed verlaten?
quit-or-sit-out = Gebruik `/sitout` om even weg te gaan.
ask-remove = { $name } uit { $event } zetten?
done-remove = { $name } is uit { $event } gezet.
leaving-refunds = De buy-in van { $amount } gaat terug naar de portemonnee.
leaving-ends-it = Daarmee eindigt het zonder dat er een hand klaar is, dus elke buy-in wordt terugbetaald.
leaving-in-a-hand = De lopende hand telt eerst nog mee, met een fold als er nog een beurt komt.
leaving-lowest-place = Dat geeft de laagste open plaats. De fiches gaan uit het spel, en de buy-in wordt niet terugbetaald.
leaving-place =
    { $prize ->
        [0] Dat is plaats { $place } van { $count }, zonder prijs. De fiches gaan uit het spel.
       *[other] Dat is plaats { $place } van { $count }, met een prijs van { $prize }. De fiches gaan uit het spel.
    }
leaving-place-or-better =
    { $prize ->
        [0] Tenzij die hand het verbetert, is dat plaats { $place } van { $count }, zonder prijs en zonder terugbetaling.
       *[other] Tenzij die hand het verbetert, is dat plaats { $place } van { $count }, met een prijs van { $prize }.
    }
button-do-start = Nu starten
button-do-cancel = Afgelasten en terugbetalen
button-do-finish = Beëindigen en uitbetalen
button-do-quit = Voorgoed stoppen

## Cash nights

button-do-call-off = Avond afgelasten
cash-night = Cashavond
button-sign-up = Aanmelden
button-call-off = Afgelasten
night-signed-up = Aangemeld: { $count }
night-how = Bij de start krijg je een ping, en met **Spelen** schuif je aan met de gewone buy-in. Tot dan staat er niets op het spel, en je mag later komen.
night-open = Bezig in { LIST($channels) }. Tik op **Spelen** of typ `/join`.
night-on = De avond is open. Tik op **Spelen** om aan te schuiven.
night-joined = Je doet mee aan { $name }.
night-closes = Als er geen hand wordt gedeeld, sluit de avond { $when }.
night-no-room = ⚠️ Een ander spel bezet dit kanaal, en ik kan hier geen threads openen. Er is ruimte zodra dat spel voorbij is.
night-overlaps = { $name } is ook in dit kanaal, vanaf { $when }. Elke avond houdt zijn eigen tafels en uitslag. Als de eerste de tafel in het kanaal nog bezet, { $threads ->
    [yes] wordt de tweede in threads gespeeld
   *[no] is er geen plaats voor de tweede
}.
night-created = De cashavond is in dit kanaal aangekondigd. Met **Beheren** kies je daar het spel en de inzetten.
signed-up =
    { $reminder ->
        [no] Je bent aangemeld voor { $name }. Je krijgt een ping bij de start.
       *[yes] Je bent aangemeld voor { $name }. Je krijgt een herinnering, en een ping bij de start.
    }
signed-up-short = ⚠️ Een plaats kost minstens { $least }, en je hebt { $wallet } in je portemonnee. Heb je bij de start niet meer, dan krijg je er geen. Probeer `/topup`.
signed-off = Je staat niet meer op de lijst voor { $name }.
ask-call-off = { $name } afgelasten? Aangemeld: { $count }. Er worden geen fiches verplaatst.
signed-up-buy-in = Voor je plaats gaat er hoogstens { $usual } uit je portemonnee.
ping-night-dearer = { $name } is duurder geworden: **{ $stakes }**, met een buy-in van { $usual }. Een plaats kost minstens { $least }.
ping-night-start = { $name } is begonnen. Met **Spelen** schuif je aan en doe je mee.
ping-night-company = Er is iemand naar { $name } gekomen nadat je wegging. Tik op **Spelen** als je nog zin hebt.
ping-night-closing = ⏳ { $name } sluit { $when }, tenzij er een hand wordt gedeeld.
ping-night-over = { $name } is voorbij. `/tables` toont wat open is.
night-sign-up-again = Dat is meer dan waarvoor je je hebt aangemeld, dus je krijgt alleen een plaats als je opnieuw op **Aanmelden** tikt.
night-buy-in-stays = Je buy-in blijft zoals bij je aanmelding, tenzij je opnieuw op **Aanmelden** tikt.
button-night-stakes = Inzetten
button-close-night = Avond beëindigen
button-move = Met stack verhuizen
button-stay = Hier blijven
night-chosen = De tafels openen hiermee.
night-changed = Alle tafels veranderen vanaf hun volgende hand.
night-under-way = bezig
night-unplayed = De avond is voorbij, en er is geen hand gespeeld.
ask-close-night = { $name } beëindigen? Elke tafel sluit als de hand voorbij is, en de stacks gaan terug naar de portemonnees: { LIST($channels) }
ask-end-night = { $name } beëindigen? Er is geen tafel open, en er gaan geen fiches om.
done-close-night = Elke tafel sluit als de hand voorbij is. De avond eindigt met de laatste.
done-end-night = De avond is voorbij.
move-offered = De andere tafels van vanavond hebben plaats voor iedereen hier.
ping-arrived = { $mention } Je plaats en je stack zijn nu in { $channel }. Tik daar op **Mijn kaarten** bij de tafel.

## /tables, and second tables

button-second-table = Open een tweede tafel
second-table-open = De wachtlijst is met de fiches verhuisd naar { $channel }.
tables-title = Tafels en evenementen
tables-none = Er is niets open of gepland. Typ `/join` om hier een tafel te openen.
tables-free =
    { $count } { $count ->
        [one] vrije plaats
       *[other] vrije plaatsen
    }
tables-full = vol, { $count } op de wachtlijst
tables-when-full = begint zodra het vol is
tables-paused = ⏸ gepauzeerd

## A host's changes to an event

button-manage = Beheren
button-results = Uitslag
button-edit-event = Naam en tijd
button-edit-name = Naam wijzigen
button-skip-week = Deze week overslaan
role-to-tell = Een rol die een ping krijgt
role-told = { $role } krijgt nu een ping, en bij een eventuele herinnering.
role-none = Geen enkele rol krijgt er bericht van.
box-event-example = Vrijdagstud
box-starts = Wanneer het begint
box-starts-or-full = Wanneer het begint; leeg voor zodra vol
box-weekly-time = Volgende start; latere weken volgen
box-starts-example = vrijdag 19:30
box-small-bet = Kleine inzet
box-ante = Ante
box-buy-in = Gewone buy-in
box-follows = Laat leeg om de kleine inzet te volgen
event-edited = { $name } is gewijzigd.
ask-skip = { $name } deze week overslaan? De volgende is { $next }.
skip-refunds = Elke buy-in gaat terug naar de portemonnee.
done-skip = { $name } gaat deze week niet door. De volgende is { $next }.

## A weekly series

ping-series-asks = 📣 { $name } komt eraan. Doe je weer mee?
button-register-for = Inschrijven voor { $amount }
button-weekly-pings-off = Vraag me niet meer
button-weekly-pings-on = Vraag me voor wekelijkse spellen
weekly-pings-off = Geen enkel wekelijks evenement op deze server vraagt je nog. Met `/prefs` draai je dat terug.
weekly-pings-on = Een wekelijks evenement vraagt je één keer, de dag ervoor, als je een van de laatste { $games } keer meedeed.
series-paused = ⏸ Er is { $weeks } keer achter elkaar niet gespeeld, dus de reeks is gepauzeerd. Een host kan hem hervatten.
series-ended-in-thread = { $name }, aangekondigd in { $channel }, is de laatste van de reeks. In een privéthread deel ik nu alleen nog om echte fiches als een beheerder of ikzelf hem heb gemaakt. Een host kan in een kanaal een nieuwe reeks beginnen.
button-resume-series = Reeks hervatten

## Splitting the prizes at a final table

button-propose = Deal voorstellen
button-do-propose = Voorstellen
button-agree = Akkoord
button-agree-to = Akkoord, voor { $amount }
button-play-on = Nee, doorspelen
ask-propose = 🤝 Voorstellen om te stoppen en de prijzen op basis van de stacks te verdelen? Met de stacks na de laatste hand krijgt ieder:
deal-how = Iedereen moet binnen { $seconds } seconden ja zeggen, tussen twee handen. Je voorstel is je ja, tenzij de stacks eerst veranderen.
deal-keeps-bounty = Ieder houdt ook de eigen bounty van { $amount }.
deal-proposed = De stemming is open, op elke plaats.
deal-after-the-hand = De stemming opent als deze hand voorbij is, met de stacks van dat moment.
deal-after-the-pause = De stemming opent na de pauze, zodra er geen hand meer loopt.
deal-made = Iedereen is akkoord. Je prijs van { $amount } zit in je portemonnee.
ping-vote = { $mention } Er is een deal voorgesteld, en je antwoord is nodig.
