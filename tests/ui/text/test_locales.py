"""Every language has every message, and the messages are those that the code asks for."""

import ast
import re
from collections import Counter
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import get_args

import pytest
from fluent.syntax.ast import Junk

import cogs
from bot.event.stages import Conclusion
from bot.opponents.advice import Motive
from bot.opponents.hints import Outweighed
from bot.opponents.levels import Level
from bot.opponents.rates import PLAYS, RAISES, SHOWDOWNS
from bot.phh.reasons import HistoryReason
from bot.poker.actions import Move
from bot.poker.events import Tie
from bot.poker.games import Game
from bot.poker.house_rules import PRESETS, BoardTie, BringInTie, HouseRules
from bot.poker.ranking import Category
from bot.poker.refusal import HandReason, Reason
from bot.poker.rules import Structure
from bot.poker.traits import DEALS, POTS
from bot.poker.wilds import NAMED_WILDS
from bot.sessions.daily.reasons import DailyReason
from bot.sessions.feed import Ping
from bot.sessions.reasons import ServerReason
from bot.sessions.wallets import Adjustment
from bot.storage.admin_log import GameChange
from bot.storage.players import CardsByDm, TurnPing
from bot.table.decisions import Plan
from bot.table.own_games import OwnGameReason
from bot.table.reasons import TableReason
from bot.table.settings import Lineup
from bot.table.status import Ending, News, Pause
from bot.table.tournament_info import Stoppage
from bot.table.twists import TWISTS
from bot.ui.controls.admin import SetupPart
from bot.ui.controls.own_games import Part
from bot.ui.screens.help.command_help import PLAYER_COMMANDS, Page
from bot.ui.text.amounts import numbers_in
from bot.ui.text.game_words import pot_id
from bot.ui.text.number_lists import ListReason
from bot.ui.text.refusals import DiscordReason
from bot.ui.text.times import Doubt
from bot.ui.text.words import ENGLISH, LANGUAGES, LOCALES, Words
from cogs.league.leaderboard import BOARDS, PERIODS
from tests.ui.text.fluent_files import (
    TRANSLATIONS,
    files,
    is_option,
    messages,
    messages_in,
    parts,
    registered,
    shape,
    wordings,
)

# The flaws of a hand history are told in the terminal only.
REASONS = {
    HandReason,
    TableReason,
    ServerReason,
    DiscordReason,
    ListReason,
    DailyReason,
    OwnGameReason,
    *Reason.__subclasses__(),
} - {HistoryReason}
SIZES = ("minimum", "half-pot", "pot", "all-in")
CHOICES_OF_TARGET = ("join", "leave", "standings", "start", "cancel", "finish", "pause", "resume", "kick")
# The ids that the code puts together, by their first part.
FAMILIES = {
    "about-deal": [code.lower() for code in DEALS.values()],
    "about-pot": [pot_id(game.traits) for game in Game],
    "aim-deal": [code.lower() for code in DEALS.values()][1:],
    "aim-pot": [pot_id(game.traits) for game in Game],
    "ask": (Adjustment.TAKE, Adjustment.SET, "kick", "close", "void"),
    "ask-time": Doubt,
    "brief-deal": [code.lower() for code in DEALS.values()][1:],
    "brief-pot": [pot_id(game.traits) for game in Game],
    "button": Move,
    "button-do": (Adjustment.TAKE, Adjustment.SET, "kick", "close", "void", "start", "cancel", "finish"),
    "button-which": CHOICES_OF_TARGET,
    "which": CHOICES_OF_TARGET,
    "button-help": (Page.PLAYERS, Page.HOSTS, Page.ADMINS),
    "button-setup": (SetupPart.ADVANCED,),
    "button-queue": Plan,
    "category": [category.name.lower() for category in Category],
    "choice-action": Adjustment,
    "choice-board": BOARDS,
    "choice-board-tie": BoardTie,
    "choice-bring-in-tie": BringInTie,
    "choice-cards": CardsByDm,
    "choice-ping": TurnPing,
    "told": (
        News.SAT_OUT,
        News.KICKED,
        News.MISSED_TOO_MANY,
        News.GAVE_WAY,
        News.REFILLED,
        News.REBOUGHT,
        News.STACK_CUT,
    ),
    "ping": get_args(Ping),
    "leaks": (PLAYS, RAISES, SHOWDOWNS),
    "choice-channels": ("allow", "disallow", "anywhere"),
    "choice-level": Level,
    "choice-period": PERIODS,
    "choice-preset": PRESETS,
    "choice-structure": Structure,
    "closed": Ending,
    "did": Move,
    "concluded": Conclusion,
    "stoppage": (*Stoppage, "break-until", "proposal-until"),
    "done": (
        "pause",
        "resume",
        "kick",
        "close",
        "void",
        "start",
        "cancel",
        "finish",
        "pause-tournament",
        "resume-tournament",
        "pause-everywhere",
        "resume-everywhere",
    ),
    "game": (*Game, *Lineup),
    "hand": [category.name.lower() for category in Category],
    "help": Structure,
    "help-group": (*PLAYER_COMMANDS, "host", "dealer"),
    "help-own": ("tournament-create", "tournament-start", "tournament-cancel"),
    "leaderboard": PERIODS,
    "log": GameChange,
    "maker-deal": [code.lower() for code in DEALS.values()],
    "maker-pot": [code.lower() for code in POTS.values()],
    "maker-no": (Part.RANKS, Part.CARDS, Part.FOLLOW, Part.EXTRA),
    "maker-rank": (Part.FOLLOW, Part.EXTRA),
    "twist": [twist for twist in TWISTS if len(twist) > 1],
    "motive": Motive,
    "named": NAMED_WILDS,
    "news": News,
    "note": [move for move in Move if move is not Move.FOLD],
    "outweighed": Outweighed,
    "paused": Pause,
    "permission": (
        "attach_files",
        "view_channel",
        "send_messages",
        "send_messages_in_threads",
        "connect",
        "create_public_threads",
    ),
    "queued": Plan,
    "refused": [reason for kind in REASONS for reason in kind],
    "rule": [rule.name for rule in fields(HouseRules)],
    "seat": ("ready", "not-ready", "broke"),
    "setup-league": ("by-hand", "by-hand-reset", "monthly", "monthly-reset"),
    "setup-menu": set(SetupPart) - {SetupPart.MAIN, SetupPart.ADVANCED},
    "stakes": Structure,
    "suggest": ("unreadable-time", "unknown-time-word", "time-past", "time-too-far"),
    "typed": SIZES,
    "why": ("brings-in", "brings-in-all-in", "opens", "opens-all-in"),
    "why-tie": Tie,
    "you": Move,
}


def family(prefix):
    return {f"{prefix}-{value}".replace("_", "-") for value in FAMILIES[prefix]}


@cache
def code():
    folders = (LOCALES.parents[1], Path(cogs.__file__).parent)
    sources = (path.read_text(encoding="utf-8") for folder in folders for path in folder.rglob("*.py"))
    return [node for source in sources for node in ast.walk(ast.parse(source))]


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) | literals(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) and isinstance(node.value, str) else set()


def asked_for():
    """Each id that is written out in a call such as `reply.words("pot", amount=5)`, with that call."""
    calls = (node for node in code() if isinstance(node, ast.Call) and node.args)
    wording = re.compile(r"(words|worded|[wW]ords\(.*\))$")
    return [
        (key, call)
        for call in calls
        if wording.search(ast.unparse(call.func))
        for key in literals(call.args[0])
    ]


def ids_in_passing():
    """Strings that look like ids, such as those that reach `words` through a variable."""
    openings = {key.partition("-")[0] for key in messages(ENGLISH)}
    strings = {text for node in code() for text in literals(node)}
    alike = {text for text in strings if re.fullmatch(r"[a-z]+(-[a-z]+)+", text)}
    return (
        {text for text in alike if text.partition("-")[0] in openings}
        - set(FAMILIES)
        - {reason for kind in REASONS for reason in kind}
    )


def test_the_languages_are_english_dutch_and_norwegian():
    names = {Words(language)("language-name") for language in LANGUAGES}
    assert names >= {"English", "Nederlands", "Norsk"}
    assert len(names) == len(LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_files_parse_and_no_id_comes_twice(language):
    entries = [entry for each in files(language).values() for entry in each]
    assert [entry.content for entry in entries if isinstance(entry, Junk)] == []
    counts = Counter(message.id.name for message in messages_in(entries))
    assert [key for key, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_english_messages_in_the_same_files(language):
    def ids(language):
        return {
            (name, each.id.name) for name, entries in files(language).items() for each in messages_in(entries)
        }

    assert ids(language) == ids(ENGLISH)


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_same_fields_and_variants(language):
    def needs(language):
        shapes = {key: shape(language, key) for key in messages(language)}
        return {key: (each.fields, each.cases, each.defaults) for key, each in shapes.items()}

    assert needs(language) == needs(ENGLISH)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_variant_of_every_message_formats(language, logged_errors):
    texts = {key: wordings(language, key) for key in messages(language)}
    assert [record.getMessage() for record in logged_errors] == []
    assert [key for key, each in texts.items() if not all(text.strip() for text in each)] == []
    assert [key for key, each in texts.items() if any(text.count("**") % 2 for text in each)] == []


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_names_the_same_commands(language):
    def commands(language):
        command = re.compile(r"(?<=`)/[a-z ]+(?=`)|(?<= )/[a-z]+")
        return {key: set(command.findall(" ".join(wordings(language, key)))) for key in messages(language)}

    assert commands(language) == commands(ENGLISH)


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_text_that_names_a_button_uses_its_label(language):
    english = {key: wordings(ENGLISH, key)[0] for key in messages(ENGLISH)}
    named = [
        (key, button)
        for button in english
        if button.startswith("button-")
        for key, text in english.items()
        if f"**{english[button]}**" in text or f"press {english[button]}" in text
    ]
    assert ("refused-not-seated", "button-join") in named
    for key, button in named:
        assert Words(language)(button) in wordings(language, key)[0], key


def test_a_typed_word_means_one_size_in_all_languages():
    meanings = {}
    for language in LANGUAGES:
        for size in SIZES:
            for word in Words(language)(f"typed-{size}").split(","):
                assert word.strip()
                assert word == word.casefold()
                assert not numbers_in(word)
                assert meanings.setdefault(re.sub(r"[\s-]", "", word), size) == size, word


@pytest.mark.parametrize(
    ("language", "number", "percent", "hands"),
    [
        ("en", "1,234,567", "45%", ["0 hands", "1 hand", "1,000 hands"]),
        ("no", "1\xa0234\xa0567", "45\xa0%", ["0 hender", "1 hånd", "1\xa0000 hender"]),
        ("nl", "1.234.567", "45%", ["0 handen", "1 hand", "1.000 handen"]),
    ],
)
def test_numbers_are_written_the_local_way(language, number, percent, hands):
    words = Words(language)
    assert words.number(1_234_567) == number
    assert words("pot", amount=1_234_567).endswith(f" {number}")
    assert numbers_in(number) == [1_234_567]
    assert [words("hands", count=count) for count in (0, 1, 1000)] == hands
    texts = (text for key in messages(language) for text in wordings(language, key, 45))
    assert {found for text in texts for found in re.findall(r"45\s*%", text)} == {percent}


@pytest.mark.parametrize("prefix", FAMILIES)
def test_every_value_that_becomes_an_id_has_its_message(prefix):
    assert family(prefix) - set(messages(ENGLISH)) == set()


def test_every_id_written_in_the_code_exists():
    written = {key for key, _ in asked_for()} | ids_in_passing()
    assert written >= {"pot", "choice-language-server", "dms-closed", "anted-alone", "button-half-pot"}
    assert written - set(messages(ENGLISH)) == set()


def test_the_code_gives_each_message_its_fields():
    for key, call in asked_for():
        given = {keyword.arg for keyword in call.keywords}
        if None not in given:
            assert shape(ENGLISH, key).fields <= given, ast.unparse(call)


def test_no_message_is_unused():
    used = {key for key, _ in asked_for()} | ids_in_passing()
    used |= {key for prefix in FAMILIES for key in family(prefix)}
    used |= {"balance"}  # reaches `words` through a variable, and does not look like an id
    for path, node in (part for command in registered() for part in parts(command)):
        used.add("-".join(("command", *path)).replace("_", "-"))
        if is_option(path, node):
            used.add(f"option-{node['name']}".replace("_", "-"))
    used |= {other for key in used & set(messages(ENGLISH)) for other in shape(ENGLISH, key).references}
    assert set(messages(ENGLISH)) - used == set()
