### The dealer's words for one hand. Plain text, with no markdown.

game-stud = Seven Card Stud
game-razz = Razz
game-hilo = Stud Hi-Lo
game-mixed = Mixed: Stud, Razz, Hi-Lo
stakes-fixed-limit = { $small }/{ $big } limit
stakes-pot-limit = pot limit, minste innsats { $least }
stakes-no-limit = no limit, minste innsats { $least }
street =
    { $street ->
        [2] Andre gate
        [3] Tredje gate
        [4] Fjerde gate
        [5] Femte gate
        [6] Sjette gate
       *[7] Sjuende gate
    }

## Hands. $top is a rank-one; $first and $second are rank-many. A low ace is rank 1.

rank-one =
    { $rank ->
        [2] to
        [3] tre
        [4] fire
        [5] fem
        [6] seks
        [7] sju
        [8] åtte
        [9] ni
        [10] ti
        [11] knekt
        [12] dame
        [13] konge
       *[14] ess
    }
rank-many =
    { $rank ->
        [2] toere
        [3] treere
        [4] firere
        [5] femmere
        [6] seksere
        [7] sjuere
        [8] åttere
        [9] niere
        [10] tiere
        [11] knekter
        [12] damer
        [13] konger
       *[14] ess
    }
hand-high-card = { $top } høy
hand-pair = par i { $first }
hand-four-straight = straight på fire kort, { $top } høy
hand-four-flush = flush på fire kort, { $top } høy
hand-two-pair = to par, { $first } og { $second }
hand-trips = tress i { $first }
hand-straight = straight, { $top } høy
hand-flush = flush, { $top } høy
hand-full-house = hus, { $first } over { $second }
hand-quads = fire { $first }
hand-straight-flush = straight flush, { $top } høy
hand-royal-flush = royal flush
hand-five-of-a-kind = fem { $first }
hand-spade = skjult spar { $top }
hand-low = { $ranks } lav

## Actions. No full stop, since several may share a line.

did-fold = { $name } kaster seg
did-check = { $name } sjekker
did-call = { $name } syner { $amount }
did-bring-in = { $name } legger bring-in på { $amount }
did-bet = { $name } satser { $amount }
did-complete = { $name } kompletterer til { $amount }
did-raise = { $name } høyner til { $amount }
did-all-in = { $action } og er all-in

## Why

why-brings-in =
    { $name } må legge bring-in: { $cards } er det { $wanted ->
        [highest] høyeste
       *[lowest] laveste
    } åpne kortet.
why-brings-in-all-in =
    { $name } har det { $wanted ->
        [highest] høyeste
       *[lowest] laveste
    } åpne kortet, { $cards }, men er all-in, så { $next } kan legge bring-in eller kaste seg.
why-opens =
    { $name } begynner: { $cards } er den { $wanted ->
        [lowest] laveste
       *[highest] beste
    } åpne hånden.
why-opens-all-in =
    { $name } har den { $wanted ->
        [lowest] laveste
       *[highest] beste
    } åpne hånden, { $cards }, men er all-in, så { $next } begynner.
why-tie-suit = Det står likt, så fargen avgjør.
why-tie-seat = Det står likt, så den som sitter først, begynner.
why-open-pair = Det ligger et åpent par, så alle kan satse eller høyne med dobbel innsats på { $amount }.
why-capped = Taket er nådd: ingen flere høyninger på denne gaten.
why-common-card = Det er for få kort igjen i stokken, så { $card } er felleskort og hører til alle hendene.
why-no-low = Ingen i denne potten har en lav hånd på åtte eller lavere, så høy hånd tar alt.
why-no-spade = Ingen i denne potten har en skjult spar, så høy hånd tar alt.
why-wild = Joker: { $cards }.
wild-as = { $card } som { $other }
wild-rank = Jokere: { $rank }
why-kicker = Kickeren { $card } avgjør.

## Pots

pot-main = Hovedpott ({ $amount }): så mye som { $name } kunne matche med sin all-in.
pot-side = Sidepott { $number } ({ $amount }): innsatser utover det { $name } gikk all-in med.
won-spade =
    { $name } vinner { $amount } med den { $wanted ->
        [lowest] laveste
       *[highest] høyeste
    } skjulte sparen: { $card }.
won-own-spade = { $amount } med { $hand }.
won-uncontested = { $name } vinner { $amount }.
won-with =
    { $name } vinner { $amount }{ $half ->
        [high] {" "}av høypotten
        [low] {" "}av lavpotten
       *[whole] {""}
    } med { $hand }: { $cards }.

## A hand told afterwards

story-antes = Anten blir til sammen { $amount }.
story-extra-card = { $name } får et ekstra skjult kort: { $card }.
story-returned = { $name } får tilbake { $amount } som ingen synte.
story-shows = { $name } viser { $cards }.
story-timed-out = { $action } (tiden gikk ut, så dealeren spilte).
story-away = { $action } (borte, så dealeren spilte).
story-mucks = { $name } viser ikke kortene.
story-result = Resultat

## Illegal actions

refused-no-betting-now = Det er ingen budrunde akkurat nå.
refused-out-of-turn = Det er en annen spillers tur.
refused-must-bring-in = Du har bring-in, så du kan ikke sjekke eller kaste deg. Du kan legge bring-in på { $amount } eller åpne med mer.
refused-cannot-check = Du kan ikke sjekke: det koster { $amount } å bli med videre. Du kan syne eller kaste deg.
refused-capped = Taket er nådd på denne gaten. Du kan syne { $amount } eller kaste deg.
refused-not-reopened = Den all-in-innsatsen var for liten til at du får høyne igjen. Du kan syne { $amount } eller kaste deg.
refused-too-short-to-raise = Du har for få sjetonger til å høyne. Du kan syne all-in for { $amount }.
refused-nobody-can-call = Ingen har sjetonger til å syne en høyning. Du kan syne { $amount }.
refused-wrong-amount =
    Det beløpet er ikke tillatt. Du kan { $move ->
        [bet] satse
        [complete] komplettere til
       *[raise] høyne til
    } { $amount }.
refused-wrong-open-pair-amount =
    Det beløpet er ikke tillatt. Når det ligger et åpent par, kan du { $move ->
        [bet] satse
        [complete] komplettere til
       *[raise] høyne til
    } { $least } eller { $most }.
refused-out-of-range =
    Det beløpet er ikke tillatt. Du kan { $move ->
        [bet] satse
       *[raise] høyne til
    } minst { $least } og høyst { $most }.
