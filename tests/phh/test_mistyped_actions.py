"""A history with a mistake in it is either still a legal hand or refused. It never crashes the replay."""

import random
import re
import tomllib

from hypothesis import given

from bot.phh.history import read_history
from bot.phh.replaying import replay_history
from bot.poker.record import record_of
from bot.poker.redaction import unredacted
from bot.ui.text.hand_by_street import tell
from bot.ui.text.words import Words
from tests.phh.histories import written
from tests.poker.random_play import scenarios, seeded

CARD = re.compile(r"[2-9TJQKA][cdhs]")


def with_a_mistake(actions, chance):
    at, other = chance.randrange(len(actions)), chance.choice(actions)
    action, player = actions[at], f"p{chance.randint(1, 3)}"
    mistakes = (
        [],
        [action, action],
        [other],
        [f"{player} sm", action],
        [re.sub(r"p\d", player, action)],
        [CARD.sub("??", action)],
        [CARD.sub("As", action, count=1)],
    )
    return actions[:at] + chance.choice(mistakes) + actions[at + 1 :]


@seeded(100)
@given(scenarios)
def test_a_mistake_is_refused_or_harmless(scenario):
    table, chance = tomllib.loads(written(record_of(scenario.finished())))["1"], random.Random(scenario.seed)
    for _ in range(5):
        actions = with_a_mistake(with_a_mistake(table["actions"], chance), chance)
        result = replay_history(read_history(table | {"actions": actions}))
        assert tell(Words(), unredacted(result.record), "ABCDEFGH")
        assert result.refusal or sum(result.record.finishing_stacks) == sum(scenario.stacks)
