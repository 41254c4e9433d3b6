import pytest

from bot.ui.text.markup import escape, plain_name, with_cards_as_code
from bot.ui.text.words import Words


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Mary-Jane O'Neil", "Mary-Jane O'Neil"),
        ("*_~`|", r"\*\_\~\`\|"),
        ("[a](https://b.c)", r"\[a\](https\:\/\/b.c)"),
        ("<t:0:R>", r"\<t\:0\:R\>"),
        ("-# small", r"\-\# small"),
        ("1. first", r"1\. first"),
        ("@here", "@\u200bhere"),
        ("Ann A♠", "Ann A\u200b♠"),
        ("two\nlines", "two lines"),
        ("\u202eturned", "turned"),
    ],
)
def test_names_stay_text(name, shown):
    assert escape(name) == shown


def test_a_long_name_keeps_the_number_that_tells_it_apart():
    assert plain_name(Words(), "A very long name indeed, this 2") == "A very long name … 2"


def test_runs_of_cards_become_code_with_suits_that_are_not_emoji():
    assert (
        with_cards_as_code("Ann (?? ??) K♠ 10♥, and 2♣.")
        == "Ann (`?? ??`) `K♠\ufe0e 10♥\ufe0e`, and `2♣\ufe0e`."
    )
