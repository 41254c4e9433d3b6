### The welcome, /help and /rules.

## /help

help-group-events = Finding a game
button-help-players = Commands
button-help-hosts = For hosts
button-help-admins = For admins
help-own-tournament-create = Open a sit-and-go, which starts when it is full
help-own-tournament-start = Start my own sit-and-go now
help-own-tournament-cancel = Call off my own sit-and-go before it starts
help-deal =
    Everyone antes, and gets { $cards ->
        [2] one hidden card
       *[3] two hidden cards
    } and one face up.
help-bring-in =
    The { $playing ->
        [low] highest
       *[high] lowest
    } card showing must bet the bring-in of { $amount }. The others fold, call or raise.
help-no-bring-in =
    The { $playing ->
        [low] lowest
       *[high] highest
    } card showing acts first, and may check or bet.
help-streets =
    { $up ->
        [2] Two
        [4] Four
       *[3] Three
    } more cards come face up{ $last ->
        [up] {""}
       *[down] {" "}and the last one hidden
    }, with betting after each. The { $playing ->
        [low] lowest
       *[high] best
    } hand showing acts first.
help-fixed-limit =
    Bets and raises are { $small } on your first { $cards ->
        [3] three
       *[4] four
    } cards, and { $big } after that.
help-pot-limit = You may bet anything from { $least } up to the size of the pot.
help-no-limit = You may bet anything from { $least } up to your whole stack.
help-start = To play: `/join`, then `/ante`, then tap the buttons. New to stud? `/practice` deals at once, with hints.
ranks-high = High hands, best first
ranks-low = Low hands, best first
ranks-spades = Spades in the hole, best first
ranks-best-low = the best low
ranks-low-any = Compare the highest card first. Aces are low, straights and flushes do not count, and any pair loses to no pair.
ranks-low-eight = A low takes five different ranks of **eight or under**. Compare the highest card first. Aces are low, and straights and flushes do not count.
category-five-of-a-kind = five of a kind
category-straight-flush = straight flush
category-quads = four of a kind
category-full-house = full house
category-flush = flush
category-straight = straight
category-trips = three of a kind
category-two-pair = two pair
category-four-flush = four-card flush
category-four-straight = four-card straight
category-pair = a pair
category-high-card = high card
help-group-seat = Your seat
help-group-hand = In a hand
help-group-chips = Chips and records
help-group-about = About
help-group-host = Hosts
help-group-dealer = Admins
help-terms = A **street** is a new card and the betting on it. To **check** is to stay in for free when nobody has bet, and to **call** is to match a bet. To **muck** is to give up a beaten hand unseen at the end.

## The welcome

welcome-title = Your dealer is here
welcome-text = I deal Seven-card Stud, Razz and more. **Play** seats you at a table with others on this server. **Practice** deals you a hand against computers right now.
welcome-small-print = Chips are free and worth nothing. `/help` lists the commands.
button-play = Play
button-practice = Practice
button-how-to-play = How to play
button-set-up = Set up

## /rules

rules-mixed = This is a mixed game: Stud, Razz and Hi-Lo take turns, for as many hands as there are players.
rules-buy-in = Buy-in { $usual } (from { $least } to { $most })
rules-clock = { $seconds } seconds a turn
rules-folded-listed = Folded up-cards are listed
rules-language = Language in the channel: { $language }
rules-house = House rules: { $preset }
rules-custom = custom
rules-changing = Those are for the running hand. From the next: { $upcoming }
rule-differs = { $rule } ⚠️ differs from standard
rule-raises =
    One bet and { $value } { $value ->
        [one] raise
       *[other] raises
    } a round
rule-heads-up-cap =
    { $value ->
        [no] No cap in a round that begins with two players
       *[yes] The cap also holds with two players
    }
rule-bring-in =
    { $value ->
        [no] No bring-in: the best door card opens, and may check
       *[yes] The worst door card must bring it in
    }
rule-bring-in-tie =
    { $value ->
        [seat] A tie for the bring-in goes to the earliest seat
        [norwegian-suit] A tie for the bring-in goes by suit, low to high `♥ ♣ ♦ ♠`
       *[suit] A tie for the bring-in goes by suit, low to high `♣ ♦ ♥ ♠`
    }
rule-board-tie =
    { $value ->
        [high-suit] Of tied boards, the higher suit of the top card opens
        [low-suit] Of tied boards, the lower suit of the top card opens
       *[seat] Of tied boards, the earliest seat opens
    }
rule-open-pair =
    { $value ->
        [no] No double bet for a pair showing on fourth street
       *[yes] In Stud, a pair showing on fourth street allows the double bet
    }
rule-pot-counts-call =
    { $value ->
        [no] A pot-limit raise is by at most the pot as it stands
       *[yes] A pot-limit raise counts the call as part of the pot
    }
rule-everyone-shows =
    { $value ->
        [yes] Everyone shows at the showdown
       *[no] Beaten hands are mucked unseen
    }
rules-time-bank = Time bank: { $seconds } seconds more, twice, and once more for every { $hands } hands
rules-other-house = other house rules
