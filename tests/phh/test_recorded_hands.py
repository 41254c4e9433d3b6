import pytest

from bot.phh.replaying import replay_file
from tests.phh.histories import EXAMPLES, outcome
from tests.shared_files import SHARED, needs_shared


@needs_shared
def test_every_recorded_hand_pays_what_it_paid():
    paths = sorted((SHARED / "hands").rglob("*.phh"))
    assert len(paths) >= 20
    for path in paths:
        (result,) = replay_file(path)
        assert outcome(result) == result.history.finishing_stacks, path.name


@needs_shared
def test_every_hand_from_the_online_rooms_pays_what_it_paid():
    results = list(replay_file(SHARED / "hands" / "rooms.phhs"))
    assert len(results) >= 276
    for result in results:
        assert outcome(result) == result.history.finishing_stacks, f"hand {result.section}"


@pytest.mark.parametrize(
    ("form", "stacks"), [("as-dealt", (498, 308, 488, 706)), ("as-shown", (498, 706, 488, 308))]
)
def test_the_norwegian_example_makes_a_pot_of_398(form, stacks):
    (result,) = replay_file(EXAMPLES / f"norwegian-{form}.phh")
    assert (result.record.pot, outcome(result)) == (398, stacks)
