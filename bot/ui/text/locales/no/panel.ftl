### The table's public panel and its picture. Discord's markdown works on the panel.

## The game and the cards

common-card = Felleskort
practice-chips = Øvingssjetonger
mixed-game = Mixed game
game-changed = 🔄 Nå spiller vi { $game }: { $aim }!
game-new = 🔄 Nytt spill: { $game }
game-changes = 🔄 Neste hånd er { $game }: { $aim }!
folded-cards = Kastede åpne kort: { $cards }

## Beside a player in the picture. Keep these very short.

note-check = Sjekker
note-call = Syner { $amount }
note-bring-in = Bring-in { $amount }
note-bet = Satser { $amount }
note-complete = Kompl. { $amount }
note-raise = Høyner { $amount }
note-folded = Kastet
note-all-in = All-in
note-mucked = Viste ikke
note-wins = Vinner { $amount }

## Who is at the table

seat-ready = ✅ er med
seat-not-ready = ikke med ennå
seat-broke = tom for sjetonger
bench-next-hand = Med fra neste hånd: { $names }
bench-sitting-out = Står over: { $names }
bench-broke = Tom for sjetonger: { $names }
bench-waiting = Venteliste: { $names }

## News

news-timed-out = Tiden gikk ut for { $name }.
news-sat-out = Tiden gikk ut to ganger for { $name }, som nå står over. Trykk på «Gi meg kort» eller skriv /ante for å bli med igjen.
news-left = { $name } forlater bordet.
news-kicked = En vert har fjernet { $name } fra bordet.
news-seated = { $name } får plass fra ventelisten.
news-refilled = { $name } gikk tom for sjetonger og får nye øvingssjetonger.
news-rebought = { $name } gikk tom for sjetonger og kjøper mer.
news-missed-too-many = { $name } har stått over så lenge at plassen er frigitt. Sjetongene er tilbake i lommeboken.
news-void-by-host = En vert annullerte denne hånden. Alle innsatser er betalt tilbake.
news-void-by-upgrade = Hånden er annullert fordi den ikke kunne fortsette etter en oppdatering. Alle innsatser er betalt tilbake.
news-void-by-restore = Hånden er annullert fordi den ikke kunne fortsette fra en sikkerhetskopi. Alle innsatser er betalt tilbake.
news-void-by-fault = Hånden er annullert fordi en feil stoppet den. Alle innsatser er betalt tilbake.
news-void-by-closing = Hånden er annullert fordi bordet måtte stenge. Alle innsatser er betalt tilbake.
news-gave-way = { $name } spilte ikke, så plassen går til ventelisten. Sjetongene er tilbake i lommeboken.
news-arrived = { $name } kommer til dette bordet.
news-moved = { $name } flytter til { $channel }.
news-out = { $name } er ute av turneringen.
news-host-chose = En vert har endret innsats, spill eller klokke fra neste hånd. `/rules` viser hvordan.
news-could-not-move = { $name } blir, siden ingen andre bord hadde plass igjen.
news-no-deal = Ikke alle godtok avtalen, så spillet fortsetter.

## What the table is waiting for, or why it closed. $when reads like "in 45 seconds".

prompt-turn = { $name } sin tur
prompt-clock = slutter { $when }
prompt-run-out = Ingen flere budrunder: resten av kortene deles ut
prompt-need-players = Venter på spillere: det trengs minst to. Nye trykker på **Sett deg**.
prompt-dealing = Stokker …
prompt-next-hand = Neste hånd starter { $when }.
paused-host = ⏸ En vert har satt bordet på pause.
paused-fault = ⏸ Dealeren støtte på en feil og har stanset bordet. Ingen sjetonger er tapt. En vert kan bruke /host resume eller /host void.
last-hand = Bordet stenger etter denne hånden.
closed-empty = Bordet er stengt: alle har gått. Skriv /join for å åpne et nytt.
closed-idle = Bordet stengte fordi ingen spilte, og alle stacker er tilbake i lommebøkene. Skriv /join for å åpne et nytt.
closed-at-a-night = Dette bordet er stengt, og alle stacker er tilbake i lommebøkene. Kvelden varer til det har gått en time uten en hånd. Fram til da gir /join deg plass igjen.
closed-host = En vert stengte bordet, og alle stacker er tilbake i lommebøkene.
closed-practice = Øvingsbordet er stengt. Skriv /practice for å spille igjen.
closed-made-way = Dette øvingsbordet har gitt plass til et bord med ekte sjetonger.
closed-unreachable = Bordet stengte fordi boten ikke fikk skrevet her. Alle stacker er tilbake i lommebøkene.
resumed = Boten er startet på nytt, og klokken begynner forfra. Vises ikke det siste trykket ditt her, trykker du igjen.
prompt-press-deal = { $names }: trykk på **Gi meg kort** for å spille.
prompt-press-rebuy = { $names }: trykk på **Kjøp mer** for å spille videre.
closed-broken = Dette bordet er stengt, og spillerne har flyttet.
closed-tournament-over = Turneringen er over.
closed-tournament-idle = Turneringen stengte fordi ingen spilte.
closed-lost = Jeg kunne ikke skrive her, så spillerne får et annet bord. Lobbyen har lenken.
prompt-tap = Trykk på **Neste hånd ›** når du er klar.
closed-practice-idle = Øvingsbordet stengte fordi ingen spilte. Skriv /practice for å spille igjen.
