"""A call for players: its live message, its pings, and what a member sees of their own part in it."""

from collections.abc import Mapping, Sequence
from typing import Literal

from bot.call.state import HOUR, HOURS_OFFERED, PLAYERS_OFFERED, USUAL_HOURS, Call, Entry, Ping, PingKind
from bot.poker.rules import MIN_PLAYERS
from bot.sessions.calls.subscribers import CALLS_A_DAY, HOURS_BETWEEN_CALLS
from bot.table.settings import Settings
from bot.table.views import TableView
from bot.ui.controls.calls import (
    AskCallTime,
    CallHours,
    CallSize,
    CallTime,
    EnterCall,
    LeaveCall,
    NotNow,
    PlayFromCall,
    SettleFor,
)
from bot.ui.controls.table import CallForPlayers, ChoosePings
from bot.ui.screens.message import (
    Box,
    Button,
    Buttons,
    Divider,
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


def pings_line(words: Words, *, on: bool) -> str:
    return words("pings-on", hours=HOURS_BETWEEN_CALLS, most=CALLS_A_DAY) if on else words("pings-off")


def pings_chosen(words: Words, *, on: bool) -> Screen:
    return screen(pings_line(words, on=on), (pings_button(words, on=not on),))


def pings_offer(words: Words, shown_on: Literal["call", "seat"]) -> tuple[str, Buttons]:
    return words("pings-offer"), (Button(words("button-pings-on"), ChoosePings(True, shown_on)),)


def with_pings_offered(words: Words, said: str) -> Remark:
    question, buttons = pings_offer(words, "seat")
    return Remark(lines(said, question), (buttons,))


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


def own_screen(
    words: Words, call: Call, player_id: int, names: Names, *, news: str, note: str, offer: bool
) -> Screen:
    """A member's private answer, from which they can change their entry. `news` is what their tap did."""
    own = sorted(call.entries_of(player_id), key=lambda each: each.starts_at)
    if not own:
        return screen(news or words("call-you-not-in"), (_enter(words), _name_a_time(words)))
    can_play = player_id in call.met and player_id not in call.at_table
    hours, players = (own[0].ends_at - own[0].starts_at) // HOUR, own[0].players
    return screen(
        lines(
            news,
            *(words("call-you-now" if each.begun else "call-you-later", **_span(each)) for each in own),
            _status(words, call, names) if can_play else words("call-you-will-hear", seats=players),
            small(note),
        ),
        (
            *((_play(words),) if can_play else ()),
            *(
                (_settle(words, call),)
                if player_id in call.wanting_more and len(call.free_now) < players
                else ()
            ),
            *((_not_now(words),) if len(own) > 1 else ()),
            _leave(words),
        ),
        _later_times(words, call, names, without={each.starts_at for each in own}),
        Menu(
            CallHours(),
            tuple(Option(words("call-hours", count=n), str(n), chosen=n == hours) for n in HOURS_OFFERED),
        ),
        Menu(
            CallSize(),
            tuple(Option(words("call-size", seats=n), str(n), chosen=n == players) for n in PLAYERS_OFFERED),
        ),
        *((*pings_offer(words, "call"), Divider()) if offer else ()),
        (_name_a_time(words),),  # lowest, where a second tap lands, since it only opens a form
    )


def what_went(words: Words, gone: Sequence[Entry]) -> str:
    """What leaving a call has changed."""
    told = (words("call-off-now" if each.begun else "call-off-later", **_span(each)) for each in gone)
    return lines(*told) or words("call-off-already")


def left_screen(words: Words, gone: Sequence[Entry]) -> Screen:
    """The answer for someone who has no entry left. One tap brings back a later time."""
    later = (Button(words("button-call-keep"), EnterCall(each.starts_at)) for each in gone if not each.begun)
    return screen(what_went(words, gone), tuple(later), (_enter(words), _name_a_time(words)))


def nobody_to_play(words: Words) -> Screen:
    return screen(words("call-nobody-left"), (call_button(words),))


def time_form(words: Words, zone: str) -> Form:
    label = words("call-time-label", zone=times.zone_name(zone))
    box = Box("when", label, words("call-time-example"), times.LONGEST_TIME)
    return Form(CallTime(), words("call-time-title"), (box,))


def time_note(words: Words, start: times.Start) -> str:
    """How a typed time was read, if that depended on the server's zone."""
    label = escape(times.moment_label(words, start.at, start.zone))
    return words("call-time-read", time=label) if start.on_server_clock else ""


def ping_message(
    words: Words, call: Call, ping: Ping, names: Names, terms: str, user_ids: Sequence[int]
) -> PlainMessage | None:
    """A ping as it is true now, or None if what it told of is over."""
    entry, free = call.entry_from(ping.caller_id, ping.later_at), call.free_now
    if ping.kind is PingKind.ASKING and entry:
        name = _listed(words, [entry.player_id], names)
        text = words("call-ping-now" if entry.begun else "call-ping-later", name=name, **_span(entry))
        enter = Button(words("button-call-in"), EnterCall(None if entry.begun else entry.starts_at), Style.GO)
        buttons = enter, pings_button(words, on=False)
    elif ping.kind is PingKind.MET and call.met:
        text = words("call-ping-met", names=_listed(words, call.met, names))
        buttons = _play(words), _not_now(words)
    elif ping.kind is PingKind.TOO_FEW and call.wanting_more & set(ping.player_ids):
        text = words("call-ping-too-few", names=_listed(words, free, names))
        buttons = _settle(words, call), _not_now(words)
    else:
        return None
    return PlainMessage(
        lines(text, small(terms), _mentions(user_ids)), buttons=buttons, pings=tuple(user_ids)
    )


def past_ping(words: Words, ping: Ping, user_ids: Sequence[int]) -> PlainMessage:
    """What stays of a ping, for whoever follows its notification later."""
    stop = (pings_button(words, on=False),) if ping.kind is PingKind.ASKING else ()
    return PlainMessage(
        lines(words("call-ping-over"), _mentions(user_ids)), buttons=stop, pings=tuple(user_ids)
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


def _not_now(words: Words) -> Button:
    return Button(words("button-call-not-now"), NotNow())


def _name_a_time(words: Words) -> Button:
    """Its label says more than Later, which under a question would read as "ask me later"."""
    return Button(words("button-call-name-a-time"), AskCallTime())


def _settle(words: Words, call: Call) -> Button:
    players = len(call.free_now)
    return Button(words("button-call-settle", seats=players), SettleFor(players), Style.GO)


def _play(words: Words) -> Button:
    return Button(words("button-play"), PlayFromCall(), Style.MAIN)
