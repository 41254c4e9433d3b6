"""The hand ranks of one game, made from its rankings and wild cards."""

from collections.abc import Sequence

from bot.poker.best_hand import BestHand
from bot.poker.cards import label
from bot.poker.examples import examples
from bot.poker.games import Game
from bot.poker.ranking import Category, Ranking
from bot.poker.traits import Traits
from bot.ui.screens.message import Screen, screen
from bot.ui.text.game_words import aim_of, game_name
from bot.ui.text.markup import bold, lines, small
from bot.ui.text.narration import wild_line
from bot.ui.text.words import Words


def hand_ranks(words: Words, game: Game, wild: Sequence[int] = ()) -> Screen:
    title = small(f"{game_name(words, game)}: {aim_of(words, game)}")
    return screen(title, *rank_lists(words, game.traits, wild))


def rank_lists(words: Words, game: Traits, wild: Sequence[int] = ()) -> list[str]:
    """The hand ranks, in one list for each part of the pot.

    `wild` holds the ranks that are wild in a running hand.
    """
    wild = tuple(wild) or game.wild
    return [_listed(words, ranking, wild if ranking is Ranking.HIGH else ()) for ranking in game.rankings]


def _listed(words: Words, ranking: Ranking, wild: tuple[int, ...]) -> str:
    hands = examples(ranking, wild)
    if ranking.hole_only:
        return lines(bold(words("ranks-spades")), label(*(hand.cards[0] for hand in hands)))
    if ranking.ace_low:
        best, *others = hands
        return lines(
            bold(words("ranks-low")),
            f"{label(*best.cards)} {words('ranks-best-low')}",
            *(f"{label(*hand.cards)} {_low_name(words, hand)}" for hand in others),
            words("ranks-low-eight" if ranking is Ranking.EIGHT_LOW else "ranks-low-any"),
        )
    named = (f"{label(*hand.cards)} {_category_name(words, hand)}" for hand in hands)
    return lines(bold(words("ranks-high")), *named, wild_line(words, wild))


def _category_name(words: Words, hand: BestHand) -> str:
    return words(f"category-{hand.category.name.lower().replace('_', '-')}")


def _low_name(words: Words, hand: BestHand) -> str:
    if hand.category is not Category.HIGH_CARD:
        return _category_name(words, hand)
    return words("hand-low", ranks=words("rank-one", rank=hand.ranks[0]))
