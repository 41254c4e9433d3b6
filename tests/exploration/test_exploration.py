from dataclasses import replace
from unittest.mock import AsyncMock, patch

import pytest

from bot.poker.cards import from_codes, label
from bot.ui.controls.table import MyCards
from bot.ui.screens.admin.settings import trial_panel
from bot.ui.screens.message import Remark, screen
from bot.ui.text.words import Words
from tests.exploration import scenes
from tests.exploration.checks import broken_limits, raw_wording
from tests.exploration.explorer import Coverage, explore, explore_scene
from tests.exploration.watcher import Watcher

# Any change to the bot sends a seed another way, so a few more may run before a control counts as unreached.
MOST_SEEDS = 4


@pytest.mark.parametrize("least_seeds", [1, pytest.param(MOST_SEEDS, marks=pytest.mark.long)])
async def test_members_reach_every_command_and_control_and_nothing_goes_wrong(tmp_path, least_seeds):
    tours = []
    for seed in range(MOST_SEEDS):
        tours.append(Coverage())
        await explore(tmp_path, seed, tours[-1])
        unreached = sorted(set.intersection(*(set(each.unreached) for each in tours)))
        if len(tours) >= least_seeds and not unreached:
            break
    assert not unreached, f"Add a scene to tests/exploration/scenes.py that shows: {', '.join(unreached)}"
    happened = {what for each in tours for what in each.happened}
    assert happened == {"a moment", "minutes", "days", "a month's end", "a restart"}


async def a_leak_in_the_words(club, hole_card):
    await scenes.post(club, screen(f"Bob has {label(hole_card)}"))


async def a_leak_in_a_picture(club, hole_card):
    picture = replace(trial_panel(Words(), 3).picture, alt="The table")
    seat = picture.scene.rows[0]
    drawn = replace(picture.scene, rows=(replace(seat, cards=(hole_card,) * 3),))
    await scenes.post(club, screen(replace(picture, scene=drawn)))


async def a_leak_to_a_rival(club, hole_card):
    club.env.bot.router.handlers[MyCards] = AsyncMock(return_value=Remark(label(hole_card)))
    await club.tap(club.ann, "My cards")


@pytest.mark.sqlite
@pytest.mark.parametrize("leak", [a_leak_in_the_words, a_leak_in_a_picture, a_leak_to_a_rival])
async def test_a_planted_leak_is_caught(club, leak):
    with Watcher(club).watching() as watcher:
        await club.deal("As Ks Qs", "2d 3d 4d")
        watcher.check()
        await leak(club, *from_codes("2d"))
        with pytest.raises(AssertionError, match=r"a hidden card got out: \['2♦'\]"):
            watcher.check()


async def test_a_planted_fault_is_caught_with_the_moves_that_led_to_it(tmp_path, logged_errors):
    with patch("bot.sessions.wallets.balance", None), pytest.raises(AssertionError, match="fault") as caught:
        await explore_scene(tmp_path, scenes.a_new_server, 0, Coverage(), steps=1000)
    assert "/balance" in caught.value.__notes__[0].splitlines()[-1]
    logged_errors.clear()


def button(custom_id, label="Call"):
    return {"type": 2, "custom_id": custom_id, "label": label}


def row(*buttons):
    return {"components": [{"type": 1, "components": list(buttons)}]}


@pytest.mark.parametrize(
    ("body", "limit"),
    [
        (row(button("x" * 101)), "custom_id over 100"),
        (row(button("a"), button("a")), "an id used twice"),
        (row(button("a", "x" * 81)), "label over 80"),
        (row(*map(button, "abcdef")), "components over 5"),
        ({"data": {"content": "x" * 2001}}, "content over 2000"),
        ({"components": [{"type": 10, "content": "x" * 2001}] * 2}, "text over 4000"),
        ({"components": [{"type": 14}] * 41}, "components over 40"),
        ({"data": {"choices": [{"name": "a"}] * 26}}, "choices over 25"),
    ],
)
def test_each_limit_is_noticed(body, limit):
    assert broken_limits(body) == [limit]


def test_a_placeholder_and_a_message_id_are_noticed():
    body = {"content": "All-in for {amount}, or None. An all-in.", **row(button("a", "button-go-back"))}
    assert raw_wording(body) == ["{amount}", "None", "button-go-back"]
