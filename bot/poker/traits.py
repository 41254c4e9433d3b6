"""The parts that a game is made of, which of them go together, and all that follows from them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any

from bot.poker.cards import ACE, DECK, Card, Face, Faces, rank_of
from bot.poker.ranking import Ranking
from bot.poker.wilds import NAMED_WILDS, Wilds, wild_cards, wilds_among

# Each deal and each pot has a code, which is part of a game's stored text.
# A deal has a letter for each card, down or up. Later streets have one card.
DEALS = {"DDU U U U D": "7D", "DDU U U U U": "7U", "DU U U U D": "6D", "DU U U U": "5U", "DU U U D": "5D"}
POTS: dict[tuple[Ranking, ...], str] = {
    (Ranking.HIGH,): "H",
    (Ranking.LOW,): "L",
    (Ranking.HIGH, Ranking.EIGHT_LOW): "H8",
    (Ranking.HIGH, Ranking.LOW): "HL",
    (Ranking.HIGH, Ranking.HIGH_SPADE): "HC",
    (Ranking.HIGH, Ranking.LOW_SPADE): "LC",
    (Ranking.SOKO,): "K",
}
RANKS = range(2, ACE + 1)
MOST_WILD_RANKS = 3
MOST_SEATS = 8


class Undealable(ValueError):
    """Parts that make no game. The message says what `part` would have to be."""

    def __init__(self, part: str, wanted: str) -> None:
        super().__init__(wanted)
        self.part = part


@dataclass(frozen=True)
class Traits:
    """A game's parts. The defaults are Seven-card Stud's, and parts that make no game raise `Undealable`.

    A street is named for the number of cards dealt by its end.
    """

    deal: str = "DDU U U U D"
    # Each pot is divided between these. The first gets the odd chip.
    rankings: tuple[Ranking, ...] = (Ranking.HIGH,)
    wild: Wilds = ()
    wild_after: int | None = None  # the up-card after the latest up-card of this rank makes its own rank wild
    low_hole_wild: bool = False  # the rank of a player's lowest hole card is wild for that player
    extra_card_for: int | None = None  # an up-card of this rank earns one more hole card

    def __post_init__(self) -> None:
        self._check()
        # The same wild cards make the same game, in whichever order and however often they were named.
        object.__setattr__(self, "wild", wilds_among(wild_cards(self.wild), self.wild))

    def _check(self) -> None:
        if self.deal not in DEALS:
            raise Undealable("deal", f"one of {', '.join(DEALS)}")
        if self.rankings not in POTS:
            raise Undealable("rankings", f"one of {', '.join(' + '.join(pot) for pot in POTS)}")
        ranks = set(self.wild).intersection(RANKS)
        whole = {card for cards in NAMED_WILDS.values() if set(cards) <= set(self.wild) for card in cards}
        if len(ranks) > MOST_WILD_RANKS or set(self.wild) != ranks | whole:
            raise Undealable("wild", f"up to {MOST_WILD_RANKS} ranks, and any of Qs, Kh, and Js with Jh")
        for part in ("wild_after", "extra_card_for"):
            if getattr(self, part) not in (None, *RANKS):
                raise Undealable(part, "a rank")
        if Ranking.SOKO in self.rankings and (self.last_street != 5 or self.has_wilds or self.extra_card_for):
            raise Undealable("rankings", "another pot, since soko takes five cards, none extra and none wild")

    def changed(self, **parts: Any) -> "Traits | None":
        """With these parts in place of its own, or None if that cannot be dealt."""
        try:
            return replace(self, **parts)
        except Undealable:
            return None

    @cached_property
    def streets(self) -> dict[int, Faces]:
        """The faces of the cards that each street gives a player."""
        faces = [tuple(Face.UP if card == "U" else Face.DOWN for card in each) for each in self.deal.split()]
        return dict(enumerate(faces, len(faces[0])))

    @cached_property
    def first_street(self) -> int:
        return min(self.streets)

    @cached_property
    def last_street(self) -> int:
        return max(self.streets)

    @cached_property
    def boards(self) -> Ranking:
        """The ranking by which the worst door card brings in, and the best board opens."""
        return Ranking.LOW if Ranking.LOW in self.rankings else self.rankings[0]

    @cached_property
    def most_players(self) -> int:
        """As many as can always be dealt every street but the last, with a card to spare."""
        burns, extras = len(self.streets) - 2, 4 if self.extra_card_for else 0
        return min(MOST_SEATS, (len(DECK) - burns - extras - 1) // (self.last_street - 1))

    @property
    def has_wilds(self) -> bool:
        return bool(self.wild or self.wild_after or self.low_hole_wild)

    def has_small_bet(self, street: int) -> bool:
        return street <= self.first_street + 1

    def wild_ranks(self, up_cards: Iterable[Card]) -> Wilds:
        """What is wild for everyone, given every up-card so far in the order dealt, folded ones included."""
        if self.wild_after is None:
            return self.wild
        following: Wilds = ()
        for before, rank in pairwise(map(rank_of, up_cards)):
            if rank == self.wild_after:
                following = ()
            elif before == self.wild_after:
                following = () if rank in self.wild else (rank,)
        return self.wild + following

    def earns_extra_card(self, card: Card, street: int) -> bool:
        """Whether the up-card of this street does. The last street earns none, even if it is dealt up."""
        return rank_of(card) == self.extra_card_for and street < self.last_street
