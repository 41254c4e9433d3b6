"""Opening, breaking and balancing tables."""

import math
from collections.abc import Sequence
from dataclasses import replace

from bot.event.ids import derived_id
from bot.event.stages import Stage
from bot.poker.rules import MAX_PLAYERS
from bot.table.formats import Format
from bot.table.place import Place
from bot.table.requests import Abandon, SeatPlayer, Unseat
from bot.table.seats import Seat
from bot.table.state import Table
from bot.table.status import Ending, News
from bot.table.tournament_info import TournamentInfo
from bot.tournament.progress import Progress
from bot.tournament.requests import Circumstances

# How long players wait for a thread before they get the channel, and how long their table may fail to be
# shown before the others stop.
SECONDS_FOR_A_TABLE = 15


def tables_needed(progress: Progress) -> int:
    tournament = progress.tournament
    return math.ceil(sum(each.stack > 0 for each in tournament.entrants) / tournament.terms.table_size)


def tables_missing(progress: Progress) -> int:
    running = progress.tournament.stage is Stage.RUNNING
    return max(tables_needed(progress) - len(progress.tables), 0) if running else 0


def arrange_seats(progress: Progress, world: Circumstances) -> Progress:
    progress = _open_missing(progress, world)
    needed = tables_needed(progress)
    if needed == 1 and len(progress.tables) > 1 and progress.between_hands:
        progress = _form_final_table(progress, world)
    while len(progress.tables) > needed > 1 and (idle := _between_hands(progress)):
        progress = _break(progress, [min(idle, key=_size)], world)
    waiting = [] if tables_missing(progress) else progress.unseated
    for entrant in world.rng.sample(waiting, len(waiting)) if waiting else ():
        seat = Seat(entrant.player, entrant.stack, playing=not entrant.absent)
        progress = progress.asking(
            min(reversed([*progress.tables.values()]), key=_size).id, _arrival(progress, seat)
        )
    return _balance(progress, world) if len(progress.tables) <= needed else progress


def _size(table: Table) -> int:
    return len(table.seats)


def _between_hands(progress: Progress) -> list[Table]:
    return [table for table in progress.tables.values() if not table.running]


def _arrival(progress: Progress, seat: Seat) -> SeatPlayer:
    return SeatPlayer(replace(seat, just_moved=not progress.tournament.terms.practice))


def _channel_is_usable(progress: Progress, world: Circumstances) -> bool:
    home = progress.tournament.place.channel_id
    taken = any(table.place.channel_id == home for table in progress.tables.values())
    return world.channel_free and not (taken or progress.tournament.channel_lost)


def _open_missing(progress: Progress, world: Circumstances) -> Progress:
    """All at once or not at all, so that the first draw is one draw."""
    tournament, missing = progress.tournament, tables_missing(progress)
    if not missing:
        return progress
    places = [each for each in tournament.spare_threads if each.channel_id not in world.threads_taken]
    progress = progress.changing(spare_threads=tuple(places))
    waited = world.now >= (tournament.cut_off_since or world.now) + SECONDS_FOR_A_TABLE
    if _channel_is_usable(progress, world):
        if tables_needed(progress) == 1:
            return _open(progress, tournament.place, world)
        places += [tournament.place] if waited else []
    if missing > len(places):
        return progress
    for place in places[:missing]:
        progress = _open(progress, place, world)
    return progress.changing(spare_threads=progress.tournament.spare_threads[missing:])


def _open(progress: Progress, place: Place, world: Circumstances) -> Progress:
    tournament = progress.tournament
    number = tournament.tables_opened + 1
    table = Table(
        derived_id(tournament.id, number),
        place,
        tournament.settings_at(tournament.level),
        Format.PRACTICE_TOURNAMENT if tournament.terms.practice else Format.TOURNAMENT,
        button=world.rng.randrange(MAX_PLAYERS),
        tournament=TournamentInfo(tournament.id, number, tournament.place.channel_id),
    )
    return progress.with_table(table).changing(tables_opened=number)


def _form_final_table(progress: Progress, world: Circumstances) -> Progress:
    """In the lobby's channel if it can, where those who are out will see it."""
    home = progress.tournament.place
    if _channel_is_usable(progress, world):
        old = list(progress.tables.values())
        return _break(_open(progress, home, world), old, world)
    final, *others = sorted(progress.tables.values(), key=lambda table: table.place != home)
    progress = _break(progress, others, world)
    final = progress.tables[final.id]
    return progress.with_table(replace(final, chairs=tuple(world.rng.sample(final.chairs, MAX_PLAYERS))))


def _break(progress: Progress, broken: Sequence[Table], world: Circumstances) -> Progress:
    ids = {table.id for table in broken}
    movers = [(table.id, seat) for table in broken for seat in table.seats]
    for table_id, seat in world.rng.sample(movers, len(movers)):
        target = min((each for each in progress.tables.values() if each.id not in ids), key=_size)
        progress = _move(progress, seat, table_id, target)
    for table in broken:
        progress = progress.asking(table.id, Abandon(Ending.BROKEN))
    threads = (table.place for table in broken if table.place != progress.tournament.place)
    return progress.changing(spare_threads=(*progress.tournament.spare_threads, *threads))


def _balance(progress: Progress, world: Circumstances) -> Progress:
    while len(progress.tables) > 1:
        smallest, most = min(progress.tables.values(), key=_size), max(map(_size, progress.tables.values()))
        source = next((table for table in _between_hands(progress) if _size(table) == most), None)
        if source is None or most - _size(smallest) < 2:
            break
        moves = {each.player.id: each.moves for each in progress.tournament.entrants}
        drawn = world.rng.sample(source.seats, most)
        seat = min(drawn, key=lambda each: (each.playing, moves[each.player.id]))
        progress = _move(progress, seat, source.id, smallest)
    return progress


def _move(progress: Progress, seat: Seat, source_id: int, target: Table) -> Progress:
    progress = progress.asking(source_id, Unseat(seat.player.id, News.MOVED, target.place.channel_id))
    progress = progress.asking(target.id, _arrival(progress, seat))
    entrant = progress.tournament.find(seat.player.id)
    return progress.with_entrants(replace(entrant, moves=entrant.moves + 1)) if entrant else progress
