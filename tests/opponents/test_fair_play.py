"""Whatever the table, the advice is legal, repeatable, bounded and blind to hidden cards."""

import random
from dataclasses import replace
from itertools import count, product
from types import SimpleNamespace

import pytest

from bot.opponents import equity
from bot.opponents.advice import Motive
from bot.opponents.expert import features
from bot.opponents.expert.policy import assess
from bot.opponents.expert.situation import GAMES, read_situation
from bot.opponents.levels import Level
from bot.opponents.rivals import HABITS, TableNotes, Tendencies
from bot.opponents.strategy import decide
from bot.poker.actions import CALL, MIN_RAISE, Intent, Move
from bot.poker.betting import options
from bot.poker.cards import DECK, up_cards
from bot.poker.games import Game
from bot.poker.house_rules import PRESETS
from bot.poker.redaction import player_view
from bot.poker.rules import Rules, Stakes, Structure
from tests.opponents.situations import situation, turns

STAKES = (Stakes(), Stakes(0, 1, 2, 4, 1), Stakes(50, 10, 20, 20, 200))
WAGER = {Move.BET, Move.COMPLETE, Move.RAISE}
MOVES = {
    **dict.fromkeys((Motive.VALUE, Motive.PRESSURE, Motive.STEAL, Motive.BLUFF, Motive.SEMI_BLUFF), WAGER),
    **dict.fromkeys((Motive.ODDS, Motive.DRAW), frozenset({Move.CALL, Move.BRING_IN})),
    **dict.fromkeys((Motive.WEAK_START, Motive.DEAD_CARDS, Motive.BEHIND), frozenset({Move.FOLD})),
    Motive.UNBEATABLE: WAGER,
    **dict.fromkeys((Motive.SURE_SHARE, Motive.TOO_GOOD_TO_FOLD), frozenset({Move.CALL})),
    Motive.BEATEN: {Move.FOLD},
    Motive.FREE_CARD: {Move.CHECK},
    Motive.FORCED: {Move.BRING_IN},
}


def check_advice(hand, level, rng, notes=None):
    advice, offered = decide(player_view(hand, hand.actor), level, rng, notes), options(hand)
    move, _ = offered.resolve(advice.action)
    assert move in MOVES[advice.motive]
    assert (advice.action.to is not None) == (advice.action.intent is Intent.RAISE)
    assert offered.cost or move is not Move.FOLD
    assert 0 <= advice.chance <= 1
    assert advice.pot_odds * (offered.pot + offered.cost) == pytest.approx(offered.cost)


@pytest.mark.parametrize(("game", "structure"), list(product(Game, Structure)))
def test_advice_is_legal_under_any_rules_and_stacks(game, structure):
    rng = random.Random(f"{game} {structure}")
    for house in PRESETS.values() if game in GAMES else [rng.choice(list(PRESETS.values()))]:
        players = rng.randint(2, game.traits.most_players)
        stacks = [rng.choice((1, 3, 8, 27, 60, 400, 10**9)) for _ in range(players)]
        for hand in turns(Rules(game, structure, rng.choice(STAKES), house), stacks, rng):
            check_advice(hand, rng.choice(list(Level)), rng)


@pytest.mark.parametrize(("game", "structure"), list(product(GAMES, Structure)))
def test_the_expert_is_legal_under_every_house_rule_stake_and_note(game, structure):
    rng = random.Random(f"expert {game} {structure}")
    for house, stakes in zip(PRESETS.values(), STAKES * 2, strict=True):
        stacks = [rng.choice((1, 3, 8, 27, 60, 400, 10**9)) for _ in range(rng.randint(2, 8))]
        extreme = Tendencies((100.0,) * HABITS, tuple(rng.choice((-100.0, 100.0)) for _ in range(HABITS)))
        notes = TableNotes((extreme,) * rng.randint(0, len(stacks)), tournament=rng.random() < 0.5)
        for hand in turns(Rules(game, structure, stakes, house), stacks, rng):
            check_advice(hand, Level.EXPERT, rng, notes)
            for play in assess(player_view(hand, hand.actor), notes).plays:
                assert options(hand).resolve(play.action)[0] in MOVES[play.motive]


@pytest.mark.parametrize("game", GAMES)
def test_eight_players_who_never_fold_reach_the_common_card(game):
    rng = random.Random(1)
    hands = list(turns(Rules(game), [1000] * 8, rng, actions=(CALL,)))
    assert hands[-1].common is not None
    for hand, level in product(hands[7::8], Level):
        check_advice(hand, level, rng)


def with_unseen_cards_swapped(hand, rng):
    seen = {*hand.seats[hand.actor].cards, *(card for seat in hand.seats for card in seat.board), hand.common}
    spare = [card for card in DECK if card not in seen]
    rng.shuffle(spare)
    seats = [
        replace(seat, cards=tuple(card if card in seen else spare.pop() for card in seat.cards))
        for seat in hand.seats
    ]
    return replace(hand, seats=tuple(seats))


@pytest.mark.parametrize(("game", "level"), sorted({*product(GAMES, Level), *product(Game, [Level.HARD])}))
def test_swapping_every_unseen_card_changes_nothing(game, level):
    rng = random.Random(2)
    for hand in list(turns(Rules(game), [1000] * 3, rng, actions=(CALL, CALL, MIN_RAISE)))[::3]:
        swapped = with_unseen_cards_swapped(hand, rng)
        assert swapped.seats != hand.seats
        assert [up_cards(seat.cards, seat.faces) for seat in swapped.seats] == [
            seat.board for seat in hand.seats
        ]
        first, second = (
            decide(player_view(each, hand.actor), level, random.Random(3)) for each in (hand, swapped)
        )
        assert first == second


def test_the_cut_off_ends_the_thinking_with_a_legal_answer(monkeypatch):
    view = situation(Game.STUD, "AsAd Kc", ["2d"], "c")
    imagined, real = [], equity.run_outs
    monkeypatch.setattr(equity, "run_outs", lambda *args: (imagined.append(1) or end for end in real(*args)))
    decide(view, Level.HARD, random.Random(0))
    unhurried = len(imagined)
    imagined.clear()

    monkeypatch.setattr(equity, "time", SimpleNamespace(thread_time=count().__next__))
    view.hand.options.resolve(decide(view, Level.HARD, random.Random(0)).action)
    assert 0 < len(imagined) < unhurried / 10


@pytest.mark.parametrize("game", GAMES)
def test_every_input_of_the_expert_is_written_exactly_once(game, monkeypatch):
    written, real = [], features.write_features

    class Recording(list):
        def __setitem__(self, place, value):
            written.append(place)
            super().__setitem__(place, value)

    monkeypatch.setattr(features, "write_features", lambda out, *rest: real(Recording(out), *rest))
    inputs = read_situation(
        situation(game, "AsAd 7c", ["7d"], "c" * (game is Game.RAZZ)), TableNotes()
    ).inputs
    assert sorted(written) == list(range(len(inputs)))


def test_a_seat_that_is_not_on_turn_gets_no_advice():
    view = situation(Game.STUD, "AsAd Kc", ["2d"], "c")
    with pytest.raises(ValueError, match="not the turn"):
        decide(replace(view, seat=1), Level.HARD, random.Random(0))
