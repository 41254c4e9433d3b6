### Each game's name, its rule in one line of at most 100 characters, and the opening of its `/help`.

game-hilo-any = Hi-Lo, any low
aim-hilo-any = highest and lowest hands split the pot, and any low counts
help-aim-hilo-any = You get seven cards. The **highest** hand splits the pot with the **lowest**, however poor that low is.

game-chicago = High Chicago
aim-chicago = the highest hand splits the pot with the highest spade in the hole
help-aim-chicago = You get seven cards. The **highest** hand splits the pot with the **highest spade in the hole**, if anyone has one. The ace is highest.

game-low-chicago = Low Chicago
aim-low-chicago = the highest hand splits the pot with the lowest spade in the hole (the two is lowest)
help-aim-low-chicago = You get seven cards. The **highest** hand splits the pot with the **lowest spade in the hole**, if anyone has one. The two is lowest, and the ace highest.

game-five-card = Five-card Stud
aim-five-card = five cards, only the first hidden, and the highest hand wins
help-aim-five-card = You get five cards, and the **highest** hand wins.

game-soko = Sökö
aim-soko = five cards, highest wins: pair < 4-card straight < 4-card flush < two pair
help-aim-soko = You get five cards, and the **highest** hand wins. A **four-card straight** beats a pair, a **four-card flush** beats that, and two pair beat both.

game-deuces = Deuces Wild
aim-deuces = twos stand for any card, and the highest hand wins
help-aim-deuces = You get seven cards, and the **highest** five-card hand wins. **Twos are wild**: each stands for any card.

game-queen = Follow the Queen
aim-queen = queens are wild, and so is the rank dealt face up after the latest queen; highest hand wins
help-aim-queen = You get seven cards, and the **highest** five-card hand wins. **Queens are wild**: each stands for any card. So is the rank of the up-card that follows the latest face-up queen, until another queen is dealt face up.

game-baseball = Baseball
aim-baseball = threes and nines are wild, a face-up four earns a card, high hand wins
help-aim-baseball = You get seven cards, and the **highest** five-card hand wins. **Threes and nines are wild**: each stands for any card. A **four** dealt face up earns you one more hole card, free.

## Rules that only some games have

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
