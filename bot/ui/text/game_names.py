"""Reading the name of a game as someone typed it: to find one, or to give one."""

from collections.abc import Iterable, Sequence
from functools import cache

from bot.poker.game_text import LONGEST_NAME
from bot.poker.games import Game
from bot.poker.refusal import Refusal
from bot.poker.traits import Traits, Undealable
from bot.table.own_games import OwnGameReason, likeness
from bot.table.settings import Lineup
from bot.ui.text.game_words import plain_game_name
from bot.ui.text.markup import clip, is_blank
from bot.ui.text.words import LANGUAGES, Words


def _spellings(lineup: Lineup) -> set[str]:
    if lineup.game and lineup.game.given_name:
        return {likeness(lineup.game.given_name)}
    return set(map(likeness, (lineup.value, *(plain_game_name(Words(each), lineup) for each in LANGUAGES))))


@cache
def _reserved() -> frozenset[str]:
    """All that the bot itself calls a game, in any language."""
    taken = {spelling for lineup in Lineup for spelling in _spellings(lineup)}
    for words in map(Words, LANGUAGES):
        taken.add(likeness(words("made-unnamed")))
        taken.update(likeness(words("made-twist", game=plain_game_name(words, game))) for game in Game)
    return frozenset(taken | set(map(likeness, ("7-card Stud", "5-card Stud"))))


def named_game(traits: Traits, typed: str) -> Game:
    """A game with the name that a host typed. It refuses one that could pass for a built-in game's."""
    try:
        game = Game.of(traits, typed)
    except Undealable:
        game = None
    if game is None or is_blank(game.given_name):
        raise Refusal(OwnGameReason.GAME_NAME_LENGTH, most=LONGEST_NAME)
    if likeness(game.given_name) in _reserved():
        raise Refusal(OwnGameReason.GAME_NAME_BUILT_IN, typed=game.given_name)
    return game


def lineup_named(offered: Sequence[Lineup], typed: str) -> Lineup:
    """The one with this value, or with this name in any language."""
    # Exact ones first: with a forgotten player's name taken out, two names may have become alike.
    exact = (each for each in offered if typed in (each, each.game and each.game.given_name))
    alike = (each for each in offered if likeness(typed) in _spellings(each))
    if found := next(exact, None) or next(alike, None):
        return found
    raise Refusal(OwnGameReason.UNKNOWN_GAME, typed=clip(typed, 2 * LONGEST_NAME))


def lineups_like(offered: Iterable[Lineup], typed: str) -> list[Lineup]:
    wanted = likeness(typed)
    return [each for each in offered if any(wanted in spelling for spelling in _spellings(each))]
