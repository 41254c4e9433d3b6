"""A cash night's rules. The time, and who sits where, are passed in."""

from dataclasses import replace

from bot.cash_night.requests import (
    Announce,
    Circumstances,
    End,
    Request,
    SetChoices,
    SignUp,
    SignUpRequest,
)
from bot.cash_night.seating import is_idle, overflowing
from bot.cash_night.state import MAX_SIGN_UPS, QUIET_SECONDS, WARNING_SECONDS, Night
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
from bot.poker.refusal import Refusal
from bot.table.configuring import check
from bot.table.renaming_games import with_games_renamed
from bot.table.requests import Forget, Rename
from bot.table.seats import Player
from bot.table.settings import Overrides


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
            return replace(night, places=(*night.places, place), spare_thread=place.channel_id)
        case End():
            if night.stage is not Stage.RUNNING:
                raise Refusal(EventReason.EVENT_OVER)
            return _follow_tables(replace(night, closing=True), world)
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
    tables = world.tables
    channel_ids = tuple(sorted(each.place.channel_id for each in tables))
    wants_a_table = overflowing(tables) or all(each.ending for each in tables)
    will_be_free = world.channel_free or (night.place.channel_id in channel_ids and not overflowing(tables))
    seats = [seat for each in tables for seat in each.seats + each.waiting]
    someone_waits = all(map(is_idle, tables)) and any(seat.ready for seat in seats)
    night = replace(
        night,
        seated=True,
        open_channels=channel_ids,
        spare_thread=None if night.spare_thread in channel_ids else night.spare_thread,
        lacks_a_place=bool(wants_a_table) and not will_be_free,
        alone_ids=tuple(seat.player.id for seat in seats if someone_waits),
        played=night.played or any(each.running or (night.tables and each.recap.hands) for each in tables),
    )
    night = _count_quiet_time(night, world)
    is_up = night.closes_at is not None and world.now >= night.closes_at
    # An open table is never cut short. It closes by itself after ten idle minutes.
    return replace(night, stage=Stage.OVER) if (is_up or night.closing) and not tables else night


def _count_quiet_time(night: Night, world: Circumstances) -> Night:
    if not all(map(is_idle, world.tables)):
        return replace(night, closes_at=None, warned=False)
    closes_at = night.closes_at or world.now + QUIET_SECONDS
    if night.warned or world.now < closes_at - WARNING_SECONDS:
        return replace(night, closes_at=closes_at)
    # The warning keeps its whole time, even if the bot was down when it was due.
    return replace(night, closes_at=world.now + WARNING_SECONDS, warned=True)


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
        case Retitle(name, erase):
            night = with_games_renamed(night, erase)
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
    if night.stage is Stage.RUNNING:
        return _follow_tables(night, world)
    if world.now < starts_at:
        return replace(night, reminded=night.created_at < starts_at - REMINDER_SECONDS <= world.now)
    if world.now > starts_at + LATEST_START_SECONDS:
        return _called_off(night, Conclusion.NO_TABLE if night.channel_lost else Conclusion.TOO_LATE)
    if night.channel_lost:
        return night
    return _follow_tables(replace(night, stage=Stage.RUNNING, opening_since=world.now), world)


def _check_registering(night: Night) -> None:
    if night.stage is not Stage.REGISTERING:
        raise Refusal(EventReason.NIGHT_OVER)


def _called_off(night: Night, why: Conclusion) -> Night:
    return replace(night, stage=Stage.OVER, called_off=why, open_channels=())


def next_tick(night: Night, now: int) -> int | None:
    starts_at = night.terms.schedule.starts_at
    closes_at, latest = night.closes_at or 0, starts_at + LATEST_START_SECONDS + 1
    moments = (
        starts_at - REMINDER_SECONDS,
        starts_at,
        latest,
        closes_at - WARNING_SECONDS,
        closes_at,
        now + 3600,
    )
    return None if night.stage is Stage.OVER else min(each for each in moments if each > now)


def following(before: Night, after: Night, now: int) -> Night | None:
    """Next week's night, if this step ended one of a series."""
    ended = after.stage is Stage.OVER and before.stage is not Stage.OVER
    schedule = after.terms.schedule.following(now) if ended else None
    if (
        schedule is None
        or (after.called_off and after.called_off.ends_a_series)
        or after.series_after.is_paused
    ):
        return None
    terms = replace(after.terms, schedule=schedule, series=after.series_after)
    new_id = derived_id(after.id, "next")
    return Night(new_id, after.place, terms, now, after.settings, version=1, host_id=after.host_id)
