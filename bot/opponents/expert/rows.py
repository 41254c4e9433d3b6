"""Rows of numbers: lists in the bot, and arrays in training."""

from typing import Protocol


class Row(Protocol):
    def __getitem__(self, index: int, /) -> float: ...
    def __setitem__(self, index: int, value: float, /) -> None: ...


class Rows(Protocol):
    def __getitem__(self, index: int, /) -> Row: ...
