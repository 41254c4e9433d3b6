### A server's own games, and the twists of dealer's choice.

own-games-title = Eigen spellen van deze server
own-games-none = Nog geen. Begin met een spel, verander de jokers, de kaarten of de pot, en geef het een naam.
own-games-count = { $kept } van { $most }
own-games-full = Verwijder er een om een nieuw spel te maken.
own-games-new = Maak een spel op basis van…
own-games-change = Proberen, wijzigen of verwijderen…
button-own-games = Eigen spellen
own-game-saved = { $game } is opgeslagen. Kies het als spel bij `/join`, `/practice`, `/host set` of `/tournament create`.
own-game-not-listed = Een rotatie of dealer's choice hier speelt het zodra een beheerder het op de lijst zet, via `/dealer game`.
own-game-kept-elsewhere = Gedeelde handen houden het zoals het was, net als de tafels en evenementen waarvoor het gekozen is.
own-game-deleted = { $game } is verwijderd.
ask-delete-game = { $game } verwijderen?
ask-delete-game-in-use = Het is het vaste spel van de server of van een kanaal. Een kanaal krijgt dan het spel van de server, en de server krijgt Stud.
log-game-made = Heeft een spel gemaakt. { $rule }.
log-game-changed = Heeft een spel gewijzigd. { $rule }.
log-game-deleted = Heeft een spel verwijderd. { $rule }.

## Making one. $rank is a rank's number.

maker-new = Nieuw spel
maker-seats = Tot { $seats } spelers.
maker-unsaved = Nog niet opgeslagen.
maker-deal-7d = 7 kaarten, laatste dicht
maker-deal-7u = 7 kaarten, laatste open
maker-deal-6d = 6 kaarten, twee dicht
maker-deal-5u = 5 kaarten, één dicht
maker-deal-5d = 5 kaarten, twee dicht
maker-pot-h = Hoogste hand wint
maker-pot-l = Laagste hand wint
maker-pot-h8 = Delen met laag, 8 of beter
maker-pot-hl = Delen met elke lage hand
maker-pot-hc = Delen: hoogste schoppen
maker-pot-lc = Delen: laagste schoppen
maker-pot-k = Hoog, met Sökö-handen
maker-no-ranks = Jokerwaarden: geen
maker-no-cards = Andere jokers: geen
maker-no-follow = Volg een kaart: geen
maker-no-extra = Geen extra kaarten
maker-rank-follow = Volg de { rank-card }
maker-rank-extra = Extra kaart bij: { rank-card }
maker-name-title = Het spel opslaan
maker-name-example = Zwarte Maria
maker-tried-next = Je oefentafel speelt het vanaf de volgende hand.
button-try-game = Proberen
button-save-game = Opslaan als…
button-delete-game = Verwijderen
refused-too-many-games = Een server heeft hoogstens { $most } eigen spellen. Verwijder er eerst een.
refused-game-name-length = Een spel heeft een zichtbare naam nodig, van hoogstens { $most } tekens.
refused-game-name-taken = Deze server heeft al een spel met een naam als ‘{ $typed }’. Kies een andere naam.
refused-game-name-built-in = ‘{ $typed }’ lijkt te veel op een van de ingebouwde spellen. Kies een andere naam.
refused-game-gone = Dat spel is intussen gewijzigd of verwijderd. Open het scherm opnieuw.
refused-unknown-game = Er is hier geen spel dat ‘{ $typed }’ heet. Kies er een uit de lijst die verschijnt terwijl je typt.

## Twists, and the pace of dealer's choice

twist-placeholder = Eerst een twist erbij?
twist-none = Geen twist
wild-option = { $cards } zijn jokers
twist-low-hole = Laagste dichte kaart is joker
twist-one-eyed-jacks = Eenogige boeren zijn jokers
twist-queen-of-spades = Schoppenvrouw is joker
twist-king-of-hearts = Hartenheer is joker
twist-follow-queen = Volg de vrouw
twist-last-up = Laatste kaart open
twist-extra-four = Een open vier geeft een extra kaart
twist-eight-low = Delen met laag, acht of beter
twist-high-spade = Delen met de hoogste dichte schoppen
twist-low-spade = Delen met de laagste dichte schoppen
twists-on = Wie kiest, mag een twist toevoegen
twists-off = Geen twists bij dealer's choice
rules-twists = Wie kiest, mag één twist toevoegen, zoals een jokerwaarde.
rules-short-orbit = Elk spel duurt één hand per speler, en hoogstens { $most } handen.
game-list-short-orbit = Eén ronde; bij dealer's choice hoogstens { $most } handen
