### Tournaments: the lobby, the pings, and what they add to a table.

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
button-quit = Toernooi verlaten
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
lobby-no-threads = ⚠️ Discord laat me geen thread openen, en geen tafel deelt tot iedereen een plaats heeft. Een beheerder kan me de machtiging ‘Openbare threads maken’ geven, of een host kan `/tournament finish` gebruiken.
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
host-check-permissions = Je krijgt dit als host. `/dealer check` in dat kanaal laat een beheerder zien wat ik daar mis.
practice-place = { $name } eindigt als { $place }e van { $count }.
standings-out = uitgeschakeld
bounties-won = 🎯 { $amount } aan bounty’s
won-parts =
    { $prize ->
        [0] (🎯 aan bounty’s)
       *[other] (prijs { $prize } + 🎯 { $amount } aan bounty’s)
    }
with-bounties = Met 🎯 { $amount } aan bounty’s is dat samen **{ $total }**.
standings-your-table = Jouw tafel: { $channel }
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
status-absent = Je bent weg: je betaalt de ante en foldt. Tik op ‘Meedoen’ om te spelen.
news-arrived = { $name } komt aan deze tafel.
news-moved = { $name } verhuist naar { $channel }.
news-out = { $name } ligt uit het toernooi.
closed-broken = Deze tafel is gesloten, en de spelers zijn verhuisd.
closed-tournament-over = Het toernooi is afgelopen.
closed-tournament-idle = Het toernooi is gesloten omdat er niet werd gespeeld.
closed-lost = Ik kon hier niets plaatsen, dus de spelers krijgen een andere tafel. De link staat in de lobby.
you-moved = Je zit nu in { $channel }.
you-finish = Je eindigt als { $place }e.
you-are-out = Je ligt uit het toernooi.
you-are-back = Je doet mee.
you-quit = Je hebt { $name } verlaten.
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
ping-left-out = { $name } is begonnen, maar ik kon je geen plaats geven. `/join` aan een tafel probeert het opnieuw, en zegt waarom als het niet lukt.
ping-left-out-short = { $name } is begonnen, maar een plaats kost minstens { $least }, en je hebt minder in je portemonnee. Probeer `/topup`, en dan `/join`.
tournament-created = De lobby staat in dit kanaal. Tik daar op **Inschrijven** om zelf mee te spelen.
threads-not-here = Ik kan alleen in een tekstkanaal threads openen.
threads-not-allowed = Om hier threads te openen heb ik nodig: { $permissions }. Een beheerder kan me dat geven.
one-table-only = Daarom is er één tafel, voor hoogstens { $seats } spelers, en die heeft dit kanaal voor zichzelf nodig.
permission-create-public-threads = Openbare threads maken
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
policy-open-sit-and-gos = Iedereen mag een sit-and-go openen.
stats-tournaments = Toernooien
stats-finishes = Gespeeld { $events } · gewonnen { $wins } · in de prijzen { $cashes }
help-group-events = Een spel vinden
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
refused-cannot-close = Een toernooi beheert zijn eigen tafels. Gebruik `/tournament finish` of `/tournament cancel`.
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
lobby-min-bets = minimuminzetten van { $bets }
