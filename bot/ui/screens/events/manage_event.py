"""A host's private screen for one event, and the forms that it opens."""

from collections.abc import Mapping

from bot.cash_night.state import Night, NightTerms
from bot.cash_night.view import NightView
from bot.event.schedule import Schedule
from bot.poker.rules import Structure
from bot.sessions.feed import EventView
from bot.table.configuring import StakesOptions, derived_from
from bot.table.settings import Settings
from bot.tournament.state import Terms
from bot.ui.controls.events import (
    AskEdit,
    AskNightStakes,
    ChooseNightGame,
    ChooseNightStructure,
    ChoosePingRole,
    CloseNight,
    EditForm,
    NightStakesForm,
    RunAgainForm,
    SkipThisWeek,
)
from bot.ui.screens.events.table_list import event_line
from bot.ui.screens.league.league_screen import NAME_LENGTH
from bot.ui.screens.message import Box, Button, Form, Menu, Option, Screen, ServerMenu, Style, screen
from bot.ui.screens.table.game_menus import lineup_menu
from bot.ui.text.amounts import chips_in
from bot.ui.text.markup import is_blank
from bot.ui.text.times import LONGEST_TIME, moment_label
from bot.ui.text.words import Words


def manage_screen(words: Words, view: EventView, remark: str = "") -> Screen:
    event, coming = view.event, not view.is_running
    night, schedule = view.event if isinstance(view, NightView) else None, event.terms.schedule
    offers = (
        (coming, "button-edit-event" if schedule else "button-edit-name", AskEdit),
        (night, "button-night-stakes", AskNightStakes),
        (coming and schedule and schedule.weekly, "button-skip-week", SkipThisWeek),
    )
    close = Button(words("button-close-night"), CloseNight(event.id), Style.DANGER)
    role = (event.terms.role_id,) if event.terms.role_id else ()
    roles = ServerMenu(ChoosePingRole(event.id), "role", words("role-to-tell"), role, least=0)
    return screen(
        remark,
        event_line(words, view),
        *(_game_menus(words, night) if night else ()),
        roles if coming else None,
        tuple(Button(words(key), kind(event.id)) for on, key, kind in offers if on),
        (close,) if night and night.is_open else (),
    )


def _game_menus(words: Words, night: Night) -> list[Menu]:
    structures = (
        Option(words(f"choice-structure-{each}"), each, chosen=each == night.settings.structure)
        for each in Structure
    )
    return [
        lineup_menu(words, ChooseNightGame(night.id), night.settings),
        Menu(ChooseNightStructure(night.id), tuple(structures)),
    ]


def _name_box(words: Words, name: str) -> Box:
    return Box("name", words("box-name"), words("box-event-example"), NAME_LENGTH, name, required=False)


def _time_box(words: Words, label: str, start: Schedule | None, *, required: bool = False) -> Box:
    shown = moment_label(words, start.starts_at, start.zone) if start else ""
    return Box("starts", words(label), words("box-starts-example"), LONGEST_TIME, shown, required)


def edit_form(words: Words, view: EventView) -> Form:
    terms, control = view.event.terms, EditForm(view.event.id)
    if terms.schedule is None:
        return Form(control, words("button-edit-name"), (_name_box(words, terms.name),))
    time = _time_box(words, "box-weekly-time" if terms.schedule.weekly else "box-starts", terms.schedule)
    return Form(control, words("button-edit-event"), (_name_box(words, terms.name), time))


def stakes_form(words: Words, night: Night) -> Form:
    stakes, buy_in, follows = night.settings.stakes, night.settings.buy_in, words("box-follows")
    boxes = (
        Box("small_bet", words("box-small-bet"), str(stakes.small_bet), 20, str(stakes.small_bet)),
        Box("ante", words("box-ante"), follows, 20, str(stakes.ante), required=False),
        Box("buy_in", words("box-buy-in"), follows, 20, str(buy_in.usual), required=False),
    )
    return Form(NightStakesForm(night.id), words("button-night-stakes"), boxes)


def stakes_in_form(changed: Mapping[str, str], now: Settings) -> StakesOptions:
    """The stakes that a form was sent with.

    A box that was left alone is not named, as in `/host set`. One that was emptied follows the small bet.
    """
    typed = {box: chips_in(text) for box, text in changed.items() if not is_blank(text)}
    small = typed.get("small_bet", now.stakes.small_bet)
    stakes, buy_in = derived_from(small)
    return StakesOptions(
        small,
        ante=typed.get("ante", stakes.ante if "ante" in changed else None),
        buy_in=typed.get("buy_in", buy_in.usual if "buy_in" in changed else None),
    )


def run_again_form(
    words: Words, event_id: int, terms: Terms | NightTerms, server_zone: str, now: int
) -> Form:
    """The form for running an event again.

    It offers the same weekday and time, unless a weekly series has that already.
    """
    last, again = terms.schedule, None
    if last and not last.weekly:
        zone = server_zone if last.on_server_clock else last.zone
        again = Schedule.of(last.starts_at, zone, weekly=True, on_server_clock=False).following(now)
    time = _time_box(words, "box-starts" if last else "box-starts-or-full", again, required=bool(last))
    return Form(RunAgainForm(event_id), words("button-run-again"), (_name_box(words, terms.name), time))
