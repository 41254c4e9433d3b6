"""The lines that tell a player which game this is, and which comes next."""

from collections.abc import Sequence

from bot.poker.games import Game
from bot.poker.ranking import Ranking
from bot.poker.view import HandView, Phase, PlayerView
from bot.table.choice import ChoiceStage
from bot.table.settings import MIXED_GAMES, Lineup
from bot.table.views import TableView
from bot.ui.text.game_words import aim_of, game_name, game_names, own_wild_line, pot_rule, rule_of, wild_line
from bot.ui.text.markup import bold, dotted, lines, player_name, small
from bot.ui.text.words import Words


def lineup_title(words: Words, lineup: Lineup, games: Sequence[Game]) -> str:
    """A lineup's name, with its games where the name does not give them."""
    name = game_name(words, lineup)
    return f"{name}: {game_names(words, games)}" if lineup.follows_the_list else name


def lineup_rule(words: Words, lineup: Lineup) -> str:
    """The rule of the one game that an event deals, for those who are deciding whether to come."""
    return rule_line(words, lineup.game, new=False) if lineup.game else ""


def rule_line(words: Words, game: Game, *, new: bool) -> str:
    """The game's rule in one line, stressed when the game has just changed.

    The casino games of `mixed` need no reminder after that.
    """
    name, aim = game_name(words, game), aim_of(words, game)
    if new:
        return bold(words("game-changed", game=name, aim=aim))
    return "" if game in MIXED_GAMES else small(rule_of(words, game))


def new_game_line(words: Words, table: TableView) -> str:
    """The line that says, on a hand's first street, that the game has changed. Its rule is told elsewhere."""
    hand = table.running
    if not (hand and table.new_game and hand.street == hand.rules.game.traits.first_street):
        return ""
    return bold(words("game-new", game=game_name(words, hand.rules.game)))


def rule_to_show(words: Words, own: PlayerView) -> str:
    """The rule on a seat: a casino game's on the first street, and a home game's all hand long.

    Where the wild ranks change, those of the moment follow it, and later take the place of all
    but a pot that does not go to high.
    """
    hand, game, wilds = own.hand, own.hand.rules.game, _own_wilds(words, own)
    begins = hand.street == game.traits.first_street and hand.phase is not Phase.OVER
    if wilds and not begins:
        return wilds if game.rankings == (Ranking.HIGH,) else dotted(pot_rule(words, game), wilds)
    return dotted(rule_of(words, game), wilds) if begins or game not in MIXED_GAMES else ""


def changing_wilds(words: Words, hand: HandView) -> str:
    """What is wild now, in a game whose rule alone cannot say."""
    game = hand.rules.game.traits
    return bold(f"🃏 {wild_line(words, game, hand.wild)}") if game.wild_after else ""


def own_changing_wilds(words: Words, own: PlayerView) -> str:
    """The same for one player's eyes, with their own wild rank."""
    return bold(f"🃏 {wilds}") if (wilds := _own_wilds(words, own)) else ""


def _own_wilds(words: Words, own: PlayerView) -> str:
    game = own.hand.rules.game.traits
    return own_wild_line(words, game, own.holding) if game.wild_after or game.low_hole_wild else ""


def next_game_line(words: Words, table: TableView) -> str:
    """The line between hands that names a game which is new, or has just been chosen."""
    game, choice = table.next_rules.game, table.choice
    name, aim = game_name(words, game), aim_of(words, game)
    if choice and choice.awaits_its_deal and (seat := table.find(choice.player_id)):
        key = "pick-made" if choice.stage is ChoiceStage.MADE else "pick-lapsed"
        return bold(words(key, name=player_name(words, seat.player), game=name, aim=aim))
    return "" if table.last_game in (None, game) else bold(words("game-changes", game=name, aim=aim))


def too_full_line(words: Words, table: TableView) -> str:
    """Why a table deals Stud, when it was set to a game for fewer players than it has."""
    if table.playable:
        return ""
    return small(words("too-full-for-game", game=game_name(words, table.games[0]), seats=table.capacity))


def games_not_dealt(words: Words, table: TableView) -> str:
    """Why a table does not deal the game, or all the games, that it was set to."""
    return too_full_line(words, table) or lines(
        *(
            small(words("too-full-left-out", game=game_name(words, game), seats=game.traits.most_players))
            for game in table.games
            if game not in table.playable
        )
    )
