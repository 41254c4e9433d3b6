### A table's buttons, answers, pings and hints. Discord's markdown works here.

## Pings and notices

ping-turn = { $mention }, it is your turn.
dm-turn = It is your turn in { $channel }.
ping-seat = { $mention }, a seat came free, and it is yours.
dms-closed = I cannot send you direct messages, so read your cards with `/cards` or the **My cards** button. Only you will see them.
set-aside = The table here could not be read after a restart, so it is closed. Any running hand is void, and every stack has gone home. Type `/join` to open a new one.
ping-idle =
    { $mention }, others are waiting for a seat. Yours goes to them within { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }, unless you have chips and are dealt in by then. `/cards` shows how.
fault-closed = This table is closed. A fault keeps the dealer from showing it.
fault-closed-cash = This table is closed. A fault keeps the dealer from showing it. Any unfinished hand is void, and all stacks have gone home. Type /join to open a new one.
ping-stakes-rose = The stakes here have gone up: **{ $stakes }**. You sit out until you press **Deal me in**.

## Buttons

button-check = Check
button-call = Call { $amount }
button-bring-in = Bring in { $amount }
button-bet = Bet { $amount }
button-complete = Complete to { $amount }
button-raise = Raise to { $amount }
button-fold = Fold
button-and-all-in = { $action } (all-in)
button-all-in = All-in { $amount }
button-half-pot = ½ pot { $amount }
button-pot = Pot { $amount }
button-amount = Amount…
button-my-cards = My cards
button-hint = Hint
button-join = Join
button-deal-me-in = Deal me in
button-sit-out = Sit out
button-leave = Leave
button-rebuy = Rebuy
button-rebuy-amount = Rebuy { $amount }
button-show-cards = Show cards
button-fold-anyway = Fold anyway
button-yes-all-in = Yes, all-in
button-queue-check-fold = Check / fold
button-queue-call = Call { $amount }
ask-free-fold = You can check for free. Fold anyway?
ask-all-in = Go all-in with your last { $amount }?
ask-which-amount =
    That can be read in two ways. { $count ->
        [one] Only this one is allowed. Is it what you meant?
       *[other] Which did you mean?
    }

## The amount box. Title and label hold at most 45 characters.

form-title =
    { $move ->
        [bet] Bet how much?
       *[raise] Raise to how much?
    }
form-label = From { $least } to { $most }
form-example = 150, 1k, pot or all in
# What people may type in the box, separated by commas. Every language's words work for everyone.
typed-minimum = min, minimum
typed-half-pot = half, half pot, 1/2 pot, 1/2
typed-pot = pot, full pot
typed-all-in = all in, all, shove

## Private answers

joined = You have a seat with **{ $stack }** chips. The game is { $game }.
joined-waiting = The table is full. Your **{ $stack }** chips are set aside while you wait.
joined-other-game = This table was already open, so it stays { $game }.
joined-practice = These are practice chips: your wallet is not touched. Your cards show here.
joined-next-steps = Your cards show here, where only you see them. `/prefs` sets when they come by DM too.
practice-started = Practice chips. `/leave` to stop.
anted = You are dealt in from the next hand, until you `/sitout`.
anted-alone = You are dealt in as soon as another player is ready.
anted-waiting = You are dealt in as soon as you get a seat.
coming-stakes = The next hand is at **{ $stakes }**.
ask-accept-stakes = The stakes have gone up to **{ $stakes }**. You are dealt in at these only if you accept them.
button-accept-stakes = Accept { $stakes }
sat-out = Done. You keep your seat.
rebought = You bought { $amount } more. Your stack is **{ $stack }**.
rebought-for-next-hand = You bought { $amount } more. It joins your stack for the next hand.
rebuy-tops-up-later = When this hand is over, your stack is topped up to { $amount }, if it is below that.
rebuy-later = When this hand is over, you buy { $amount } more, as far as the maximum buy-in allows.
ask-smaller-rebuy = Your wallet holds only { $wallet }. Rebuy for that?
left = You have left the table. Your stack is back in your wallet.
left-practice = You have left the practice table.
left-after-hand = You fold when your turn comes, and what you have bet stays in the pot.
table-moved = The table is back at the bottom of the chat.
you-fold = You fold.
you-check = You check.
you-call = You call { $amount }.
you-bring-in = You bring in { $amount }.
you-bet = You bet { $amount }.
you-complete = You complete to { $amount }.
you-raise = You raise to { $amount }.
you-are-all-in = You are all-in.
balance = Your wallet holds **{ $wallet }**.
balance-with-stacks = Your wallet holds **{ $wallet }**, and you have { $stacks } at the tables: { $total } in all.
topped-up = Added **{ $amount }** to your wallet. You can top up again in 24 hours.
left-after-fold = You have folded, and what you bet stays in the pot.
left-all-in = You are all-in, so your hand plays to the end.
left-on-bring-in = The bring-in is forced, so your { $amount } is posted. You fold at your next turn.
you-show = You show your cards.
you-use-time-bank = You have { $seconds } seconds more.

## When a table closes

recap-title =
    Table closed after { $hands } { $hands ->
        [one] hand
       *[other] hands
    }
recap-player = { $name } { $net } · bought in for { $bought }
recap-biggest-pot = Biggest pot: { $amount }, won by { $name }
recap-best-hand =
    Best { $half ->
        [low] low
       *[high] hand
    } shown: { $name } with { $hand }, { $cards }

## /prefs

prefs-cards = Cards by DM: { $choice }
prefs-ping = Ping on my turn: { $choice }
prefs-rebuy-on = Automatic rebuy: **on**. When your stack is gone, the usual buy-in comes from your wallet.
prefs-rebuy-off = Automatic rebuy: **off**
prefs-how = These hold on this server. The options of `/prefs` change them.

## Practice while one waits

button-practise-meanwhile = Practise meanwhile
practice-thread = Practice: { $name }
practice-in-thread = Your practice table is in { $channel }.
practice-resumed = You go on where you were, with the same cards and chips.
practice-meanwhile = You keep your seat in { $channel }, sitting out. I will ping you when someone there is ready to play.
ping-practice = { $mention } Your practice table is ready. Tap **My cards** to play.
ping-company = { $mention } { $name } wants to play in { $channel }. Tap **Deal me in** there.
threads-refused = Discord would not open a thread.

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
hint-without-the-rest = { $chance }, not counting those yet to call
hint-odds = { $chance }; the pot odds ask { $needed }%.
hint-even-share = { $chance }; an even share is { $even }%.
hint-mix = The expert mixes: { $actions }
hint-no-expert = Rough estimate: no expert.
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
outweighed-later-bets = the odds suffice for now, but the bets to come cost too much.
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
review-spot = 🔎 { $street }: your `{ $cards }` against `{ $board }`{ $others ->
    [0] {""}
    [1] {" "}and one more player
   *[other] {" "}and { $others } more players
}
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

## A member's private thread

ask-private-table = Whoever made this private thread can remove a player from it in the middle of a hand, so I deal only `/practice` here. For real chips, I can seat you in a private thread of my own.
button-open-private-table = Open a private table
button-join-private-table = Join the private table
private-table-thread = Private table
private-table-seated = You have a seat in { $channel }. The others get there by typing `/join` here.
private-table-ready = Your table is here. Press **Deal me in** to play, and mention anyone whom you want to let in.
