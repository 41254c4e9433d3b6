"""Tables with computer players."""

from tests.club import answer, buttons, said, text
from tests.decks import stacked
from tests.hands import HEADS_UP


def anns_turn(view):
    return view.on_turn and view.on_turn.name == "Ann"


async def test_practice_deals_at_once_against_three_marked_computers(club):
    await club.type(club.ann, "practice")
    await club.wait(0.1)
    assert [player.level for player in club.view().players] == ["medium"] * 3 + [None]
    assert "Chip 🤖" in text(club.panel())
    assert "Practice chips" in text(club.panel())
    assert len(club.dms(club.ann)) == 1


async def test_practice_closes_mid_hand_when_the_last_person_leaves(club):
    await club.type(club.ann, "practice", opponents=7)
    await club.type(club.ann, "leave")
    assert "The practice table is closed" in text(club.panel())


async def test_the_hint_gives_advice_and_a_chance_but_no_odds_for_a_forced_bring_in(club):
    club.shuffler.decks.append(stacked("Kc Qd As", "9c 7d 2h"))
    await club.type(club.ann, "practice", opponents=1)
    own = answer(await club.tap(club.ann, "My cards"))
    await club.tap(club.ann, "Hint", own)
    assert "Your turn\n💡 Bring in 5: you must" in text(own)
    assert "You win about 37% of showdowns" in text(own)
    assert "pot odds" not in text(own)


async def test_there_is_no_hint_at_a_real_table_even_through_an_old_button(club):
    await club.type(club.ann, "practice")
    await club.directly.play_until(anns_turn)
    old = answer(await club.tap(club.ann, "My cards"))
    await club.restart()  # so that the old seat stays in the channel
    await club.type(club.ann, "leave")
    await club.directly.deal(*reversed(HEADS_UP))
    assert buttons(answer(await club.tap(club.ann, "My cards"))) == [
        "Bring in 5",
        "Complete to 10",
        "More",
        "+30 s",
    ]
    assert "practice tables only" in said(await club.tap(club.ann, "Hint", old))


async def test_one_tap_reviews_my_hand_from_what_i_could_see(club):
    club.shuffler.decks.append(stacked("2c 7d 3h 9s Jc 4d Qh", "As Ah Ad Kc 8h 5s 6d"))
    await club.type(club.ann, "practice", opponents=1, level="expert")
    while club.view().running:
        await club.directly.play_until(lambda view: anns_turn(view) or not view.running)
        if club.view().running:
            await club.type(club.ann, "fold" if club.view().hand.options.cost else "check")
            await club.type(club.ann, "fold")
    review = said(await club.tap(club.ann, "Review", club.private(club.ann)[-1]))
    assert all(part in review for part in ("A♠ A♥ A♦", "3♥", "You chose"))
    assert "7♦" not in review
