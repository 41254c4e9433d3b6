"""What the application's owner is told of."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class BackupFailed:
    folder: Path
    cause: str
    last_at: float | None


@dataclass(frozen=True, slots=True)
class DiskNearlyFull:
    folder: Path
    free_bytes: int


@dataclass(frozen=True, slots=True)
class EventMissed:
    starts_at: int


StorageTrouble = BackupFailed | DiskNearlyFull
