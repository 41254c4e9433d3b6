from tests.simulation.tournament_world import TournamentWorld
from tests.simulation.world import simulate


def test_seeded_tournaments_with_faults_keep_every_promise():
    tallies = [simulate(seed, kind=TournamentWorld) for seed in range(8)]
    assert sum(tally["tournaments"] for tally in tallies) == 8
    assert sum(tally["crashes"] for tally in tallies) > 3


def test_a_crash_before_and_after_every_move_elimination_and_payout():
    whole = simulate(1, crash_at=0, kind=TournamentWorld)
    points = [int(name.split()[-1]) for name in whole if name.startswith("decisive point")]
    assert len(points) >= 6
    for point in points:
        assert simulate(1, crash_at=point, kind=TournamentWorld)["crashes"] == 1
