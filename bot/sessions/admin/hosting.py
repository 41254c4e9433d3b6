"""What a host may do to a table or a tournament: nobody decides what they have a stake in.

- A host who is dealt into a hand may not void it, or kick a player who is still in it.
- One who has entered a running tournament, in or out, may not refund it, kick from it or void its hands.
- One who is in it, or could re-enter, may not finish it.
- One who has kicked from it may not enter it late.
- One who has entered a scheduled tournament may not start it at under ten minutes' notice.

Admins are exempt, since they can set any wallet, and so is practice. Anything else that a host can do moves
no chips: a pause keeps the hand, a close waits for its end, and `table/consent.py` covers higher stakes.
"""

from dataclasses import dataclass, replace

from bot.event.schedule import REMINDER_SECONDS
from bot.event.stages import Stage
from bot.poker.refusal import Reason, Refusal
from bot.sessions.events.event_session import EventRequest, EventSession
from bot.sessions.events.tournament_session import TournamentSession
from bot.sessions.protocols import Store
from bot.sessions.table.session import TableSession
from bot.storage import admin_log, players
from bot.storage.admin_log import AdminAction
from bot.storage.connection import Connection
from bot.table.reasons import TableReason
from bot.table.requests import Choose, Close, Leave, Request, Void
from bot.table.status import Pause
from bot.table.views import TableView
from bot.tournament import requests as ask
from bot.tournament.entries import why_not_enter
from bot.tournament.reasons import TournamentReason
from bot.tournament.state import Tournament
from bot.tournament.views import TournamentView


class HostReason(Reason):
    NOT_A_HOST = "not-a-host"
    IN_THE_HAND = "host-in-the-hand"
    IS_PLAYING = "host-is-playing"
    HAS_ENTERED = "host-has-entered"
    COULD_RE_ENTER = "host-could-re-enter"
    TOO_LITTLE_NOTICE = "too-little-notice"


@dataclass(frozen=True, slots=True)
class Rights:
    """The roles that the person who asks has in the server at this moment."""

    player_id: int = 0  # 0 if they have never played
    is_host: bool = False  # as every admin is
    is_admin: bool = False

    def require_host(self) -> None:
        if not self.is_host:
            raise Refusal(HostReason.NOT_A_HOST)


def check_table(session: TableSession, rights: Rights, request: Request) -> None:
    rights.require_host()
    view = session.view
    if rights.is_admin or view.format.traits.practice or view.running is None:
        return
    dealt_in = any(player.id == rights.player_id for player in view.players)
    if isinstance(request, Leave):
        rivals = {view.players[seat].id for seat in view.running.live} - {rights.player_id}
        if dealt_in and request.player_id in rivals:
            raise Refusal(HostReason.IN_THE_HAND)
    # A hand that a fault has stopped may have no other way to end.
    if isinstance(request, Void) and view.pause is not Pause.FAULT:
        event = session.tournament
        if isinstance(event, TournamentSession) and event.tournament.find(rights.player_id):
            raise Refusal(HostReason.HAS_ENTERED)
        if dealt_in:
            raise Refusal(HostReason.IN_THE_HAND)


def check_tournament(tournament: Tournament, rights: Rights, request: ask.Request, now: float) -> None:
    """Refuses a request to a tournament that this person may not make.

    Whoever opened it may start or cancel it without being a host, until it runs.
    """
    waiting, player_id = tournament.stage is Stage.REGISTERING, rights.player_id
    if not (waiting and player_id == tournament.host_id and isinstance(request, ask.Start | ask.Cancel)):
        rights.require_host()
    if rights.is_admin or tournament.terms.practice or not tournament.find(player_id):
        return
    if waiting and _starts_without_notice(tournament, request, now):
        raise Refusal(HostReason.TOO_LITTLE_NOTICE, minutes=REMINDER_SECONDS // 60)
    if tournament.stage is not Stage.RUNNING:
        return
    if not isinstance(request, ask.Cancel | ask.Quit | ask.FinishEarly):
        return
    if tournament.is_in(player_id) and not tournament.entrant(player_id).quit:
        raise Refusal(HostReason.IS_PLAYING)
    # Until a hand has been played, finishing refunds every entry.
    if not (isinstance(request, ask.FinishEarly) and tournament.played):
        raise Refusal(HostReason.HAS_ENTERED)
    if tournament.is_in(player_id):  # they have quit, and their last hand still runs
        raise Refusal(HostReason.IN_THE_HAND)
    if not why_not_enter(tournament, player_id):
        raise Refusal(HostReason.COULD_RE_ENTER)


def _starts_without_notice(tournament: Tournament, request: ask.Request, now: float) -> bool:
    """Whether a request would start a tournament with too little notice.

    Entrants who are not there yet would lose their antes, and in the end their buy-ins.
    """
    schedule, soon = tournament.terms.schedule, now + REMINDER_SECONDS
    if schedule is None or schedule.starts_at <= soon or len(tournament.entrants) < 2:
        return False
    moved_up = isinstance(request, ask.Edit) and request.schedule and request.schedule.starts_at < soon
    return bool(moved_up) or isinstance(request, ask.Start)


def _is_so_already(view: TableView, request: Request) -> bool:
    if isinstance(request, Choose):
        present = {**view.host_choices.chosen, "lineup": view.lineup}
        return all(present.get(name) == value for name, value in request.chosen.chosen.items())
    return isinstance(request, Close) and view.ending is not None


async def at_table(session: TableSession, rights: Rights, action: AdminAction, request: Request) -> TableView:
    """Checks a host's request, and applies and logs it in one commit."""
    target_id = request.player_id if isinstance(request, Leave) else None

    async def check_and_log(db: Connection) -> None:
        check_table(session, rights, request)  # again, since a hand may be dealt while it waits for the lock
        if not _is_so_already(session.view, request):
            await admin_log.write(db, action, session.services.clock.now(), target_id)

    check_table(session, rights, request)
    return await session.submit(request, also=check_and_log)


async def at_tournament(
    registry: Store, session: TournamentSession, rights: Rights, action: AdminAction, request: ask.Request
) -> TournamentView:
    """Checks a host's request, and applies and logs it in one commit."""
    target_id, now = request.player_id if isinstance(request, ask.Quit) else None, registry.clock.now()
    check_tournament(session.tournament, rights, request, now)
    if isinstance(request, ask.Quit) and not rights.is_admin:
        host = await registry.db.transaction(lambda db: players.enrol(db, action.actor))
        request = replace(request, by=host.player_id)

    async def check_and_log(db: Connection) -> None:
        check_tournament(session.tournament, rights, request, now)  # again, since it may have started
        await admin_log.write(db, action, now, target_id)

    return await session.submit(request, also=check_and_log)


async def at_event(
    registry: Store, event: EventSession, rights: Rights, action: AdminAction, request: EventRequest
) -> None:
    """Checks a host's change to a tournament or a cash night, and applies and logs it in one commit."""
    if isinstance(event, TournamentSession):
        await at_tournament(registry, event, rights, action, request)
    else:
        rights.require_host()
        await event.submit(request, also=lambda db: admin_log.write(db, action, registry.clock.now()))


def check_request(registry: Store, rights: Rights, request: ask.Request, session: TournamentSession) -> None:
    """Raises the refusal that a host's request would get."""
    check_tournament(session.tournament, rights, request, registry.clock.now())
    # A running tournament can always be finished, and working out how may take long.
    if not (request == ask.FinishEarly() and session.view.is_running):
        session.foresee(request)


async def foresee(
    registry: Store, rights: Rights, request: ask.Request, session: TournamentSession
) -> Tournament:
    """A dry run of a host's request, which raises the refusal that it would get."""
    check_tournament(session.tournament, rights, request, registry.clock.now())
    return await session.foresee_aside(request)


def check_pause(
    target: TableSession | TournamentSession, table: TableSession | None, *, pausing: bool
) -> None:
    """Refuses a pause or a resume that would change nothing. `table` is the target's in this channel."""
    if isinstance(target, TournamentSession) and not target.view.is_running:
        raise Refusal(TournamentReason.NOT_STARTED)
    paused = target.tournament.paused if isinstance(target, TournamentSession) else target.view.pause
    if pausing and paused:
        raise Refusal(TableReason.ALREADY_PAUSED)
    if not (pausing or paused or (table and table.view.pause)):
        raise Refusal(TableReason.NOT_PAUSED)
