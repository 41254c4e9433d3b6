"""Writing a finished hand as PHH in ASCII, from its recorded facts alone."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import UTC, datetime

import tomli_w

from bot.phh.game_field import game_field
from bot.phh.notation import variant_code
from bot.poker.actions import Move
from bot.poker.cards import to_codes
from bot.poker.events import Acted, Dealt, Event, Mucked, Shown
from bot.poker.held_cards import Received, with_cards_received
from bot.poker.house_rules import STANDARD, preset_name
from bot.poker.rules import Rules
from bot.poker.view import FinishedHandView

_VERBS = {Move.FOLD: "f", Move.CHECK: "cc", Move.CALL: "cc", Move.BRING_IN: "pb"}


def write_hand(
    hand: FinishedHandView,
    *,
    section: int,
    players: Sequence[str],
    number: int,
    played_at: datetime,
    user_fields: Mapping[str, object] | None = None,
) -> str:
    """One `[section]` table of a .phhs file, ending in a blank line."""
    when = played_at.astimezone(UTC)
    fields = {
        **_rule_fields(hand.rules, len(hand.starting_stacks)),
        "starting_stacks": hand.starting_stacks,
        "actions": written_actions(hand),
        "hand": number,
        "year": when.year,
        "month": when.month,
        "day": when.day,
        "time": when.time().replace(microsecond=0),
        "time_zone": "UTC",
        "players": list(players),
        "finishing_stacks": hand.finishing_stacks,
        **(user_fields or {}),
    }
    return f"[{section}]\n" + "".join(f"{name} = {_inline(value)}\n" for name, value in fields.items()) + "\n"


def written_actions(hand: FinishedHandView) -> list[str]:
    steps = with_cards_received(hand.rules.game, hand.events)
    return [action for step in steps for action in _actions(hand, *step)]


def _rule_fields(rules: Rules, players: int) -> dict[str, object]:
    stakes, house = rules.stakes, rules.house
    fields: dict[str, object] = {"variant": variant_code(rules.game, rules.structure)}
    if rules.game.is_made:
        fields["_game"] = game_field(rules.game)
    if house != STANDARD:
        fields["_house_rules"] = preset_name(house) or asdict(house)
    # Trimming is PHH's name for our rule that a short ante wins only as much from each opponent.
    fields["ante_trimming_status"] = True
    fields["antes"] = [stakes.ante] * players
    fields["bring_in"] = stakes.bring_in if house.bring_in else 0
    if rules.structure.big_bet:
        return fields | {"min_bet": stakes.min_bet}
    return fields | {"small_bet": stakes.small_bet, "big_bet": stakes.big_bet}


def _actions(hand: FinishedHandView, event: Event, received: Sequence[Received]) -> list[str]:
    if received:
        return [f"d dh p{new.seat + 1} {to_codes(hand.cards[new.seat][new.places])}" for new in received]
    match event:
        case Dealt(common=common) if common is not None:
            return [f"d db {to_codes([common])}"]
        case Acted(seat, move, total=total):
            return [f"p{seat + 1} cbr {total}" if move.is_wager else f"p{seat + 1} {_VERBS[move]}"]
        case Shown(seat, cards):
            return [f"p{seat + 1} sm {to_codes(cards)}"]
        case Mucked(seat):
            return [f"p{seat + 1} sm"]
    return []


def _inline(value: object) -> str:
    """A TOML value on one line, as PHH files are laid out. tomli_w gives every item a line of its own."""
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{name} = {_inline(item)}" for name, item in value.items()) + "}"
    written = tomli_w.dumps({"value": value}).removeprefix("value = ").removesuffix("\n")
    return re.sub(r"[^\x00-\x7f]", _escaped, written)


def _escaped(character: re.Match[str]) -> str:
    """A shell's redirection or an editor may recode anything but ASCII, and a recoded cut fails its proof."""
    code = ord(character[0])
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"
