### A player's seat and own cards. A seat must fit a phone's screen, so keep these short.

## The player's own cards and result

own-hole-cards = Your hole cards: { $cards }
own-up-cards = Showing: { $cards }
own-best-hand = Your best so far: { $hand }
own-result = You had { $hand }
own-hidden = Hidden
own-folded = You have folded this hand.
own-your-turn = Your turn
own-brings-in =
    Your { $card } is { $wanted ->
        [highest] highest
       *[lowest] lowest
    }: you bring in.
own-opens =
    Your board is { $wanted ->
        [lowest] lowest
       *[highest] best
    }: { $hand }.
own-opens-tied = Your board ties: { $hand }.
own-open-pair = Open pair: { $amount } is allowed.
own-won = You win { $amount }
own-lost = { $amount ->
    [0] You lose nothing
   *[other] You lose { $amount }
}
own-even = You break even
own-got-back = You get { $amount } of { $paid } back
own-half =
    { $amount } for { $half ->
        [low] low
       *[high] high
    }, with { $hand }.
own-only-half =
    For { $half ->
        [low] low
       *[high] high
    }, with { $hand }.
own-returned = You take back { $amount } that nobody matched.
rival-won =
    { $name } wins { $amount }{ $half ->
        [high] {" "}for high
        [low] {" "}for low
       *[whole] {""}
    } with { $hand }.
rival-won-both = { $name } wins { $amount } with { $first }, and { $second }.
last-you = you won { $amount }
own-back-to-table = Back to the table: { $channel }
own-low-draw = { $ranks } low draw
own-no-low = Nobody has a low, so high takes it all.
last-result = Last hand: { $winners }
last-winner = { $name } won { $amount }

## Actions chosen ahead

queued-check-fold = For this whole street you check, or fold to a bet. Tap again to undo.
queued-call = On your turn you call, unless the price changes. Tap again to undo.
queued-fold = On your turn you fold. Nobody can tell yet. Tap again to undo.
queue-lapsed = The price changed, so your call was not played.

## The player's status, and what happened while they were away

told-gave-way = You were not playing while others waited, so your seat went to them. You keep your chips, and can `/join` again.
status-leaving = You leave when this hand ends.
status-waiting = You are number { $position } on the waiting list.
status-waiting-to-ante = Press **Deal me in** to play as soon as you get a seat.
status-broke = You are out of chips. Press Rebuy to play on.
status-last-hand = You finish this hand, and then sit out. `/ante` undoes that.
status-sitting-out = Press **Deal me in** or type `/ante` to play.
status-absent-next-hand = You finish this hand, and are away from the next. `/ante` undoes that.
status-timed-out-before = ⏱ The clock made your last move. Once more, and you sit out.
told-timed-out =
    ⏱ Your time ran out, so the clock { $move ->
        [check] checked
        [bring-in] posted the bring-in
       *[fold] folded
    } for you. A second time in a row sits you out.
told-timed-out-twice = ⏱ You ran out of time twice.
told-sat-out = You ran out of time twice, so you are sitting out. Press **Deal me in** or type `/ante` at the table to play again.
told-refilled = You ran out of chips, so you get a new practice stack.
told-rebought = Automatic rebuy: { $amount } came from your wallet.
told-kicked = A host has removed you from the table. You keep your chips.
told-missed-too-many = You sat out so long that your seat was given up. You keep your chips, and can `/join` again.
left-the-table = You are no longer at this table.
went-home = Your stack of **{ $amount }** is back in your wallet.
status-absent = You are away: you ante and fold. Press Deal me in to play.
status-stakes-rose = The stakes have gone up: **{ $stakes }**. Press **Deal me in** to play at these, or leave with your stack.
status-moving = You move with your stack once you are not in a hand.
told-could-not-move = No other table had a seat left, so you stay here.

## Buttons

button-more = More
button-skip = Next hand ›
button-time-bank = +{ $seconds } s
button-queue-fold = Fold
ask-all-in-raise = Go all-in for { $total }? That is the { $bet } that you have bet, and your last { $amount }.

## Lessons at a practice table

button-hand-ranks = Hand ranks
button-lessons-off = Hide tips
button-lessons-on = Teach me again
lessons-off = The tips are off. `/prefs` can bring them back.
lessons-on = Your seat at a practice table will explain each step, until you have seen a showdown. A new practice tournament has no tips.
lesson-ante = { $amount ->
    [0] Only you see your hole cards.
   *[other] All paid an **ante** of { $amount }.
}
lesson-bring-in = { $who ->
    [you] Your up-card is the weakest: you must **bring in** { $amount }.
   *[other] The weakest up-card must **bring in** { $amount }.
}
lesson-no-bring-in = Nobody has to bet here: the best up-card acts first.
lesson-round = The next card comes once everyone has matched the bet, or folded.
lesson-street = **{ $street }:** one more card, face up. The best cards showing act first.
lesson-big-bets = **{ $street }:** one more card, face up. Bets are now { $amount }.
lesson-last-street = **{ $street }:** the last card, face { $face ->
    [up] up
   *[down] down
}. After these bets comes the showdown.
lesson-run-out = Nobody can bet any more, so the rest is dealt with the hands open.
lesson-folded = Folding costs nothing more, but gives up this pot.
lesson-showdown = **Showdown:** { $aim }.
lesson-no-showdown = All but one folded, so there is no showdown.
