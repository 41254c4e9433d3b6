"""What a cash night's lobby shows."""

from dataclasses import dataclass

from bot.cash_night.state import Night
from bot.tournament.state import Stage
from bot.tournament.views import TableSummary


@dataclass(frozen=True, slots=True)
class NightView:
    event: Night
    player_ids: list[int]
    tables: tuple[TableSummary, ...]
    is_running: bool  # its tables are being opened
    is_over: bool
    threads_wanted: int
    next_table_number: int


def night_view(night: Night) -> NightView:
    return NightView(
        night,
        night.player_ids,
        night.tables,
        is_running=night.stage is Stage.RUNNING,
        is_over=night.stage is Stage.OVER,
        threads_wanted=night.threads_wanted,
        next_table_number=len(night.places) + 1,
    )
