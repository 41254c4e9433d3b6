"""One short line for each thing that happens in a hand."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from bot.poker.best_hand import BestHand
from bot.poker.cards import ACE, SUIT_SYMBOLS, label, rank_label
from bot.poker.events import Acted, Awarded, Event, Opened, Share
from bot.poker.games import Game
from bot.poker.holding import Holding
from bot.poker.ranking import Category, Ranking
from bot.poker.rules import Rules
from bot.ui.text.words import Words


def game_title(words: Words, rules: Rules) -> str:
    return words(f"game-{rules.game}")


def stakes_title(words: Words, rules: Rules) -> str:
    stakes = rules.stakes
    return words(
        f"stakes-{rules.structure}", small=stakes.small_bet, big=stakes.big_bet, least=stakes.min_bet
    )


def hand_name(words: Words, best: BestHand) -> str:
    ranks = best.ranks
    if best.ranking.hole_only:
        return words("hand-spade", top=words("rank-one", rank=ranks[0]))
    if best.ranking.ace_low and best.category is Category.HIGH_CARD:
        return words("hand-low", ranks="-".join(map(rank_label, ranks)))
    if best.category is Category.STRAIGHT_FLUSH and ranks[0] == ACE:
        return words("hand-royal-flush")
    second = next((rank for rank in ranks if rank != ranks[0]), ranks[0])
    return words(
        f"hand-{best.category.name.lower().replace('_', '-')}",
        top=words("rank-one", rank=ranks[0]),
        first=words("rank-many", rank=ranks[0]),
        second=words("rank-many", rank=second),
    )


def wild_line(words: Words, wild: Sequence[int]) -> str:
    """The line that names the wild ranks, or empty in a game without any."""
    names = [words("rank-many", rank=rank) for rank in wild]
    return words("wild-rank", rank=words.listed(names)) if names else ""


def stand_ins(words: Words, best: BestHand) -> str:
    """What each wild card stood for. Empty if the hand has none."""
    suit = "" if best.suit is None else SUIT_SYMBOLS[best.suit]
    told = [
        words("wild-as", card=label(card), other=rank_label(rank) + suit) for card, rank in best.stand_ins
    ]
    return words("why-wild", cards=words.listed(told)) if told else ""


@lru_cache(maxsize=4096)
def holding_name(words: Words, game: Game, holding: Holding) -> str:
    """What these cards make so far: both halves, in a game that has two."""
    return " / ".join(hand_name(words, best) for best in holding.best_hands(game))


@dataclass(frozen=True, slots=True)
class Narrator:
    words: Words
    rules: Rules
    names: Sequence[str]  # by seat, and already safe for wherever the lines are going

    def opened(self, event: Opened) -> str:
        low = self.rules.game.traits.boards.ace_low
        wanted = ("highest" if low else "lowest") if event.brings_in else ("lowest" if low else "highest")
        key = "brings-in" if event.brings_in else "opens"
        if event.actor != event.seat:
            key += "-all-in"
        line = self.words(
            f"why-{key}",
            name=self.names[event.seat],
            next=self.names[event.actor],
            wanted=wanted,
            cards=label(*event.board),
        )
        if event.tie:
            line += " " + self.words(f"why-tie-{event.tie}")
        if event.open_pair:
            line += " " + self.words("why-open-pair", amount=self.rules.stakes.big_bet)
        return line

    def acted(self, event: Acted) -> str:
        amount = event.total if event.move.is_wager else event.paid
        line = self.words(f"did-{event.move}", name=self.names[event.seat], amount=amount)
        return self.words("did-all-in", action=line) if event.all_in else line

    def pots(self, events: Sequence[Event]) -> list[str]:
        """How each pot was made, if there are several, and who won it with what."""
        awards = [event for event in events if isinstance(event, Awarded)]
        lines = []
        for index, award in enumerate(awards):
            if len(awards) > 1:
                lines.append(self._pot_origin(awards, index))
            halves = {share.ranking for share in award.shares} - {None}
            lines += [self._share(share, halved=len(halves) > 1) for share in award.shares]
            if 0 < len(halves) < len(self.rules.game.rankings):
                spade = self.rules.game.rankings[-1].hole_only
                lines.append(self.words("why-no-spade" if spade else "why-no-low"))
        return lines

    def winners(self, events: Sequence[Event]) -> list[str]:
        """What each player won in all with each of their hands, without the pots."""
        shares = [share for event in events if isinstance(event, Awarded) for share in event.shares]
        totals: dict[tuple[int, Ranking | None], Share] = {}
        for share in shares:
            first = totals.get((share.seat, share.ranking))
            totals[share.seat, share.ranking] = (
                replace(first, amount=first.amount + share.amount) if first else share
            )
        halved = len({share.ranking for share in shares} - {None}) > 1
        return [self._share(share, halved=halved) for share in totals.values()]

    def _pot_origin(self, awards: Sequence[Awarded], index: int) -> str:
        award = awards[index]
        short = awards[max(index - 1, 0)].capped_by
        name = "" if short is None else self.names[short]
        if index == 0:
            return self.words("pot-main", amount=award.amount, name=name)
        return self.words("pot-side", number=index, amount=award.amount, name=name)

    def _share(self, share: Share, *, halved: bool) -> str:
        name = self.names[share.seat]
        best = share.hand
        if best is None:
            return self.words("won-uncontested", name=name, amount=share.amount)
        if best.ranking.hole_only:
            wanted = "lowest" if best.ranking is Ranking.LOW_SPADE else "highest"
            return self.words(
                "won-spade", name=name, amount=share.amount, wanted=wanted, card=label(*best.cards)
            )
        half = ("low" if best.ranking.ace_low else "high") if halved else "whole"
        hand, cards = hand_name(self.words, best), label(*share.cards)
        line = self.words("won-with", name=name, amount=share.amount, half=half, hand=hand, cards=cards)
        kicker = "" if share.kicker is None else self.words("why-kicker", card=label(share.kicker))
        return " ".join(filter(None, (line, stand_ins(self.words, best), kicker)))
