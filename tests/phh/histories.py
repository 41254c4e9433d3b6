"""Small hand histories to vary."""

from datetime import UTC, datetime
from pathlib import Path

import tomli_w

from bot.phh.history import read_history
from bot.phh.replaying import Replay, replay_history
from bot.phh.writing import write_hand
from bot.poker.record import HandRecord

EXAMPLES = Path(__file__).with_name("examples")
PLAYED_AT = datetime(2026, 3, 9, 20, 15, 30, 999, tzinfo=UTC)

# p2 brings in and p1 opens every later street. p1's kings beat p2's tens.
THIRD = "d dh p1 KcKd6s, d dh p2 TcTh3c"
TO_FOURTH = f"{THIRD}, p2 pb, p1 cc, d dh p1 Ah, d dh p2 5c"
TO_SHOWDOWN = (
    f"{TO_FOURTH}, p1 cbr 10, p2 cc, d dh p1 8d, d dh p2 7h, p1 cc, p2 cc, "
    "d dh p1 4h, d dh p2 9c, p1 cc, p2 cc, d dh p1 Jd, d dh p2 Qs, p1 cc, p2 cc"
)
WHOLE = f"{TO_SHOWDOWN}, p1 sm KcKd6sAh8d4hJd, p2 sm -"
P1_WINS, P2_WINS = (116, 84), (84, 116)


def fields(actions: str = WHOLE, /, **changes) -> dict:
    """A change to None leaves the field out."""
    stacks = changes.get("starting_stacks") or [100, 100]
    usual = {"variant": "F7S", "antes": [1] * len(stacks), "bring_in": 5, "small_bet": 10, "big_bet": 20}
    table = usual | {"starting_stacks": stacks, "actions": actions.split(", ")} | changes
    return {name: value for name, value in table.items() if value is not None}


def text(actions: str = WHOLE, /, **changes) -> str:
    return tomli_w.dumps(fields(actions, **changes))


def replayed(actions: str = WHOLE, /, **changes) -> Replay:
    return replay_history(read_history(fields(actions, **changes)))


def outcome(result: Replay):
    return result.refusal.reason if result.refusal else result.record.finishing_stacks


def written(record: HandRecord, section: int = 1, players=None) -> str:
    players = players or list("ABCDEFGH"[: len(record.cards)])
    return write_hand(record, section=section, players=players, number=42, played_at=PLAYED_AT)
