"""A chooser's answer at dealer's choice: a twist, a game, or nothing in time."""

from dataclasses import replace

from bot.poker.games import Game
from bot.poker.refusal import Refusal
from bot.table.choice import Choice, ChoiceStage
from bot.table.next_game import games_to_pick, next_game
from bot.table.outcome import Outcome
from bot.table.reasons import TableReason
from bot.table.requests import PickGame, SetTwist
from bot.table.state import Orbit, Table


def choose(table: Table, choice: Choice | None, request: PickGame | SetTwist) -> Outcome:
    """Takes a player's answer to `choice`, which is the one that the table is waiting for."""
    table.seat(request.player_id)
    if table.pause:
        raise Refusal(TableReason.PAUSED)
    if choice is None or request.hand != table.hand_number:
        raise Refusal(TableReason.CHOICE_OVER)
    if choice.player_id != request.player_id:
        raise Refusal(TableReason.NOT_YOUR_CHOICE)
    offered = games_to_pick(table, request.twist)
    if isinstance(request, SetTwist) and offered:
        return Outcome(replace(table, choice=replace(choice, twist=request.twist)))
    if isinstance(request, SetTwist) or request.game not in offered:
        raise Refusal(TableReason.GAME_NOT_OFFERED)
    game = offered[request.game]
    table = replace(table, going_on=((request.player_id, game),))
    return _decided(table, choice, ChoiceStage.MADE, game, request.game if request.twist else None)


def lapse(table: Table, choice: Choice) -> Outcome:
    return _decided(table, choice, ChoiceStage.LAPSED, next_game(table))


def _decided(
    table: Table, choice: Choice, stage: ChoiceStage, game: Game, untwisted: Game | None = None
) -> Outcome:
    # The orbit's length is set at its first deal, when it is known who plays.
    return Outcome(
        replace(table, choice=replace(choice, stage=stage, twist=None), orbit=Orbit(game, 0, untwisted))
    )
