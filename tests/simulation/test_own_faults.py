import pytest

from tests.simulation import fault_worlds
from tests.simulation.fault_worlds import PLACES, FaultyWorld
from tests.simulation.world import simulate


@pytest.mark.parametrize("place", PLACES)
def test_a_fault_in_the_bots_own_code_keeps_every_promise(monkeypatch, place):
    monkeypatch.setattr(fault_worlds, "PLACES", {place: PLACES[place]})
    if place == "saving a hand":  # which is so rare that few seeds would have a fault in it
        monkeypatch.setattr(FaultyWorld, "chance", 0.5)
    tallies = (simulate(seed, kind=FaultyWorld) for seed in range(200))
    with_the_fault = (tally for tally in tallies if tally[f"faults in {place}"])
    assert next(with_the_fault, None)
