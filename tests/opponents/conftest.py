from types import SimpleNamespace

import pytest

from bot.opponents import equity, general


@pytest.fixture(autouse=True)
def stopped_clock(monkeypatch):
    """A busy machine must not cut the thinking short, or a seed would not repeat."""
    for module in (equity, general):
        monkeypatch.setattr(module, "time", SimpleNamespace(thread_time=lambda: 0.0))
