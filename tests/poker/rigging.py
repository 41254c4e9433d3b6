"""Hands with chosen cards, played from a short script."""

from dataclasses import replace

from bot.poker.actions import CALL, CHECK, FOLD, Action, Intent, Options
from bot.poker.betting import options
from bot.poker.cards import DECK, UNKNOWN, from_codes
from bot.poker.dealing_order import needs_common_card
from bot.poker.events import Awarded, Opened
from bot.poker.games import Game
from bot.poker.hand import act, advance, deal, start
from bot.poker.house_rules import PRESETS
from bot.poker.rules import Rules, Stakes, Structure
from bot.poker.showdown import show_down
from bot.poker.state import Hand
from bot.poker.view import Phase

STUD, RAZZ, HI_LO = Game.STUD, Game.RAZZ, Game.HI_LO
FIXED_LIMIT, POT_LIMIT, NO_LIMIT = Structure
_WORDS = {"fold": FOLD, "check": CHECK, "call": CALL, "post": CALL}

# Unpaired boards on which seat 0 brings in and then opens every later street, in Stud and Hi-Lo.
PLAIN_BOARDS = ("2c As 9d 4h", "3c Ks 8d 5h", "4c Qs 7d 2h", "5c Js 6d 3h")


def rules(game=STUD, structure=FIXED_LIMIT, preset="standard", *, ante=1, post=5, bet=20, **house) -> Rules:
    """`post` is the bring-in. `bet` is both the small bet and the minimum bet."""
    return Rules(game, structure, Stakes(ante, post, bet, 2 * bet, bet), replace(PRESETS[preset], **house))


class Rigged:
    """Give each seat's cards in the order dealt. Those left out or written `??` come from the unused ones."""

    def __init__(self, rules: Rules, *cards: str, stacks=None, antes=None) -> None:
        most = rules.game.traits.last_street + 4 * bool(rules.game.traits.extra_card_for)
        chosen = [(*from_codes(codes), *[UNKNOWN] * most)[:most] for codes in cards]
        named = [card for held in chosen for card in held if card != UNKNOWN]
        assert len(named) == len(set(named)), "the test names a card twice"
        spare = (card for card in DECK if card not in named)
        self._cards = [
            [next(spare, UNKNOWN) if card == UNKNOWN else card for card in held] for held in chosen
        ]
        self.hand: Hand = start(rules, stacks or [1000] * len(cards), antes)
        self._deal()

    def play(self, script: str) -> "Rigged":
        """Words and wager totals, each for whoever is on turn: `post call 20 fold`."""
        for word in script.split():
            action = _WORDS.get(word) or Action(Intent.RAISE, int(word))
            self.hand = act(self.hand, self.options.seat, action)
            self._deal()
        return self

    def call_until(self, street: int) -> "Rigged":
        while self.hand.street < street:
            self.play("call")
        return self

    def call_down(self) -> "Rigged":
        while self.hand.phase is not Phase.OVER:
            self.play("call")
        return self

    @property
    def options(self) -> Options:
        return options(self.hand)

    @property
    def span(self) -> tuple[int, int]:
        return self.options.totals[0], self.options.totals[-1]

    @property
    def opened(self) -> Opened:
        return self.events(Opened)[-1]

    @property
    def pots(self) -> list[tuple[int, tuple[int, ...]]]:
        return [(award.amount, award.claimants) for award in self.events(Awarded)]

    @property
    def payments(self) -> list[tuple[int, int]]:
        return [(share.seat, share.amount) for award in self.events(Awarded) for share in award.shares]

    def events(self, kind) -> list:
        return [event for event in self.hand.events if isinstance(event, kind)]

    def _deal(self) -> None:
        while self.hand.phase is Phase.DEALING:
            hand = self.hand
            assert not needs_common_card(hand), "use a real deck for the common card"
            self.hand = deal(hand, [self._next_cards(seat) for seat in hand.live])
        if self.hand.phase is Phase.SHOWDOWN:
            self.hand = show_down(self.hand)

    def _next_cards(self, seat: int) -> tuple:
        game, cards = self.hand.rules.game.traits, self._cards[seat][len(self.hand.seats[seat].cards) :]
        faces = game.streets[self.hand.street + 1]
        return tuple(cards[: len(faces) + game.earns_extra_card(cards[len(faces) - 1], self.hand.street + 1)])


def showing(rules: Rules, *boards: str, stacks=None) -> Rigged:
    """For when only the up-cards matter."""
    return Rigged(rules, *(f"???? {board}" for board in boards), stacks=stacks)


def plain(rules: Rules, *stacks: int) -> Rigged:
    """For when only the chips matter. Seat 0 acts first on every street."""
    return showing(rules, *PLAIN_BOARDS[: len(stacks)], stacks=stacks)


def fifth_street(rules: Rules, *behind: int) -> Rigged:
    """Fifth street with these stacks left, after a bring-in that everyone called."""
    spent = rules.stakes.ante + rules.stakes.bring_in
    return plain(rules, *(stack + spent for stack in behind)).call_until(5)


def deal_out(players, folds=None, deck=DECK, until=7):
    """Check and call to a street. `folds` says how many players fold on each street before it."""
    hand, folds = start(rules(), [1000] * players), dict(folds or {})
    while hand.street < until:
        if hand.phase is Phase.DEALING:
            hand = advance(hand, deck)
        elif folds.get(hand.street) and options(hand).can_fold:
            folds[hand.street] -= 1
            hand = act(hand, hand.actor, FOLD)
        else:
            hand = act(hand, hand.actor, CALL)
    return hand
