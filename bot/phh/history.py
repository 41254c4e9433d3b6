"""One hand's fields, checked and turned into the engine's rules."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, TypeAdapter, ValidationError

from bot.phh.game_field import read_game_field
from bot.phh.notation import STRUCTURES, chips
from bot.phh.reasons import HistoryReason, excerpt
from bot.poker.games import MADE_CODE, Game
from bot.poker.house_rules import MAX_RAISES, PRESETS, STANDARD, HouseRules
from bot.poker.refusal import Refusal
from bot.poker.rules import MIN_PLAYERS, Rules, Stakes, Structure

_Chips = Annotated[int, BeforeValidator(chips)]
_HOUSE_RULES = TypeAdapter(HouseRules)
_BUILT_IN = {game.code: game for game in Game}


@dataclass(frozen=True, slots=True)
class History:
    rules: Rules
    antes: tuple[int, ...]
    starting_stacks: tuple[int, ...]
    actions: tuple[str, ...]
    players: tuple[str, ...]  # empty when the file names nobody
    finishing_stacks: tuple[int, ...] | None
    number: int | None = None  # the file's own for this hand


class _Fields(BaseModel):
    """The fields that we use. PHH has many more, which are ignored."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    antes: tuple[_Chips, ...]
    bring_in: _Chips | None = None
    small_bet: _Chips | None = None
    big_bet: _Chips | None = None
    min_bet: _Chips | None = None
    starting_stacks: tuple[_Chips, ...]
    actions: tuple[str, ...]
    players: tuple[str, ...] | None = None
    finishing_stacks: tuple[_Chips, ...] | None = None


def read_history(table: Mapping[str, object]) -> History:
    """Raises `Refusal`, naming the first field that is wrong."""
    table = {_spelling(name): value for name, value in table.items()}
    # The variant comes first, so that another game's file is not blamed for lacking our fields.
    if "variant" not in table:
        raise Refusal(HistoryReason.MISSING_FIELD, field="variant")
    game, structure = _variant(table)
    try:
        fields = _Fields.model_validate(table)
        house = _house_rules(table.get("_house_rules", "standard"))
    except ValidationError as error:
        raise _refusal_for(error) from None
    _check_seats(fields, game.traits.most_players)
    return History(
        rules=Rules(game, structure, _stakes(fields, structure, house), house),
        antes=fields.antes,
        starting_stacks=fields.starting_stacks,
        actions=fields.actions,
        players=fields.players or (),
        finishing_stacks=fields.finishing_stacks,
        number=hand_number(table),
    )


def _variant(table: Mapping[str, object]) -> tuple[Game, Structure]:
    written, codes = _spelling(table["variant"]).upper(), [*_BUILT_IN, MADE_CODE]
    letter, code = written[:1], written[1:]
    if letter not in STRUCTURES or code not in codes:
        raise Refusal(HistoryReason.OTHER_GAME, variant=excerpt(table["variant"]), known=", ".join(codes))
    if code == MADE_CODE and "_game" not in table:
        raise Refusal(HistoryReason.MISSING_FIELD, field="_game")
    game = read_game_field(table["_game"]) if "_game" in table else _BUILT_IN[code]
    if code != MADE_CODE and game.traits != _BUILT_IN[code].traits:
        wanted = f"{letter}{MADE_CODE}, since '_game' describes another game"
        raise Refusal(HistoryReason.BAD_FIELD, field="variant", value=written, wanted=wanted)
    return _BUILT_IN.get(code, game), STRUCTURES[letter]


def hand_number(table: Mapping[str, object]) -> int | None:
    """`7`, `7.0`, `'7'` and `'#7'` are the same hand. PHH also allows a name, which is no number."""
    written = next((value for name, value in table.items() if _spelling(name) == "hand"), "")
    if isinstance(written, int) and written >= 2**63:  # too long for `str`, if it was written in hex
        return None
    found = re.fullmatch(r"#? ?([0-9]{1,19})(?:\.0+)?", _spelling(written))
    return int(found[1]) if found else None


def _spelling(word: object) -> str:
    return unicodedata.normalize("NFKC", str(word)).strip().lower()


def _refusal_for(error: ValidationError) -> Refusal:
    first = error.errors()[0]
    field = str(first["loc"][0])
    if first["type"] == "missing":
        return Refusal(HistoryReason.MISSING_FIELD, field=field)
    wanted = first["msg"].removeprefix("Input should be ").replace("valid tuple", "list")
    return Refusal(HistoryReason.BAD_FIELD, field=field, value=excerpt(first["input"]), wanted=wanted)


def _house_rules(written: object) -> HouseRules:
    if not isinstance(written, dict):
        if _spelling(written) not in PRESETS:
            raise Refusal(HistoryReason.NO_SUCH_PRESET, name=excerpt(written), known=", ".join(PRESETS))
        return PRESETS[_spelling(written)]
    chosen, names = {_spelling(name): _spelling(value) for name, value in written.items()}, asdict(STANDARD)
    if strange := sorted(chosen.keys() - names):
        raise Refusal(HistoryReason.NO_SUCH_HOUSE_RULE, name=excerpt(strange[0]), known=", ".join(names))
    house = _HOUSE_RULES.validate_python(chosen)
    if not 0 <= house.raises <= MAX_RAISES:
        raise Refusal(
            HistoryReason.BAD_FIELD, field="raises", value=excerpt(house.raises), wanted=f"0-{MAX_RAISES}"
        )
    return house


def _check_seats(fields: _Fields, most: int) -> None:
    count = len(fields.starting_stacks)
    if not MIN_PLAYERS <= count <= most:
        raise Refusal(HistoryReason.PLAYER_COUNT, count=count, least=MIN_PLAYERS, most=most)
    if 0 in fields.starting_stacks:
        raise Refusal(HistoryReason.ZERO, field="starting_stacks")
    lists = {"antes": fields.antes, "players": fields.players, "finishing_stacks": fields.finishing_stacks}
    for field, values in lists.items():
        if values is not None and len(values) != count:
            raise Refusal(HistoryReason.NOT_ONE_EACH, field=field, given=len(values), count=count)


def _stakes(fields: _Fields, structure: Structure, house: HouseRules) -> Stakes:
    ante = max(fields.antes)
    bring_in = _needed("bring_in", fields.bring_in) if house.bring_in else 0
    if structure.big_bet:
        least = _needed("min_bet", fields.min_bet)
        return Stakes(ante, bring_in, least, least, least)
    small, big = _needed("small_bet", fields.small_bet), _needed("big_bet", fields.big_bet)
    if bring_in >= small:
        raise Refusal(HistoryReason.BRING_IN_TOO_BIG, amount=bring_in, small=small)
    if big < small:
        raise Refusal(HistoryReason.BIG_BET_TOO_SMALL, amount=big, small=small)
    return Stakes(ante, bring_in, small, big, small)


def _needed(field: str, amount: int | None) -> int:
    if not amount:
        raise Refusal(HistoryReason.MISSING_FIELD if amount is None else HistoryReason.ZERO, field=field)
    return amount
