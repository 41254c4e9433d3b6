### Learning at a practice table. Most of it stands on a seat, so keep it short.

prompt-tap = Tap **Next hand ›** when you are ready.
closed-practice-idle = The practice table closed for lack of play. Type /practice to play again.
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
