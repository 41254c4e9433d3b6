### The games' names, and their rules as they are made from the parts.

game-hilo-any = Hi-Lo uten lavkrav
game-chicago = Høy Chicago
game-low-chicago = Lav Chicago
game-five-card = Five Card Stud
game-soko = Sökö
game-deuces = Deuces Wild
game-queen = Følg damen
game-baseball = Baseball
made-unnamed = Hjemmespill
made-twist = { $game } med en vri

## A game's rule in one line, put together from its parts. $rank is a rank's number.

rank-card =
    { $rank ->
        [2] toer
        [3] treer
        [4] firer
        [5] femmer
        [6] sekser
        [7] sjuer
        [8] åtter
        [9] nier
        [10] tier
        [11] knekt
        [12] dame
        [13] konge
       *[14] ess
    }
named-one-eyed-jacks = enøyde knekter
named-queen-of-spades = spar dame
named-king-of-hearts = hjerter konge
aim-deal-7u = siste kort deles åpent
aim-deal-6d = seks kort, to skjult
aim-deal-5u = fem kort, ett skjult
aim-deal-5d = fem kort, to skjult
aim-wilds = { $cards } er jokere
aim-one-wild = { $cards } er joker
aim-follow = verdien som følger siste åpne { rank-card }
aim-low-hole = verdien på ditt laveste skjulte kort
aim-extra = åpne { rank-many } gir et ekstra kort
aim-pot-high = høyeste hånd vinner
aim-pot-low = laveste hånd vinner
aim-pot-soko = høyest vinner: par < straight på 4 < flush på 4 < to par
aim-pot-eight-low-split = høy og lav deler potten
aim-pot-low-split = høyeste og laveste hånd deler potten, og alle lave hender teller
aim-pot-high-spade-split = høyeste hånd deler potten med høyeste skjulte spar
aim-pot-low-spade-split = høyeste hånd deler potten med laveste skjulte spar (toeren er lavest)
aim-made-eight-low = høy og lav på åtte eller bedre deler potten

brief-deal-7u = siste åpent
brief-deal-6d = 6 kort
brief-deal-5u = 5 kort
brief-deal-5d = 5 kort, 2 skjult
brief-pot-high = høy
brief-pot-low = lav
brief-pot-soko = høy som i Sökö
brief-pot-eight-low-split = høy, lav til 8
brief-pot-low-split = høy og lav
brief-pot-high-spade-split = høy og høy ♠
brief-pot-low-spade-split = høy og lav ♠
brief-wilds = joker { $cards }
brief-follow = etter { $rank }
brief-low-hole = laveste skjulte
brief-extra = ekstra på { $rank }

## The same at length, as `/help` and `/rules` open with it

about-deal-7d = Du får sju kort.
about-deal-7u = Du får sju kort, og det siste deles **åpent**.
about-deal-6d = Du får seks kort.
about-deal-5u = Du får fem kort.
about-deal-5d = Du får fem kort, og det siste deles **skjult**.
about-pot-high = Den **høyeste** hånden på fem kort vinner.
about-pot-low = Den **laveste** hånden på fem kort vinner. Par er dårlig!
about-pot-soko = Den **høyeste** hånden vinner. **Straight på fire kort** slår et par, **flush på fire kort** slår den igjen, og to par slår begge.
about-pot-eight-low-split = Den **høyeste** hånden deler potten med den **laveste**, hvis noen har en lav hånd på åtte eller lavere.
about-pot-low-split = Den **høyeste** hånden deler potten med den **laveste**, uansett hvor svak den er.
about-pot-high-spade-split = Den **høyeste** hånden deler potten med **høyeste skjulte spar**, hvis noen har en. Esset er høyest.
about-pot-low-spade-split = Den **høyeste** hånden deler potten med **laveste skjulte spar**, hvis noen har en. Toeren er lavest, og esset høyest.
about-follow = Verdien på det åpne kortet som **følger etter siste åpne { rank-card }**, er joker fram til neste åpne { rank-card }.
about-low-hole = Ditt **laveste skjulte kort** er joker bare for deg, og det samme er de andre kortene dine av den verdien. Ess er høyest, og et senere skjult kort kan endre jokeren.
about-wild = En joker står for et hvilket som helst kort.
about-wild-low = I en lav hånd er den den laveste verdien du mangler.
about-wild-spade = En skjult spar teller som det kortet den er.
about-extra = Åpne **{ rank-many }** gir deg ett skjult kort til hver, gratis.
about-no-last-extra = Det siste kortet gir ikke noe ekstra.

## Rules that only some games have

wild-own = Jokere for deg: { $rank }
wild-none = Ingen kort er jokere nå
wild-low-holes = verdien på hver spillers laveste skjulte kort
ranks-low-wild = En joker er den laveste verdien hånden mangler.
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
