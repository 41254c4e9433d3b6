choice-level-expert = Expert

## Hints. $why is a motive, or what outweighs the figures. Each line must be short enough for a phone.

hint-advice = 💡 { $action }: { $why }
hint-chance = { $percent ->
    [0] You cannot win a showdown
    [100] You are sure to win
   *[other] You win about **{ $percent }%** of showdowns
}
hint-share = { $percent ->
    [0] You cannot win a showdown
    [100] You are sure to win it all
   *[other] Your share is about **{ $percent }%**
}
hint-odds = { $chance }; the pot odds ask { $needed }%.
hint-even-share = { $chance }; an even share is { $even }%.
hint-mix = The expert mixes: { $actions }
hint-no-expert = This game has no expert. This is a rough estimate.
hint-frequency = { $action } ({ $percent }%)
motive-value = you win your share or more, so build the pot.
motive-pressure = you are not far behind, and may win at once.
motive-steal = you win the antes often enough.
motive-bluff = a bluff, since a better hand may fold.
motive-semi-bluff = you have a live draw, and may win at once.
motive-odds = the price is right.
motive-draw = the price is right, and your draw is live.
motive-free-card = it is free, and betting gains little.
motive-forced = you must, and there is no need to pay more.
motive-weak-start = this start wins too rarely.
motive-dead-cards = too many of the cards you need are gone.
motive-behind = the price is too high.
motive-drives-out = it may drive out those who are not all-in.
motive-unbeatable = nothing can beat you, so ask for more.
motive-sure-share = what you are sure to win covers the price.
motive-too-good-to-fold = your hand is too good to fold at this price.
motive-beaten = the cards in view beat you too surely.
outweighed-later-bets = cheap now, but the bets to come cost too much.
outweighed-others-to-act = the price looks right, but others have yet to act.
outweighed-survival = the price is right, but your stack matters more.
outweighed-later-winnings = the odds fall short, but later bets and folds make up for it.
outweighed-others-may-join = the odds fall short, but others may fold or add to the pot.
outweighed-keeps-rivals-in = you are likely ahead, but this keeps worse hands in.
outweighed-only-better-calls = likely ahead, but few worse hands would pay more.
outweighed-estimate = against the odds, which are only an estimate.

## The review of a hand. A hint follows these lines.

review-none = 🔎 { $by ->
    [expert] The expert
   *[general] The computer
} would have played this hand much the same way, at least some of the time.
review-spot = 🔎 { $street }: your `{ $cards }` against `{ $board }`
review-action = { $origin ->
    [chosen] You chose { $action }
    [timed-out] Your time ran out, so the dealer played { $action }
    [away] You were away, so the dealer played { $action }
   *[unrecorded] Your action was { $action }
}, with { $pot } in the pot.
review-advice = { $by ->
    [expert] The expert
   *[general] The computer
}:
review-size = { $by ->
    [expert] The expert
   *[general] The computer
} picks another size:
button-review = Review
