"""A trained network, its file, and running it in plain Python."""

import struct
from dataclasses import dataclass
from functools import cache
from itertools import islice, pairwise
from operator import mul
from pathlib import Path

from bot.poker.games import Game

DATA = Path(__file__).with_name("data")


@dataclass(frozen=True, slots=True)
class Layer:
    weights: list[list[float]]  # a row for each output
    biases: list[float]


@dataclass(frozen=True, slots=True)
class Network:
    centres: list[float]  # inputs are centred and scaled first
    scales: list[float]
    layers: list[Layer]

    def __call__(self, inputs: list[float]) -> list[float]:
        """Inputs beyond the network's own are ignored."""
        values = [
            (x - centre) * scale for x, centre, scale in zip(inputs, self.centres, self.scales, strict=False)
        ]
        for layer in self.layers:
            sums = [
                sum(map(mul, row, values), bias)
                for row, bias in zip(layer.weights, layer.biases, strict=True)
            ]
            values = [value if value > 0 else 0.0 for value in sums]
        return sums

    def to_bytes(self) -> bytes:
        """Little-endian: the number of widths, the widths, then every number as a 32-bit float."""
        widths = [len(self.centres), *(len(layer.biases) for layer in self.layers)]
        numbers = self.centres + self.scales
        for layer in self.layers:
            numbers += [weight for row in layer.weights for weight in row] + layer.biases
        return struct.pack(f"<B{len(widths)}H{len(numbers)}f", len(widths), *widths, *numbers)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Network":
        widths = struct.unpack_from(f"<{data[0]}H", data, 1)
        numbers = (number for (number,) in struct.iter_unpack("<f", data[1 + 2 * len(widths) :]))

        def take(count: int) -> list[float]:
            return list(islice(numbers, count))

        centres, scales = take(widths[0]), take(widths[0])
        layers = [
            Layer([take(below) for _ in range(width)], take(width)) for below, width in pairwise(widths)
        ]
        return cls(centres, scales, layers)


def file_of(game: Game, *, big_bet: bool, folder: Path = DATA) -> Path:
    return folder / (f"{game}-big-bet.bin" if big_bet else f"{game}.bin")


@cache
def shipped(game: Game, *, big_bet: bool = False) -> Network:
    """Each game has one for fixed limit, and one for pot limit and no limit."""
    return Network.from_bytes(file_of(game, big_bet=big_bet).read_bytes())
