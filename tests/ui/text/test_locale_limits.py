"""Discord's limits hold in every language. Texts are measured before the layout would clip them."""

import re
from dataclasses import replace
from itertools import product

import pytest

from bot.poker.actions import Move
from bot.poker.house_rules import MAX_RAISES, PRESETS, BoardTie, BringInTie, HouseRules
from bot.poker.rules import Stakes, Structure
from bot.sessions.admin.administration import MAX_CHANNELS, Configured
from bot.storage.guilds import Policy
from bot.storage.settings import WHOLE_SERVER, GuildSettings
from bot.table.accounts import MAX_CHIPS
from bot.table.configuring import MAX_CLOCK
from bot.table.place import Place
from bot.table.settings import BuyIn, Lineup, Overrides, Settings
from bot.table.views import table_view
from bot.ui.screens.admin.settings import settings_changed, settings_overview
from bot.ui.screens.help.guide import help_screen
from bot.ui.screens.help.rulebook import HOUSE_RULES, rules_screen
from bot.ui.text.markup import with_cards_as_code
from bot.ui.text.words import ENGLISH, LANGUAGES, Words, language_of
from tests.table.game import Game
from tests.ui.text.fluent_files import TRANSLATIONS, is_option, messages, parts, registered, wordings

HUGE = 8 * MAX_CHIPS  # a whole table's chips
SNOWFLAKE = 2**63 - 1
NOTHING_STANDARD = HouseRules(
    raises=MAX_RAISES,
    heads_up_cap=False,
    bring_in=False,
    bring_in_tie=BringInTie.NORWEGIAN_SUIT,
    board_tie=BoardTie.HIGH_SUIT,
    open_pair=False,
    pot_counts_call=False,
    everyone_shows=True,
)


def length(text):
    """In UTF-16 units, the stricter way to count an emoji."""
    return len(with_cards_as_code(text).encode("utf-16-le")) // 2


def screen_length(screen):
    return sum(map(length, screen.texts))


def is_a_name(name):
    return bool(re.fullmatch(r"[-\w]{1,32}", name)) and name == name.lower()


def versions(node, field):
    """By locale, with None for everyone who gets no translation."""
    return {None: node[field], **(node.get(f"{field}_localizations") or {})}


def everything():
    return [part for command in registered() for part in parts(command)]


def every_setting():
    stakes, buy_in = Stakes(*[MAX_CHIPS] * 5), BuyIn(*[MAX_CHIPS] * 3)
    for lineup, structure, house in product(Lineup, Structure, (*PRESETS.values(), NOTHING_STANDARD)):
        yield Settings(lineup, structure, stakes, buy_in, house, MAX_CLOCK, list_folded=True)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("prefix", "limit"),
    [
        ("button-", 80 - len("✓ ")),
        ("form-title", 45),
        ("form-label", 45),
        ("form-example", 100),
        ("command-", 100),
        ("choice-", 100),
        ("game-", 100),
        ("aim-", 100),
        ("language-name", 100),
    ],
)
def test_short_texts_fit(language, prefix, limit):
    action = max((Words(language)(f"button-{move}", amount=HUGE) for move in Move), key=len)
    keys = [key for key in messages(language) if key.startswith(prefix)]
    assert keys
    texts = [text for key in keys for text in wordings(language, key, HUGE, action=action)]
    assert [text for text in texts if length(text) > limit or "\n" in text] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_notes_in_the_picture_stay_short(language):
    keys = [key for key in messages(language) if key.startswith("note-")]
    assert [text for key in keys for text in wordings(language, key, 100) if len(text) > 12] == []


def test_registered_names_obey_discords_rules():
    for path, node in everything():
        assert all(map(is_a_name, versions(node, "name").values())), path
        # A translated name may not be another option's English name either.
        siblings = [versions(option, "name") for option in node.get("options", ())]
        for locale in set().union(*siblings):
            names = [name for each in siblings for name in {each[None], each.get(locale, each[None])}]
            assert len(names) == len(set(names)), (path, locale)


def test_registered_descriptions_and_choices_fit():
    for path, node in everything():
        choices = [versions(choice, "name") for choice in node.get("choices", ())]
        assert len(choices) <= 25
        for texts in (versions(node, "description"), *choices):
            assert all(1 <= length(text) <= 100 for text in texts.values()), (path, texts)
        for locale in set().union(*choices):
            assert len({each.get(locale, each[None]) for each in choices}) == len(choices), (path, locale)


def test_no_command_passes_8000_characters():
    """Discord adds up names, descriptions and choices, taking the longest translation of each."""

    def longest(node, field):
        return max(map(length, versions(node, field).values()))

    def size(node):
        choices = sum(longest(each, "name") + len(str(each["value"])) for each in node.get("choices", ()))
        return longest(node, "name") + longest(node, "description") + choices

    sizes = {each["name"]: sum(size(node) for _, node in parts(each)) for each in registered()}
    assert sizes["dealer"] > sizes["fold"]
    assert {name: total for name, total in sizes.items() if total > 8000} == {}


def test_all_but_the_command_names_is_translated():
    for path, node in everything():
        assert set(map(language_of, node["description_localizations"])) == set(TRANSLATIONS), path
        names = versions(node, "name")
        if is_option(path, node):
            key = f"option-{node['name']}".replace("_", "-")
            assert {language_of(locale): name for locale, name in names.items()} == {
                language: Words(language)(key) for language in LANGUAGES
            }
        else:
            assert names == {None: node["name"]}
        for choice in node.get("choices", ()):
            if choice["value"] not in LANGUAGES:  # each language goes by its own name
                assert set(map(language_of, versions(choice, "name"))) == {ENGLISH, *TRANSLATIONS}, path


@pytest.mark.parametrize("language", LANGUAGES)
def test_help_and_rules_fit_one_message(language):
    words = Words(language)
    playing = Game.of(2)
    playing.deal()
    running = table_view(playing.table)
    for settings in every_setting():
        for game in settings.lineup.games:
            rules = settings.rules_for(game)
            table = replace(running, hand=replace(running.hand, rules=rules), settings=settings)
            assert screen_length(help_screen(words, rules)) <= 4000
            assert screen_length(rules_screen(words, settings, table)) <= 4000


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_settings_fit_one_message(language):
    words, server, here = Words(language), Place(1, WHOLE_SERVER), Place(1, SNOWFLAKE)
    channels = tuple(SNOWFLAKE - each for each in range(MAX_CHANNELS))
    policy = Policy(
        starting_grant=MAX_CHIPS - 1, top_up=MAX_CHIPS - 1, channel_ids=channels, host_role_id=SNOWFLAKE
    )
    for settings in every_setting():
        chosen = Overrides(**{name: getattr(settings, name) for name in Settings.__slots__})
        book = GuildSettings({server: chosen, here: Overrides(clock=MAX_CLOCK - 1)})
        done = Configured(chosen, book, channels, tournament_running=True)
        saved = settings_changed(words, done, ("preset", *HOUSE_RULES, "list_folded"), server, here, policy)
        assert words("saved-but-not-here") in saved
        assert length(saved) <= 2000
        assert screen_length(settings_overview(words, book, here, policy)) <= 4000
