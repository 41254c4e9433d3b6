import pytest

from bot.storage.guilds import Policy
from bot.table.settings import Settings
from bot.ui.screens.admin.setup import Choices, advanced_screen, setup_screen
from bot.ui.screens.message import Menu, ServerMenu
from bot.ui.text.words import LANGUAGES, Words

# On a phone 390 px wide, a closed menu shows about this many letters, and eight menus fill the chat.
LETTERS, MENUS = 28, 8


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("page", [setup_screen, advanced_screen])
def test_a_page_fits_a_phone_and_discords_limits(page, language):
    blocks = page(Words(language), Choices(Settings(), Policy(timezone="Asia/Baku"), {}, 0)).blocks
    menus = [each for each in blocks if isinstance(each, Menu)]
    lists = [each for each in blocks if isinstance(each, ServerMenu)]
    assert len(menus) + len(lists) <= MENUS
    for menu in menus:
        assert len({each.value for each in menu.options}) == len(menu.options) <= 25
        assert sum(each.chosen for each in menu.options) == 1
    closed = [option.label for menu in menus for option in menu.options if option.chosen]
    assert [each for each in (*closed, *(each.placeholder for each in lists)) if len(each) > LETTERS] == []


def test_a_deleted_channel_or_role_is_not_shown_as_no_choice():
    choices = Choices(Settings(), Policy(channel_ids=(1,), host_role_id=2), {}, 0)
    lists = [each for each in setup_screen(Words(), choices).blocks if isinstance(each, ServerMenu)]
    assert [(each.placeholder, each.chosen) for each in lists] == [
        ("Poker channel: not found", ()),
        ("Hosts' role: deleted", ()),
    ]


def test_a_channel_and_a_role_that_exist_are_named():
    choices = Choices(Settings(), Policy(channel_ids=(1,), host_role_id=2), {1: "poker", 2: "Hosts"}, 0)
    lists = [each for each in setup_screen(Words(), choices).blocks if isinstance(each, ServerMenu)]
    assert [(each.placeholder, each.chosen) for each in lists] == [
        ("Poker channel: poker", (1,)),
        ("Hosts' role: Hosts", (2,)),
    ]
