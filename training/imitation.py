"""A network that copies a slow level's heads-up play, so that a best response can be trained against it."""

import random

import numpy as np

from bot.opponents.advice import own_options
from bot.opponents.expert.choices import CHOICES, NOT_OFFERED, OUTPUTS
from bot.opponents.expert.network import Network, shipped
from bot.opponents.expert.situation import read_situation
from bot.opponents.levels import Level
from bot.opponents.rivals import TableNotes
from bot.poker.actions import Action, Move
from bot.poker.games import Game
from bot.poker.rules import Rules
from bot.poker.view import PlayerView
from matches.duplicate import Match
from matches.players import choose
from training.compiling import Array
from training.network import Trainable

_PASSES, _BATCH, _RATE = 12, 128, 1e-3


def _watch(level: Level, game: Game, deals: int, seed: int) -> tuple[Array, Array, Array]:
    """The inputs, the choices on offer and the choice made, for each of the level's decisions."""
    seen = []

    def recording(name: str, view: PlayerView, rng: random.Random, notes: TableNotes) -> Action:
        action = choose(name, view, rng, notes)
        if name == level:
            situation, (move, total) = read_situation(view, notes), own_options(view).resolve(action)
            choice = 0 if move is Move.FOLD else situation.totals.index(total, 1)
            seen.append((situation.inputs, situation.totals, choice))
        return action

    # Between them, these two lead it into both ordinary and heavily bet pots.
    for rival in (Level.EXPERT, "keep-betting"):
        Match(Rules(game), (level, rival), takes_notes=False, choose=recording).play(max(2, deals // 2), seed)
    inputs, totals, made = zip(*seen, strict=True)
    return np.array(inputs, "f4"), np.array(totals) != NOT_OFFERED, np.array(made)


def imitate(level: Level, game: Game, deals: int, seed: int) -> Network:
    """It starts from the expert's network, whose first layers already tell hands apart."""
    expert, rng = shipped(game), np.random.default_rng(seed)
    centres, scales = np.array(expert.centres, "f4"), np.array(expert.scales, "f4")
    inputs, offered, made = _watch(level, game, deals, seed)
    inputs, copy = (inputs[:, : len(centres)] - centres) * scales, Trainable.copy_of(expert, _BATCH)
    copy.weights[-1] *= 0.5
    steps = _PASSES * len(inputs) // _BATCH
    for step in range(steps):
        rows = rng.integers(len(inputs), size=_BATCH)
        copy.forward(inputs[rows], 0, _BATCH)
        logits = np.where(offered[rows], copy.outputs[:, :CHOICES], -np.inf)
        weights = np.exp(logits - logits.max(axis=1, keepdims=True))
        gradient = np.zeros((_BATCH, OUTPUTS), "f4")
        gradient[:, :CHOICES] = np.eye(CHOICES)[made[rows]] - weights / weights.sum(axis=1, keepdims=True)
        copy.ascend(inputs[rows], gradient, _RATE * (1 - step / steps))
    return copy.finished(centres, scales)
