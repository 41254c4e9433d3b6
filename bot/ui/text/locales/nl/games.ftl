### The games' names, and their rules as they are made from the parts.

game-hilo-any = Hi-Lo, elke lage hand
game-chicago = High Chicago
game-low-chicago = Low Chicago
game-five-card = Five Card Stud
game-soko = Sökö
game-deuces = Deuces Wild
game-queen = Volg de vrouw
game-baseball = Baseball
made-unnamed = Eigen spel
made-twist = { $game } met een twist

## A game's rule in one line, put together from its parts. $rank is a rank's number.

rank-card = { rank-one }
named-one-eyed-jacks = eenogige boeren
named-queen-of-spades = schoppenvrouw
named-king-of-hearts = hartenheer
aim-deal-7u = de laatste kaart komt open
aim-deal-6d = zes kaarten, twee dicht
aim-deal-5u = vijf kaarten, één dicht
aim-deal-5d = vijf kaarten, twee dicht
aim-wilds = { $cards } zijn jokers
aim-one-wild = { $cards } is joker
aim-follow = de waarde na de laatste open { rank-card }
aim-low-hole = de waarde van je laagste dichte kaart
aim-extra = een open { rank-card } geeft een extra kaart
aim-pot-high = de hoogste hand wint
aim-pot-low = de laagste hand wint
aim-pot-soko = de hoogste wint: paar < straight van 4 < flush van 4 < twee paar
aim-pot-eight-low-split = hoog en laag delen de pot
aim-pot-low-split = de hoogste en de laagste hand delen de pot, en elke lage hand telt
aim-pot-high-spade-split = de hoogste hand deelt de pot met de hoogste dichte schoppen
aim-pot-low-spade-split = de hoogste hand deelt de pot met de laagste dichte schoppen (de twee is het laagst)
aim-made-eight-low = hoog en een laag van acht of beter delen de pot

brief-deal-7u = laatste open
brief-deal-6d = 6 kaarten
brief-deal-5u = 5 kaarten
brief-deal-5d = 5 kaarten, 2 dicht
brief-pot-high = hoog
brief-pot-low = laag
brief-pot-soko = hoog als bij Sökö
brief-pot-eight-low-split = hoog, laag tot 8
brief-pot-low-split = hoog en laag
brief-pot-high-spade-split = hoog en hoge ♠
brief-pot-low-spade-split = hoog en lage ♠
brief-wilds = joker { $cards }
brief-follow = na { $rank }
brief-low-hole = laagste dichte
brief-extra = extra bij { $rank }

## The same at length, as `/help` and `/rules` open with it

about-deal-7d = Je krijgt zeven kaarten.
about-deal-7u = Je krijgt zeven kaarten, en de laatste komt **open**.
about-deal-6d = Je krijgt zes kaarten.
about-deal-5u = Je krijgt vijf kaarten.
about-deal-5d = Je krijgt vijf kaarten, en de laatste komt **dicht**.
about-pot-high = De **hoogste** hand van vijf kaarten wint.
about-pot-low = De **laagste** hand van vijf kaarten wint. Paren zijn slecht!
about-pot-soko = De **hoogste** hand wint. Een **straight van vier kaarten** verslaat een paar, een **flush van vier kaarten** verslaat die weer, en twee paar verslaat beide.
about-pot-eight-low-split = De **hoogste** hand deelt de pot met de **laagste** hand van acht of lager, als die er is.
about-pot-low-split = De **hoogste** hand deelt de pot met de **laagste**, hoe zwak die ook is.
about-pot-high-spade-split = De **hoogste** hand deelt de pot met de **hoogste dichte schoppen**, als iemand er een heeft. De aas is het hoogst.
about-pot-low-spade-split = De **hoogste** hand deelt de pot met de **laagste dichte schoppen**, als iemand er een heeft. De twee is het laagst, de aas het hoogst.
about-follow = De waarde van de open kaart die **op de laatste open { rank-card } volgt**, is joker tot er een nieuwe open { rank-card } komt.
about-low-hole = Je **laagste dichte kaart** is alleen voor jou joker, net als je andere kaarten van die waarde. De aas is het hoogst, en een latere dichte kaart kan je joker veranderen.
about-wild = Een joker staat voor een kaart naar keuze.
about-wild-low = In een lage hand is dat de laagste waarde die je mist.
about-wild-spade = Een dichte schoppen telt als de kaart die het is.
about-extra = Elke open **{ rank-card }** levert je gratis een extra dichte kaart op.
about-no-last-extra = De laatste kaart levert er geen op.

## Rules that only some games have

wild-own = Jokers voor jou: { $rank }
wild-none = Er zijn nu geen jokers
wild-low-holes = de waarde van ieders laagste dichte kaart
ranks-low-wild = Een joker is de laagste waarde die de hand mist.
own-no-spade = Niemand heeft een dichte schoppen, dus hoog wint alles.

## Changing games

game-rotation = Rotatie
game-choice = Dealer's choice
pick-waiting = { $name } kiest het volgende spel
pick-yours = Jij kiest het volgende spel
pick-placeholder = Kies het spel
pick-made = 🔄 { $name } koos { $game }: { $aim }!
pick-lapsed = { $name } koos niet, dus het spel is { $game }: { $aim }.
too-full-for-game = { $game } is voor hoogstens { $seats } spelers, dus we spelen Stud zolang er meer aan tafel zitten.
too-full-left-out = { $game } is voor hoogstens { $seats } spelers, dus dat slaan we over zolang er meer aan tafel zitten.
rules-rotation = De spellen wisselen elkaar af: { $games }.
rules-choice = Dit is dealer's choice. De spelers kiezen om de beurt, binnen { $seconds } seconden, uit: { $games }.
rules-game-length =
    Elk spel duurt { $count ->
        [0] zoveel handen als er spelers zijn
        [one] één hand
       *[other] { $count } handen
    }.
button-game-list = Spellen
game-list-unused = Ze gelden zodra een tafel Rotatie of Dealer's choice speelt: zie `/dealer game`.
game-list-title = De spellen van een rotatie en van dealer's choice, en hoe lang elk duurt
game-list-length =
    { $count ->
        [0] Eén ronde: een hand voor elke speler
        [one] 1 hand
       *[other] { $count } handen
    }
refused-choice-over = Die keuze is voorbij. De tafel zegt wie aan de beurt is als het volgende spel gekozen wordt.
refused-not-your-choice = Een andere speler is aan de beurt om het spel te kiezen. De keuze gaat met de klok mee.
refused-game-not-offered = Dat spel kan aan deze tafel niet meer gekozen worden. Kies een ander.
refused-too-many-opponents = Dit spel heeft { $seats } plaatsen, dus kies hoogstens { $most } tegenstanders.
