"""A host's private screen for one event, and the forms that it opens."""

from collections.abc import Iterable
from enum import StrEnum

from bot.cash_night.state import Night
from bot.cash_night.view import NightView
from bot.poker.rules import Structure
from bot.sessions.feed import EventView
from bot.table.settings import Lineup
from bot.ui.interactions.custom_ids import Verb, custom_id
from bot.ui.screens.evening import event_line
from bot.ui.screens.league_forms import NAME_LENGTH
from bot.ui.screens.message import Box, Button, Form, Menu, Option, Screen, ServerMenu, Style, screen
from bot.ui.text.times import LONGEST_TIME
from bot.ui.text.words import Words


class Control(StrEnum):
    EDIT = "edit"
    SKIP = "skip"
    ROLE = "role"
    GAME = "game"
    STRUCTURE = "structure"
    STAKES = "stakes"
    CLOSE = "close"


def manage_screen(words: Words, view: EventView, remark: str = "") -> Screen:
    event, coming = view.event, not view.is_running
    night, schedule = view.event if isinstance(view, NightView) else None, event.terms.schedule
    offers = (
        (coming, "button-edit-event" if schedule else "button-edit-name", Verb.ASK_EDIT, Control.EDIT),
        (night, "button-night-stakes", Verb.ASK_EDIT, Control.STAKES),
        (coming and schedule and schedule.weekly, "button-skip-week", Verb.MANAGE, Control.SKIP),
    )
    close = Button(words("button-close-night"), custom_id(Verb.MANAGE, event.id, Control.CLOSE), Style.DANGER)
    role = (event.terms.role_id,) if event.terms.role_id else ()
    roles = ServerMenu(
        custom_id(Verb.MANAGE, event.id, Control.ROLE), "role", words("role-to-tell"), role, least=0
    )
    return screen(
        remark,
        event_line(words, view),
        *(_game_menus(words, night) if night else ()),
        roles if coming else None,
        tuple(
            Button(words(key), custom_id(verb, event.id, control)) for on, key, verb, control in offers if on
        ),
        (close,) if night and night.open_channels else (),
    )


def _game_menus(words: Words, night: Night) -> list[Menu]:
    def menu(control: Control, prefix: str, values: Iterable[str], chosen: str) -> Menu:
        options = (Option(words(f"{prefix}-{each}"), each, chosen=each == chosen) for each in values)
        return Menu(custom_id(Verb.MANAGE, night.id, control), tuple(options))

    return [
        menu(Control.GAME, "game", Lineup, night.settings.lineup),
        menu(Control.STRUCTURE, "choice-structure", Structure, night.settings.structure),
    ]


def _name_box(words: Words, name: str) -> Box:
    return Box("name", words("box-name"), words("box-event-example"), NAME_LENGTH, name, required=False)


def _time_box(words: Words, label: str, *, required: bool = False) -> Box:
    return Box("starts", words(label), words("box-starts-example"), LONGEST_TIME, required=required)


def edit_form(words: Words, view: EventView) -> Form:
    terms, named = view.event.terms, custom_id(Verb.MANAGE, view.event.id, Control.EDIT)
    if terms.schedule is None:
        return Form(named, words("button-edit-name"), (_name_box(words, terms.name),))
    time = _time_box(words, "box-new-weekly-time" if terms.schedule.weekly else "box-new-time")
    return Form(named, words("button-edit-event"), (_name_box(words, terms.name), time))


def stakes_form(words: Words, night: Night) -> Form:
    now = night.settings
    boxes = (
        Box("small_bet", words("box-small-bet"), str(now.stakes.small_bet), 20, str(now.stakes.small_bet)),
        Box("ante", words("box-ante"), words("box-follows"), 20, required=False),
        Box("buy_in", words("box-buy-in"), words("box-follows"), 20, required=False),
    )
    return Form(custom_id(Verb.MANAGE, night.id, Control.STAKES), words("button-night-stakes"), boxes)


def run_again_form(words: Words, event_id: int, name: str, *, needs_a_time: bool) -> Form:
    time = _time_box(words, "box-starts" if needs_a_time else "box-starts-or-full", required=needs_a_time)
    return Form(
        custom_id(Verb.RUN_AGAIN, event_id), words("button-run-again"), (_name_box(words, name), time)
    )
