"""A call for players: its live message, its pings, and what a member sees of their own part in it."""

from collections.abc import Mapping, Sequence

from bot.call.state import HOUR, HOURS_OFFERED, PLAYERS_OFFERED, USUAL_HOURS, Call, Entry
from bot.poker.rules import MIN_PLAYERS
from bot.sessions.calls.subscribers import CALLS_A_DAY, HOURS_BETWEEN_CALLS
from bot.table.settings import Settings
from bot.table.views import TableView
from bot.ui.controls.calls import AskCallTime, CallHours, CallSize, CallTime, EnterCall, LeaveCall
from bot.ui.controls.table import CallForPlayers, ChoosePings, PlayNow
from bot.ui.screens.message import (
    Box,
    Button,
    Buttons,
    Form,
    Menu,
    Option,
    PlainMessage,
    Remark,
    Screen,
    Style,
    screen,
)
from bot.ui.text import times
from bot.ui.text.game_words import game_name
from bot.ui.text.markup import bold, dotted, escape, from_now, heading, lines, plain_name, safe_name, small
from bot.ui.text.narration import stakes_title
from bot.ui.text.words import Words

Names = Mapping[int, str]
_LATER_TIMES_OFFERED = 3


def call_button(words: Words) -> Button:
    return Button(words("button-call-for-players"), CallForPlayers())


def later_button(words: Words) -> Button:
    return Button(words("button-call-later"), AskCallTime())


def pings_button(words: Words, *, on: bool) -> Button:
    return Button(words("button-pings-on" if on else "button-pings-off"), ChoosePings(on))


def pings_chosen(words: Words, *, on: bool) -> Screen:
    said = words("pings-on", hours=HOURS_BETWEEN_CALLS, most=CALLS_A_DAY) if on else words("pings-off")
    return screen(said, (pings_button(words, on=not on),))


def with_pings_offered(words: Words, said: str) -> Remark:
    return Remark(lines(said, words("pings-offer")), ((pings_button(words, on=True),),))


def terms_line(words: Words, table: TableView | None, settings: Settings) -> str:
    """The game and stakes of the channel's table, or of the one that would open there."""
    lineup = table.lineup if table else settings.lineup
    return dotted(
        game_name(words, lineup), stakes_title(words, table.rules if table else settings.first_rules)
    )


def call_screen(words: Words, call: Call, names: Names, terms: str) -> Screen:
    """The live message. Its last row is always the same, so that no other button comes under a thumb."""
    if call.is_over:
        return screen(words("call-played" if call.dealt else "call-lapsed"))
    entries = sorted(call.entries, key=lambda each: each.starts_at)
    return screen(
        lines(heading(words("call-title")), *(_entry_line(words, each, names) for each in entries)),
        lines(
            _status(words, call, names),
            small(dotted(terms, words("call-asked", count=call.asked) if call.asked else "")),
        ),
        (_play(words),) if call.met or call.at_table else (),
        _later_times(words, call, names),
        (_enter(words), later_button(words), _leave(words)),
    )


def own_screen(words: Words, call: Call, player_id: int, names: Names, *, note: str, offer: bool) -> Screen:
    """A member's private answer, from which they can change their entry."""
    own = sorted(call.entries_of(player_id), key=lambda each: each.starts_at)
    if not own:
        return left_screen(words)
    can_play = player_id in call.met and player_id not in call.at_table
    hours, players = (own[0].ends_at - own[0].starts_at) // HOUR, own[0].players
    return screen(
        lines(
            *(words("call-you-now" if each.begun else "call-you-later", **_span(each)) for each in own),
            _status(words, call, names) if can_play else words("call-you-will-hear"),
            small(note),
        ),
        (_play(words), _leave(words)) if can_play else (_leave(words),),
        _later_times(words, call, names, without={each.starts_at for each in own}),
        Menu(
            CallHours(),
            tuple(Option(words("call-hours", count=n), str(n), chosen=n == hours) for n in HOURS_OFFERED),
        ),
        Menu(
            CallSize(),
            tuple(Option(words("call-size", seats=n), str(n), chosen=n == players) for n in PLAYERS_OFFERED),
        ),
        words("pings-offer") if offer else "",
        (pings_button(words, on=True),) if offer else (),
        (later_button(words),),  # lowest, where a second tap lands, since it only opens a form
    )


def left_screen(words: Words) -> Screen:
    return screen(words("call-you-out"), (_enter(words), later_button(words)))


def time_form(words: Words, zone: str) -> Form:
    label = words("call-time-label", zone=times.zone_name(zone))
    box = Box("when", label, words("call-time-example"), times.LONGEST_TIME)
    return Form(CallTime(), words("call-time-title"), (box,))


def time_note(words: Words, start: times.Start) -> str:
    """How a typed time was read, if that depended on the server's zone."""
    label = escape(times.moment_label(words, start.at, start.zone))
    return words("call-time-read", time=label) if start.on_server_clock else ""


def asking_ping(words: Words, entry: Entry, name: str, terms: str, user_ids: Sequence[int]) -> PlainMessage:
    key = "call-ping-now" if entry.begun else "call-ping-later"
    text = words(key, name=bold(safe_name(words, name)), **_span(entry))
    enter = Button(words("button-call-in"), EnterCall(None if entry.begun else entry.starts_at), Style.GO)
    return PlainMessage(
        lines(text, small(terms), _mentions(user_ids)),
        buttons=(enter, pings_button(words, on=False)),
        pings=tuple(user_ids),
    )


def meeting_ping(words: Words, call: Call, names: Names, terms: str, user_ids: Sequence[int]) -> PlainMessage:
    text = words("call-ping-met", names=_listed(words, call.met, names))
    return PlainMessage(
        lines(text, small(terms), _mentions(user_ids)),
        buttons=(_play(words), _leave(words)),
        pings=tuple(user_ids),
    )


def call_line(words: Words, call: Call) -> str:
    """A call in the list of a server's tables."""
    first = min(each.starts_at for each in call.entries)
    later = "" if any(each.begun for each in call.entries) else from_now(first)
    people = bold(words("call-listed", count=len(call.player_ids)))
    return dotted(f"<#{call.place.channel_id}> {people}", later)


def _entry_line(words: Words, entry: Entry, names: Names) -> str:
    if entry.played:
        when = words("call-playing")
    else:
        when = words("call-until" if entry.begun else "call-from", **_span(entry))
    wants = words("call-wants", seats=entry.players) if entry.players > MIN_PLAYERS else ""
    return dotted(bold(safe_name(words, names.get(entry.player_id, ""))), when, wants)


def _status(words: Words, call: Call, names: Names) -> str:
    if call.at_table:
        return words("call-at-table", names=_listed(words, call.at_table, names))
    if call.met:
        return words("call-met", names=_listed(words, call.met, names))
    return words("call-how", hours=USUAL_HOURS)


def _later_times(
    words: Words, call: Call, names: Names, without: set[int] | frozenset[int] = frozenset()
) -> Buttons:
    """A button for each of the next later times, by who named it. A label cannot be in its reader's zone."""
    first_at: dict[int, str] = {}
    for entry in call.entries:
        if not entry.begun and entry.starts_at not in without:
            first_at.setdefault(entry.starts_at, plain_name(words, names.get(entry.player_id, "")))
    return tuple(
        Button(words("button-call-with", name=name), EnterCall(starts_at))
        for starts_at, name in sorted(first_at.items())[:_LATER_TIMES_OFFERED]
    )


def _span(entry: Entry) -> dict[str, str]:
    return {
        "start": f"<t:{entry.starts_at}:t>",
        "end": f"<t:{entry.ends_at}:t>",
        "soon": from_now(entry.starts_at),
    }


def _listed(words: Words, player_ids: Sequence[int], names: Names) -> str:
    return words.listed(bold(safe_name(words, names.get(each, ""))) for each in player_ids)


def _mentions(user_ids: Sequence[int]) -> str:
    return " ".join(f"<@{each}>" for each in user_ids)


def _enter(words: Words) -> Button:
    return Button(words("button-call-in"), EnterCall(), Style.GO)


def _leave(words: Words) -> Button:
    return Button(words("button-call-out"), LeaveCall())


def _play(words: Words) -> Button:
    return Button(words("button-play"), PlayNow(), Style.MAIN)
