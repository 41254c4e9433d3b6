### Each game's name, its rule in one line of at most 100 characters, and the opening of its `/help`.

game-hilo-any = Hi-Lo, any low
aim-hilo-any = highest and lowest hands split the pot, and any low counts
help-aim-hilo-any = You get seven cards. The **highest** hand splits the pot with the **lowest**, however poor that low is.

game-chicago = High Chicago
aim-chicago = the highest hand splits the pot with the highest spade in the hole
help-aim-chicago = You get seven cards. The **highest** hand splits the pot with the **highest spade in the hole**, if anyone has one. The ace is highest.

game-low-chicago = Low Chicago
aim-low-chicago = the highest hand splits the pot with the lowest spade in the hole (2♠ is lowest)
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
aim-baseball = threes and nines are wild, a face-up four earns an extra card, and the highest hand wins
help-aim-baseball = You get seven cards, and the **highest** five-card hand wins. **Threes and nines are wild**: each stands for any card. A **four** dealt face up earns you one more hole card, free.

## Rules that only some games have

own-no-spade = Nobody has a spade in the hole, so high takes it all.
help-five-of-a-kind = A♠ A♥ A♦ A♣ { $wild }♠ five of a kind
help-soko-hands =
    K♠ Q♠ 7♠ 3♠ 9♦ four-card flush
    8♠ 7♥ 6♦ 5♣ 2♦ four-card straight
