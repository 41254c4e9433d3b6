"""PHH's notation for variants, amounts and actions, read with an allowance for how people type."""

import re
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from enum import StrEnum

from bot.phh.reasons import HistoryReason, excerpt
from bot.poker.cards import SUIT_LETTERS, SUIT_SYMBOLS, Cards, from_codes
from bot.poker.games import Game
from bot.poker.refusal import Refusal
from bot.poker.rules import Structure

# PHH defines the `F` codes. `P` and `N` follow its pattern.
STRUCTURES = {"F": Structure.FIXED_LIMIT, "P": Structure.POT_LIMIT, "N": Structure.NO_LIMIT}


def variant_code(game: Game, structure: Structure) -> str:
    return next(letter for letter, each in STRUCTURES.items() if each is structure) + game.code


# Eight such stacks still add up exactly for a JSON reader that uses floating point.
MAX_CHIPS = 10**15


def chips(value: object) -> int:
    """`200`, `200.0` and `2e2` are the same amount. Chips do not divide, so nothing is rounded."""
    try:
        amount = Decimal(str(value))
        if 0 <= amount <= MAX_CHIPS and amount == amount.to_integral_value():
            return int(amount)
    except InvalidOperation:
        pass
    raise Refusal(HistoryReason.BAD_AMOUNT, value=excerpt(value), most=MAX_CHIPS)


# Both the filled and the outlined symbols, and the selector that turns one into an emoji.
_SUITS = str.maketrans(SUIT_SYMBOLS + "♧♢♡♤", SUIT_LETTERS * 2, "\ufe0e\ufe0f,")
_PLAYER = re.compile(r"p([0-9]{1,3})")


class Verb(StrEnum):
    BRING_IN = "pb"
    STAY = "cc"
    FOLD = "f"
    WAGER = "cbr"


@dataclass(frozen=True, slots=True)
class Deal:
    seat: int | None  # None for the common card
    cards: Cards


@dataclass(frozen=True, slots=True)
class BettingStep:
    seat: int
    verb: Verb
    to: int = 0


@dataclass(frozen=True, slots=True)
class Show:
    seat: int
    cards: Cards  # empty for "as dealt"


@dataclass(frozen=True, slots=True)
class Muck:
    seat: int


Step = Deal | BettingStep | Show | Muck


def read_step(action: str, players: int) -> Step | None:
    """None for an action that is only a comment."""
    match action.partition("#")[0].lower().split():
        case []:
            return None
        case ["d", "dh", player, *cards] if cards:
            return Deal(_seat(player, players), read_cards(cards))
        case ["d", "db", *cards] if cards:
            return Deal(None, read_cards(cards))
        case [player, "pb" | "cc" | "f" as verb]:
            return BettingStep(_seat(player, players), Verb(verb))
        case [player, "cbr", amount]:
            return BettingStep(_seat(player, players), Verb.WAGER, chips(amount))
        case [player, "sm"]:
            return Muck(_seat(player, players))
        case [player, "sm", *cards]:
            return Show(_seat(player, players), () if cards == ["-"] else read_cards(cards))
    raise Refusal(HistoryReason.NOT_AN_ACTION)


def player_code(seat: int) -> str:
    return f"p{seat + 1}"


def _seat(player: str, players: int) -> int:
    match = _PLAYER.fullmatch(player)
    if not match or not 1 <= int(match[1]) <= players:
        raise Refusal(HistoryReason.NO_SUCH_PLAYER, player=excerpt(player), last=player_code(players - 1))
    return int(match[1]) - 1


def read_cards(words: list[str]) -> Cards:
    codes = "".join(words).translate(_SUITS).replace("10", "t")
    try:
        cards = from_codes("".join(codes[at : at + 2].capitalize() for at in range(0, len(codes), 2)))
    except KeyError:
        cards = ()
    if not cards:
        raise Refusal(HistoryReason.BAD_CARDS, cards=excerpt(" ".join(words)))
    return cards
