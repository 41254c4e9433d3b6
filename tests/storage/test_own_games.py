"""Dealer's choice as an earlier release stored it, and games' names in the totals."""

import sqlite3
from contextlib import closing

from bot.poker.games import Game
from bot.poker.traits import Traits
from bot.storage import game_names, settings
from bot.storage.connection import FILE_NAME
from bot.storage.database import Database
from bot.table.place import Place
from bot.table.settings import SHORT_ORBIT, Lineup
from tests.storage.test_released_formats import DUMPS


async def test_a_dealers_choice_that_was_set_up_before_keeps_its_length(tmp_path):
    rows = [
        (1, 0, '{"lineup":"choice"}'),
        (2, 0, '{"hands_each":3}'),
        (2, 5, '{"lineup":"choice"}'),
        (3, 0, '{"lineup":"razz"}'),
    ]
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old:
        old.executescript((DUMPS / "format-13.sql").read_text(encoding="utf-8"))
        old.executemany("INSERT INTO guilds (guild_id) VALUES (?)", [(1,), (2,), (3,)])
        old.executemany("INSERT INTO settings VALUES (?, ?, NULL, ?)", rows)
        old.commit()
    db = await Database.open(tmp_path / FILE_NAME)
    try:
        found = [(await settings.load(db.lookups, each)).at(Place(each, 5)).hands_each for each in (1, 2, 3)]
    finally:
        await db.close()
    assert found == [0, 3, SHORT_ORBIT]


async def test_two_games_that_differed_only_in_a_forgotten_name_become_one(club):
    one, other = (Game.of(Traits(wild=(11,)), name) for name in ("Zelda", "ZELDA"))
    await club.directly.settings(game=Lineup.ROTATION, games=(one, other), hands_each=1)
    await club.directly.seat([club.ann, club.bob])
    for _ in range(2):
        await club.directly.call_down()
        await club.wait(11)
    guild_id, ann = club.guild.id, await club.directly.player_id(club.ann)
    await club.directly.run(club.db.transaction(lambda db: game_names.erase_in(db, guild_id, str.lower)))

    left = Game.of(one.traits, "zelda")
    totals = await club.directly.run(
        club.db.lookups.run("SELECT game, hands FROM totals WHERE player_id = ?", ann)
    )
    assert totals == [(left, 2)]
    assert (await club.directly.run(settings.load(club.db.lookups, guild_id))).own(0).games == (left,)
