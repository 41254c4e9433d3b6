### A server's own games, and the twists of dealer's choice.

own-games-title = This server's own games
own-games-none = None yet. Start from any game, change its wild cards, deal or pot, and give it a name.
own-games-count = { $kept } of { $most }
own-games-full = To make another, delete one first.
own-games-new = Make a game, starting from…
own-games-change = Try, change or delete…
button-own-games = Own games
own-game-saved = { $game } is saved. Choose it as the game in `/join`, `/practice`, `/host set` or `/tournament create`.
own-game-not-listed = A rotation or dealer's choice here deals it once an admin has put it on their list, in `/dealer game`.
own-game-kept-elsewhere = Hands that have been dealt keep it as it was, and so do the tables and events that it was chosen for.
own-game-deleted = { $game } is deleted.
ask-delete-game = Delete { $game }?
ask-delete-game-in-use = It is the usual game of the server or of a channel. A channel then gets the server's game, and the server gets Stud.
log-game-made = Made a game. { $rule }.
log-game-changed = Changed a game. { $rule }.
log-game-deleted = Deleted a game. { $rule }.

## Making one. $rank is a rank's number.

maker-new = New game
maker-seats = Up to { $seats } players.
maker-unsaved = Not saved yet.
maker-deal-7d = 7 cards, last one hidden
maker-deal-7u = 7 cards, last one face up
maker-deal-6d = 6 cards, two hidden
maker-deal-5u = 5 cards, one hidden
maker-deal-5d = 5 cards, two hidden
maker-pot-h = Highest hand wins
maker-pot-l = Lowest hand wins
maker-pot-h8 = Split with an 8-or-better low
maker-pot-hl = Split with any low
maker-pot-hc = Split with the high spade
maker-pot-lc = Split with the low spade
maker-pot-k = High, with Sökö's hands
maker-no-ranks = Wild ranks: none
maker-no-cards = Other wild cards: none
maker-no-follow = Follow a card: none
maker-no-extra = No extra cards
maker-rank-follow = Follow the { rank-card }
maker-rank-extra = Extra card for: { rank-card }
maker-name-title = Save the game
maker-name-example = Black Mariah
maker-tried-next = Your practice table deals it from the next hand.
button-try-game = Try it
button-save-game = Name and save
button-delete-game = Delete
refused-too-many-games = A server keeps at most { $most } games of its own. Delete one first.
refused-game-name-length = A game needs a name that can be seen, of at most { $most } characters.
refused-game-name-taken = This server already has a game with a name like “{ $typed }”. Choose another name.
refused-game-name-built-in = “{ $typed }” could be taken for a built-in game. Choose another name.
refused-game-gone = That game has been changed or deleted since this was shown. Open the screen again.
refused-unknown-game = There is no game called “{ $typed }” here. Pick one from the list that appears as you type.

## Twists, and the pace of dealer's choice

twist-placeholder = Add a twist first?
twist-none = No twist
wild-option = { $cards } wild
twist-low-hole = Low hole card wild
twist-one-eyed-jacks = One-eyed jacks wild
twist-queen-of-spades = Queen of spades wild
twist-king-of-hearts = King of hearts wild
twist-follow-queen = Follow the queen
twist-last-up = Last card face up
twist-extra-four = A face-up four earns a card
twist-eight-low = Split with an eight-or-better low
twist-high-spade = Split with the high spade in the hole
twist-low-spade = Split with the low spade in the hole
twists-on = The chooser may add a twist
twists-off = No twists at dealer's choice
rules-twists = The chooser may add one twist, such as a wild rank.
rules-short-orbit = Each lasts a hand for each player, and at most { $most } hands.
game-list-short-orbit = One orbit; at dealer's choice, { $most } hands at most
