"""A cash night's rules. The time, and who sits where, are passed in."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cash_night.requests import (
    Announce,
    Circumstances,
    Request,
    SetChoices,
    SignUp,
    SignUpRequest,
    TablesOpened,
)
from bot.cash_night.state import MAX_SIGN_UPS, LeftOut, Night
from bot.event.ids import derived_id
from bot.event.reasons import EventReason
from bot.event.requests import (
    AddThread,
    Cancel,
    Edit,
    EndSeries,
    LoseChannel,
    PlanningRequest,
    Retitle,
    SetChannelLost,
    SetRole,
    SkipWeek,
    Tick,
    Withdraw,
)
from bot.event.schedule import LATEST_START_SECONDS, REMINDER_SECONDS, Schedule, check_weekly
from bot.event.stages import Conclusion, Stage
from bot.event.table_summary import TableSummary
from bot.poker.refusal import Refusal
from bot.table.configuring import check
from bot.table.requests import Forget, Rename
from bot.table.seats import Player
from bot.table.settings import Overrides

SECONDS_FOR_THREADS = 60  # after which everyone makes do with the tables that there are


def step(night: Night, request: Request, world: Circumstances) -> Night:
    """The version rises if there is anything to save."""
    after = _apply(night, request, world)
    return replace(after, version=night.version + 1) if after != night or not night.version else night


def _apply(night: Night, request: Request, world: Circumstances) -> Night:
    match request:
        case Announce():
            return _with_choices(night, night.terms.choices, world)
        case SetChoices(chosen):
            if night.stage is Stage.OVER:
                raise Refusal(EventReason.EVENT_OVER)
            night = _with_choices(night, replace(night.terms.choices, **chosen.chosen), world)
            check(night.settings)
            return night
        case AddThread(place):
            return replace(night, places=(*night.places, place))
        case TablesOpened(tables, left_out):
            night = replace(night, seated=True, tables=_without(tables, left_out), left_out=left_out)
            return _follow_tables(night, world)
        case SetChannelLost(lost):
            return replace(night, channel_lost=lost)
        case LoseChannel():
            return night if night.stage is Stage.OVER else _called_off(night, Conclusion.NO_TABLE)
        case Tick():
            return _tick(night, world) if world.reachable and night.stage is not Stage.OVER else night
    if isinstance(request, PlanningRequest):
        return _change_plans(night, request, world.now)
    night = replace(night, players=_players_after(night, request))
    return _with_agreements(night, anew=request.player.id if isinstance(request, SignUp) else None)


def _with_agreements(night: Night, anew: int | None = None) -> Night:
    """One for each who has signed up. A new one is for the present stakes."""
    kept = replace(night, agreements=tuple(each for each in night.agreements if each.player_id != anew))
    return replace(night, agreements=tuple(map(kept.agreement_of, night.player_ids)))


def _with_choices(night: Night, choices: Overrides, world: Circumstances) -> Night:
    if len(night.agreements) != len(night.players):
        night = _with_agreements(night)
    return replace(night, terms=replace(night.terms, choices=choices), settings=world.settings.under(choices))


def _follow_tables(night: Night, world: Circumstances) -> Night:
    return replace(
        night, open_channels=world.open_channels, stage=night.stage if world.open_channels else Stage.OVER
    )


def _without(tables: Sequence[TableSummary], left_out: Sequence[LeftOut]) -> tuple[TableSummary, ...]:
    absent = {each.player_id for each in left_out}
    seated = ([each for each in table.player_ids if each not in absent] for table in tables)
    return tuple(
        replace(table, player_ids=tuple(ids)) for table, ids in zip(tables, seated, strict=True) if ids
    )


def _change_plans(night: Night, request: PlanningRequest, now: int) -> Night:
    if not (isinstance(request, Retitle | EndSeries) or request == SetRole(None)):
        _check_registering(night)
    match request:
        case Cancel():
            return _called_off(night, Conclusion.CANCELLED)
        case SkipWeek():
            check_weekly(night.terms.schedule)
            return _called_off(night, Conclusion.SKIPPED)
        case EndSeries():
            once = replace(night.terms.schedule, weekly=None)
            return replace(night, terms=replace(night.terms, schedule=once))
        case Edit(name, Schedule() as schedule):
            terms = replace(night.terms, name=name, schedule=schedule)
            return replace(night, terms=terms, created_at=now, reminded=False)
        case SetRole(role_id):
            return replace(night, terms=replace(night.terms, role_id=role_id))
        case Retitle(name):
            places = tuple(each.untitled for each in night.places)
            return replace(
                night, terms=replace(night.terms, name=name), place=night.place.untitled, places=places
            )
        case Edit():
            return replace(night, terms=replace(night.terms, name=request.name))


def _players_after(night: Night, request: SignUpRequest) -> tuple[Player, ...]:
    if isinstance(request, Rename):
        return tuple(
            replace(each, name=request.name) if each.id == request.player_id else each
            for each in night.players
        )
    if not isinstance(request, Forget):
        _check_registering(night)
    if isinstance(request, Withdraw) and request.player_id not in night.player_ids:
        raise Refusal(EventReason.NOT_SIGNED_UP)
    if not isinstance(request, SignUp):
        return tuple(each for each in night.players if each.id != request.player_id)
    if request.player.id in night.player_ids:
        return night.players
    if len(night.players) >= MAX_SIGN_UPS:
        raise Refusal(EventReason.FULL, seats=MAX_SIGN_UPS, stage=night.stage.value)
    return (*night.players, request.player)


def _tick(night: Night, world: Circumstances) -> Night:
    night, starts_at = _with_choices(night, night.terms.choices, world), night.terms.schedule.starts_at
    if night.seated:
        return _follow_tables(night, world)
    if night.stage is not Stage.REGISTERING:
        return night
    if world.now < starts_at:
        return replace(night, reminded=night.created_at < starts_at - REMINDER_SECONDS <= world.now)
    if world.now > starts_at + LATEST_START_SECONDS or not night.players:
        why = Conclusion.TOO_LATE if night.players else Conclusion.TOO_FEW
        return _called_off(night, Conclusion.NO_TABLE if night.channel_lost else why)
    if night.channel_lost:
        return night
    return replace(
        night,
        stage=Stage.RUNNING,
        opening_since=world.now,
        others_present=len(set(world.present) - set(night.player_ids)),
        places=(night.place,) if world.channel_usable else (),
    )


def _check_registering(night: Night) -> None:
    if night.stage is not Stage.REGISTERING:
        raise Refusal(EventReason.NIGHT_OVER)


def _called_off(night: Night, why: Conclusion) -> Night:
    return replace(night, stage=Stage.OVER, called_off=why, open_channels=())


def is_ready_to_seat(night: Night, now: int) -> bool:
    waited = now >= night.opening_since + SECONDS_FOR_THREADS
    return night.is_opening and (waited or not night.threads_wanted)


def seating_plan(night: Night, present: Sequence[Sequence[int]]) -> tuple[TableSummary, ...]:
    """Whoever is `present` at one of the night's places stays there. The others each go to the emptiest."""
    tables = [list(each) for each in present]
    for player_id in night.player_ids:
        if tables and not any(player_id in table for table in tables):
            min(tables, key=len).append(player_id)
    return tuple(
        TableSummary(number, place.channel_id, tuple(each for each in table if each in night.player_ids))
        for number, (place, table) in enumerate(zip(night.places, tables, strict=True), 1)
    )


def next_tick(night: Night, now: int) -> int | None:
    starts_at = night.terms.schedule.starts_at
    for_threads, latest = night.opening_since + SECONDS_FOR_THREADS, starts_at + LATEST_START_SECONDS + 1
    moments = (starts_at - REMINDER_SECONDS, starts_at, for_threads, latest, now + 3600)
    return None if night.stage is Stage.OVER else min(each for each in moments if each > now)


def following(before: Night, after: Night, now: int) -> Night | None:
    """Next week's night, if this step ended one of a series."""
    ended = after.stage is Stage.OVER and before.stage is not Stage.OVER
    schedule = after.terms.schedule.following(now) if ended else None
    if schedule is None or (after.called_off and after.called_off.ends_a_series):
        return None
    terms = replace(after.terms, schedule=schedule)
    new_id = derived_id(after.id, "next")
    return Night(new_id, after.place, terms, now, after.settings, version=1, host_id=after.host_id)
