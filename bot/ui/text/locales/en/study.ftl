### Stepping through a finished hand, and Leaks

button-step-through = Step through
button-leaks = Leaks
study-practice-hand = Practice hand #{ $number }
history-practice = Your last practice hands
review-no-decision = 🔎 You had no decision to make in this hand.

leaks-title = Leaks
leaks-working = ⏳ Going through { $count ->
    [one] your one hand
   *[other] your latest { $count } hands
}…
leaks-basis = { $count ->
    [one] One hand
   *[other] { $count } recent hands
}, beside the expert at tables of the same size. Winning or losing them does not count.
leaks-too-few = Too few hands to tell how you play: { $count } so far, and it takes { $needed }.
leaks-plays = Play third street
leaks-raises = Raise on third street
leaks-showdowns = Go to the showdown
leaks-folds = Fold to a bet
leaks-rate = { $what }: { $own } · expert { $expert }
leaks-rate-too-few = { $what }: too few to tell
leaks-marks = ▲ and ▼ mark a gap too wide to be chance.
leaks-without-expert = Left out, since their game has no expert: { $count }.
leaks-absent = Left out, since the dealer had to act for you: { $count }.
leaks-doubts = Most doubtful decisions
leaks-doubt = { $street }: { $action } · expert: { $advice }
leaks-no-doubts = The expert would have played these hands much the same way.

refused-study-in-a-hand = Review and Leaks wait until your hand in { $channel } is over. Sit out to study between hands.
refused-study-not-played = You did not play hand #{ $number }, so there is no view of yours to go through. `/history` lists your hands.
refused-study-not-kept = That practice hand is not kept. `/history` has the last { $kept } that you played to the end.
refused-study-other-rules = Hand #{ $number } was dealt by an older release, and cannot be gone through again.
