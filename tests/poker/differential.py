"""Random hands played on our engine and on PokerKit at once, and compared at every decision.

    python -m tests.poker.differential --hands 100000

Where PokerKit is known to depart from our rules, the players steer clear if they can, and otherwise the
hand is set aside. `test_pokerkit_exclusions.py` covers each of those cases.
"""

import argparse
import random
import warnings
from collections import Counter
from dataclasses import dataclass, field
from itertools import count, product

import pokerkit
from pokerkit import Automation, BettingStructure, Opening

from bot.poker.actions import CALL, FOLD, Action, Intent, Move, Options
from bot.poker.betting import options
from bot.poker.cards import DECK, Cards, to_codes
from bot.poker.dealing_order import needs_common_card, next_cards
from bot.poker.events import Awarded, Opened
from bot.poker.games import Game
from bot.poker.hand import act, advance, start
from bot.poker.house_rules import HouseRules
from bot.poker.ranking import NO_HAND, eight_low_score
from bot.poker.rules import Rules, Stakes, Structure
from bot.poker.state import Hand
from bot.poker.view import Phase

# Half of it still divides among any number of players up to eight, so there are no odd chips.
UNIT = 1680
MOST_DISAGREEMENTS = 10

_HAND_TYPES = {
    Game.STUD: (pokerkit.StandardHighHand,),
    Game.RAZZ: (pokerkit.RegularLowHand,),
    Game.HI_LO: (pokerkit.StandardHighHand, pokerkit.EightOrBetterLowHand),
    Game.HI_LO_ANY: (pokerkit.StandardHighHand, pokerkit.RegularLowHand),
    Game.FIVE_CARD: (pokerkit.StandardHighHand,),
}
COMBINATIONS = tuple(product(_HAND_TYPES, Structure))
_BY_HAND = (Automation.CARD_BURNING, Automation.HOLE_DEALING, Automation.BOARD_DEALING)
_AUTOMATIONS = tuple(set(Automation) - {*_BY_HAND, Automation.HOLE_CARDS_SHOWING_OR_MUCKING})


class Excluded(Exception):
    """The hand ran into a case in which PokerKit is no oracle."""


class Disagreement(AssertionError):
    pass


@dataclass
class Tally:
    compared: Counter[str] = field(default_factory=Counter)
    excluded: Counter[str] = field(default_factory=Counter)
    disagreements: list[str] = field(default_factory=list)


def oracle_for(rules: Rules, stacks: list[int]) -> pokerkit.State:
    stakes, razz = rules.stakes, rules.game in (Game.RAZZ, Game.HI_LO_ANY)
    sizes, cap = [stakes.small_bet] * 2 + [stakes.big_bet] * 3, 4
    if rules.structure.big_bet:
        sizes, cap = [stakes.min_bet] * 5, None
    door, board = (Opening.HIGH_CARD, Opening.LOW_HAND) if razz else (Opening.LOW_CARD, Opening.HIGH_HAND)
    faces = [(False, False, True), (True,), (True,), (True,), (False,)]
    if rules.game is Game.FIVE_CARD:
        faces = [(False, True), (True,), (True,), (True,)]
    streets = tuple(
        pokerkit.Street(at > 0, faces[at], 0, False, board if at else door, sizes[at], cap)
        for at in range(len(faces))
    )
    return pokerkit.State(
        _AUTOMATIONS,
        pokerkit.Deck.STANDARD,
        _HAND_TYPES[rules.game],
        streets,
        BettingStructure[rules.structure.name],
        True,
        stakes.ante,
        0,
        stakes.bring_in,
        stacks,
        len(stacks),
    )


def compare_hand(seed: int, game: Game, structure: Structure) -> Counter[str]:
    """Counts what the hand covered. Raises `Disagreement` or `Excluded`."""
    chance = random.Random(seed)
    bring_in = chance.randint(1, 2)
    small = bring_in * chance.randint(2, 4)
    stakes = Stakes(*(UNIT * units for units in (chance.randint(1, 2), bring_in, small, 2 * small, small)))
    rules = Rules(game, structure, stakes, HouseRules(open_pair=False))
    depth = chance.choice([20, 60, 200, 2000])
    stacks = [UNIT * chance.randint(1, depth) for _ in range(chance.randint(2, 8))]
    deck, looseness = tuple(chance.sample(DECK, len(DECK))), chance.choice([0.6, 0.85, 1.0])
    hand, oracle, covered = start(rules, stacks), oracle_for(rules, stacks), Counter(hands=1)
    while hand.phase is not Phase.OVER:
        if hand.phase is Phase.BETTING:
            offered = options(hand)
            _agree(seed, _our_decision(offered), _their_decision(oracle))
            action = _choose(chance, hand, offered, looseness)
            _act(oracle, offered, action)
            hand = act(hand, offered.seat, action)
            covered["decisions"] += 1
        else:
            _agree(seed, None, oracle.actor_index)
            covered["showdowns"] += hand.phase is Phase.SHOWDOWN
            _advance(oracle, hand, deck)
            hand = advance(hand, deck)
            _check_bring_in(hand)
    _check_lows(hand)
    _agree(seed, (False, hand.stacks), (oracle.status, tuple(oracle.stacks)))
    covered["hands with side pots"] += sum(isinstance(event, Awarded) for event in hand.events) > 1
    covered["common cards"] += hand.common is not None
    return covered


def _agree(seed: int, ours: object, theirs: object) -> None:
    if ours != theirs:
        raise Disagreement(f"seed {seed}: we have {ours}, PokerKit has {theirs}")


def _our_decision(offered: Options) -> tuple:
    least, most = (offered.totals[0], offered.totals[-1]) if offered.totals else (None, None)
    if offered.stay is Move.BRING_IN:
        return offered.seat, "bring-in", offered.cost
    return offered.seat, offered.cost, least, most


def _their_decision(oracle: pokerkit.State) -> tuple:
    if oracle.can_post_bring_in():
        return oracle.actor_index, "bring-in", oracle.effective_bring_in_amount
    least = oracle.min_completion_betting_or_raising_to_amount
    most = oracle.max_completion_betting_or_raising_to_amount
    return oracle.actor_index, oracle.checking_or_calling_amount, least, most


def _choose(chance: random.Random, hand: Hand, offered: Options, looseness: float) -> Action:
    if offered.stay is Move.CALL and chance.random() > looseness:
        return FOLD
    big_bet = hand.rules.structure.big_bet
    if not offered.totals or chance.random() > 0.3 or (big_bet and offered.stay is Move.BRING_IN):
        return CALL
    totals = offered.totals[::UNIT]
    to = chance.choice([totals[0], totals[0], totals[-1], chance.choice(totals)])
    return CALL if _is_disputed_all_in(hand, to) else Action(Intent.RAISE, to)


def _is_disputed_all_in(hand: Hand, to: int) -> bool:
    betting, min_bet = hand.round, hand.rules.stakes.min_bet
    if not hand.rules.structure.big_bet:
        return to < betting.last_full + betting.step
    if not betting.wagers:
        return to < min_bet
    # Over a raised bring-in, PokerKit can take less than the minimum bet for a full raise.
    if hand.street == hand.rules.game.traits.first_street and to < betting.price + min_bet:
        return True
    # Once short all-ins add up to a full raise, it restarts its count for every player alike.
    return betting.last_full + betting.step <= to < betting.price + betting.step


def _act(oracle: pokerkit.State, offered: Options, action: Action) -> None:
    if action.intent is Intent.RAISE:
        oracle.complete_bet_or_raise_to(action.to)
    elif action.intent is Intent.FOLD:
        oracle.fold()
    elif offered.stay is Move.BRING_IN:
        oracle.post_bring_in()
    else:
        oracle.check_or_call()


def _advance(oracle: pokerkit.State, hand: Hand, deck: Cards) -> None:
    while oracle.showdown_indices:
        oracle.show_or_muck_hole_cards(True)
    if hand.phase is Phase.SHOWDOWN:
        return
    if oracle.can_burn_card("??"):
        oracle.burn_card("??")
    cards = next_cards(hand, deck)
    if needs_common_card(hand) != bool(any(oracle.board_dealing_counts)) and len(hand.seats) == 8:
        raise Excluded("deck short with seven or fewer left")
    if needs_common_card(hand):
        oracle.deal_board(to_codes(cards[0]))
    else:
        for seat, new in zip(hand.live, cards, strict=True):
            oracle.deal_hole(to_codes(new), seat)


def _check_bring_in(hand: Hand) -> None:
    opened = hand.events[-1]
    if isinstance(opened, Opened) and opened.brings_in:
        if opened.actor != opened.seat:
            raise Excluded("low card all-in for the ante")
        if hand.seats[opened.seat].stack < hand.rules.stakes.bring_in:
            raise Excluded("short bring-in")


def _check_lows(hand: Hand) -> None:
    if hand.rules.game is not Game.HI_LO:
        return
    lows = {seat for seat in hand.live if eight_low_score(hand.cards_of(seat)) != NO_HAND}
    pots = [event.claimants for event in hand.events if isinstance(event, Awarded)]
    if lows and any(len(claimants) > 1 and lows.isdisjoint(claimants) for claimants in pots):
        raise Excluded("side pot whose players have no low")


def run(hands: int, first_seed: int = 0, combinations: tuple = COMBINATIONS) -> Tally:
    """Play until this many hands have been compared to the end."""
    tally, seeds = Tally(), count(first_seed)
    with warnings.catch_warnings():
        # PokerKit shuffles a deck of its own, and warns when we name a card that it took for a burn.
        warnings.simplefilter("ignore", UserWarning)
        while tally.compared["hands"] < hands and len(tally.disagreements) < MOST_DISAGREEMENTS:
            game, structure = combinations[tally.compared["hands"] % len(combinations)]
            try:
                tally.compared += compare_hand(next(seeds), game, structure)
            except Excluded as case:
                tally.excluded[str(case)] += 1
            except Disagreement as disagreement:
                tally.disagreements.append(f"{game}, {structure}, {disagreement}")
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description="Compare the engine with PokerKit on random hands.")
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--game", type=Game, choices=list(_HAND_TYPES), action="append", help="default: all")
    arguments = parser.parse_args()
    tally = run(arguments.hands, arguments.seed, tuple(product(arguments.game or _HAND_TYPES, Structure)))
    print("Agreed:", ", ".join(f"{number:,} {what}" for what, number in tally.compared.items()))
    for case, number in tally.excluded.most_common():
        print(f"Set aside: {number:,}, {case}")
    print(f"Disagreements: {len(tally.disagreements)}", *tally.disagreements, sep="\n")
    return int(bool(tally.disagreements))


if __name__ == "__main__":
    raise SystemExit(main())
