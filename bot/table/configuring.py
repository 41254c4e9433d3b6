"""Turning an admin's options into settings, and refusing those that cannot work."""

from dataclasses import astuple, dataclass, replace
from typing import Any

from bot.poker.house_rules import MAX_RAISES, PRESETS, HouseRules
from bot.poker.refusal import Refusal
from bot.poker.rules import Stakes
from bot.table.accounts import MAX_CHIPS, check_range
from bot.table.reasons import TableReason
from bot.table.settings import MOST_HANDS_EACH, MOST_LISTED, SHORT_ORBIT, BuyIn, Overrides, Settings, given

MIN_CLOCK, MAX_CLOCK = 10, 600
MIN_SMALL_BET = 2  # the bring-in is at least one chip, and less than the small bet
MAX_SMALL_BET = MAX_CHIPS // 100  # so that the buy-ins derived from it stay within bounds


@dataclass(frozen=True, slots=True)
class StakesOptions:
    small_bet: int | None = None
    big_bet: int | None = None
    ante: int | None = None
    bring_in: int | None = None
    min_bet: int | None = None
    min_buy_in: int | None = None
    buy_in: int | None = None
    max_buy_in: int | None = None


def choose_stakes(current: Settings, options: StakesOptions) -> Overrides:
    """What is not given stays. Only the amounts that followed from the old small bet follow a new one."""
    stakes, buy_in = current.stakes, current.buy_in
    if options.small_bet is not None:
        stakes, buy_in = _with_small_bet(stakes, buy_in, options.small_bet)
    follows_bring_in = options.min_bet is None and stakes.min_bet == stakes.bring_in
    min_bet = options.bring_in if follows_bring_in else options.min_bet
    bets = {
        "big_bet": options.big_bet,
        "ante": options.ante,
        "bring_in": options.bring_in,
        "min_bet": min_bet,
    }
    return Overrides(stakes=replace(stakes, **given(bets)), buy_in=_choose_buy_in(buy_in, options))


def derived_from(small: int) -> tuple[Stakes, BuyIn]:
    """The amounts that follow from a small bet."""
    stakes = Stakes(max(1, small // 10), small // 2, small, 2 * small, small // 2)
    return stakes, BuyIn(10 * small, 40 * small, 100 * small)


def _with_small_bet(stakes: Stakes, buy_in: BuyIn, small: int) -> tuple[Stakes, BuyIn]:
    """An amount that was set apart stays, unless no table could have it beside this small bet."""
    check_range("small_bet", small, MIN_SMALL_BET, MAX_SMALL_BET)
    if small == stakes.small_bet:
        return stakes, buy_in
    (old, old_buy_in), (new, new_buy_in) = derived_from(stakes.small_bet), derived_from(small)
    ante = stakes.ante if old.ante != stakes.ante <= small else new.ante
    bring_in = stakes.bring_in if old.bring_in != stakes.bring_in < small else new.bring_in
    big_bet = stakes.big_bet if old.big_bet != stakes.big_bet >= small else new.big_bet
    min_bet = stakes.min_bet if stakes.bring_in != stakes.min_bet >= bring_in else bring_in
    least, usual, most = (
        chosen if followed != chosen >= ante + max(small, min_bet) else None
        for chosen, followed in zip(astuple(buy_in), astuple(old_buy_in), strict=True)
    )
    kept = StakesOptions(min_buy_in=least, buy_in=usual, max_buy_in=most)
    return Stakes(ante, bring_in, small, big_bet, min_bet), _choose_buy_in(new_buy_in, kept)


def _choose_buy_in(current: BuyIn, options: StakesOptions) -> BuyIn:
    """The figures that were not given make way for those that were."""
    named = given({"least": options.min_buy_in, "usual": options.buy_in, "most": options.max_buy_in})
    least = named.get("least", min([current.least, *named.values()]))
    most = named.get("most", max([current.most, *named.values()]))
    return BuyIn(least, named.get("usual", max(least, min(current.usual, most))), most)


def choose_house_rules(current: Settings, preset: str | None, rules: dict[str, Any]) -> HouseRules:
    """A preset, then single rules on top. A single rule that could never apply here is refused."""
    house = replace(PRESETS[preset] if preset else current.house, **rules)
    for name in ("raises", "heads_up_cap"):
        if name in rules and current.structure.big_bet:
            raise Refusal(TableReason.NEEDS_FIXED_LIMIT, option=name)
    if rules.get("open_pair"):
        if current.structure.big_bet:
            raise Refusal(TableReason.NEEDS_FIXED_LIMIT, option="open_pair")
        if not any(game.has_open_pair for game in current.games_dealt):
            raise Refusal(TableReason.NEEDS_STUD)
    if "bring_in_tie" in rules and not house.bring_in:
        raise Refusal(TableReason.NEEDS_BRING_IN)
    return house


def check(settings: Settings) -> None:
    check_range("seconds", settings.clock, MIN_CLOCK, MAX_CLOCK)
    check_range("raises", settings.house.raises, 1, MAX_RAISES)
    check_range("hands_each", settings.hands_each, SHORT_ORBIT, MOST_HANDS_EACH)
    check_range("games", len(settings.games), 1, MOST_LISTED)
    _check_stakes(settings.stakes)
    _check_buy_in(settings.buy_in, settings.stakes)
    if not settings.stakes.ante and not settings.house.bring_in:
        raise Refusal(TableReason.NOTHING_TO_PLAY_FOR)


def _check_stakes(stakes: Stakes) -> None:
    check_range("ante", stakes.ante, 0)
    check_range("bring_in", stakes.bring_in, 1)
    check_range("big_bet", stakes.big_bet, 1)
    check_range("min_bet", stakes.min_bet, 1)
    if stakes.big_bet < stakes.small_bet:
        raise Refusal(TableReason.BIG_BET_TOO_SMALL, small=stakes.small_bet)
    if stakes.bring_in >= stakes.small_bet:
        raise Refusal(TableReason.BRING_IN_TOO_BIG, small=stakes.small_bet)
    if stakes.ante > stakes.small_bet:
        raise Refusal(TableReason.ANTE_TOO_BIG, small=stakes.small_bet)
    if stakes.min_bet < stakes.bring_in:
        raise Refusal(TableReason.MIN_BET_TOO_SMALL, least=stakes.bring_in)


def _check_buy_in(buy_in: BuyIn, stakes: Stakes) -> None:
    for option, value in (
        ("min_buy_in", buy_in.least),
        ("buy_in", buy_in.usual),
        ("max_buy_in", buy_in.most),
    ):
        check_range(option, value, 1)
    if not buy_in.least <= buy_in.usual <= buy_in.most:
        raise Refusal(
            TableReason.BUY_INS_DISORDERED, least=buy_in.least, usual=buy_in.usual, most=buy_in.most
        )
    needed = stakes.ante + max(stakes.small_bet, stakes.min_bet)
    if buy_in.least < needed:
        raise Refusal(TableReason.BUY_IN_TOO_SMALL, least=needed)
