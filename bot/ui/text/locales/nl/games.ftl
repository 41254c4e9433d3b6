### Each game's name, its rule in one line of at most 100 characters, and the opening of its `/help`.

game-hilo-any = Hi-Lo, elke lage hand
aim-hilo-any = de hoogste en de laagste hand delen de pot, en elke lage hand telt
help-aim-hilo-any = Je krijgt zeven kaarten. De **hoogste** hand deelt de pot met de **laagste**, hoe zwak die ook is.

game-chicago = High Chicago
aim-chicago = de hoogste hand deelt de pot met de hoogste dichte schoppen
help-aim-chicago = Je krijgt zeven kaarten. De **hoogste** hand deelt de pot met de **hoogste dichte schoppen**, als iemand er een heeft. De aas is het hoogst.

game-low-chicago = Low Chicago
aim-low-chicago = de hoogste hand deelt de pot met de laagste dichte schoppen (de twee is het laagst)
help-aim-low-chicago = Je krijgt zeven kaarten. De **hoogste** hand deelt de pot met de **laagste dichte schoppen**, als iemand er een heeft. De twee is het laagst, de aas het hoogst.

game-five-card = Five Card Stud
aim-five-card = vijf kaarten, alleen de eerste dicht, en de hoogste hand wint
help-aim-five-card = Je krijgt vijf kaarten, en de **hoogste** hand wint.

game-soko = Sökö
aim-soko = vijf kaarten, de hoogste wint: paar < straight van 4 < flush van 4 < twee paar
help-aim-soko = Je krijgt vijf kaarten, en de **hoogste** hand wint. Een **straight van vier kaarten** verslaat een paar, een **flush van vier kaarten** verslaat die weer, en twee paar verslaat beide.

game-deuces = Deuces Wild
aim-deuces = tweeën zijn jokers, en de hoogste hand wint
help-aim-deuces = Je krijgt zeven kaarten, en de **hoogste** hand van vijf kaarten wint. **Tweeën zijn jokers**: elke twee staat voor een kaart naar keuze.

game-queen = Volg de vrouw
aim-queen = vrouwen zijn jokers, net als de waarde die op de laatste open vrouw volgt; de hoogste hand wint
help-aim-queen = Je krijgt zeven kaarten, en de **hoogste** hand van vijf kaarten wint. **Vrouwen zijn jokers**: elke vrouw staat voor een kaart naar keuze. Dat geldt ook voor de waarde van de open kaart die op de laatste open vrouw volgt, tot er een nieuwe open vrouw komt.

game-baseball = Baseball
aim-baseball = drieën en negens zijn jokers, een open vier geeft een extra kaart, en de hoogste hand wint
help-aim-baseball = Je krijgt zeven kaarten, en de **hoogste** hand van vijf kaarten wint. **Drieën en negens zijn jokers**: elk staat voor een kaart naar keuze. Een open **vier** levert je gratis een extra dichte kaart op.

## Rules that only some games have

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
