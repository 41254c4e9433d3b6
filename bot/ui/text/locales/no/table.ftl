### The panel, a player's own cards, and the buttons. Discord's markdown works here.

language-name = Norsk
former-player = Tidligere spiller
computer-name = { $name } 🤖
seat-number = Plass { $number }
hand-number = Hånd #{ $number }
# $amount is already written as a number.
chips = stack { $amount }
pot = Pott { $amount }
ante = ante { $amount }
bring-in = bring-in { $amount }
# Norwegian has a no-break space before the sign.
percent = { $value }{"\u00A0"}%
common-card = Felleskort
practice-chips = Øvingssjetonger
mixed-game = Mixed game
aim-stud = høyeste hånd vinner
aim-razz = laveste hånd vinner
aim-hilo = høy og lav deler potten
game-changed = 🔄 Nå spiller vi { $game }: { $aim }!
game-changes = 🔄 Neste hånd er { $game }: { $aim }!
folded-cards = Kastede åpne kort: { $cards }
hands =
    { $count } { $count ->
        [one] hånd
       *[other] hender
    }
and-more = … og { $count } til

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
news-void-by-closing = Hånden er annullert fordi bordet måtte stenge. Alle innsatser er betalt tilbake.

## What the table is waiting for. $when reads like "om 45 sekunder".

prompt-turn = { $name } sin tur
prompt-to-call = { $amount } å syne
prompt-clock = ⏱ { $when }
prompt-run-out = Ingen flere budrunder: resten av kortene deles ut
prompt-need-players = Venter på spillere: det trengs minst to. Nye trykker på **Sett deg**.
prompt-dealing = Stokker …
prompt-next-hand = Neste hånd starter { $when }.
paused-host = ⏸ En vert har satt bordet på pause.
paused-fault = ⏸ Dealeren støtte på en feil og har stanset bordet. Ingen sjetonger er tapt. En vert kan bruke /host resume eller /host void.
last-hand = Bordet stenger etter denne hånden.
closed-empty = Bordet er stengt: alle har gått. Skriv /join for å åpne et nytt.
closed-idle = Bordet stengte fordi ingen spilte, og alle stacker er tilbake i lommebøkene. Skriv /join for å åpne et nytt.
closed-host = En vert stengte bordet, og alle stacker er tilbake i lommebøkene.
closed-practice = Øvingsbordet er stengt. Skriv /practice for å spille igjen.
closed-unreachable = Bordet stengte fordi boten ikke fikk skrevet her. Alle stacker er tilbake i lommebøkene.
ping-turn = { $mention }, det er din tur.
ping-seat = { $mention }, det ble en plass ledig, og den er din.
cannot-post = Discord avviser meldingene mine i denne kanalen, så bordet venter. En administrator bør sjekke tillatelsene mine og AutoMod her. Med `/leave` får du sjetongene dine tilbake.
dms-closed = Jeg får ikke sendt deg DM, så se kortene dine med `/cards` eller knappen **Mine kort**. Bare du ser dem.

## Buttons

button-check = Sjekk
button-call = Syn { $amount }
button-bring-in = Bring-in { $amount }
button-bet = Sats { $amount }
button-complete = Kompletter til { $amount }
button-raise = Høyn til { $amount }
button-fold = Kast deg
button-and-all-in = { $action } (all-in)
button-all-in = All-in { $amount }
button-half-pot = ½ pott { $amount }
button-pot = Pott { $amount }
button-amount = Beløp …
button-my-cards = Mine kort
button-hint = Tips
button-join = Sett deg
button-deal-me-in = Gi meg kort
button-sit-out = Stå over
button-leave = Forlat
button-rebuy = Kjøp mer
button-show-cards = Vis kort
button-fold-anyway = Kast deg likevel
button-yes-all-in = Ja, all-in
button-queue-check-fold = Sjekk / kast
button-queue-call = Syn { $amount }
button-previous = ‹ Forrige
button-next = Neste ›
ask-free-fold = Du kan sjekke gratis. Vil du kaste deg likevel?
ask-all-in = Vil du gå all-in med de siste { $amount } du har?
ask-which-amount =
    Det kan leses på to måter. { $count ->
        [one] Bare denne er tillatt. Var det den du mente?
       *[other] Hva mente du?
    }

## The amount box. Title and label hold at most 45 characters.

form-title =
    { $move ->
        [bet] Hvor mye vil du satse?
       *[raise] Hva vil du høyne til?
    }
form-label = Fra { $least } til { $most }
form-example = 150, 1k, pott eller all in
refused-modal-too-late = Jeg var for treg til å åpne feltet. Trykk en gang til.
# What people may type in the box, separated by commas. Every language's words work for everyone.
typed-minimum = min, minimum, minst, minste
typed-half-pot = halv, halv pott, halve potten, 1/2 pott, 1/2
typed-pot = pott, potten, full pott, hele potten
typed-all-in = all in, all inn, alt, alt inn

## A player's own cards

own-hole-cards = Dine skjulte kort: { $cards }
own-up-cards = Åpne: { $cards }
own-best-hand = Din beste hånd så langt: { $hand }
own-hidden = Skjult
own-folded = Du har kastet deg i denne hånden.
own-your-turn = Din tur
own-back-to-table = Tilbake til bordet: { $channel }
queued-check-fold = På hele denne gaten sjekker du, eller kaster deg hvis noen satser. Trykk igjen for å angre.
queued-call = Når det blir din tur, syner du, hvis ikke prisen endrer seg. Trykk igjen for å angre.

## Private answers

joined = Du har fått plass ved bordet med **{ $stack }** sjetonger. Vi spiller { $game }.
joined-waiting = Bordet er fullt, så du er nummer { $position } på ventelisten. De **{ $stack }** sjetongene dine er satt av, og du får plass når turen kommer til deg.
joined-other-game = Bordet var allerede åpent, så spillet er fortsatt { $game }.
joined-practice = Dette er øvingssjetonger: lommeboken din røres ikke. Kortene dine vises her.
joined-next-steps = Kortene dine vises her, der bare du ser dem. `/prefs` styrer når de også kommer på DM.
practice-started = Øvingssjetonger. Spill fra denne meldingen, og skriv `/leave` for å slutte.
anted = Du er med fra neste hånd, helt til du skriver `/sitout`.
anted-alone = Du får kort så snart en spiller til er klar.
anted-waiting = Du får kort så snart du får plass.
sat-out = Greit. Du beholder plassen.
rebought = Du kjøpte { $amount } til. Stacken din er på **{ $stack }**.
rebought-for-next-hand = Du kjøpte { $amount } til. Det legges i stacken din før neste hånd.
left = Du har forlatt bordet. Stacken er tilbake i lommeboken din.
left-practice = Du har forlatt øvingsbordet.
left-after-hand = Du kaster deg når det blir din tur, og det du har satset, blir i potten.
table-moved = Bordet er nederst i chatten igjen.
you-fold = Du kaster deg.
you-check = Du sjekker.
you-call = Du syner { $amount }.
you-bring-in = Du legger bring-in på { $amount }.
you-bet = Du satser { $amount }.
you-complete = Du kompletterer til { $amount }.
you-raise = Du høyner til { $amount }.
you-are-all-in = Du er all-in.
balance = Du har **{ $wallet }** i lommeboken.
balance-with-stacks = Du har **{ $wallet }** i lommeboken og { $stacks } på bordene: { $total } til sammen.
topped-up = Du fikk **{ $amount }** i lommeboken. Du kan få nytt påfyll om 24 timer.

## When a table closes

recap-title =
    Bordet stengte etter { $hands } { $hands ->
        [one] hånd
       *[other] hender
    }
recap-player = { $name } { $net } · kjøpte seg inn for { $bought }
recap-biggest-pot = Største pott: { $amount }, vunnet av { $name }
recap-best-hand =
    Beste { $half ->
        [low] lave hånd
       *[high] hånd
    } som ble vist: { $name } med { $hand }, { $cards }
resumed = Boten er startet på nytt, og klokken begynner forfra. Vises ikke det siste trykket ditt her, trykker du igjen.
set-aside = Bordet her kunne ikke leses etter en omstart, så det er stengt. En påbegynt hånd er annullert, og alle stacker er tilbake i lommebøkene. Skriv `/join` for å åpne et nytt.
ping-idle =
    { $mention }, andre venter på plass. Din går til dem innen { $minutes } { $minutes ->
        [one] minutt
       *[other] minutter
    }, hvis du ikke har sjetonger og er med innen da. `/cards` viser hvordan.
news-gave-way = { $name } spilte ikke, så plassen går til ventelisten. Sjetongene er tilbake i lommeboken.
told-gave-way = Du spilte ikke mens andre ventet, så plassen din gikk til dem. Du beholder sjetongene, og kan sette deg igjen med `/join`.
