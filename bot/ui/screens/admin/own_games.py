"""A host's screens for the server's own games: the list of them, and the menus from which one is made."""

from collections.abc import Iterable, Sequence
from typing import Any

from bot.poker.game_text import LONGEST_NAME
from bot.poker.games import Game
from bot.poker.traits import DEALS, MOST_WILD_RANKS, POTS, RANKS, Traits
from bot.poker.wilds import NAMED_WILDS, is_rank, wild_cards
from bot.table.own_games import MOST_OWN_GAMES, key_of
from bot.ui.controls.own_games import (
    AskGameName,
    ChangeOwnGame,
    ChoosePart,
    DeleteOwnGame,
    GameNameForm,
    OpenOwnGames,
    Part,
    StartGameFrom,
    TryGame,
)
from bot.ui.screens.message import Box, Button, Form, Menu, Option, Screen, Style, screen
from bot.ui.screens.table.game_menus import game_option, game_options
from bot.ui.text.game_words import game_name, game_names, rule_of
from bot.ui.text.markup import bold, capitalised, heading, lines, small
from bot.ui.text.words import Words

_LOW_HOLE, _NONE = "low-hole", "0"


def own_games_screen(words: Words, own: Sequence[Game], remark: str = "") -> Screen:
    saved = tuple(game_option(words, game, str(key_of(game))) for game in own)
    has_room = len(own) < MOST_OWN_GAMES
    return screen(
        lines(
            heading(words("own-games-title")),
            game_names(words, own) or words("own-games-none"),
            small(words("own-games-count", kept=len(own), most=MOST_OWN_GAMES)) if own else "",
            "" if has_room else words("own-games-full"),
        ),
        remark,
        Menu(StartGameFrom(), game_options(words, (*Game, *own)), words("own-games-new"))
        if has_room
        else None,
        Menu(ChangeOwnGame(), saved, words("own-games-change")) if own else None,
    )


def maker_screen(words: Words, traits: Traits, changing: Game | None) -> Screen:
    draft, key = Game.of(traits), key_of(changing) if changing else 0
    title = game_name(words, changing) if changing else words("maker-new")
    unsaved = words("maker-unsaved") if changing is None or changing.traits != traits else ""
    delete = (Button(words("button-delete-game"), DeleteOwnGame(key), Style.DANGER),) if changing else ()
    return screen(
        lines(
            heading(title),
            bold(rule_of(words, draft)),
            small(f"{words('maker-seats', seats=traits.most_players)} {unsaved}".strip()),
        ),
        *(_menu(words, ChoosePart(draft, key, part)) for part in Part),
        (
            Button(words("button-try-game"), TryGame(draft, key), Style.MAIN),
            Button(words("button-save-game"), AskGameName(draft, key), Style.GO),
        ),
        (Button(words("button-back"), OpenOwnGames()), *delete),
    )


def name_form(words: Words, draft: Game, changing: Game | None) -> Form:
    name, key = (changing.given_name, key_of(changing)) if changing else ("", 0)
    box = Box("name", words("box-name"), words("maker-name-example"), LONGEST_NAME, name)
    return Form(GameNameForm(draft, key), words("maker-name-title"), (box,))


def with_picked(traits: Traits, part: Part, picked: Sequence[str]) -> Traits | None:
    """The parts after a menu was used, or None if they cannot be dealt."""
    changed: dict[str, Any]
    ranks, named = [*filter(is_rank, traits.wild)], [each for each in traits.wild if not is_rank(each)]
    match part:
        case Part.DEAL:
            changed = {"deal": next(deal for deal, code in DEALS.items() if code in picked)}
        case Part.POT:
            changed = {"rankings": next(pot for pot, code in POTS.items() if code in picked)}
        case Part.RANKS:
            changed = {"wild": (*map(int, picked), *named)}
        case Part.CARDS:
            cards = (card for name in picked for card in NAMED_WILDS.get(name, ()))
            changed = {"wild": (*ranks, *cards), "low_hole_wild": _LOW_HOLE in picked}
        case Part.FOLLOW:
            changed = {"wild_after": int(picked[0]) or None}
        case Part.EXTRA:
            changed = {"extra_card_for": int(picked[0]) or None}
    return traits.changed(**changed)


def _menu(words: Words, control: ChoosePart) -> Menu | None:
    """It offers only what can be dealt with the other parts, and is left out if that leaves no choice."""
    traits, part = control.game.traits, control.part
    options = tuple(each for each in _options(words, traits, part) if with_picked(traits, part, [each.value]))
    if part in (Part.RANKS, Part.CARDS):
        most = MOST_WILD_RANKS if part is Part.RANKS else len(options)
        return Menu(control, options, words(f"maker-no-{part}"), least=0, most=most) if options else None
    return Menu(control, options) if options[1:] else None


def _options(words: Words, traits: Traits, part: Part) -> Iterable[Option]:
    """A closed menu shows only what is chosen, so each label says which part it is."""
    labels: dict[str, tuple[str, bool]]
    match part:
        case Part.DEAL:
            labels = {
                code: (words(f"maker-deal-{code.lower()}"), deal == traits.deal)
                for deal, code in DEALS.items()
            }
        case Part.POT:
            labels = {
                code: (words(f"maker-pot-{code.lower()}"), pot == traits.rankings)
                for pot, code in POTS.items()
            }
        case Part.RANKS:
            labels = {
                str(rank): (words("wild-option", cards=words("rank-many", rank=rank)), rank in traits.wild)
                for rank in RANKS
            }
        case Part.CARDS:
            by_rank = wild_cards(tuple(filter(is_rank, traits.wild)))
            labels = {_LOW_HOLE: (words("twist-low-hole"), traits.low_hole_wild)} | {
                name: (words(f"twist-{name}"), cards[0] in traits.wild)
                for name, cards in NAMED_WILDS.items()
                if not wild_cards(cards) <= by_rank
            }
        case Part.FOLLOW | Part.EXTRA:
            now = traits.wild_after if part is Part.FOLLOW else traits.extra_card_for
            labels = {_NONE: (words(f"maker-no-{part}"), now is None)} | {
                str(rank): (words(f"maker-rank-{part}", rank=rank), rank == now) for rank in RANKS
            }
    return (Option(capitalised(label), value, chosen=chosen) for value, (label, chosen) in labels.items())
