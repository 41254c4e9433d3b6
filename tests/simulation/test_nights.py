from tests.simulation.night_world import NightWorld
from tests.simulation.world import simulate

MOVING_SEED = 3  # one in which stacks move at least twice


def test_seeded_nights_with_faults_keep_every_promise():
    tallies = [simulate(seed, kind=NightWorld) for seed in range(4)]
    assert sum(tally["moves"] for tally in tallies) > 2
    assert sum(tally["late starts"] for tally in tallies) > 1


def test_a_crash_before_and_after_a_move_loses_no_stack():
    whole = simulate(MOVING_SEED, crash_at=0, kind=NightWorld)
    points = [int(name.split()[-1]) for name in whole if name.startswith("decisive point")][:4]
    assert len(points) == 4
    for point in points:
        assert simulate(MOVING_SEED, crash_at=point, kind=NightWorld)["crashes"] == 1
