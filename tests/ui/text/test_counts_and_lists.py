"""A count agrees with its noun, and a list is written as its language writes one."""

import re

import pytest
from fluent.syntax import ast

from bot.ui.text.words import ENGLISH, Words
from tests.ui.text.fluent_files import TRANSLATIONS, messages, shape

# Only these nouns are looked for, with at most one word between the count and them.
NOUNS = (
    "cards|channels|characters|chips|cuts|days|entries|events|friends|games|hands|hours|invitations|levels|"
    "minutes|opponents|people|places|players|points|raises|seasons|seats|seconds|steps|tables|threads|times|"
    "tournaments|wallets|weeks"
)
AFTER_A_COUNT = re.compile(rf"(?:\*\*)? (?!and |or |in |of |for |from )(?:[a-z]+ )?(?:{NOUNS})\b")
# Fields that hold a name, or one of the bot's limits, which are all above one.
NEVER_ONE = {"name", "names", "mention", "most", "limit", "seconds", "hours", "days", "seats", "waiting"}
NEVER_ONE_IN = {
    # Constants.
    "level": {"daily-board-basis"},
    "chips": {"daily-board-basis"},
    "minutes": {"ping-resumed", "policy-return", "refused-bring-it-back", "refused-too-little-notice"},
    "hands": {"rules-time-bank", "refused-no-time-bank"},
    "weeks": {"series-paused"},
    "games": {"weekly-pings-on"},
    "tried": {"trial-worked"},
    # It takes two to start a tournament, or to tie.
    "count": {"ask-start", "done-start", "lobby-levels-depend", "ping-winners"},
    # A buy-in covers an ante and a bet.
    "stack": {"joined", "joined-waiting", "lobby-levels"},
    # Said only of more places than are listed.
    "places": {"lobby-paid"},
}


def unselected_counts(pattern, selected=frozenset()):
    """The fields that stand before a plural noun, outside any selector on them."""
    for element, after in zip(pattern.elements, [*pattern.elements[1:], None], strict=True):
        placed = element.expression if isinstance(element, ast.Placeable) else None
        if isinstance(placed, ast.SelectExpression):
            for variant in placed.variants:
                yield from unselected_counts(variant.value, selected | {placed.selector.id.name})
        before_a_noun = isinstance(after, ast.TextElement) and AFTER_A_COUNT.match(after.value)
        if before_a_noun and isinstance(placed, ast.VariableReference) and placed.id.name not in selected:
            yield placed.id.name


def test_a_count_that_can_be_one_selects_its_noun():
    found = {
        (key, name) for key, message in messages(ENGLISH).items() for name in unselected_counts(message.value)
    }
    excused = {(key, name) for name, keys in NEVER_ONE_IN.items() for key in keys}
    assert {(key, name) for key, name in found - excused if name not in NEVER_ONE} == set()
    assert ("rules-clock", "seconds") in found


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_selects_wherever_english_does(language):
    assert [
        key for key in messages(ENGLISH) if shape(ENGLISH, key).counted - shape(language, key).counted
    ] == []


def test_one_tournament_is_not_called_tournaments():
    assert Words()("league-best", count=1) == "Each player's best tournament counts."


@pytest.mark.parametrize(
    ("language", "listed"),
    [("en", "<#1>, <#2>, and <#3>"), ("no", "<#1>, <#2> og <#3>"), ("nl", "<#1>, <#2> en <#3>")],
)
def test_channels_are_listed_as_the_language_lists_them(language, listed):
    assert listed in Words(language)("refused-wrong-channel", channels="<#1> <#2> <#3>")
    assert Words(language).listed([]) == ""
