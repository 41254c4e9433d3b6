"""Dealer's choice: offering the choice of game to a player, and taking their answer."""

from dataclasses import replace

from bot.poker.games import Game
from bot.poker.refusal import Refusal
from bot.table.choice import Choice, ChoiceStage
from bot.table.next_game import due_choice, next_game, playable_games
from bot.table.outcome import Outcome
from bot.table.reasons import TableReason
from bot.table.requests import PickGame
from bot.table.settings import Lineup
from bot.table.state import Orbit, Table
from bot.table.waits import WaitKind, current_wait


def open_choice(table: Table) -> Choice | None:
    """The one that the table is waiting for now."""
    wait = current_wait(table) if table.lineup is Lineup.CHOICE else None
    return due_choice(table) if wait and wait.kind is WaitKind.CHOICE else None


def with_chooser(table: Table) -> Table:
    """Remembers whose choice it is, so that someone who sits down meanwhile does not take it over."""
    choice = (open_choice(table) or table.choice) if table.lineup is Lineup.CHOICE else None
    return table if choice == table.choice else replace(table, choice=choice)


def pick(table: Table, request: PickGame) -> Outcome:
    table.seat(request.player_id)
    choice = open_choice(table)
    if table.pause:
        raise Refusal(TableReason.PAUSED)
    if choice is None or request.hand != table.hand_number:
        raise Refusal(TableReason.CHOICE_OVER)
    if choice.player_id != request.player_id:
        raise Refusal(TableReason.NOT_YOUR_CHOICE)
    if request.game not in playable_games(table):
        raise Refusal(TableReason.GAME_NOT_OFFERED)
    return _decided(table, replace(choice, stage=ChoiceStage.MADE), request.game)


def lapse(table: Table, choice: Choice) -> Outcome:
    return _decided(table, replace(choice, stage=ChoiceStage.LAPSED), next_game(table))


def _decided(table: Table, choice: Choice, game: Game) -> Outcome:
    # The orbit's length is set at its first deal, when it is known who plays.
    return Outcome(replace(table, choice=choice, orbit=Orbit(game, hands_left=0)))
