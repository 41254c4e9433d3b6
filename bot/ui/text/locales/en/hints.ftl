choice-level-expert = Expert

## Hints. $why is a motive, or what outweighs the figures. Each line must be short enough for a phone.

hint-advice = 💡 { $action }: { $why }
hint-chance = Your chance of winning is about **{ $percent }%**.
hint-odds = Your chance of winning is about **{ $percent }%**; the pot odds ask { $needed }%.
hint-even-share = Your chance of winning is about **{ $percent }%**; an even share is { $even }%.
hint-mix = The expert mixes: { $actions }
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
motive-weak-start = these three cards win too rarely.
motive-dead-cards = too many of the cards you need are gone.
motive-behind = the price is too high.
outweighed-later-bets = cheap now, but the bets to come cost too much.
outweighed-others-to-act = the price looks right, but others have yet to act.
outweighed-survival = the price is right, but your stack matters more.
outweighed-later-winnings = the odds fall short, but later bets and folds make up for it.
outweighed-others-may-join = the odds fall short, but others may fold or add to the pot.
outweighed-keeps-rivals-in = you are likely ahead, but this keeps worse hands in.
outweighed-estimate = the chance is only an estimate, and the expert goes the other way.

## The review of a hand. A hint follows these lines.

review-none = 🔎 The expert would have played every decision as you did, at least some of the time.
review-spot = 🔎 { $street }: your `{ $cards }` against `{ $board }`
review-chosen = You chose { $action }, with { $pot } in the pot. The expert:
button-review = Review
