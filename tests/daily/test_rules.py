"""The daily deal's rules, with no storage and no Discord."""

import time
from dataclasses import replace
from datetime import UTC, date, datetime
from itertools import count

import pytest

from bot.daily import attempt as rules
from bot.daily import choosing, scoring
from bot.daily.attempt import Attempt, Deals
from bot.daily.choosing import choose_deals
from bot.daily.days import DEALS, GAMES, SEAT, STACK, game_of, next_day
from bot.daily.deal import line_of, replay, replies_in
from bot.daily.experts import expert, played_by, replies_to
from bot.daily.scoring import Score
from bot.poker.actions import CALL, FOLD, MIN_RAISE, Action, Intent
from bot.poker.betting import options
from bot.poker.events import Acted
from bot.poker.games import Game
from tests.daily.playing import call, fold, wager


def by(choose):
    return lambda view, _rng: choose(view.hand.options)


def moment(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


@pytest.mark.parametrize("game", GAMES)
def test_a_seat_gets_the_same_cards_whoever_folds_and_every_deal_starts_level(game):
    lengths = set()
    for deal in choose_deals("seed", game)[:3]:
        assert len({card for held in deal.cards for card in held}) == 28
        for choose in (fold, call, wager):
            hand = played_by(by(choose), deal)
            assert hand.starting_stacks == (STACK,) * 4
            assert all(held == due[: len(held)] for held, due in zip(hand.cards, deal.cards, strict=True))
            lengths.add(tuple(map(len, hand.cards)))
    assert len(lengths) > 2


def test_no_betting_can_empty_a_stack():
    paired = replace(
        choose_deals("seed", Game.STUD)[0], cards=tuple(tuple(range(at, at + 7)) for at in (2, 10, 18, 26))
    )
    line = ()
    while (hand := replay(paired, line)).actor is not None:
        totals = options(hand).totals
        line += (Action(Intent.RAISE, totals[-1]) if totals else CALL,)
    assert [seat.paid for seat in hand.seats] == [361] * 4
    assert not any(event.all_in for event in hand.events if isinstance(event, Acted))


@pytest.mark.parametrize("game", GAMES)
def test_the_replies_are_the_same_on_a_machine_of_any_speed(game, monkeypatch):
    deal = choose_deals("seed", game)[0]
    usual = played_by(by(wager), deal)
    for clock in ("thread_time", "process_time"):
        monkeypatch.setattr(time, clock, count(step=1000).__next__)
    assert played_by(by(wager), deal) == usual


def test_playing_as_the_expert_did_meets_the_replies_that_it_met():
    for deal in choose_deals("seed", Game.RAZZ)[:3]:
        events, line = played_by(expert, deal).events, ()
        while True:
            assert replies_to(deal, line) == replies_in(events, line)
            line += replies_in(events, line)
            if line == line_of(events):
                break
            line += (line_of(events)[len(line)],)
        assert replies_in(events, (FOLD,) * 9) is None


def test_deals_are_chosen_by_the_players_first_three_cards_alone(monkeypatch):
    usual, shuffled = choose_deals("seed", Game.STUD), choosing._shuffled

    def with_the_rest_reversed(seed, game):
        deal = shuffled(seed, game)
        own, *others = deal.cards
        return replace(deal, cards=(own[:3] + own[:2:-1], *(held[::-1] for held in others)))

    monkeypatch.setattr(choosing, "_shuffled", with_the_rest_reversed)
    assert [deal.seed for deal in choose_deals("seed", Game.STUD)] == [deal.seed for deal in usual]


@pytest.mark.parametrize("game", GAMES)
def test_the_expert_plays_about_six_deals_of_eight(game):
    played = 0
    for deal in (deal for seed in "abcd" for deal in choose_deals(seed, game)):
        record = played_by(expert, deal)
        played += len(record.cards[SEAT]) > 3 or record.finishing_stacks[SEAT] > STACK
    assert 5 <= played / 4 <= 7.25


def test_another_seed_gives_other_deals():
    assert not {deal.cards for deal in choose_deals("a", Game.STUD)} & {
        deal.cards for deal in choose_deals("b", Game.STUD)
    }


def test_a_tap_counts_only_for_the_decision_that_it_names():
    deals = Deals(choose_deals("seed", Game.STUD), ())
    begun = rules.with_replies(deals, Attempt(), replies_to(deals.deals[0], ()))
    turn = len(rules.own_view(deals, begun).hand.events)
    assert rules.with_action(deals, begun, 0, turn, CALL).line == (*begun.line, CALL)
    assert rules.with_action(deals, begun, 0, turn - 1, CALL) is None
    assert rules.with_action(deals, begun, 1, turn, CALL) is None
    assert rules.with_next_deal(begun, 0) is None


def test_a_line_that_another_engine_allowed_goes_on_from_its_last_legal_action():
    deals = Deals(choose_deals("seed", Game.STUD), ())
    opening = replies_to(deals.deals[0], ())
    stalled = rules.awaiting_replies(deals, Attempt(0, (*opening, MIN_RAISE, Action(Intent.RAISE, 77))))
    assert len(stalled.line) == len(opening) + 1
    assert rules.awaiting_replies(deals, Attempt(0, opening)) is None


def test_the_games_take_turns():
    assert {game_of(day) for day in range(100, 103)} == {Game.STUD, Game.RAZZ, Game.HI_LO}


@pytest.mark.parametrize(
    ("now", "zone", "latest", "day", "ends"),
    [
        ("2027-01-05 23:30", "Europe/Oslo", "2027-01-05", "2027-01-06", "2027-01-06 23:00"),
        ("2027-03-28 10:00", "Europe/Oslo", "2027-01-05", "2027-03-28", "2027-03-28 22:00"),
        ("2027-01-06 00:10", "America/New_York", "2027-01-05", "2027-01-06", "2027-01-07 05:00"),
    ],
)
def test_a_day_ends_at_the_servers_midnight_and_no_date_comes_twice(now, zone, latest, day, ends):
    following = next_day(moment(now), zone, date.fromisoformat(latest).toordinal())
    assert following == (date.fromisoformat(day).toordinal(), moment(ends))


def test_neither_one_lucky_day_nor_one_missed_day_decides_a_season():
    assert [scoring.points(total, 30) for total in (30, 80, -20, 5000, -5000)] == [50, 60, 40, 100, 0]
    missed_one, lucky_once = [55] * 11, [45] * 11 + [scoring.points(5000, 0)]
    assert [scoring.season_points(each, 12) for each in (missed_one, lucky_once)] == [640, 595]
    assert scoring.season_points([100], 12) == 100 + 3 * 35


def test_wild_results_earn_no_more_than_steady_ones():
    assert scoring.season_points([0, 100] * 6, 12) == scoring.season_points([50] * 12, 12)


def test_places_streaks_and_the_most_dividing_deal():
    level = (0,) * (DEALS - 3)
    scores = [Score(1, (5, 90, 0, *level)), Score(2, (5, 80, 10, *level)), Score(3, (5, 90, -40, *level))]
    assert [(place, score.player_id) for place, score in scoring.ranking(scores)] == [(1, 1), (1, 2), (3, 3)]
    assert (scoring.most_dividing(scores), scoring.most_dividing(scores[:1])) == (2, None)
    assert [scoring.streak({1, 3, 4, 5}, day) for day in (1, 2, 4, 5)] == [1, 0, 2, 3]
