"""What a cash night's lobby shows."""

from dataclasses import dataclass

from bot.cash_night.state import Night
from bot.event.stages import Conclusion, Stage
from bot.event.table_summary import TableSummary


@dataclass(frozen=True, slots=True)
class NightView:
    event: Night
    player_ids: list[int]
    tables: tuple[TableSummary, ...]
    is_running: bool
    is_over: bool
    conclusion: Conclusion | None  # if it was called off
    likely_minutes: int
    threads_wanted: int
    next_table_number: int
    spare_threads: tuple[int, ...]  # those that are open, and have no table yet


def night_view(night: Night) -> NightView:
    return NightView(
        night,
        night.player_ids,
        tuple(
            TableSummary(number, channel_id, ()) for number, channel_id in enumerate(night.open_channels, 1)
        ),
        is_running=night.stage is Stage.RUNNING,
        is_over=night.stage is Stage.OVER,
        conclusion=night.called_off,
        likely_minutes=night.terms.minutes,
        threads_wanted=night.threads_wanted,
        next_table_number=len(night.places) + 1 + (night.place.channel_id in night.open_channels),
        spare_threads=(night.spare_thread,) if night.spare_thread and night.is_open else (),
    )
