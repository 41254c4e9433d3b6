"""A game's name, its rule in a line and at length, and what is wild. They are made from its parts."""

from collections.abc import Iterable
from dataclasses import astuple
from functools import lru_cache

from bot.poker.cards import known, label, rank_label
from bot.poker.games import Game
from bot.poker.holding import Holding
from bot.poker.ranking import Ranking
from bot.poker.traits import DEALS, Traits
from bot.poker.wilds import NAMED_WILDS, Wilds, is_rank, wild_cards
from bot.table.settings import Lineup
from bot.ui.text.markup import capitalised, escape
from bot.ui.text.words import Words


@lru_cache(maxsize=1024)
def plain_game_name(words: Words, game: Game | Lineup) -> str:
    """The name for pictures, alt text, menus and the terminal, where nothing is markdown."""
    if isinstance(game, Lineup):
        return plain_game_name(words, game.game) if game.game else words(f"game-{game}")
    if not game.is_made:
        return words(f"game-{game}")
    if game.given_name:
        return game.given_name
    near = (each for each in Game if _parts_apart(each.traits, game.traits) == 1)
    alike = max(near, key=lambda each: len({*each.traits.wild} & {*game.traits.wild}), default=None)
    return words("made-twist", game=plain_game_name(words, alike)) if alike else words("made-unnamed")


def game_name(words: Words, game: Game | Lineup) -> str:
    """The name for a message's text."""
    name, single = plain_game_name(words, game), game.game if isinstance(game, Lineup) else game
    return escape(name) if single and single.given_name else name


def game_names(words: Words, games: Iterable[Game]) -> str:
    names = [game_name(words, game) for game in games]
    return ("; " if any("," in name for name in names) else ", ").join(names)


def _parts_apart(one: Traits, other: Traits) -> int:
    return sum(ours != theirs for ours, theirs in zip(astuple(one), astuple(other), strict=True))


def wild_line(words: Words, game: Traits, wild: Wilds) -> str:
    """The public line on what is wild now. It is empty in a game without wild cards."""
    names = _wild_names(words, wild) + [words("wild-low-holes")] * game.low_hole_wild
    if not names:
        return words("wild-none") if game.wild_after else ""
    return words("wild-rank", rank=words.listed(names))


def own_wild_line(words: Words, game: Traits, held: Holding) -> str:
    """The same for one player's eyes, with their own wild rank if they have one."""
    if held.low_hole_wild and known(held.hole):
        return words("wild-own", rank=words.listed(_wild_names(words, held.own_wild)))
    return wild_line(words, game, held.wild)


def _wild_names(words: Words, wild: Wilds) -> list[str]:
    """What players call these wild cards. Named cards that a wild rank includes are left out."""
    ranks = tuple(filter(is_rank, wild))
    return [words("rank-many", rank=rank) for rank in ranks] + [
        words(f"named-{name}")
        for name, cards in NAMED_WILDS.items()
        if set(cards) <= set(wild) and not wild_cards(cards) <= wild_cards(ranks)
    ]


def _are_wild(words: Words, names: list[str], wild: Wilds) -> str:
    many = len(names) > 1 or len(wild_cards(wild)) > 1
    return words("aim-wilds" if many else "aim-one-wild", cards=words.listed(names)) if names else ""


@lru_cache(maxsize=1024)
def aim_of(words: Words, game: Game) -> str:
    """The rule in a line, as it goes on after a colon. It says nothing of a part that is as in Stud."""
    traits, wilds = game.traits, _wild_names(words, game.traits.wild)
    if traits.wild_after:
        wilds.append(words("aim-follow", rank=traits.wild_after))
    if traits.low_hole_wild:
        wilds.append(words("aim-low-hole"))
    parts = (
        "" if traits.deal == Game.STUD.traits.deal else words(f"aim-deal-{DEALS[traits.deal].lower()}"),
        _are_wild(words, wilds, traits.wild),
        words("aim-extra", rank=traits.extra_card_for) if traits.extra_card_for else "",
        _pot_aim(words, game),
    )
    return "; ".join(filter(None, parts))


def _pot_aim(words: Words, game: Game) -> str:
    if game.is_made and Ranking.EIGHT_LOW in game.rankings:  # only Stud Hi-Lo's name implies the eight
        return words("aim-made-eight-low")
    return words(f"aim-pot-{pot_id(game.traits)}")


def pot_id(traits: Traits) -> str:
    """What the messages about this game's pot end in."""
    return traits.rankings[-1] + ("-split" if len(traits.rankings) > 1 else "")


def rule_of(words: Words, game: Game) -> str:
    """The rule in a line, standing alone."""
    return capitalised(aim_of(words, game))


def rule_within(words: Words, game: Game, room: int) -> str:
    """The same, in shorthand if it is longer than `room`: cutting it short would lose who wins."""
    if len(rule := rule_of(words, game)) <= room:
        return rule
    traits = game.traits
    ranks = tuple(filter(is_rank, traits.wild))
    named = sorted(wild_cards(traits.wild) - wild_cards(ranks))
    wilds = (
        " ".join((*map(rank_label, ranks), *map(label, named))),
        words("brief-follow", rank=rank_label(traits.wild_after)) if traits.wild_after else "",
        words("brief-low-hole") if traits.low_hole_wild else "",
    )
    parts = (
        words(f"brief-pot-{pot_id(traits)}"),
        words("brief-wilds", cards=", ".join(filter(None, wilds))) if traits.has_wilds else "",
        "" if traits.deal == Game.STUD.traits.deal else words(f"brief-deal-{DEALS[traits.deal].lower()}"),
        words("brief-extra", rank=rank_label(traits.extra_card_for)) if traits.extra_card_for else "",
    )
    return capitalised("; ".join(filter(None, parts)))


def pot_rule(words: Words, game: Game) -> str:
    """Only the end of that line: who wins."""
    return capitalised(_pot_aim(words, game))


def rule_in_full(words: Words, game: Game) -> str:
    """The rule as the help opens with it: a sentence or two for each part."""
    traits = game.traits
    wilds = capitalised(_are_wild(words, _wild_names(words, traits.wild), traits.wild))
    sentences = (
        words(f"about-deal-{DEALS[traits.deal].lower()}"),
        words(f"about-pot-{pot_id(traits)}"),
        wilds and f"**{wilds}**.",
        traits.wild_after and words("about-follow", rank=traits.wild_after),
        traits.low_hole_wild and words("about-low-hole"),
        traits.has_wilds and words("about-wild"),
        traits.has_wilds and traits.rankings[-1].ace_low and words("about-wild-low"),
        traits.has_wilds and traits.rankings[-1].hole_only and words("about-wild-spade"),
        traits.extra_card_for and words("about-extra", rank=traits.extra_card_for),
        traits.extra_card_for and traits.deal.endswith("U") and words("about-no-last-extra"),
    )
    return " ".join(each for each in sentences if isinstance(each, str) and each)
