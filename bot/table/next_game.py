"""Which game a table deals next, and at dealer's choice who chooses it, and their answer."""

from dataclasses import replace

from bot.poker.games import Game
from bot.poker.refusal import Refusal
from bot.table.choice import Choice, ChoiceStage
from bot.table.outcome import Outcome
from bot.table.reasons import TableReason
from bot.table.settings import Lineup
from bot.table.state import Orbit, Table


def playable_games(table: Table) -> tuple[Game, ...]:
    """The games of its lineup for which it has not too many players."""
    players = sum(not seat.leaving for seat in table.seats)
    return tuple([game for game in table.games if game.traits.most_players >= players])


def next_game(table: Table) -> Game:
    """The next hand's game. At dealer's choice it is dealt unless someone picks another."""
    games, playable, orbit = table.games, playable_games(table), table.orbit
    if table.lineup is Lineup.CHOICE:
        if (staying := orbit.game if orbit else table.last_game) and staying in playable:
            return staying
    elif orbit and orbit.game in playable and orbit.hands_left:
        return orbit.game
    elif orbit and orbit.game in games:
        after = games.index(orbit.game) + 1
        playable = tuple(game for game in games[after:] + games[:after] if game in playable)
    return playable[0] if playable else Game.STUD


def next_orbit(table: Table, game: Game, players: int) -> Orbit | None:
    """The orbit as it stands once a hand of this game has been dealt."""
    if len(table.games) == 1:
        return None
    left = table.orbit.hands_left if table.orbit and table.orbit.game == game else 0
    set_length = 0 if table.lineup is Lineup.MIXED else table.settings.hands_each
    return Orbit(game, (left or set_length or players) - 1)


def due_choice(table: Table) -> Choice | None:
    """The choice that must be made before the next hand. Its player keeps it for as long as they are in."""
    if table.lineup is not Lineup.CHOICE or len(playable := playable_games(table)) < 2:
        return None
    last, orbit = table.choice, table.orbit
    if last and last.stage is ChoiceStage.OPEN:
        if (seat := table.chairs[last.chair]) and seat.ready and seat.player.id == last.player_id:
            return last
    elif last and orbit and orbit.game in playable and (orbit.hands_left or last.awaits_its_deal):
        return None
    start = last.chair + 1 if last else 0
    for chair in (*range(start, len(table.chairs)), *range(start)):
        if (seat := table.chairs[chair]) and seat.ready:
            return Choice(seat.player.id, chair)
    return None


def with_chooser(table: Table, awaited: Choice | None) -> Table:
    """Remembers whose choice it is, so that someone who sits down meanwhile does not take it over."""
    choice = (awaited or table.choice) if table.lineup is Lineup.CHOICE else None
    return table if choice == table.choice else replace(table, choice=choice)


def pick(table: Table, choice: Choice | None, player_id: int, game: Game, hand: int) -> Outcome:
    """Takes a player's answer to `choice`, which is the one that the table is waiting for."""
    table.seat(player_id)
    if table.pause:
        raise Refusal(TableReason.PAUSED)
    if choice is None or hand != table.hand_number:
        raise Refusal(TableReason.CHOICE_OVER)
    if choice.player_id != player_id:
        raise Refusal(TableReason.NOT_YOUR_CHOICE)
    if game not in playable_games(table):
        raise Refusal(TableReason.GAME_NOT_OFFERED)
    return _decided(table, replace(choice, stage=ChoiceStage.MADE), game)


def lapse(table: Table, choice: Choice) -> Outcome:
    return _decided(table, replace(choice, stage=ChoiceStage.LAPSED), next_game(table))


def _decided(table: Table, choice: Choice, game: Game) -> Outcome:
    # The orbit's length is set at its first deal, when it is known who plays.
    return Outcome(replace(table, choice=choice, orbit=Orbit(game, hands_left=0)))
