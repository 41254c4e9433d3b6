"""The players and their visible cards: as a scene for the picture, and as its alt text."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import starmap

from bot.poker.actions import Move
from bot.poker.cards import Card, Cards, known, label
from bot.poker.events import Acted, Awarded, Share
from bot.poker.games import Game
from bot.poker.view import HandView, Phase
from bot.table.seats import Player
from bot.ui.picture.layout import board_of
from bot.ui.picture.scene import Row, Standing, TableScene
from bot.ui.picture.text import legible
from bot.ui.screens.message import Picture
from bot.ui.screens.table.pictured import actions_this_street, as_pictured, betting_is_over
from bot.ui.text.game_words import plain_game_name, wild_line
from bot.ui.text.markup import dotted, plain_name
from bot.ui.text.words import Words

# Pictures are kept for about this many tables. Past that, they are only worked out more often.
TABLES_REMEMBERED = 512


@dataclass(eq=False)
class Boards:
    words: Words
    hand: HandView
    players: tuple[Player, ...]
    list_folded: bool = False
    chances: Mapping[int, float] = field(default_factory=dict)

    @cached_property
    def actions(self) -> list[Acted]:
        return actions_this_street(self.hand)

    @cached_property
    def in_this_street(self) -> list[int]:
        """The seats that were dealt this street's card, even if they have folded since."""
        return sorted({*self.hand.live, *[acted.seat for acted in self.actions]})

    @cached_property
    def last_wager(self) -> Acted | None:
        """The bet to match: this street's last wager, or else its bring-in."""
        wagers = [each for each in self.actions if each.move.is_wager or each.move is Move.BRING_IN]
        return wagers[-1] if wagers else None

    @cached_property
    def title(self) -> str:
        over = self.hand.phase is Phase.OVER
        moment = self.words("story-result") if over else self.words("street", street=self.hand.street)
        return dotted(plain_game_name(self.words, self.hand.rules.game), moment)

    @property
    def common_caption(self) -> str:
        return "" if self.hand.common is None else self.words("common-card")

    @property
    def pictured_pot(self) -> str:
        return self.words("pot", amount=self.hand.pot) if betting_is_over(self.hand) else ""

    def pictured(self) -> "Boards":
        """The boards as a kept picture has them.

        It is one object until the next card or fold, so that messages in one language can share its rows.
        """
        chances = tuple(self.chances.items())
        return _shared(self.words, as_pictured(self.hand), self.players, self.list_folded, chances)

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        return tuple(starmap(self._row, enumerate(_differs_at(self.players))))

    @cached_property
    def picture(self) -> Picture:
        words, hand, title, pot = self.words, self.hand, self.title, self.pictured_pot
        scene = TableScene(
            hand.rules.game, title, pot, self.rows, hand.common, self.common_caption, hand.wild
        )
        told = [
            f"{each}." for each in (title, pot, wild_line(words, hand.rules.game.traits, scene.wild)) if each
        ]
        return Picture(scene, " ".join(filter(None, (*told, *self.descriptions, common_card(words, hand)))))

    @cached_property
    def descriptions(self) -> list[str]:
        """The alt text of each row."""
        return [_describe(self.words, row) for row in self.rows]

    def _row(self, seat: int, differs_at: int) -> Row:
        """A player's row. It has a stack if the picture is for one turn only, or the stack cannot change."""
        held, (cards, extra) = self.hand.seats[seat], self.cards(seat)
        exact = self.hand.options or held.folded or betting_is_over(self.hand)
        return Row(
            name=self._name(seat),
            stack=self.words.number(held.stack) if exact else "",
            note=self.note(seat),
            standing=self.standing(seat),
            cards=cards,
            playing=self._playing(seat, self._shares(seat)),
            computer=self.players[seat].level is not None,
            differs_at=differs_at,
            extra=extra,
            own_wild=self.hand.holding(seat).own_wild if held.shown else (),
            leads=bool(self.hand.options and self.last_wager and self.last_wager.seat == seat),
        )

    def _name(self, seat: int) -> str:
        """A player's name in the picture.

        A name of which the font can draw nothing gets a number to go by.
        """
        name = plain_name(self.words, self.players[seat].name)
        return name if legible(name) else f"{self.words('seat-number', number=seat + 1)} {name}"

    def _shares(self, seat: int) -> list[Share]:
        if self.hand.phase is not Phase.OVER:
            return []
        awards = (event for event in self.hand.events if isinstance(event, Awarded))
        return [share for award in awards for share in award.shares if share.seat == seat]

    def _playing(self, seat: int, shares: list[Share]) -> frozenset[Card]:
        """The cards that play at a showdown: those that won, or else the best that a shown hand made."""
        hand, shown = self.hand, self.hand.seats[seat].shown
        if won_with := frozenset(card for share in shares for card in share.cards):
            return won_with
        if hand.phase is not Phase.OVER or len(hand.live) == 1 or not shown:
            return frozenset()
        return hand.holding(seat).cards_that_play(hand.rules.game)

    def standing(self, seat: int) -> Standing:
        hand = self.hand
        if hand.seats[seat].folded:
            return Standing.FOLDED
        if hand.phase is Phase.OVER:
            return Standing.WINNER if self._shares(seat) else Standing.BEATEN
        return Standing.ALL_IN if hand.seats[seat].all_in else Standing.LIVE

    def cards(self, seat: int) -> tuple[Cards, int]:
        held = self.hand.seats[seat]
        if held.folded:
            just_folded = self.hand.phase is not Phase.OVER and seat in self.in_this_street
            return held.board if self.list_folded or just_folded else (), 0
        return laid_out(self.hand.rules.game, held.cards)

    def note(self, seat: int) -> str:
        """What they last did, or how their hand stands."""
        words, held = self.words, self.hand.seats[seat]
        if shares := self._shares(seat):
            return words("note-wins", amount=sum(share.amount for share in shares))
        if held.folded:
            return words("note-folded")
        if self.hand.phase is Phase.OVER:
            return "" if held.shown else words("note-mucked")
        if seat in self.chances:
            chance = words("percent", value=_percent(self.chances[seat]))
            return f"{words('note-all-in')} {chance}" if held.all_in else chance
        acted = next((each for each in reversed(self.actions) if each.seat == seat), None)
        if held.all_in:
            amount = acted and (acted.total if acted.move.is_wager else acted.paid)
            return f"{words('note-all-in')} {words.number(amount)}" if amount else words("note-all-in")
        if acted is None:
            return ""
        # The amount that was on the button: a wager's total, and what a call cost.
        return words(f"note-{acted.move}", amount=acted.total if acted.move.is_wager else acted.paid)


@lru_cache(maxsize=2 * TABLES_REMEMBERED)
def _shared(
    words: Words,
    hand: HandView,
    players: tuple[Player, ...],
    list_folded: bool,
    chances: tuple[tuple[int, float], ...],
) -> Boards:
    return Boards(words, hand, players, list_folded, dict(chances))


def laid_out(game: Game, cards: Cards) -> tuple[Cards, int]:
    """The cards as a picture has them, with the extra ones beside the first hole cards, and their count."""
    if not game.traits.extra_card_for:
        return cards, 0
    usual, earned = board_of(game).start, False
    front: list[Card] = []
    rest: list[Card] = []
    for card in cards:
        in_hole = earned or len(front) < usual
        (front if in_hole else rest).append(card)
        earned = not in_hole and game.traits.earns_extra_card(card, usual + len(rest))
    return (*front, *rest), len(front) - usual


def _shared_start(one: str, other: str) -> int:
    return next(at for at in range(len(one) + 1) if at == len(one) or not other.startswith(one[: at + 1]))


@lru_cache(maxsize=2048)
def _differs_at(players: tuple[Player, ...]) -> list[int]:
    names = [legible(player.name) for player in players]
    return [
        max((_shared_start(name, other) for other in names[:seat] + names[seat + 1 :]), default=0)
        for seat, name in enumerate(names)
    ]


def _percent(share: float) -> int:
    """A share as a whole percentage, rounded so that no live hand looks dead and no likely one certain."""
    return round(share * 100) if share in (0, 1) else min(max(round(share * 100), 1), 99)


def common_card(words: Words, hand: HandView) -> str:
    return f"{words('common-card')}: {label(*hand.common_cards)}" if hand.common_cards else ""


def _describe(words: Words, row: Row) -> str:
    name = words("computer-name", name=row.name) if row.computer else row.name
    details = (label(*known(row.cards)), row.stack and words("chips", amount=row.stack), row.note)
    return f"{name}: {', '.join(filter(None, details))}."
