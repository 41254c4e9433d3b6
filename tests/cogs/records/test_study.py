"""Step through, Review and Leaks, by their buttons."""

from tests.club import DELAYS, alt_texts, answer, buttons, said, text
from tests.hands import HEADS_UP


async def test_a_leak_opens_its_hand_which_can_be_stepped_through(club):
    await club.directly.deal(*HEADS_UP)
    await club.directly.play("call", "fold")
    await club.directly.leave(club.ann)
    assert "Leaks" not in buttons(answer(await club.type(club.bob, "stats", player=club.ann)))
    stats = answer(await club.type(club.ann, "stats"))
    await club.tap(club.ann, "Leaks", stats)
    assert "Too few hands" in text(stats)
    review = answer(await club.tap(club.ann, "#1", stats))
    assert "You chose Fold" in text(review)
    await club.tap(club.ann, "Step through", review)
    assert "A♠ A♥" in alt_texts(review)[0]
    await club.tap(club.ann, "Next ›", review)
    assert "Bob wins" in text(review)


async def test_review_is_not_offered_during_a_hand_and_an_old_button_is_refused(club):
    await club.directly.deal(*HEADS_UP)
    await club.directly.play("call", "fold")
    between = answer(await club.type(club.ann, "history", hand=1))
    await club.wait(DELAYS.next_hand)
    during = buttons(answer(await club.type(club.ann, "history", hand=1)))
    assert ("Step through" in during, "Review" in during) == (True, False)
    assert "until your hand in" in said(await club.tap(club.ann, "Review", between))
    assert "Step through" not in buttons(answer(await club.type(club.cas, "history", hand=1)))


async def test_a_weak_hand_that_timed_out_is_the_clocks_in_history_step_through_and_review(club):
    await club.directly.deal("9s4hKd", "7s3h2d")
    await club.directly.play("call", "raise")
    await club.wait(club.view().clock + 1)
    await club.directly.leave(club.bob)
    folded = "folds (time ran out, so the dealer acted)."
    assert folded in text(answer(await club.type(club.cas, "history", hand=1)))
    story = answer(await club.type(club.bob, "history", hand=1))
    assert folded in text(story)
    review = answer(await club.tap(club.bob, "Review", story))
    assert "Your time ran out, so the dealer played Fold" in text(review)
    await club.tap(club.bob, "Step through", review)
    assert folded in text(review)
