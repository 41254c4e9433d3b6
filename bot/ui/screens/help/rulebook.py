"""The settings and house rules in force, for `/rules`, `/dealer show` and `/help`."""

from collections.abc import Sequence
from dataclasses import fields, replace

from bot.poker.games import Game
from bot.poker.house_rules import STANDARD, HouseRules, preset_name
from bot.poker.rules import Rules
from bot.table.choice import SECONDS_TO_CHOOSE
from bot.table.seats import HANDS_TO_EARN_TIME, TIME_BANK_SECONDS
from bot.table.settings import HANDS_IN_A_SHORT_ORBIT, SHORT_ORBIT, Lineup, Settings
from bot.table.views import TableView
from bot.ui.screens.message import Screen, screen
from bot.ui.screens.table.game_lines import games_not_dealt, lineup_title
from bot.ui.text.game_words import game_name, game_names, rule_in_full
from bot.ui.text.markup import bold, dotted, heading, lines
from bot.ui.text.narration import game_title, stakes_title
from bot.ui.text.words import Words

HOUSE_RULES = [each.name for each in fields(HouseRules)]


def rule_text(words: Words, house: HouseRules, name: str) -> str:
    value = getattr(house, name)
    chosen = ("yes" if value else "no") if isinstance(value, bool) else value
    return words(f"rule-{name.replace('_', '-')}", value=chosen)


def _applies(name: str, rules: Rules, games: Sequence[Game]) -> bool:
    limit = not rules.structure.big_bet
    conditions = {
        "raises": limit,
        "heads_up_cap": limit,
        "open_pair": limit and any(game.has_open_pair for game in games),
        "bring_in_tie": rules.house.bring_in,
        "pot_counts_call": rules.structure.big_bet,
    }
    return conditions.get(name, True)


def house_rule_lines(words: Words, rules: Rules, games: Sequence[Game]) -> str:
    """The house rules that matter in this game, and any that differ from standard."""
    house, listed = rules.house, []
    for name in HOUSE_RULES:
        if getattr(house, name) != getattr(STANDARD, name):
            listed.append("- " + words("rule-differs", rule=bold(rule_text(words, house, name))))
        elif _applies(name, rules, games):
            listed.append(f"- {rule_text(words, house, name)}")
    return lines(bold(house_rules_title(words, house)), *listed)


def house_rules_title(words: Words, house: HouseRules) -> str:
    preset = words(f"choice-preset-{preset_name(house)}") if preset_name(house) else words("rules-custom")
    return words("rules-house", preset=preset)


def stakes_line(words: Words, rules: Rules) -> str:
    bring_in = words("bring-in", amount=rules.stakes.bring_in) if rules.house.bring_in else ""
    return dotted(stakes_title(words, rules), words("ante", amount=rules.stakes.ante), bring_in)


def _terms(words: Words, settings: Settings, rules: Rules, *, cash: bool = True) -> str:
    buy_in = settings.buy_in
    return lines(
        stakes_line(words, rules),
        words("rules-buy-in", usual=buy_in.usual, least=buy_in.least, most=buy_in.most) if cash else "",
        words("rules-clock", seconds=settings.clock),
        words("rules-time-bank", seconds=TIME_BANK_SECONDS, hands=HANDS_TO_EARN_TIME)
        if settings.time_bank
        else "",
        words("rules-folded-listed") if settings.list_folded else "",
    )


def _lineup(words: Words, settings: Settings) -> str:
    """How the game changes, if it does."""
    if not settings.lineup.follows_the_list:
        return words("rules-mixed") if settings.lineup is Lineup.MIXED else ""
    key = "rules-choice" if settings.lineup is Lineup.CHOICE else "rules-rotation"
    how = words(key, games=game_names(words, settings.games), seconds=SECONDS_TO_CHOOSE)
    choice, length = (
        settings.lineup is Lineup.CHOICE,
        words("rules-game-length", count=max(settings.hands_each, 0)),
    )
    if choice and settings.hands_each == SHORT_ORBIT:
        length = words("rules-short-orbit", most=HANDS_IN_A_SHORT_ORBIT)
    return " ".join((how, length, *([words("rules-twists")] if choice and settings.allows_twists else [])))


def dealt_now(words: Words, rules: Rules, clock: int) -> str:
    return dotted(game_title(words, rules), stakes_line(words, rules), words("rules-clock", seconds=clock))


def dealt_next(words: Words, table: TableView) -> str:
    """The next hand's terms, with the reason if its game is not the one that the table was set to."""
    lineup = lineup_title(words, table.lineup, table.games) if len(table.games) > 1 else ""
    game = lineup or game_title(words, table.next_rules)
    clock = words("rules-clock", seconds=table.settings.clock)
    return lines(dotted(game, stakes_line(words, table.next_rules), clock), games_not_dealt(words, table))


def is_changing(table: TableView) -> bool:
    return (table.rules, table.clock) != (table.next_rules, table.settings.clock)


def rules_screen(words: Words, settings: Settings, table: TableView | None) -> Screen:
    """What is dealt now and what changes next, or without a table what a new one would deal."""
    rules, changing = settings.first_rules, ""
    if table:
        settings, rules = replace(settings, clock=table.clock, lineup=table.lineup), table.rules
    if table and is_changing(table):
        other_house = words("rules-other-house") if table.next_rules.house != rules.house else ""
        upcoming = dotted(dealt_now(words, table.next_rules, table.settings.clock), other_house)
        changing = f"⚠️ {words('rules-changing', upcoming=upcoming)}"
    return screen(
        lines(heading(game_title(words, rules)), rule_in_full(words, rules.game), _lineup(words, settings)),
        games_not_dealt(words, table) if table else "",
        _terms(words, settings, rules, cash=not (table and table.tournament)),
        house_rule_lines(words, rules, settings.games_dealt),
        changing,
    )


def settings_text(words: Words, settings: Settings) -> str:
    rules = settings.first_rules
    language = (
        Words(settings.language)("language-name") if settings.language else words("choice-language-server")
    )
    return lines(
        bold(game_name(words, settings.lineup)),
        _lineup(words, settings) if settings.lineup.follows_the_list else "",
        _terms(words, settings, rules),
        words("rules-language", language=language),
        house_rule_lines(words, rules, settings.games_dealt),
    )
