### The games' names, and their rules as they are made from the parts.

game-hilo-any = Hi-Lo, any low
game-chicago = High Chicago
game-low-chicago = Low Chicago
game-five-card = Five-card Stud
game-soko = Sökö
game-deuces = Deuces Wild
game-queen = Follow the Queen
game-baseball = Baseball
made-unnamed = Home game
made-twist = { $game } with a twist

## A game's rule in one line, put together from its parts. $rank is a rank's number.

rank-card = { rank-one }
named-one-eyed-jacks = one-eyed jacks
named-queen-of-spades = the queen of spades
named-king-of-hearts = the king of hearts
aim-deal-7u = the last card comes face up
aim-deal-6d = six cards, two hidden
aim-deal-5u = five cards, one hidden
aim-deal-5d = five cards, two hidden
aim-wilds = { $cards } are wild
aim-one-wild = { $cards } is wild
aim-follow = the rank dealt after the latest face-up { rank-card }
aim-low-hole = the rank of your lowest hole card
aim-extra = a face-up { rank-card } earns a card
aim-pot-high = highest hand wins
aim-pot-low = lowest hand wins
aim-pot-soko = highest wins: pair < 4-card straight < 4-card flush < two pair
aim-pot-eight-low-split = high and low split the pot
aim-pot-low-split = highest and lowest hands split the pot, and any low counts
aim-pot-high-spade-split = the highest hand splits the pot with the highest spade in the hole
aim-pot-low-spade-split = the highest hand splits the pot with the lowest spade in the hole (the two is lowest)
aim-made-eight-low = high and an eight-or-better low split the pot

## The same in shorthand, where a menu has no room. $rank and $cards are as printed on the cards.

brief-deal-7u = last card up
brief-deal-6d = 6 cards
brief-deal-5u = 5 cards
brief-deal-5d = 5 cards, 2 down
brief-pot-high = high
brief-pot-low = low
brief-pot-soko = Sökö's high
brief-pot-eight-low-split = hi-lo, 8 or better
brief-pot-low-split = hi-lo, any low
brief-pot-high-spade-split = high and high ♠
brief-pot-low-spade-split = high and low ♠
brief-wilds = wild { $cards }
brief-follow = after { $rank }
brief-low-hole = low hole
brief-extra = extra on { $rank }

## The same at length, as `/help` and `/rules` open with it

about-deal-7d = You get seven cards.
about-deal-7u = You get seven cards, and the last comes **face up**.
about-deal-6d = You get six cards.
about-deal-5u = You get five cards.
about-deal-5d = You get five cards, and the last comes **hidden**.
about-pot-high = The **highest** five-card hand wins.
about-pot-low = The **lowest** five-card hand wins. Pairs are bad!
about-pot-soko = The **highest** hand wins. A **four-card straight** beats a pair, a **four-card flush** beats that, and two pair beat both.
about-pot-eight-low-split = The **highest** hand splits the pot with the **lowest** hand of eight or under, if there is one.
about-pot-low-split = The **highest** hand splits the pot with the **lowest**, however poor that low is.
about-pot-high-spade-split = The **highest** hand splits the pot with the **highest spade in the hole**, if anyone has one. The ace is highest.
about-pot-low-spade-split = The **highest** hand splits the pot with the **lowest spade in the hole**, if anyone has one. The two is lowest, and the ace highest.
about-follow = The rank of the up-card that **follows the latest face-up { rank-card }** is wild, until another { rank-card } is dealt face up.
about-low-hole = Your **lowest hole card** is wild for you alone, and so are your other cards of its rank. Aces are high, and a later hole card can change it.
about-wild = A wild card stands for any card.
about-wild-low = In a low, it is the lowest rank that you lack.
about-wild-spade = A spade in the hole counts as printed.
about-extra = Each **{ rank-card }** dealt face up earns you one more hole card, free.
about-no-last-extra = The last card earns none.

## Rules that only some games have

wild-own = Wild for you: { $rank }
wild-none = Nothing is wild now
wild-low-holes = the rank of each player's lowest hole card
ranks-low-wild = A wild card is the lowest rank that the hand lacks.
own-no-spade = Nobody has a spade in the hole, so high takes it all.

## Changing games

game-rotation = Rotation
game-choice = Dealer's choice
pick-waiting = { $name } chooses the next game
pick-yours = You choose the next game
pick-placeholder = Choose the game
pick-made = 🔄 { $name } chose { $game }: { $aim }!
pick-lapsed = { $name } did not choose, so the game is { $game }: { $aim }.
too-full-for-game = { $game } is for at most { $seats } players, so Stud is dealt while more are seated.
too-full-left-out = { $game } is for at most { $seats } players, so it is left out while more are seated.
rules-rotation = The games take turns: { $games }.
rules-choice = This is dealer's choice. The players take turns to choose, in { $seconds } seconds, from: { $games }.
rules-game-length =
    Each lasts { $count ->
        [0] as many hands as there are players
        [one] one hand
       *[other] { $count } hands
    }.
button-game-list = Games
game-list-unused = They apply once a table's game is Rotation or Dealer's choice: see `/dealer game`.
game-list-title = The games of a rotation and of dealer's choice, and how long each lasts
game-list-length =
    { $count ->
        [0] One orbit: a hand for each player
        [one] 1 hand
       *[other] { $count } hands
    }
refused-choice-over = That choice is over. The table says whose turn it is when the next game is to be chosen.
refused-not-your-choice = It is another player's turn to choose the game. The choice passes clockwise.
refused-game-not-offered = That game is no longer on offer at this table. Choose another.
refused-too-many-opponents = This game seats { $seats }, so choose at most { $most } opponents.
