"""A server's own games: which may be kept, and what changing one does to the settings that use it."""

import unicodedata
import zlib
from collections.abc import Iterable
from dataclasses import replace

from bot.poker.games import Game
from bot.poker.refusal import Reason, Refusal
from bot.table.settings import Lineup, Overrides, Settings

MOST_OWN_GAMES = 12  # with the eleven, they fit a menu
# Cyrillic and Greek letters, and digits, that look like Latin letters in one case or the other.
_LOOKALIKES = str.maketrans("авеѕіјкмнорстухԁԛԝαβεζηικμνορτυχ0l1", "abesijkmhopctyxdqwabezhikmnoptyxoii")  # noqa: RUF001


class OwnGameReason(Reason):
    TOO_MANY_GAMES = "too-many-games"
    GAME_NAME_LENGTH = "game-name-length"
    GAME_NAME_TAKEN = "game-name-taken"
    GAME_NAME_BUILT_IN = "game-name-built-in"
    GAME_GONE = "game-gone"
    UNKNOWN_GAME = "unknown-game"


def likeness(name: str) -> str:
    """Equal for names that differ only in case, accents, spacing, ornaments or letters that look alike."""
    plain = unicodedata.normalize("NFKD", name).casefold().translate(_LOOKALIKES)
    letters = (char for char in plain if char.isalnum() and char not in "\u115f\u1160")  # those draw nothing
    return "".join(letters) or plain.strip()


def key_of(game: Game) -> int:
    """A short number for a game as it is now, by which a screen notices that it has changed since."""
    return zlib.crc32(game.encode()) + 1


def with_key(own: Iterable[Game], key: int) -> Game:
    if found := next((game for game in own if key_of(game) == key), None):
        return found
    raise Refusal(OwnGameReason.GAME_GONE)


def still_offered(settings: Settings, lineup: Lineup) -> Lineup:
    """Refuses a game from a menu that was drawn before that game was changed or deleted."""
    if lineup not in settings.lineups:
        raise Refusal(OwnGameReason.GAME_GONE)
    return lineup


def with_game(own: tuple[Game, ...], old: Game | None, new: Game | None) -> tuple[Game, ...]:
    """The list after a game was made (no `old`), changed, or deleted (no `new`)."""
    others = [game for game in own if game != old]
    if new and likeness(new.given_name) in (likeness(game.given_name) for game in others):
        raise Refusal(OwnGameReason.GAME_NAME_TAKEN, typed=new.given_name)
    if new and len(others) >= MOST_OWN_GAMES:
        raise Refusal(OwnGameReason.TOO_MANY_GAMES, most=MOST_OWN_GAMES)
    return _swapped(own, old, new) if old else (*own, *filter(None, [new]))


def following(chosen: Overrides, old: Game, new: Game | None) -> Overrides:
    """A channel's or the server's choices, with `new` wherever they name `old`."""
    if chosen.lineup and chosen.lineup.game == old:
        chosen = replace(chosen, lineup=Lineup(new) if new else None)
    return replace(chosen, games=_swapped(chosen.games or (), old, new) or None)


def _swapped(games: tuple[Game, ...], old: Game, new: Game | None) -> tuple[Game, ...]:
    return tuple(filter(None, (new if game == old else game for game in games)))
