"""The records of a made game work from its value, and its name stays text."""

import json

from bot.console.replay import replay
from bot.poker.games import Game
from bot.ui.text.markup import escape
from tests.club import DELAYS, answer, said, text
from tests.cogs.table.test_dealers_choice import pick

MADE = Game("6D.H8.wJQs.l=**@here** <#1>")
RULE = "Six cards, two hidden; jacks, the queen of spades, and the rank of your lowest hole card are wild"


async def test_a_made_game_is_in_the_history_the_statistics_and_the_download(club, tmp_path, capsys):
    await club.directly.settings(game="rotation", games=(MADE, Game.RAZZ), hands_each=1)
    await club.directly.seat([club.ann, club.bob])
    for _ in range(2):
        await club.directly.call_down()
        await club.wait(DELAYS.next_hand + 10)
    await club.directly.settings(game="stud", games=(Game.STUD,))

    assert RULE in said(await club.type(club.ann, "history", hand=1))
    stats = answer(await club.type(club.ann, "stats"))
    await pick(club, club.ann, stats, MADE)
    listing = answer(await club.type(club.ann, "history"))
    for shown in (stats, listing):
        assert escape(MADE.given_name).replace("*", "") in text(shown).replace("*", "")
        assert "@here" not in text(shown)

    file = answer(await club.tap(club.ann, "Download", listing)).attachments[0]
    (tmp_path / file.filename).write_bytes(saved := await file.read())
    assert f"_game = {{name = {json.dumps(MADE.given_name)}, ".encode() in saved
    assert replay([tmp_path / file.filename], as_json=False) == 0
    assert f"{MADE.given_name}, 10/20 limit" in capsys.readouterr().out
