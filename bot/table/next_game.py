"""Which game a table deals next, and at dealer's choice who chooses it."""

from dataclasses import replace

from bot.poker.games import Game
from bot.table.choice import Choice, ChoiceStage
from bot.table.settings import HANDS_IN_A_SHORT_ORBIT, SHORT_ORBIT, Lineup
from bot.table.state import Orbit, Table
from bot.table.twists import Twist, twisted


def playable_games(table: Table) -> tuple[Game, ...]:
    """The games of its lineup for which it has not too many players."""
    players = _players(table)
    return tuple([game for game in table.games if game.traits.most_players >= players])


def _players(table: Table) -> int:
    return sum(not seat.leaving for seat in table.seats)


def games_to_pick(table: Table, twist: Twist | None) -> dict[Game, Game]:
    """Each listed game that the table can deal with this twist, and what it then becomes."""
    if twist and not table.settings.allows_twists:
        return {}
    made = ((game, twisted(game, twist)) for game in playable_games(table))
    return {game: new for game, new in made if new and new.traits.most_players >= _players(table)}


def _turn_goes_on(table: Table, orbit: Orbit, playable: tuple[Game, ...]) -> bool:
    """Whether the latest chooser's game has hands to come, and is still one that the table can deal."""
    has_hands = orbit.hands_left or (table.choice and table.choice.awaits_its_deal)
    fits = orbit.game.traits.most_players >= _players(table)
    return bool(has_hands and fits and (orbit.untwisted or orbit.game) in playable)


def next_game(table: Table) -> Game:
    """The next hand's game. At dealer's choice it is dealt unless someone picks another."""
    games, playable, orbit = table.games, playable_games(table), table.orbit
    if table.lineup is Lineup.CHOICE:
        if orbit and _turn_goes_on(table, orbit, playable):
            return orbit.game
        if (staying := (orbit.untwisted or orbit.game) if orbit else table.last_game) and staying in playable:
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
    orbit = table.orbit if table.orbit and table.orbit.game == game else Orbit(game, 0)
    return replace(orbit, hands_left=(orbit.hands_left or _hands_of_a_game(table, players)) - 1)


def _hands_of_a_game(table: Table, players: int) -> int:
    length = 0 if table.lineup is Lineup.MIXED else table.settings.hands_each
    if length == SHORT_ORBIT:
        return min(players, HANDS_IN_A_SHORT_ORBIT) if table.lineup is Lineup.CHOICE else players
    return length or players


def due_choice(table: Table) -> Choice | None:
    """The choice that must be made before the next hand. Its player keeps it for as long as they are in."""
    if table.lineup is not Lineup.CHOICE or len(playable := playable_games(table)) < 2:
        return None
    last, orbit = table.choice, table.orbit
    if last and last.stage is ChoiceStage.OPEN:
        if (seat := table.chairs[last.chair]) and seat.ready and seat.player.id == last.player_id:
            return last
    elif last and orbit and _turn_goes_on(table, orbit, playable):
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
