"""A dense network with ReLU layers, and Adam. It keeps each row's activations for the backward pass."""

from itertools import pairwise

import numpy as np

from bot.opponents.expert.choices import LEAST_WAGER, SMALL_WAGER
from bot.opponents.expert.features import SIZE_INPUTS
from bot.opponents.expert.network import Layer, Network
from training.compiling import Array, compiled

_MOMENTUM, _VARIANCE_MOMENTUM = 0.9, 0.995


@compiled
def _add_bias(values: Array, bias: Array, floor: float) -> None:
    for row in range(values.shape[0]):
        for column in range(values.shape[1]):
            values[row, column] = max(values[row, column] + bias[column], np.float32(floor))


@compiled
def _stop_at_inactive(gradient: Array, activations: Array) -> None:
    for row in range(gradient.shape[0]):
        for column in range(gradient.shape[1]):
            gradient[row, column] = gradient[row, column] if activations[row, column] > 0 else np.float32(0)


def with_sizes(fixed_limit: Network) -> Network:
    """A start for big-bet play. It ignores sizes so far, and rates the minimum wager by half the pot."""
    first, *hidden, last = fixed_limit.layers
    weights, biases = list(last.weights), list(last.biases)
    weights[LEAST_WAGER], biases[LEAST_WAGER] = weights[SMALL_WAGER], biases[SMALL_WAGER] - 1
    widened = Layer([row + [0.0] * SIZE_INPUTS for row in first.weights], first.biases)
    centres, scales = fixed_limit.centres + [0.5] * SIZE_INPUTS, fixed_limit.scales + [1.0] * SIZE_INPUTS
    return Network(centres, scales, [widened, *hidden, Layer(weights, biases)])


def scaled_as(network: Network, other: Network) -> Network:
    """The same function, with the other's centres and scales, so that they can share a table."""
    first, *later = network.layers
    weights = np.array(first.weights) * network.scales
    biases = first.biases + weights @ np.subtract(other.centres, network.centres)
    rescaled = Layer((weights / other.scales).tolist(), biases.tolist())
    return Network(other.centres, other.scales, [rescaled, *later])


class Trainable:
    def __init__(self, widths: tuple[int, ...], rows: int, rng: np.random.Generator) -> None:
        self.weights = [
            (rng.standard_normal(shape) / shape[0] ** 0.5).astype("f4") for shape in pairwise(widths)
        ]
        self.weights[-1] *= 0.1
        self.biases = [np.zeros(width, "f4") for width in widths[1:]]
        self._activations = [np.zeros((rows, width), "f4") for width in widths[1:]]
        self._gradients = [np.zeros((rows, width), "f4") for width in widths[1:-1]]
        self._means = [np.zeros_like(each) for each in self.weights + self.biases]
        self._variances = [np.zeros_like(each) for each in self.weights + self.biases]
        self._steps, self._usual_norm = 0, 0.0

    @classmethod
    def copy_of(cls, network: Network, rows: int) -> "Trainable":
        widths = (len(network.centres), *(len(layer.biases) for layer in network.layers))
        copy = cls(widths, rows, np.random.default_rng(0))
        copy.weights = [np.array(layer.weights, "f4").T.copy() for layer in network.layers]
        copy.biases = [np.array(layer.biases, "f4") for layer in network.layers]
        return copy

    def soften(self, kept: float = 0.5) -> None:
        """So that it tries again what it has given up. Too much, and it may learn to fold every hand."""
        self.weights[-1] *= kept
        self.biases[-1] *= kept

    def move_towards(self, other: "Trainable", share: float) -> None:
        for own, theirs in zip(self.weights + self.biases, other.weights + other.biases, strict=True):
            own += np.float32(share) * (theirs - own)

    def finished(self, centres: Array, scales: Array) -> Network:
        layers = zip(self.weights, self.biases, strict=True)
        return Network(
            centres[: len(self.weights[0])].tolist(),
            scales[: len(self.weights[0])].tolist(),
            [Layer(each.T.tolist(), bias.tolist()) for each, bias in layers],
        )

    @property
    def outputs(self) -> Array:
        return self._activations[-1]

    def forward(self, inputs: Array, start: int, stop: int) -> None:
        """Columns beyond the network's own inputs are ignored."""
        values = inputs[start:stop, : len(self.weights[0])]
        for weights, bias, kept in zip(self.weights, self.biases, self._activations, strict=True):
            values = np.matmul(values, weights, out=kept[start:stop])
            _add_bias(values, bias, -1e30 if kept is self.outputs else 0.0)

    def ascend(self, inputs: Array, gradient: Array, rate: float) -> None:
        """One step along `gradient`, which is by output, for the rows that `forward` last saw."""
        rows, by_weights, by_biases = len(gradient), [], []
        below = [inputs[:, : len(self.weights[0])], *self._activations[:-1]]
        ones = np.ones(rows, "f4")
        for depth in reversed(range(len(self.weights))):
            by_weights.append(below[depth][:rows].T @ gradient)
            by_biases.append(ones @ gradient)
            if depth:
                gradient = np.matmul(gradient, self.weights[depth].T, out=self._gradients[depth - 1][:rows])
                _stop_at_inactive(gradient, below[depth])
        self._adam(by_weights[::-1] + by_biases[::-1], rate)

    def _adam(self, gradients: list[Array], rate: float) -> None:
        self._steps += 1
        # One huge no-limit pot must not throw the weights off.
        norm = sum(float(np.vdot(each, each)) for each in gradients) ** 0.5 + 1e-12
        kept = min(norm, 2 * self._usual_norm or norm)
        self._usual_norm += (kept - self._usual_norm) / min(self._steps, 50)
        rate *= (1 - _VARIANCE_MOMENTUM**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        for arrays in zip(self.weights + self.biases, gradients, self._means, self._variances, strict=True):
            values, gradient, mean, variance = (each.reshape(-1) for each in arrays)
            _adam_step(values, gradient, mean, variance, kept / norm, rate)


@compiled
def _adam_step(
    values: Array, gradient: Array, mean: Array, variance: Array, clip: float, rate: float
) -> None:
    for at in range(len(values)):
        # The tiny term keeps an unused weight's averages from becoming denormal, which is slow.
        slope = clip * gradient[at] + 1e-12
        mean[at] += (1 - _MOMENTUM) * (slope - mean[at])
        variance[at] += (1 - _VARIANCE_MOMENTUM) * (slope * slope - variance[at])
        values[at] += rate * (mean[at] / (np.sqrt(variance[at]) + 1e-4) - 0.01 * values[at])
