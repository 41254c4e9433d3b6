"""What a hint's reason claims is true of its spot, and of the figures that it shows."""

import random
from functools import cache
from itertools import filterfalse, product

import pytest

from bot.opponents.advice import Assessment, Motive, Play, pot_in_reach
from bot.opponents.bounds import least_share, most_share
from bot.opponents.certainty import Certainty
from bot.opponents.draws import find_outs, is_live
from bot.opponents.expert import choices, policy
from bot.opponents.hints import Outweighed, hint, hint_from
from bot.opponents.levels import Level, has_expert
from bot.opponents.prices import contenders, is_big_call, may_win_at_once
from bot.opponents.rest_of_betting import ends_the_betting, later_streets_have_betting, others_have_to_act
from bot.opponents.review import judge
from bot.opponents.rivals import TableNotes
from bot.opponents.strategy import decide
from bot.poker.actions import ALL_IN, CALL, FOLD, MIN_RAISE, Intent
from bot.poker.cards import DECK
from bot.poker.games import Game
from bot.poker.hand import act, advance, start
from bot.poker.redaction import player_view
from bot.poker.rules import THIRD, Rules, Structure
from bot.poker.view import PastAction, Phase
from bot.ui.screens.table.hints import hint_text, review_text
from bot.ui.text.words import LANGUAGES, Words
from tests.opponents.situations import situation
from tests.poker.made_games import some_made_games

NO_LIMIT = Rules(Game.STUD, Structure.NO_LIMIT)


def hand_of_spots(rules, rng):
    """Loose players with unequal stacks, who now and then wager all that they may."""
    stacks = [rng.choice((25, 90, 400, 400, 3000)) for _ in range(rng.randint(2, 5))]
    hand, deck = start(rules, stacks), tuple(rng.sample(DECK, len(DECK)))
    while hand.phase is not Phase.OVER:
        if hand.actor is None:
            hand = advance(hand, deck)
            continue
        yield (view := player_view(hand, hand.actor))
        options = view.hand.options
        wagers = [MIN_RAISE] * 4 * bool(options.totals) + [ALL_IN] * (options.all_in_total in options.totals)
        hand = act(hand, hand.actor, rng.choice([CALL] * 9 + [FOLD] * options.can_fold + wagers))


@cache
def views(hands):
    """Each game with an expert in every structure, and the others in any."""
    rng, others = random.Random(11), [*filterfalse(has_expert, Game), *some_made_games(4)]
    tables = [*product(filter(has_expert, Game), Structure)] * 2 * hands
    tables += [(game, rng.choice(list(Structure))) for game in others * hands]
    found = [view for table in tables for view in hand_of_spots(Rules(*table), rng)]
    return [(view, TableNotes(tournament=rng.random() < 0.3)) for view in found]


@cache
def spots(hands):
    return [(view, notes, hint(view, notes)) for view, notes in views(hands)]


def erratic_network(inputs):
    rng = random.Random(repr(inputs))
    return [rng.gauss(0, 2) for _ in range(choices.OUTPUTS)]


def rivals(view):
    return [seat for seat in view.hand.live if seat != view.seat]


def even(view):
    return 100 // (1 + len(contenders(view)))


def outs(view):
    return find_outs(view.hand.rules.game, view.playable_cards).drawing


def drawing(view):
    return is_live(outs(view), {*view.playable_cards, *view.hand.seen_cards})


def at_once(view, given):
    return may_win_at_once(view, given.action) and not any(seat.all_in for seat in view.hand.seats)


def calls(given, *, covered):
    return given.action == CALL and (given.chance >= given.needed) == covered


def folds(given, *, covered):
    return given.action == FOLD and (given.chance >= given.needed) == covered


def unraised(view):
    return view.hand.street == THIRD and max(seat.bet for seat in view.hand.seats) <= 5


CLAIMS = {
    Motive.VALUE: lambda view, given: given.action.intent is Intent.RAISE and given.chance >= even(view),
    Motive.PRESSURE: lambda view, given: at_once(view, given) and given.chance >= 0.7 * even(view),
    Motive.STEAL: lambda view, given: at_once(view, given) and unraised(view),
    Motive.BLUFF: lambda view, given: at_once(view, given) and given.chance < even(view),
    Motive.SEMI_BLUFF: lambda view, given: at_once(view, given) and drawing(view),
    Motive.ODDS: lambda view, given: calls(given, covered=True),
    Motive.DRAW: lambda view, given: calls(given, covered=True) and drawing(view),
    Motive.FREE_CARD: lambda view, given: not view.hand.options.cost and given.action.intent is Intent.CHECK,
    Motive.FORCED: lambda view, given: not view.hand.options.can_fold and given.action == CALL,
    Motive.WEAK_START: lambda view, given: view.hand.street == THIRD and given.chance < even(view),
    Motive.DEAD_CARDS: lambda view, given: folds(given, covered=False) and outs(view) and not drawing(view),
    Motive.BEHIND: lambda view, given: folds(given, covered=False),
    Motive.DRIVES_OUT: lambda view, given: may_win_at_once(view, given.action) and not at_once(view, given),
    Motive.UNBEATABLE: lambda view, given: given.chance == 100 and least_share(view) == 1,
    Motive.SURE_SHARE: lambda view, given: calls(given, covered=True) and least_share(view) > 0,
    Motive.TOO_GOOD_TO_FOLD: lambda view, given: calls(given, covered=True) and given.chance >= 50,
    Motive.BEATEN: lambda view, given: folds(given, covered=False) and most_share(view, rivals(view)) < 1,
    Outweighed.LATER_BETS: lambda view, given: (
        folds(given, covered=True) and later_streets_have_betting(view)
    ),
    Outweighed.OTHERS_TO_ACT: lambda view, given: folds(given, covered=True) and others_have_to_act(view),
    Outweighed.SURVIVAL: lambda view, given: folds(given, covered=True) and len(view.hand.seats) > 2,
    Outweighed.LATER_WINNINGS: lambda view, given: (
        calls(given, covered=False) and later_streets_have_betting(view)
    ),
    Outweighed.OTHERS_MAY_JOIN: lambda view, given: calls(given, covered=False) and others_have_to_act(view),
    Outweighed.KEEPS_RIVALS_IN: lambda view, given: given.chance >= 50 and not ends_the_betting(view),
    Outweighed.ONLY_BETTER_CALLS: lambda view, given: given.chance >= 50 and ends_the_betting(view),
    Outweighed.ESTIMATE: lambda view, given: (
        ends_the_betting(view) and (calls(given, covered=False) or folds(given, covered=True))
    ),
}
SIZES = [1, pytest.param(12, marks=pytest.mark.long)]


@pytest.mark.parametrize("hands", SIZES)
def test_each_reasons_claim_holds_in_its_spot(hands):
    assert set(CLAIMS) == {*Motive, *Outweighed}
    for view, _, given in spots(hands):
        assert CLAIMS[given.outweighed or given.motive](view, given), (view.hand, view.cards, given)
    assert len({given.outweighed or given.motive for *_, given in spots(hands)}) >= len(CLAIMS) / 2


@pytest.mark.parametrize("hands", SIZES)
def test_the_claims_and_the_price_hold_whatever_the_network_says(hands, monkeypatch):
    monkeypatch.setattr(policy, "shipped", lambda *_, **__: erratic_network)
    for view, notes in views(hands):
        if has_expert(view.hand.rules.game):
            given = hint(view, notes)
            assert CLAIMS[given.outweighed or given.motive](view, given), (view.hand, view.cards, given)
            assert not (is_big_call(view) and calls(given, covered=False))


@pytest.mark.parametrize("hands", SIZES)
def test_nobody_calls_off_a_stack_at_worse_than_the_pots_price(hands):
    rng, big = random.Random(1), [each for each in spots(hands) if is_big_call(each[0])]
    assert sum(view.hand.options.cost == view.hand.options.stack for view, *_ in big) > 10
    for view, notes, given in big:
        cost, advice = view.hand.options.cost, decide(view, rng.choice(list(Level)), rng, notes)
        price = cost / (pot_in_reach(view) + cost)
        assert advice.action != CALL or advice.chance >= price
        assert CALL not in [play.action for play in given.plays] or given.chance >= round(100 * price)


@pytest.mark.parametrize("hands", SIZES)
def test_the_review_finds_no_fault_with_what_the_expert_plays(hands):
    rng, beyond_the_hint = random.Random(2), 0
    for view, notes, given in spots(hands):
        tries = 4 if has_expert(view.hand.rules.game) and not is_big_call(view) else 1
        for action in {decide(view, Level.EXPERT, rng, notes).action for _ in range(tries)}:
            if action != given.action:
                beyond_the_hint += action.intent not in [play.action.intent for play in given.plays]
                assert not judge(PastAction(view, action), notes).doubt
    assert beyond_the_hint


def test_nobody_bluffs_two_raisers_who_get_twenty_to_one():
    script = "crrrrcc rrrrcc rcrr"
    for ours in ("Ts2d Tc 4h 6s", "9s9d Tc 2h Th", "KsTd Tc 2h 3h"):
        view = situation(Game.RAZZ, ours, ["8d 5c 7h", "Ad 3c 7s"], script)
        assert not may_win_at_once(view, MIN_RAISE)
        assert Intent.RAISE not in {play.action.intent for play in hint(view).plays}


def worded(view, action, chance):
    """The hint, if the expert would take this action and gives itself this chance."""
    thought = Assessment((Play(action, 1.0, Motive.BEHIND if action == FOLD else Motive.ODDS),), chance, 1)
    given = hint_from(view, TableNotes(), Certainty(view, chance).applied_to(thought))
    return hint_text(Words(), given, view.hand.options)


def test_queen_high_that_calls_a_tiny_bet_is_not_too_good_to_fold():
    view = situation(NO_LIMIT, "QsJd 2c 9d 8h 7d 3h", ["Ts 4d 7c 2h"], "cpc pc cc cc r")
    text = worded(view, FOLD, 0.07)
    assert "**Call 5**: the price is right" in text
    assert "**7%** of showdowns; the pot odds ask 1%" in text


def test_a_small_call_just_short_of_its_price_says_so():
    view = situation(Game.STUD, "QsJd 2c 9d 8h 7d 3h", ["Ts 4d 7c 2h"], "crc rc rc rrc r")
    text = worded(view, CALL, 0.09)
    assert "**Call 20**: against the odds" in text
    assert "**9%** of showdowns; the pot odds ask 10%" in text


@pytest.mark.parametrize(("chance", "advice"), [(0.33, "**Fold**: the price is too high"), (0.45, "**Call")])
def test_an_all_in_is_called_only_at_its_price(chance, advice):
    view = situation(NO_LIMIT, "9s9d 2c 4h", ["8s Kd"], "cpc a", [1400, 1400])
    text = worded(view, CALL, chance)
    assert advice in text
    assert "the pot odds ask 42%" in text


def test_half_a_stack_is_not_called_cheap():
    view = situation(NO_LIMIT, "9s9d 2c 4h", ["8s Kd"], "cpc p", [680, 3000])
    assert "**Fold**: the odds suffice for now, but the bets to come" in worded(view, FOLD, 0.3)


def test_a_rival_who_is_all_in_for_little_does_not_decide_a_big_call():
    view = situation(
        NO_LIMIT, "AsAd 2c Ac Kd Kh 3h", ["9c 9d 9h 9s", "8s 4d 7c Jh"], "ccc cc cc pc a", [500, 6, 500]
    )
    assert hint(view).chance > 70
    assert FOLD not in {hint(view).action, *(decide(view, level, random.Random(1)).action for level in Level)}


@pytest.mark.parametrize(
    ("rivals", "more"), [(1, ""), (2, " and one more player"), (3, " and 2 more players")]
)
def test_a_review_counts_every_rival_who_is_still_in(rivals, more):
    view = situation(Game.STUD, "2c7d 9h", ["3c", "Kd", "As"][:rivals], "c" * rivals)
    found = judge(PastAction(view, FOLD))
    assert review_text(Words(), found, Game.STUD).splitlines()[0].rpartition("`")[2] == more
    for language in LANGUAGES:
        spot = review_text(Words(language), found, Game.STUD).splitlines()[0]
        assert spot.endswith("`") == (rivals == 1)


def test_a_chance_that_leaves_out_a_rival_says_so():
    left_out = 0
    for view, _, given in spots(1):
        fewer = contenders(view) != rivals(view)
        assert ("not counting those yet to call" in hint_text(Words(), given, view.hand.options)) == fewer
        left_out += fewer
    assert left_out


@pytest.mark.parametrize(("stack", "call"), [(1400, "**Call 1,394 (all-in)**"), (3000, "**Call 1,394**")])
def test_a_call_that_takes_the_last_chip_says_so(stack, call):
    view = situation(NO_LIMIT, "9s9d 2c 4h", ["8s Kd"], "cc a", [stack, 1400])
    assert call in worded(view, CALL, 0.9)
    assert f"You chose {call}" in review_text(Words(), judge(PastAction(view, CALL)), Game.STUD)
