import random
from contextlib import suppress

import pytest

from benchmarks.tournament_play import Play
from bot.poker.refusal import Refusal
from bot.poker.rules import Structure
from bot.table.requests import Abandon, SetPlaying, Void
from bot.table.settings import Lineup
from bot.tournament import requests as ask
from bot.tournament.state import Terms
from tests.poker.made_games import any_lineup
from tests.tournament.playing import gains, sizes, tell, wildly


def meddle(play, rng):
    player_id, table = rng.randint(1, len(play.tournament.entrants) + 2), rng.choice(play.tables)
    seated = rng.choice(table.seats).player.id if table.seats else 0
    with suppress(Refusal):
        rng.choice(
            [
                lambda: play.enter(player_id),
                lambda: play.enter(player_id),
                lambda: play.ask(ask.Quit(player_id)),
                lambda: tell(play, table, SetPlaying(seated, rng.random() < 0.5)),
                lambda: tell(play, table, Void(table.hand_number)),
                lambda: tell(play, table, Abandon()),
            ]
        )()


def check(play):
    tournament = play.tournament
    seats = [seat for table in play.tables for seat in table.seats]
    seated = sorted(seat.player.id for seat in seats)
    waiting = play.progress.unseated
    assert sorted([*seated, *(each.player.id for each in waiting)]) == sorted(
        each.player.id for each in tournament.remaining if each.stack
    )
    chips = sum(each.stack for each in [*seats, *waiting]) + tournament.chips_removed
    assert chips == 1500 * tournament.entries
    if tournament.dealt_this_round is None:
        assert not waiting
        assert not any(table.waiting for table in play.tables)
        assert sizes(play)[-1] <= tournament.terms.table_size
        largest = [table for table in play.tables if len(table.seats) == sizes(play)[-1]]
        as_few_as_can_be = len(play.tables) == -(-len(seats) // tournament.terms.table_size)
        assert as_few_as_can_be or not play.progress.between_hands
        assert (
            sizes(play)[-1] - sizes(play)[0] < 2
            or all(each.running for each in largest)
            or not as_few_as_can_be
        )


@pytest.mark.parametrize(
    ("seed", "players"),
    [
        *enumerate([2, 2, 3, 5, 8, 8, 9, 9, 13, 17, 25]),
        *((n, n) for n in (50, 61, 200)),
    ],
)
def test_any_tournament_keeps_its_chips_and_seats_and_ends_with_the_pool_paid(seed, players):
    rng = random.Random(seed)
    terms = Terms(
        buy_in=rng.choice([0, 7, 100]),
        lineup=Lineup.BASEBALL if players in (9, 25) else any_lineup(rng),
        structure=rng.choice(list(Structure)) if players < 100 else Structure.NO_LIMIT,
        seats=200,
        minutes=rng.choice([10, 30, 100]),
        re_entry=rng.random() < 0.5,
        added=rng.choice([0, 11]),
    )
    play = Play(terms, seed, wildly(rng))
    play.enter(*range(1, players + 1))
    if players < terms.seats:
        play.ask(ask.Start())
    for _ in range(50_000):
        check(play)
        meddle(play, rng) if rng.random() < 0.03 else play.advance()
        if play.view.is_over:
            break
    tournament = play.tournament
    ranks = sorted(tournament.ranks().values())
    assert play.view.is_over
    assert all(each.out for each in tournament.entrants)
    assert all(rank == ranks.index(rank) + 1 for rank in ranks)
    assert (tournament.paid_out, sum(gains(play).values())) == (tournament.pool, terms.added)
