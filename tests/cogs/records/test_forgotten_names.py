"""Where a forgotten player's name goes from, and what is left alone."""

import pytest

from bot.storage.connection import FILE_NAME
from bot.storage.typed_text import NameEraser
from tests.club import answer, said, text
from tests.cogs.league.test_season_edits import board, close, name
from tests.cogs.records.test_privacy import everything_stored, forget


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


async def test_being_forgotten_reaches_reasons_the_log_file_the_standings_and_damaged_tables(
    club, logged_errors
):
    zelda = club.member("Zelda")
    await club.seat([zelda, club.bob])
    await club.dealer("chips", action="give", amount=5, member=club.bob, reason="for zelda's misdeal")
    await club.dealer("chips", action="give", amount=5, member=club.bob, reason="prize")
    for command in ("raise", "fold"):
        await club.type(zelda if club.view().on_turn.name == "Zelda" else club.bob, command)
    await club.db.transaction(lambda db: db.run("UPDATE tables SET state = 'damaged' || state"))
    await club.restart()
    logged_errors.pop()
    await club.confirm(zelda, await club.tap(zelda, "Forget me", answer(await club.type(zelda, "privacy"))))
    log = said(await club.dealer("log"))
    assert ("prize" in log, "for …'s misdeal" in log) == (True, True)
    assert "Former" not in text((await club.type(club.bob, "leaderboard")).response)
    for file in club.data_dir.glob(f"{FILE_NAME}*"):
        assert b"zelda" not in file.read_bytes().lower(), file.name
