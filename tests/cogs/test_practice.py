"""Tables with computer players."""

import pytest

from tests.club import DELAYS, answer, buttons, said, text
from tests.decks import stacked
from tests.hands import HEADS_UP


async def play_until(club, done):
    for _ in range(300):
        view = club.view()
        if done(view):
            return
        if view.on_turn and not view.on_turn.level:
            await club.type(club.on_turn(), "call")
        else:
            await club.wait(DELAYS.run_out)
    raise AssertionError("the table got stuck")


def anns_turn(view):
    return view.on_turn and view.on_turn.name == "Ann"


async def test_practice_deals_at_once_against_three_marked_computers(club):
    await club.type(club.ann, "practice")
    await club.wait(0.1)
    assert [player.level for player in club.view().players] == ["medium"] * 3 + [None]
    assert "Chip 🤖" in text(club.panel())
    assert "Practice chips" in text(club.panel())
    assert len(club.dms(club.ann)) == 1


@pytest.mark.parametrize(
    ("game", "structure"), [("stud", "no-limit"), ("razz", "pot-limit"), ("hilo", "fixed-limit")]
)
async def test_practice_touches_no_wallet_history_or_standings(club, game, structure):
    await club.dealer("game", structure=structure)
    await club.type(club.ann, "practice", game=game, opponents=2, level="hard")
    await club.type(club.bob, "join")
    await play_until(club, lambda view: view.recap.hands == 2)
    assert "Bob" in [player.name for player in club.view().players]
    await club.type(club.ann, "leave")
    await club.type(club.bob, "leave")
    assert club.env.bot.registry.find(club.channel.id) is None
    for name in ("transfers", "accounts", "hands", "results", "totals", "hours", "tables"):
        assert await club.db.lookups.run(f"SELECT * FROM {name}") == []


async def test_a_player_is_told_when_their_lost_stack_is_refilled(club):
    await club.dealer("game", structure="no-limit")
    club.shuffler.decks.append(stacked("As Ah Ad Ac Ks Kh Kd", "2s 3h 4d 7c 8s 9h Jd"))
    await club.type(club.ann, "practice", opponents=1)
    await play_until(club, anns_turn)
    await club.type(club.ann, "allin")
    await play_until(club, lambda view: not view.running)
    assert club.stacks()["Ann"] == 400
    assert "you get a new practice stack" in text(club.seat_of(club.ann))
    assert "Ann ran out of chips" in text(club.panel())
    await club.wait(DELAYS.next_hand)
    assert "new practice stack" not in text(club.seat_of(club.ann))


async def test_practice_closes_mid_hand_when_the_last_person_leaves(club):
    await club.type(club.ann, "practice", opponents=7)
    await club.type(club.ann, "leave")
    assert "The practice table is closed" in text(club.panel())


async def test_a_computer_gives_its_seat_to_a_friend(club):
    await club.type(club.ann, "practice", opponents=7, level="easy")
    await club.type(club.bob, "join")
    await play_until(club, lambda view: not view.running)
    assert len(club.stacks()) == 8
    assert "Bob" in club.stacks()


async def test_computers_take_a_moment_and_carry_on_after_a_restart(club):
    await club.type(club.ann, "practice")
    await club.wait(0.1)
    await play_until(club, lambda view: view.on_turn and view.on_turn.level)
    await club.restart()
    assert buttons(club.panel()) == ["My cards", "Join"]
    decision = club.view().decision
    await club.wait(DELAYS.moment - 0.1)
    assert club.view().decision == decision
    await club.wait(DELAYS.moment + 0.2)
    assert club.view().decision != decision


async def test_the_hint_gives_advice_and_a_chance_but_no_odds_for_a_forced_bring_in(club):
    club.shuffler.decks.append(stacked("Kc Qd As", "9c 7d 2h"))
    await club.type(club.ann, "practice", opponents=1)
    own = answer(await club.tap(club.ann, "My cards"))
    await club.tap(club.ann, "Hint", own)
    assert text(own).startswith("💡 Bring in 5: you must")
    assert "You win about 37% of showdowns" in text(own)
    assert "pot odds" not in text(own)


async def test_there_is_no_hint_at_a_real_table_even_through_an_old_button(club):
    await club.type(club.ann, "practice")
    await play_until(club, anns_turn)
    old = answer(await club.tap(club.ann, "My cards"))
    await club.restart()  # so that the old seat stays in the channel
    await club.type(club.ann, "leave")
    await club.deal(*reversed(HEADS_UP))
    assert buttons(answer(await club.tap(club.ann, "My cards"))) == [
        "Bring in 5",
        "Complete to 10",
        "+30 s",
        "More",
    ]
    assert "practice tables only" in said(await club.tap(club.ann, "Hint", old))


async def test_one_tap_reviews_my_hand_from_what_i_could_see(club):
    club.shuffler.decks.append(stacked("2c 7d 3h 9s Jc 4d Qh", "As Ah Ad Kc 8h 5s 6d"))
    await club.type(club.ann, "practice", opponents=1, level="expert")
    while club.view().running:
        await play_until(club, lambda view: anns_turn(view) or not view.running)
        if club.view().running:
            await club.type(club.ann, "fold" if club.view().hand.options.cost else "check")
            await club.type(club.ann, "fold")
    review = said(await club.tap(club.ann, "Review", club.private(club.ann)[-1]))
    assert all(part in review for part in ("A♠ A♥ A♦", "3♥", "You chose"))
    assert "7♦" not in review


async def test_experts_learn_a_player_at_one_table_and_forget_when_it_closes(club):
    def seen():
        session = club.env.bot.registry.at(club.channel.id)
        seat = [player.name for player in session.view.players].index("Ann")
        return sum(session.practice_notes.now.of(seat).occasions)

    await club.type(club.ann, "practice", opponents=1, level="expert")
    await play_until(club, lambda view: view.hand_number == 4)
    assert seen() > 0
    await club.type(club.ann, "leave")
    await club.type(club.ann, "practice", opponents=1, level="expert")
    assert seen() == 0
