"""Each person has one name, which follows their nickname."""

import pytest

from tests.club import said, text
from tests.hands import HEADS_UP


@pytest.mark.parametrize(
    ("nicks", "names"),
    [
        (("Sam", "Sam"), ["Sam", "Sam 2"]),
        (("Sam", "sam 😀"), ["Sam", "sam 😀 2"]),
        (
            ("The Honourable Player A of ye", "The Honourable Player B of ye"),
            ["The Honourable Pl…ye", "The Honourable …ye 2"],
        ),
        (("\u3164\u2800", "\u200b"), ["first", "second"]),
    ],
)
async def test_each_person_has_one_name_of_their_own_everywhere(club, nicks, names):
    one, other = club.member("first", nick=nicks[0]), club.member("second", nick=nicks[1])
    await club.seat([one, other])
    assert list(club.stacks()) == names
    for _ in range(2):
        on_turn = one if club.view().on_turn.name == names[0] else other
        await club.type(on_turn, "call" if not club.view().hand.options.can_fold else "fold")
    board = text((await club.type(one, "leaderboard")).response)
    told = said(await club.type(one, "history", hand=1))
    assert all(f" {name} · " in board and f"{name} (" in told for name in names)
    assert f"Statistics for {names[1]}\n" in said(await club.type(one, "stats", player=other))


async def test_a_new_nickname_shows_at_the_table_and_in_old_hands(club):
    await club.directly.deal(*HEADS_UP)
    await club.directly.call_down()
    club.env.backend.get_member(club.guild.id, club.ann.id).nick = "Annie"
    await club.type(club.ann, "balance")
    assert "Annie wins 12" in text(club.panel())
    assert "Annie wins 12" in said(await club.type(club.bob, "history", hand=1))


async def test_a_tap_on_the_seat_brings_a_new_nickname_too(club):
    await club.deal(*HEADS_UP)
    club.env.backend.get_member(club.guild.id, club.bob.id).nick = "Bobby"
    await club.wait(2)
    await club.tap_seat(club.bob, "Complete to 10")
    assert "Bobby 389 · Complete 10" in text(club.panel())
