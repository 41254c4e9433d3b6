### Each game's name, its rule in one line of at most 100 characters, and the opening of its `/help`.

game-hilo-any = Hi-Lo uten lavkrav
aim-hilo-any = høyeste og laveste hånd deler potten, og alle lave hender teller
help-aim-hilo-any = Du får sju kort. Den **høyeste** hånden deler potten med den **laveste**, uansett hvor svak den er.

game-chicago = Høy Chicago
aim-chicago = høyeste hånd deler potten med høyeste skjulte spar
help-aim-chicago = Du får sju kort. Den **høyeste** hånden deler potten med **høyeste skjulte spar**, hvis noen har en. Esset er høyest.

game-low-chicago = Lav Chicago
aim-low-chicago = høyeste hånd deler potten med laveste skjulte spar (toeren er lavest)
help-aim-low-chicago = Du får sju kort. Den **høyeste** hånden deler potten med **laveste skjulte spar**, hvis noen har en. Toeren er lavest, og esset høyest.

game-five-card = Five Card Stud
aim-five-card = fem kort, bare det første skjult, og høyeste hånd vinner
help-aim-five-card = Du får fem kort, og den **høyeste** hånden vinner.

game-soko = Sökö
aim-soko = fem kort, høyest vinner: par < straight på 4 < flush på 4 < to par
help-aim-soko = Du får fem kort, og den **høyeste** hånden vinner. **Straight på fire kort** slår et par, **flush på fire kort** slår den igjen, og to par slår begge.

game-deuces = Deuces Wild
aim-deuces = toere er jokere, og høyeste hånd vinner
help-aim-deuces = Du får sju kort, og den **høyeste** hånden på fem kort vinner. **Toere er jokere**: hver står for et hvilket som helst kort.

game-queen = Følg damen
aim-queen = damer er jokere, og det er også verdien som følger siste åpne dame; høyeste hånd vinner
help-aim-queen = Du får sju kort, og den **høyeste** hånden på fem kort vinner. **Damer er jokere**: hver står for et hvilket som helst kort. Det samme gjelder verdien på det åpne kortet som følger etter siste åpne dame, til det kommer en ny åpen dame.

game-baseball = Baseball
aim-baseball = treere og niere er jokere, en åpen firer gir et ekstra kort, og høyeste hånd vinner
help-aim-baseball = Du får sju kort, og den **høyeste** hånden på fem kort vinner. **Treere og niere er jokere**: hver står for et hvilket som helst kort. En åpen **firer** gir deg ett skjult kort til, gratis.

## Rules that only some games have

own-no-spade = Ingen har skjult spar, så høy tar alt.

## Changing games

game-rotation = Rotasjon
game-choice = Dealer's choice
pick-waiting = { $name } velger neste spill
pick-yours = Du velger neste spill
pick-placeholder = Velg spill
pick-made = 🔄 { $name } valgte { $game }: { $aim }!
pick-lapsed = { $name } valgte ikke, så spillet er { $game }: { $aim }.
too-full-for-game = { $game } er for høyst { $seats } spillere, så det spilles Stud så lenge flere sitter ved bordet.
too-full-left-out = { $game } er for høyst { $seats } spillere, så det utgår så lenge flere sitter ved bordet.
rules-rotation = Spillene går på omgang: { $games }.
rules-choice = Dette er dealer's choice. Spillerne velger etter tur, på { $seconds } sekunder, blant: { $games }.
rules-game-length =
    Hvert spill varer { $count ->
        [0] like mange hender som det er spillere
        [one] én hånd
       *[other] { $count } hender
    }.
button-game-list = Spill
game-list-unused = De gjelder når et bord spiller Rotasjon eller Dealer's choice: se `/dealer game`.
game-list-title = Spillene i en rotasjon og i dealer's choice, og hvor lenge hvert varer
game-list-length =
    { $count ->
        [0] Én runde: en hånd for hver spiller
        [one] 1 hånd
       *[other] { $count } hender
    }
refused-choice-over = Det valget er over. Bordet sier hvem sin tur det er når neste spill skal velges.
refused-not-your-choice = Det er en annen spillers tur til å velge spill. Valget går med klokken.
refused-game-not-offered = Det spillet kan ikke lenger velges ved dette bordet. Velg et annet.
refused-too-many-opponents = Dette spillet har { $seats } plasser, så velg høyst { $most } motstandere.
