"""No level and no hint goes against what the cards in view prove."""

import random
from functools import cache
from itertools import combinations

import pytest

from bot.opponents.bounds import least_share, most_share
from bot.opponents.hints import hint
from bot.opponents.levels import Level
from bot.opponents.sampling import hidden_count, unseen_cards
from bot.opponents.strategy import decide
from bot.poker.actions import ALL_IN, CALL, FOLD, Action, Intent
from bot.poker.cards import DECK, rank_of, suit_of
from bot.poker.games import Game
from bot.poker.hand import act, advance, start
from bot.poker.holding import pot_shares
from bot.poker.redaction import player_view
from bot.poker.rules import Rules, Structure
from tests.opponents.situations import situation
from tests.poker.made_games import some_made_games

STUD, HI_LO = (Rules(game, Structure.NO_LIMIT) for game in (Game.STUD, Game.HI_LO))


def everyones_advice(view):
    """Each level's action and chance, and the hint's."""
    given, advices = hint(view), [decide(view, level, random.Random(1)) for level in Level]
    return [(each.action, each.chance) for each in advices] + [
        (play.action, given.chance / 100) for play in given.plays
    ]


def test_a_royal_flush_is_sure_to_beat_open_quads():
    view = situation(STUD, "AsKs Qs Js Ts 3d 4d", ["9c 9d 9h 9s"], "cc cc cc cc a")
    assert set(everyones_advice(view)) == {(CALL, 1.0)}


def test_aces_full_does_not_call_all_in_for_one_card_against_open_quads():
    view = situation(STUD, "AsAd Ac Kd Kc 3d", ["9c 9d 9h 9s"], "cc cc cc a")
    assert all(action == FOLD and chance < 0.03 for action, chance in everyones_advice(view))


def test_a_sure_half_is_never_folded():
    view = situation(HI_LO, "As2d 3c 4d 7h Jd Qd", ["Kc Kd Kh Ks"], "cc cc cc cc a")
    assert set(everyones_advice(view)) == {(CALL, 0.5)}


def test_a_pair_is_not_folded_for_a_hundredth_of_the_pot():
    view = situation(STUD, "5s5d 2c 9d Jh Qd 3h", ["As Kd 7c 8h"], "cpc cc cc cc r")
    assert (view.hand.options.cost, view.hand.pot) == (5, 447)
    assert FOLD not in dict(everyones_advice(view))


def called_to_the_last_street(game, deck):
    hand = start(Rules(game, Structure.NO_LIMIT), [1000, 1000])
    while hand.actor is None or hand.street < game.traits.last_street:
        hand = advance(hand, deck) if hand.actor is None else act(hand, hand.actor, CALL)
    return hand


def remarkable_cards(rng):
    """The whole deck, led by cards of few ranks, by a run in one suit, by low cards, or by any."""
    ranks, suit, top = rng.sample(range(2, 15), 13), rng.randrange(4), rng.randint(6, 14)
    order = rng.choice(
        [
            lambda card: ranks.index(rank_of(card)),
            lambda card: (suit_of(card) != suit, (top - rank_of(card)) % 13),
            lambda card: (suit_of(card) != (rank_of(card) + suit) % 4, rank_of(card, ace_low=True)),
            lambda card: 0,
        ]
    )
    return sorted(rng.sample(DECK, len(DECK)), key=order)


def extreme_spot(game, rng):
    """Two remarkable hands on the last street, and a tiny bet or an all-in."""
    placed = {}
    # A card of the unshuffled deck is also its own place in the deck.
    for places in (seat.cards for seat in called_to_the_last_street(game, DECK).seats):
        cards = [card for card in remarkable_cards(rng) if card not in placed.values()]
        placed |= zip(rng.sample(places, len(places)), cards, strict=False)
    rest = (card for card in rng.sample(DECK, len(DECK)) if card not in placed.values())
    hand = called_to_the_last_street(game, tuple(placed[at] if at in placed else next(rest) for at in DECK))
    hand = act(hand, hand.actor, rng.choice([ALL_IN, Action(Intent.RAISE)]))
    return player_view(hand, hand.actor)


def shares_against_every_holding(view):
    game, rival = view.hand.rules.game, 1 - view.seat
    board, holes = view.hand.holding(rival), combinations(unseen_cards(view), hidden_count(view, rival))
    return {pot_shares(game, [view.holding, board.adding(hole)])[0] for hole in holes}


@cache
def extreme_spots(game, count):
    """Of many, those in which the bounds claim the most. The long run adds ordinary ones."""
    rng = random.Random(game)
    views = (extreme_spot(game, rng) for _ in range(20 * count))
    # Every holding is tried, which takes too long with more hole cards.
    views = [view for view in views if hidden_count(view, 1 - view.seat) <= 3]
    lucky = sorted(views, key=least_share, reverse=True)
    doomed = sorted(views, key=lambda view: most_share(view, [1 - view.seat]))
    return [*lucky[:count], *doomed[:count], *views[: count - 1]]


@pytest.mark.parametrize("count", [1, pytest.param(25, marks=pytest.mark.long)])
@pytest.mark.parametrize("game", [*Game, *some_made_games(10)])
def test_all_advice_stays_within_what_every_holding_gives(game, count):
    for view in extreme_spots(game, count):
        shares, options = shares_against_every_holding(view), view.hand.options
        assert least_share(view) <= min(shares) <= max(shares) <= most_share(view, [1 - view.seat])
        # Where the lowest hole card is wild, the bound is a cheap one that supposes the worst.
        if len(game.rankings) == 1 and not game.traits.low_hole_wild:
            assert least_share(view) == min(shares)
        odds = options.cost / (options.pot + options.cost)
        for action, chance in everyones_advice(view):
            assert min(shares) - 0.011 <= chance <= max(shares) + 0.011
            assert min(shares) < odds if action == FOLD else max(shares) >= odds or action != CALL


def test_the_extreme_spots_include_sure_wins_and_sure_losses():
    views = [view for game in Game for view in extreme_spots(game, 1)]
    assert sum(least_share(view) == 1 for view in views) >= len(Game) / 2
    assert sum(most_share(view, [1 - view.seat]) == 0 for view in views) >= len(Game) / 3
