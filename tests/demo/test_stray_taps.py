"""Within a second of holding one live button, no point of a phone's screen holds a worse one."""

from contextlib import nullcontext

import pytest

from bot.ui.delivery.table.seats import ChannelSeats
from bot.ui.interactions.seat_answers import SeatAnswers
from bot.ui.screens.table.steady_buttons import Place
from tests.demo.stray_taps import stray_taps

STRUCTURES = ("fixed-limit", "pot-limit", "no-limit")


@pytest.mark.parametrize(
    ("structure", "practice", "seed", "frames", "met"),
    [
        ("no-limit", False, 1, 70, {"Check / fold", "Call", "All-in", "Rebuy", "Leave"}),
        ("pot-limit", False, 3, 45, {"Fold", "Call", "Pot"}),
        ("fixed-limit", True, 2, 45, {"Fold", "Check", "Next hand ›"}),
    ],
)
async def test_no_point_comes_to_hold_a_worse_button(structure, practice, seed, frames, met, tmp_path):
    found = await stray_taps(tmp_path, structure, seed=seed, frames=frames, practice=practice, until=met)
    assert found.strays == []
    assert met <= found.labels


@pytest.mark.parametrize("fault", ["places are ignored", "pings move the seat", "the panel takes every tap"])
async def test_a_planted_fault_is_found(fault, tmp_path, monkeypatch):
    if fault == "places are ignored":
        monkeypatch.setattr(Place, "may_overlap", lambda *_: False)
    elif fault == "pings move the seat":
        monkeypatch.setattr(ChannelSeats, "moving", lambda _: nullcontext())
    else:
        monkeypatch.setattr(SeatAnswers, "panel_is_still_from", lambda *_: 0)
    found = await stray_taps(tmp_path, "no-limit", seed=1, frames=70, first_only=True)
    assert any(new.on_seat == ("panel" not in fault) for _, _, new in found.strays)


@pytest.mark.long
@pytest.mark.parametrize("structure", STRUCTURES)
@pytest.mark.parametrize("practice", [False, True])
@pytest.mark.parametrize(("language", "width"), [("en-US", 390), ("nl", 360), ("no", 430)])
async def test_no_point_does_in_any_language_or_on_other_phones(
    structure, practice, language, width, tmp_path
):
    options = {"practice": practice, "language": language, "size": (width, 720)}
    found = await stray_taps(
        tmp_path, structure, seed=width + STRUCTURES.index(structure), frames=250, **options
    )
    assert (found.strays, found.frames >= 250) == ([], True)
