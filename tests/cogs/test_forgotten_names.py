"""Where a forgotten player's name goes from, and what is left alone."""

import pytest

from bot.storage.typed_text import NameEraser
from tests.club import said
from tests.cogs.test_mending_seasons import board, close, name
from tests.cogs.test_privacy import everything_stored, forget


@pytest.mark.parametrize(
    ("person", "typed", "left"),
    [
        ("Dan", "Meer dan poker", None),
        ("Dan", "Meer Dan Poker", None),
        ("Dan", "Dansk aften, dans", None),
        ("Dan", "Dan Berg's cup", None),
        ("Per", "10 poeng per kveld", None),
        ("Will", "He will be back", None),
        ("Dan", "Beat Dan", "Beat …"),
        ("Dan", "Dan dumped chips, meer dan 500", "… dumped chips, meer dan 500"),
        ("Dan", "dan's cup with @dan", "…'s cup with @…"),
        ("Dan", "Played for <@1234567>", "Played for <@…>"),
        ("Zelda", "colluded with zelda", "colluded with …"),
        ("Zelda", "ZELDAS BURSDAG", "…S BURSDAG"),
        ("2", "Round 2", None),
    ],
)
def test_a_name_goes_only_where_it_plausibly_means_that_person(person, typed, left):
    eraser = NameEraser.of({person, person.lower(), "1234567", ""}, ["Dan Berg", person, ""])
    assert eraser.erase(typed) == (left or typed)


async def test_others_texts_lose_only_the_name_and_the_log_says_so(club):
    dan = club.member("Dan")
    await club.type(dan, "balance")
    await name(club, "Meer dan poker")
    await close(club)
    await club.dealer("chips", action="give", amount=5, member=club.bob, reason="Dan took Bob's seat")
    await forget(club, dan)
    assert "Meer dan poker" in await board(club, season=1)
    logged = said(await club.dealer("log"))
    assert ("… took Bob's seat" in logged, "their name in one title or reason" in logged) == (True, True)


@pytest.mark.parametrize("later", ["join", "tournament create"])
async def test_a_practice_threads_title_is_not_kept(club, later):
    zelda = club.member("Zelda")
    await club.type(club.ann, "join")
    await club.type(zelda, "practice")
    (thread,) = club.channel.threads
    await club.type(zelda, "leave", thread)
    await club.type(club.admin, later, thread)
    assert "Practice: Zelda" in repr(await everything_stored(club))
    await forget(club, zelda)
    await club.wait(30)
    assert "Zelda" not in repr(await everything_stored(club))
    assert not any(b"Zelda" in each.read_bytes() for each in club.data_dir.iterdir() if each.is_file())
