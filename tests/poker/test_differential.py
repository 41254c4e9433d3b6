import pytest

from bot.poker import opener
from tests.poker.differential import COMBINATIONS, run


@pytest.mark.parametrize(("game", "structure"), COMBINATIONS)
def test_pokerkit_agrees_at_every_decision(game, structure):
    tally = run(
        30, first_seed=1000 * COMBINATIONS.index((game, structure)), combinations=((game, structure),)
    )
    assert tally.disagreements == []
    assert tally.compared["showdowns"] > 10
    assert tally.compared["hands with side pots"] > 0
    assert tally.excluded.total() < 15


def test_the_comparison_notices_a_wrong_rule(monkeypatch):
    monkeypatch.setattr(opener, "has_bring_in", lambda hand: False)
    assert run(10).disagreements
