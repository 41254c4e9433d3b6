"""The hand ranks of one game, made from its rankings and wild cards."""

from bot.poker.best_hand import BestHand
from bot.poker.cards import from_codes, label
from bot.poker.examples import examples
from bot.poker.games import Game
from bot.poker.ranking import Category, Ranking
from bot.poker.traits import Traits
from bot.poker.wilds import Wilds
from bot.ui.screens.message import Screen, screen
from bot.ui.text.game_words import aim_of, game_name, wild_line
from bot.ui.text.markup import bold, lines, small
from bot.ui.text.words import Words

_FOUR_ACES = from_codes("AsAhAdAc")


def hand_ranks(words: Words, game: Game, wild: Wilds = ()) -> Screen:
    title = small(f"{game_name(words, game)}: {aim_of(words, game)}")
    return screen(title, *rank_lists(words, game.traits, wild))


def rank_lists(words: Words, game: Traits, wild: Wilds = ()) -> list[str]:
    """The hand ranks, in one list for each part of the pot.

    `wild` holds what is wild for everyone in a running hand.
    """
    wild = wild or game.wild
    first, *others = (_listed(words, game, ranking, wild) for ranking in game.rankings)
    return [lines(first, wild_line(words, game, wild) if wild or game.low_hole_wild else ""), *others]


def _listed(words: Words, game: Traits, ranking: Ranking, wild: Wilds) -> str:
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
            words("ranks-low-wild") if game.has_wilds else "",
        )
    named = (f"{label(*hand.cards)} {_category_name(words, hand)}" for hand in hands)
    # Where no card is sure to be wild, a joker stands for one.
    lacks_five = game.has_wilds and hands[0].category is not Category.FIVE_OF_A_KIND
    five = f"{label(*_FOUR_ACES)} 🃏 {words('category-five-of-a-kind')}" if lacks_five else ""
    return lines(bold(words("ranks-high")), five, *named)


def _category_name(words: Words, hand: BestHand) -> str:
    return words(f"category-{hand.category.name.lower().replace('_', '-')}")


def _low_name(words: Words, hand: BestHand) -> str:
    if hand.category is not Category.HIGH_CARD:
        return _category_name(words, hand)
    return words("hand-low", ranks=words("rank-one", rank=hand.ranks[0]))
