"""Databases as each release wrote them. Every later release must open them whole, and play on.

On PostgreSQL, each is first moved there.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

import discord
import pytest

from bot.storage import players
from bot.storage.audit import audit
from bot.storage.connection import FILE_NAME
from bot.storage.database import Database
from bot.storage.postgres.move import move
from bot.storage.records import results
from bot.storage.schema import in_present_format
from tests.club import DELAYS, FIRST_ID, answer, buttons, components, said, text
from tests.cogs.admin.test_own_games import JACKS
from tests.cogs.records.test_fair import seals
from tests.cogs.records.test_results import menu_of
from tests.cogs.records.test_visibility import new_thread
from tests.cogs.table.test_calls import live, pinged
from tests.daily.playing import call, finish_daily, next_day

# The dumps name the ids of the club's server and members.
DUMPS = Path(__file__).with_name("released")
POSTED_CALL_BUTTON = "stud:act:1456074448594534400:2:10:call:0"
# A call and a daily deal go by the time of day, so the clock must not be behind their dump.
DUMPED_AT = {"format-14": 1767312111}


@pytest.fixture(params=["format-1"])
async def club(club, request, tmp_path):
    club.data_dir = tmp_path / "released"
    club.data_dir.mkdir()
    with closing(sqlite3.connect(club.data_dir / FILE_NAME)) as db:
        db.executescript((DUMPS / f"{request.param}.sql").read_text(encoding="utf-8"))
    if club.url:
        club.url = request.getfixturevalue("postgres").new_database()
        async with in_present_format(club.data_dir / FILE_NAME) as source:
            await move(source, club.url)
    if dumped_at := DUMPED_AT.get(request.param):
        club.env.backend.advance_clock(dumped_at - club.env.now().timestamp())
    await club.restart()
    return club


@pytest.mark.parametrize("dump", sorted(DUMPS.glob("*.sql")), ids=lambda path: path.stem)
async def test_an_upgrade_loses_no_row_and_no_chip(tmp_path, dump):
    path, balances = tmp_path / FILE_NAME, "SELECT name, balance FROM accounts ORDER BY name"
    with closing(sqlite3.connect(path)) as old:
        old.executescript(dump.read_text(encoding="utf-8"))
        names = [name for (name,) in old.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        rows = {name: old.execute(f"SELECT COUNT(*) FROM {name}").fetchone()[0] for name in names}
        chips = old.execute(balances).fetchall()
    async with in_present_format(path) as db:
        assert [name for name in names if await db.number(f"SELECT COUNT(*) FROM {name}") < rows[name]] == []
        assert list(map(tuple, await db.run(balances))) == chips
        found = await audit(db)
    assert (found.discrepancies, found.damaged) == ([], [])


async def test_the_hand_in_progress_goes_on_by_the_button_that_was_posted(club):
    assert all(part in text(club.panel()) for part in ("Pot 43", "Bob to act"))
    assert "Call 10" in buttons(club.panel())
    await club.bob.click(club.panel(), custom_id=POSTED_CALL_BUTTON)
    await club.wait(2 * DELAYS.moment)
    assert "Cas calls 10" in text(club.panel())  # queued before the dump was made
    await club.call_down()
    assert "Cas wins 63 with three jacks" in text(club.panel())
    assert club.stacks() == {"Ann": 373, "Bob": 373, "Cas": 454}


async def test_two_players_who_shared_a_name_in_format_1_get_one_each(tmp_path):
    path = tmp_path / FILE_NAME
    with closing(sqlite3.connect(path)) as old:
        old.executescript((DUMPS / "format-1.sql").read_text(encoding="utf-8"))
        old.executescript("UPDATE players SET name = 'Ann' WHERE player_id = 3")
    db = await Database.open(path)
    try:
        names = await players.all_names(db.lookups, FIRST_ID)
    finally:
        await db.close()
    assert names == {1: "Ann", 2: "Bob", 3: "Ann 2", 4: "Admin", 5: ""}


async def test_wallets_history_settings_and_the_log_are_whole(club):
    assert [await club.wallet(member) for member in club.people[:3]] == [1650, 1600, 1600]
    assert "Cas wins 18 with three jacks" in said(await club.type(club.ann, "history", hand=1))
    assert "Cas · +12 · 1 hand" in text((await club.type(club.ann, "leaderboard")).response)
    settings = text(answer(await club.dealer("show")))
    for part in (
        "45 seconds a turn",
        "House rules: Norwegian",
        "Folded up-cards are listed",
        "top-up to 300",
    ):
        assert part in settings
    night = said(await club.type(club.ann, "results"))
    assert "Cas +12\n-# 1 hand · bought in" in night
    assert "> prize" in said(await club.dealer("log"))
    assert "holds 0" in said(await club.type(club.people[3], "balance"))  # forgotten, so no second grant


@pytest.mark.parametrize("club", ["format-4", "format-7"], indirect=True)
async def test_a_tournament_in_progress_goes_on_to_its_prizes(club):
    standings = said(await club.type(club.ann, "tournament standings"))
    assert "5 Eli" in standings
    assert "Level 2" in text(club.panel())
    await club.call_down()
    assert sum(club.stacks().values()) == 6002  # Eli had anted before quitting
    await club.confirm(club.admin, await club.type(club.admin, "tournament finish"))
    assert sum([await club.wallet(member) for member in club.people[:5]]) == 10_000


@pytest.mark.parametrize("club", ["format-6"], indirect=True)
async def test_proofs_still_check_out_and_the_seal_that_was_shown_is_dealt(club):
    promised = seals(answer(await club.type(club.ann, "fair")))[0]
    for _ in range(2):
        await club.call_down()
        await club.wait(DELAYS.next_hand)
    for number, cut in enumerate(("✅", "Ann: first", "Bob: second", "Ann: third"), 1):
        told = answer(await club.type(club.ann, "history", hand=number))
        assert "The cards that you saw match the seal" in text(told)
        assert cut in text(told)
    assert seals(told) == [promised]


@pytest.mark.parametrize("club", ["format-13"], indirect=True)
async def test_a_cash_night_plays_on_to_its_recap_beside_past_results(club):
    eli, (night,) = club.people[4], club.directly.events()
    assert "Baseball" in text(club.panel())
    await club.directly.run(night.close(club.directly.by_admin()))
    await club.directly.call_down()
    await club.wait(DELAYS.lobby)
    assert any("Friday" in text(each) and "3 players · 2 hands" in text(each) for each in club.public())
    assert [each.view.is_running for each in club.directly.events()] == [False]
    assert "Fay · 7 points" in text((await club.type(eli, "leaderboard", board="tournaments")).response)
    assert "Your last practice hands" in said(await club.type(eli, "history"))


@pytest.mark.parametrize("club", ["format-14"], indirect=True)
async def test_an_own_game_plays_on_and_is_still_offered(club):
    assert club.view().running.rules.game == JACKS
    await club.directly.call_down()
    assert any("Ann wins 12 with three aces" in text(each) for each in club.public())
    offered = await club.cas.autocomplete(club.channel, "join", "game", "jacks")
    assert [each["value"] for each in offered] == ["Jacks"]


@pytest.mark.parametrize("club", ["format-14"], indirect=True)
async def test_a_call_goes_on_to_its_game_and_repeats_no_ping(club):
    assert "Gus" in text(live(club))
    assert "wants 4 players or more" in text(live(club))
    assert pinged(club) == []
    await club.tap(club.cas, "I’m in", live(club))
    assert pinged(club) == [["Cas", "Gus"]]


@pytest.mark.parametrize("club", ["format-14"], indirect=True)
async def test_a_daily_deal_goes_on_to_its_post_and_gives_no_second_attempt(club):
    assert "Deal 3 of 8" in said(await club.type(club.bob, "daily"))
    assert "one attempt a day" in said(await club.type(club.people[3], "daily"))  # forgotten
    await finish_daily(club, club.bob, call)
    await next_day(club)
    (post,) = (text(each) for each in club.public() if "Daily deal" in text(each))
    assert all(part in post for part in ("Jan 2", "Ann", "Bob", "2 days in a row"))


@pytest.mark.parametrize("club", ["format-14"], indirect=True)
async def test_records_keep_their_venues(club):
    for reader, sees_the_thread in ((club.bob, True), (club.people[9], False)):
        # The first was in a private thread, the second was voided, and the third was a tournament's.
        told = [said(await club.type(reader, "history", hand=hand)) for hand in (1, 2, 3)]
        assert ["where you cannot see" not in each for each in told] == [sees_the_thread, True, True]
        latest = answer(await club.type(reader, "results"))
        assert "Ann · prize 200" in text(latest)
        has_others = any(isinstance(each, discord.SelectMenu) for each in components(latest))
        assert has_others == sees_the_thread
    assert "1 hand" in said(await club.type(club.ann, "stats"))


def _older_play(club, thread_ids):
    """Rows as format 13 has them: in each thread a tournament and a table, then a game after the night."""
    guild, channel, statements = club.guild.id, club.channel.id, []
    for key, place_id in enumerate((*thread_ids, channel), 1):
        at = 1767227100 + key
        statements += [
            f"INSERT INTO cash_tables VALUES ({guild}, {key}, {channel}, NULL, {at}, {at}, 1)",
            f"INSERT INTO visits VALUES ({guild}, {key}, 2, 1, 400, 400, 0)",
            f"INSERT INTO sittings VALUES ({guild}, 1, {key}, 490896, 2, {place_id}, 1, 0, 1)",
        ]
        if place_id != channel:
            statements.append(
                f"INSERT INTO finishes VALUES ({guild}, {100 + key}, 2, 'Old', 1, {place_id}, {channel},"
                f" {at}, 1, 0, 0, 0, 1, 0, 4)"
            )
    return ";".join(statements)


@pytest.mark.sqlite
async def test_play_in_threads_of_format_13_is_shown_only_to_those_who_could_see_it(club, tmp_path):
    threads = [await new_thread(club, private=private) for private in (True, False, True, False)]
    for each in threads[2:]:
        club.env.backend.get_channel(each.id).thread_metadata.archived = True
    club.data_dir = tmp_path / "with-threads"
    club.data_dir.mkdir()
    with closing(sqlite3.connect(club.data_dir / FILE_NAME)) as db:
        db.executescript((DUMPS / "format-13.sql").read_text(encoding="utf-8"))
        db.executescript(_older_play(club, [*(each.id for each in threads), 77]))  # the last is deleted
    await club.restart()

    async def listed(member):
        return {int(each.value) for each in menu_of(answer(await club.type(member, "results"))).options}

    (night,) = club.directly.events()
    for_all = {2, 4, 102, 104, 6, 5000, night.id}
    assert await listed(club.people[9]) == for_all
    assert await listed(club.ann) == for_all | {1, 3, 5, 101, 103, 105}
    assert (await results.of_event(club.db.reports, club.guild.id, night.id)).occasion.hands == 1
