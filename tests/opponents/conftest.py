from types import SimpleNamespace

import pytest

from bot.opponents import equity


@pytest.fixture(autouse=True)
def stopped_clock(monkeypatch):
    """A busy machine must not cut the thinking short, or a seed would not repeat."""
    monkeypatch.setattr(equity, "time", SimpleNamespace(thread_time=lambda: 0.0))
