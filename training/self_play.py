"""Playing one hand at each of many tables in step, so that a network sees their decisions as one batch."""

import numpy as np

from bot.opponents.expert import choices
from bot.opponents.expert.choices import CHOICES, LARGEST_ALL_IN, RARE, pick, write_frequencies, write_totals
from bot.opponents.expert.features import SHARE, input_count, write_features
from bot.opponents.expert.network import Network
from bot.opponents.expert.profiles import (
    BOARD,
    HIGH_FACTS,
    LOW_FACTS,
    OWN,
    PROFILES,
    REPRESENTED,
    STUD,
    beats,
    share,
)
from bot.opponents.expert.turns import BET, FOLDED, PAID, Turn, main_rival, pot_in_reach
from bot.poker.rules import MAX_PLAYERS
from training.betting import act, current_turn
from training.big_calls import limit_big_call
from training.compiling import Array, Record, compiled
from training.dealing import shuffle, start_hand
from training.network import Trainable
from training.showdown import showdown_share, worth
from training.styles import explore, rule_choice, sized
from training.tables import (
    BIASED,
    BIG_BET,
    CANDIDATE,
    COPY,
    DECISION,
    EXPLOITER,
    FINISHED,
    LEARNER,
    OVER,
    RULES,
    STYLE,
    TABLE,
    uniform,
)

# Inputs that only the critic gets. They tell of the rivals' hole cards and styles.
HIDDEN_INPUTS = 16
# Above the most decisions that a hand can average.
ROWS_A_TABLE = 80


class Batch:
    def __init__(self, game: int, size: int, rng: np.random.Generator) -> None:
        self.tables, self.styles = np.zeros(size, TABLE), np.zeros((size, MAX_PLAYERS), STYLE)
        self.tables["game"], self.tables["random"] = game, rng.integers(1 << 62, size=size)
        self.rows, self.width = size * ROWS_A_TABLE, input_count(game)
        self.decisions = np.zeros(self.rows, DECISION)
        self.inputs = np.zeros((self.rows, self.width + HIDDEN_INPUTS), "f4")
        self.centres, self.scales = np.zeros(self.width, "f4"), np.ones(self.width, "f4")

    def scale_as(self, network: Network) -> None:
        """Inputs are centred and scaled once, so all networks at these tables must agree on how."""
        width = len(network.centres)
        self.centres[:width], self.scales[:width] = network.centres, network.scales

    def play(self, learner: Trainable, other: Trainable | None = None) -> int:
        """`other` plays the finished and the exploiter's seats. Returns the number of decisions made."""
        _start(self.tables)
        start, other = 0, other or learner
        while True:
            if start + len(self.tables) > self.rows:
                raise OverflowError("the hands took more decisions than there are rows for")
            stop = _observe(
                self.tables, self.styles, self.decisions, self.inputs, self.centres, self.scales, start
            )
            if stop == start:
                return stop
            for network in (learner,) if other is learner else (learner, other):
                network.forward(self.inputs, start, stop)
            _choose(self.tables, self.styles, self.decisions, learner.outputs, other.outputs, start, stop)
            start = stop


@compiled
def _start(tables: Array) -> None:
    for index in range(len(tables)):
        shuffle(tables[index])
        start_hand(tables[index])


@compiled
def _observe(
    tables: Array, styles: Array, decisions: Array, inputs: Array, centres: Array, scales: Array, row: int
) -> int:
    for index in range(len(tables)):
        table = tables[index]
        if table.actor == OVER:
            continue
        turn, decision, out = current_turn(table), decisions[row], inputs[row]
        rival = main_rival(turn, table.seats, table.profiles)
        write_features(out, turn, table.seats, table.profiles, rival)
        style = styles[index, turn.seat]
        write_totals(decision.totals, turn, table.seats, 1e9 if style.any_all_in else LARGEST_ALL_IN)
        decision.table, decision.seat, decision.role = index, turn.seat, style.role
        decision.street, decision.faces_bet = turn.street, table.price > table.seats[turn.seat, BET]
        decision.share = out[SHARE]
        decision.scale = pot_in_reach(turn, table.seats) + turn.cost + BIG_BET
        decision.folded_worth = worth(table, turn.seat, -table.seats[turn.seat, PAID])
        decision.showdown_share = showdown_share(table, turn.seat, 0.0)
        for column in range(len(centres)):
            out[column] = (out[column] - centres[column]) * scales[column]
        _write_hidden(out[len(centres) :], table, turn, rival, styles[index, rival], decision.showdown_share)
        out[len(out) - 1] = 2.0 * (style.role == EXPLOITER)
        row += 1
    return row


@compiled
def _write_hidden(
    out: Array, table: Record, turn: Turn, rival: int, style: Record, at_showdown: float
) -> None:
    us, them, profiles = PROFILES * turn.seat, PROFILES * rival, table.profiles
    ours, theirs, against_all, worst = profiles[us + OWN], profiles[them + OWN], 1.0, 1.0
    for seat in range(turn.players):
        if seat != turn.seat and not table.seats[seat, FOLDED]:
            part = share(ours, profiles[PROFILES * seat + OWN], turn.game)
            against_all, worst = against_all * part, min(worst, part)
    facts = HIGH_FACTS if turn.game == STUD else LOW_FACTS
    chances = (
        at_showdown if turn.street == 7 else against_all,
        worst,
        share(ours, theirs, turn.game),
        beats(ours, theirs, turn.game != STUD),
        share(theirs, profiles[us + BOARD], turn.game),
        share(theirs, profiles[us + REPRESENTED], turn.game),
        1.0 * theirs[facts],
        1.0 * theirs[facts + 2],
    )
    for place in range(8):
        out[place] = 5 * (chances[place] - 0.5)
    ruled, biased = 1.0 * (style.role == RULES), 1.0 * (style.role == BIASED)
    out[8], out[9], out[10], out[11] = ruled, 3 * ruled * style.calls, 2 * ruled * style.bluffs, biased
    out[12], out[13] = biased * style.fold_bias / 2, biased * style.wager_bias / 2
    out[14] = 2.0 * (style.role == EXPLOITER)


@compiled
def _choose(
    tables: Array, styles: Array, decisions: Array, learner: Array, other: Array, start: int, stop: int
) -> None:
    for row in range(start, stop):
        decision = decisions[row]
        table, style = tables[decision.table], styles[decision.table, decision.seat]
        outputs = other[row] if style.role in (FINISHED, EXPLOITER) else learner[row]
        if style.role == BIASED:
            outputs[choices.FOLD] += style.fold_bias
            for wager in range(choices.LEAST_WAGER, CHOICES):
                outputs[wager] += style.wager_bias
        turn, rare, chance = current_turn(table), 0.0, choices.chance_of(outputs)
        finished = style.role in (FINISHED, CANDIDATE)
        the_expert = finished or style.role in (LEARNER, COPY)
        as_the_bot = table.limits_big_calls and the_expert and not style.any_all_in
        if style.calls_to_sixth and turn.street < 6 and table.overbet_share == 1:
            decision.totals[choices.FOLD] = choices.NOT_OFFERED
        if as_the_bot:
            limit_big_call(decision.totals, chance, table, turn)
        if finished:
            rare = RARE
            if not (as_the_bot and table.overbet_share < 1):
                choices.follow_the_odds(decision.totals, chance, turn, table.seats)
        write_frequencies(decision.frequencies, outputs, decision.totals, rare)
        explore(decision, style)
        decision.draw = uniform(table)
        choice = pick(decision.played, decision.draw)
        if style.role == RULES:
            choice = rule_choice(table, style, turn, decision.share)
        total = int(decision.totals[choice])
        if choice > choices.STAY:
            total = sized(table, style, turn, max(total, turn.least), decision.share)
        decision.choice = choice
        act(table, choice == choices.FOLD, total)
