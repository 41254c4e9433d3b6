"""A finished or voided hand's message stays as it was, whatever happens at the table afterwards."""

import pytest

from bot.poker.rules import Stakes
from bot.table import requests as ask
from bot.table.settings import Lineup, Overrides
from bot.table.status import Pause
from tests.hands import HEADS_UP
from tests.room import text

HIGHER = Overrides(lineup=Lineup.MIXED, stakes=Stakes(1, 6, 12, 24, 6))


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("ending", ["void", "fold"])
async def test_a_hands_message_keeps_its_game_stakes_players_and_outcome(room, ending, restart):
    await room.deal(*HEADS_UP)
    if ending == "void":
        await room.host(ask.SetPause(Pause.HOST))
        await room.host(ask.Void(1))
    else:
        await room.play("call", "call", "raise", "fold")
        await room.host(ask.SetPause(Pause.HOST))
    before = text(room.panel())
    await room.host(ask.Choose(HIGHER))
    await room.join(room.cas)
    await room.ante(room.cas)
    if restart:
        await room.restart()
    await room.host(ask.SetPause(None))
    await room.wait(30)
    past, following = (text(each) for each in room.public() if "Hand #" in text(each))
    assert "12/24" in following
    assert ("10/20" in past, "voided this hand" in past) == (True, ending == "void")
    assert [line for line in past.splitlines() if line not in before.splitlines()] == []
