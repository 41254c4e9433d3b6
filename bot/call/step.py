"""The rules of a call: entering and leaving it, and what time and the tables do to it."""

from collections.abc import Iterable
from dataclasses import replace

from bot.call.state import (
    HOUR,
    HOURS_AHEAD,
    MINUTES_BETWEEN_PINGS,
    MOST_PEOPLE,
    PINGS_FOR_A_TAP,
    USUAL_HOURS,
    Asking,
    Call,
    CallReason,
    Entry,
    Situation,
)
from bot.poker.refusal import Refusal

_MINUTES_IN_SIGHT = 30  # after which a message is taken to have scrolled away


def enter(call: Call, player_id: int, situation: Situation, starts_at: int | None = None) -> Call:
    """Adds a person from now or from a later time, in place of their entry of the same kind.

    They keep the number of players and the hours that they chose before.
    """
    now, own = situation.now, call.entries_of(player_id)
    if not own and len(call.player_ids) >= MOST_PEOPLE:
        raise Refusal(CallReason.CALL_FULL, most=MOST_PEOPLE)
    if starts_at is not None and starts_at > now + HOURS_AHEAD * HOUR:
        raise Refusal(CallReason.CALL_TOO_FAR, when=f"<t:{starts_at}:F>", hours=HOURS_AHEAD)
    length = own[0].ends_at - own[0].starts_at if own else USUAL_HOURS * HOUR
    if starts_at is not None and starts_at + length <= now:
        raise Refusal(CallReason.CALL_TIME_OVER)
    start = max(starts_at or now, now)
    entry = Entry(player_id, start, start + length, begun=start == now)
    if own:
        entry = replace(entry, players=own[0].players)
    replaced = next((each for each in own if each.begun == entry.begun), None)
    if entry.begun and player_id in situation.at_table and len(situation.at_table) > 1:
        entry = replace(entry, pinged_at=now)  # they are looking at their company
    elif replaced:
        # So that a second tap brings no second ping.
        entry = replace(entry, pinged_at=replaced.pinged_at, told_at=replaced.told_at)
    entries = (*(each for each in call.entries if each is not replaced), entry)
    # Someone who says again that they are in is news to the others, as a newcomer is.
    met = tuple(each for each in call.met if each != player_id or not entry.begun)
    after = advance(replace(call, entries=entries, met=met), situation)
    if entry.begun and not replaced:
        after = _telling_of(after, {player_id}, now)
    return _asking_for(after, entry) if _lacks_company(after, entry) else after


def bring_into_sight(call: Call, now: int) -> Call:
    is_old = call.message_id is not None and now >= call.posted_at + _MINUTES_IN_SIGHT * 60
    return replace(call, post_again=True) if is_old else call


def leave(call: Call, player_id: int, situation: Situation, *, keep_later: bool = False) -> Call:
    entries = tuple(
        each for each in call.entries if each.player_id != player_id or (keep_later and not each.begun)
    )
    return advance(replace(call, entries=entries), situation)


def choose(
    call: Call, player_id: int, situation: Situation, *, hours: int | None = None, players: int | None = None
) -> Call:
    """Changes how long a person's entries last, or how many players they want. Hours count from now."""
    if not call.entries_of(player_id):
        raise Refusal(CallReason.NOT_IN_CALL)

    def chosen(entry: Entry) -> Entry:
        if hours:
            start = max(entry.starts_at, situation.now)
            entry = replace(entry, starts_at=start, ends_at=start + hours * HOUR)
        return replace(entry, players=players or entry.players)

    entries = tuple(chosen(each) if each.player_id == player_id else each for each in call.entries)
    return advance(replace(call, entries=entries), situation)


def settle_for(call: Call, player_id: int, situation: Situation, players: int) -> Call:
    """Lowers the number of players that a person wants for now. Their later time keeps its own."""
    own = call.entry_from(player_id, None)
    if own is None:
        raise Refusal(CallReason.NOT_IN_CALL)
    settled = replace(own, players=min(own.players, players))
    entries = tuple(settled if each is own else each for each in call.entries)
    return advance(replace(call, entries=entries), situation)


def advance(call: Call, situation: Situation) -> Call:
    """Brings a call up to the present, and notes the pings that have become due."""
    starting = [each for each in call.entries if not each.begun and each.starts_at <= situation.now]
    sat_down = situation.at_table - set(call.at_table)
    entries = [
        # Whoever has just sat down needs no further ping to bring them.
        replace(each, pinged_at=situation.now)
        if each.begun and each.player_id in sat_down and each.pinged_at is not None
        else each
        for each in _still_in(call.entries, starting, situation)
    ]
    met = _meeting(entries, situation)
    has_news = bool(met - set(call.met) or sat_down)
    due = [
        each for each in entries if each.player_id in met and _is_due(each, situation.now, has_news=has_news)
    ]
    waiting = {each.player_id for each in entries if each.begun and not each.played}
    after = replace(
        call,
        entries=tuple(
            replace(each, pings=each.pings + 1, pinged_at=situation.now) if each in due else each
            for each in entries
        ),
        at_table=tuple(sorted(situation.at_table)),
        met=tuple(sorted(met)),
        dealt=call.dealt or any(each.played and each.player_id in situation.at_table for each in entries),
        to_ping=tuple(sorted({*call.to_ping, *(each.player_id for each in due)} & met & waiting)),
    )
    newcomers = ({each.player_id for each in starting} | sat_down) - set(call.free_now)
    after = _telling_of(after, newcomers, situation.now)
    if after.asking and not after.entries_of(after.asking.entry.player_id):
        after = replace(after, asking=None)
    for entry in entries:
        if entry.begun and any(each.player_id == entry.player_id for each in starting):
            after = _asking_for(after, entry) if _lacks_company(after, entry) else after
    return after


def _telling_of(call: Call, newcomers: set[int], now: int) -> Call:
    """Notes who is owed word of an answer that leaves too few for them.

    Such pings leave a tap's last one for the news that there are enough.
    """
    wanting, newcomers = call.wanting_more, newcomers & set(call.free_now)
    due = [
        each
        for each in call.entries
        if each.begun and each.player_id in wanting and newcomers - {each.player_id} and _may_tell(each, now)
    ]
    entries = (
        replace(each, pings=each.pings + 1, told_at=now) if each in due else each for each in call.entries
    )
    to_tell = {*call.to_tell, *(each.player_id for each in due)} & wanting
    return replace(call, entries=tuple(entries), to_tell=tuple(sorted(to_tell)))


def _may_tell(entry: Entry, now: int) -> bool:
    earlier = (each for each in (entry.told_at, entry.pinged_at) if each is not None)
    rested = all(now >= each + MINUTES_BETWEEN_PINGS * 60 for each in earlier)
    return rested and entry.pings < PINGS_FOR_A_TAP - 1


def _still_in(entries: Iterable[Entry], starting: list[Entry], situation: Situation) -> list[Entry]:
    """The entries that go on. One that starts takes the place of its person's earlier one."""
    kept, restarting = [], {each.player_id for each in starting}
    for entry in entries:
        player_id, begun = entry.player_id, entry.begun or entry in starting
        got_up = entry.played and player_id not in situation.seated
        gone = got_up or player_id in situation.barred or entry.ends_at <= situation.now
        if not (gone or (entry.begun and player_id in restarting)):
            played = entry.played or (begun and player_id in situation.in_a_hand)
            kept.append(replace(entry, begun=begun, played=played))
    return kept


def _meeting(entries: Iterable[Entry], situation: Situation) -> set[int]:
    """The most people who can play now, with each of them getting as many players as they want."""
    free = [each for each in entries if each.begun and not each.played]
    while True:
        group = {each.player_id for each in free} | situation.at_table
        content = [each for each in free if each.players <= len(group)]
        if content == free:
            return group if len(group) > 1 else set()
        free = content


def _is_due(entry: Entry, now: int, *, has_news: bool) -> bool:
    if not entry.begun or entry.played:
        return False
    if entry.pinged_at is None:
        return True
    return has_news and entry.pings < PINGS_FOR_A_TAP and now >= entry.pinged_at + MINUTES_BETWEEN_PINGS * 60


def _lacks_company(call: Call, entry: Entry) -> bool:
    """Whether others should be asked. Someone who calls from a table wants more players than it has."""
    if entry.begun:
        return entry.player_id not in call.met or entry.player_id in call.at_table
    then = {each.player_id for each in call.entries if each.starts_at <= entry.starts_at < each.ends_at}
    return len(then) < entry.players


def _asking_for(call: Call, entry: Entry) -> Call:
    """One whose pings are already counted goes out first, and serves for this entry too."""
    is_counted = call.asking and call.asking.player_ids
    return call if is_counted or not call.entries_of(entry.player_id) else replace(call, asking=Asking(entry))
