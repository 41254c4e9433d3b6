"""Which game a table deals next, and at dealer's choice whose turn it is to say."""

from bot.poker.games import Game
from bot.table.choice import Choice, ChoiceStage
from bot.table.settings import Lineup
from bot.table.state import Orbit, Table


def playable_games(table: Table) -> tuple[Game, ...]:
    """Those of its lineup for which it has not too many players."""
    players = sum(not seat.leaving for seat in table.seats)
    return tuple([game for game in table.games if game.traits.most_players >= players])


def next_game(table: Table) -> Game:
    """At dealer's choice, the one that is dealt unless someone picks another."""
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
    """As it stands once a hand of this game has been dealt."""
    if len(table.games) == 1:
        return None
    left = table.orbit.hands_left if table.orbit and table.orbit.game is game else 0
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
