### The dealer's words for one hand. Plain text: these lines are also printed in a terminal.

game-stud = Seven-card Stud
game-razz = Razz
game-hilo = Stud Hi-Lo
game-mixed = Mixed: Stud, Razz, Hi-Lo
stakes-fixed-limit = { $small }/{ $big } limit
stakes-pot-limit = pot limit, min. bet { $least }
stakes-no-limit = no limit, min. bet { $least }
street =
    { $street ->
        [2] Second street
        [3] Third street
        [4] Fourth street
        [5] Fifth street
        [6] Sixth street
       *[7] Seventh street
    }

## Hands. $top is a rank-one; $first and $second are rank-many. A low ace is rank 1.

rank-one =
    { $rank ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] jack
        [12] queen
        [13] king
       *[14] ace
    }
rank-many =
    { $rank ->
        [2] twos
        [3] threes
        [4] fours
        [5] fives
        [6] sixes
        [7] sevens
        [8] eights
        [9] nines
        [10] tens
        [11] jacks
        [12] queens
        [13] kings
       *[14] aces
    }
hand-high-card = { $top } high
hand-pair = a pair of { $first }
hand-four-straight = a four-card straight, { $top } high
hand-four-flush = a four-card flush, { $top } high
hand-two-pair = two pair, { $first } and { $second }
hand-trips = three { $first }
hand-straight = a straight, { $top } high
hand-flush = a flush, { $top } high
hand-full-house = a full house, { $first } full of { $second }
hand-quads = four { $first }
hand-straight-flush = a straight flush, { $top } high
hand-royal-flush = a royal flush
hand-five-of-a-kind = five { $first }
hand-spade = the { $top } of spades in the hole
hand-low = { $ranks } low

## Actions. No full stop, since several may share a line.

did-fold = { $name } folds
did-check = { $name } checks
did-call = { $name } calls { $amount }
did-bring-in = { $name } brings in { $amount }
did-bet = { $name } bets { $amount }
did-complete = { $name } completes to { $amount }
did-raise = { $name } raises to { $amount }
did-all-in = { $action } and is all-in

## Why

why-brings-in =
    { $name } must bring it in: { $cards } is the { $wanted ->
        [highest] highest
       *[lowest] lowest
    } card showing.
why-brings-in-all-in =
    { $name } shows the { $wanted ->
        [highest] highest
       *[lowest] lowest
    } card, { $cards }, but is all-in, so { $next } may bring it in or fold.
why-opens =
    { $name } acts first: { $cards } is the { $wanted ->
        [lowest] lowest
       *[highest] best
    } hand showing.
why-opens-all-in =
    { $name } shows the { $wanted ->
        [lowest] lowest
       *[highest] best
    } hand, { $cards }, but is all-in, so { $next } acts first.
why-tie-suit = The suit breaks the tie.
why-tie-seat = On a tie, the earlier seat goes first.
why-open-pair = A pair is showing, so anyone may bet or raise the double bet of { $amount }.
why-capped = Betting is capped: no more raises on this street.
why-common-card = The deck ran short, so { $card } is a common card: it belongs to every hand.
why-no-low = Nobody in this pot has an eight-or-better low, so high takes it all.
why-no-spade = Nobody in this pot has a spade in the hole, so high takes it all.
why-wild = Wild: { $cards }.
wild-as = { $card } as { $other }
wild-rank = Wild: { $rank }
why-kicker = The kicker { $card } decides.

## Pots

pot-main = Main pot ({ $amount }): as much as { $name }, all-in, could match.
pot-side = Side pot { $number } ({ $amount }): bets beyond the all-in of { $name }.
won-spade =
    { $name } wins { $amount } with the { $wanted ->
        [lowest] lowest
       *[highest] highest
    } spade in the hole: { $card }.
won-own-spade = { $amount } with { $hand }.
won-uncontested = { $name } wins { $amount }.
won-with =
    { $name } wins { $amount }{ $half ->
        [high] {" "}for high
        [low] {" "}for low
       *[whole] {""}
    } with { $hand }: { $cards }.

## A hand told afterwards

story-antes = The antes come to { $amount }.
story-extra-card = { $name } gets an extra hole card: { $card }.
story-returned = { $name } takes back { $amount } that nobody matched.
story-shows = { $name } shows { $cards }.
story-timed-out = { $action } (time ran out, so the dealer acted).
story-away = { $action } (away, so the dealer acted).
story-mucks = { $name } mucks.
story-result = Result

## Illegal actions

refused-no-betting-now = There is no betting right now.
refused-out-of-turn = It is another player's turn.
refused-must-bring-in = You have the bring-in, so you cannot check or fold. You can bring in { $amount }, or open for more.
refused-cannot-check = You cannot check: it costs { $amount } to stay in. You can call or fold.
refused-capped = Betting is capped on this street. You can call { $amount } or fold.
refused-not-reopened = That all-in was too small to reopen the betting for you. You can call { $amount } or fold.
refused-too-short-to-raise = You have too few chips to raise. You can call all-in for { $amount }.
refused-nobody-can-call = Nobody has the chips to call a raise. You can call { $amount }.
refused-wrong-amount =
    That is not a legal amount. You can { $move ->
        [bet] bet
        [complete] complete to
       *[raise] raise to
    } { $amount }.
refused-wrong-open-pair-amount =
    That is not a legal amount. With a pair showing, you can { $move ->
        [bet] bet
        [complete] complete to
       *[raise] raise to
    } { $least } or { $most }.
refused-out-of-range =
    That is not a legal amount. You can { $move ->
        [bet] bet
       *[raise] raise to
    } anything from { $least } to { $most }.
