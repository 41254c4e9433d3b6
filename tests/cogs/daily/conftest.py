import pytest

from tests.daily.playing import use_network


@pytest.fixture(autouse=True)
def _a_network_that_is_never_trained_again(monkeypatch):
    use_network(monkeypatch, fold=-1, stay=1, wager=0)
