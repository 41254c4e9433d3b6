"""Dealing a simulated hand, street by street."""

from bot.opponents.expert import turns
from bot.opponents.expert.card_sets import CARDS, of_rank, ranks_paired, single
from bot.opponents.expert.profiles import (
    BOARD,
    OWN,
    PROFILES,
    RAZZ,
    REPRESENTED,
    STUD,
    write_profile,
    write_represented,
)
from bot.opponents.expert.turns import ACTED, BET, FIXED_LIMIT, FOLDED, PAID, STACK
from bot.opponents.rivals import HABITS, familiarity, leaning
from training.compiling import Record, compiled
from training.scores import eight_low_score, main_score
from training.showdown import settle
from training.tables import BIG_BET, MIN_BET, OVER, SMALL_BET, uniform

NOBODY = -1


@compiled
def shuffle(table: Record) -> None:
    deck = table.deck
    for card in range(CARDS):
        place = int(uniform(table) * (card + 1))
        deck[card] = deck[place]
        deck[place] = card
    # The eighth seat gets six cards of its own by taking the last cards of three others.
    if table.players == 8:
        for seat in range(3):
            deck[CARDS + seat] = deck[7 * seat + 6]
            deck[7 * seat + 6] = deck[7 * (seat + 3) + 6]
        deck[55] = deck[48]


@compiled
def start_hand(table: Record) -> None:
    table.street, table.all_wagers, table.up = 2, 0, 0
    for seat in range(table.players):
        row, cards = table.seats[seat], 0
        for column in range(turns.SEAT_WIDTH):
            row[column] = 0.0
        row[PAID] = min(table.ante, table.stacks[seat])
        row[STACK] = table.stacks[seat] - row[PAID]
        row[turns.FAMILIARITY] = familiarity(table.occasions[seat])
        for habit in range(HABITS):
            row[turns.LEANINGS + habit] = leaning(table.occasions[seat, habit], table.surplus[seat, habit])
        for place in range(7):
            cards |= single(table.deck[7 * seat + place])
        table.main_scores[seat] = main_score(table.game, cards)
        table.low_scores[seat] = eight_low_score(table.game, cards)
        table.held[seat] = single(table.deck[7 * seat]) | single(table.deck[7 * seat + 1])
    next_street(table)


@compiled
def _deal(table: Record) -> None:
    table.street += 1
    for seat in range(table.players):
        row, card = table.seats[seat], table.deck[7 * seat + table.street - 1]
        row[BET] = row[ACTED] = 0.0
        if not row[FOLDED]:
            table.held[seat] |= single(card)
            if table.street < 7:
                table.up |= single(card)
                row[turns.DOOR], row[turns.LATEST] = table.deck[7 * seat + 2] >> 2, card >> 2


@compiled
def _open_round(table: Record) -> None:
    brings_in, best, opener, open_pair = table.street == 3 and table.bring_in > 0, -(1 << 60), 0, False
    for seat in range(table.players):
        if table.seats[seat, FOLDED]:
            continue
        held, door, at = table.held[seat], table.deck[7 * seat + 2], PROFILES * seat
        board = held & table.up
        write_profile(table.profiles[at + OWN], table.game, held, table.up | held, table.scratch)
        if table.street < 7:
            write_profile(table.profiles[at + BOARD], table.game, board, table.up, table.scratch)
            write_represented(
                table.profiles[at + REPRESENTED], table.game, board, door, table.up, table.scratch
            )
        table.seats[seat, turns.DOOR_PAIRED] = of_rank(board, door >> 2) > 1
        open_pair = open_pair or ranks_paired(board) > 0
        score = main_score(table.game, board)
        if brings_in:
            score = -4 * score + (door & 3) * (1 if table.game == RAZZ else -1)
        if score > best:
            best, opener = score, seat
    fixed = table.structure == FIXED_LIMIT
    table.step = (SMALL_BET if table.street < 5 else BIG_BET) if fixed else MIN_BET
    table.double_step = fixed and open_pair and table.open_pair and table.street == 4 and table.game == STUD
    table.price, table.wagers, table.due = 0, 0, opener if brings_in else NOBODY
    table.overbet_share = 1.0
    table.actor = table.opener = next_actor(table, opener)


@compiled
def next_actor(table: Record, start: int) -> int:
    able = 0
    for seat in range(table.players):
        able += table.seats[seat, STACK] > 0 and not table.seats[seat, FOLDED]
    for offset in range(table.players):
        seat = (start + offset) % table.players
        row = table.seats[seat]
        if row[STACK] and not row[FOLDED] and (row[BET] < table.price or (not row[ACTED] and able > 1)):
            return int(seat)
    return OVER


@compiled
def next_street(table: Record) -> None:
    table.actor = OVER
    if table.street < 7 and count_live(table) > 1:
        _deal(table)
        _open_round(table)
    if table.actor == OVER:
        settle(table)


@compiled
def count_live(table: Record) -> int:
    live = 0
    for seat in range(table.players):
        live += not table.seats[seat, FOLDED]
    return live
