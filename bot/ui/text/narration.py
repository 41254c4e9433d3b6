"""One short line for each thing that happens in a hand."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from bot.poker.best_hand import BestHand, best_board
from bot.poker.cards import ACE, SUIT_SYMBOLS, Cards, label, rank_label
from bot.poker.events import Acted, Awarded, Event, Opened, Share
from bot.poker.games import Game
from bot.poker.holding import Holding
from bot.poker.ranking import Category, Ranking
from bot.poker.rules import Rules
from bot.poker.wilds import Wilds, wild_cards
from bot.ui.text.game_words import game_name
from bot.ui.text.words import Words


def game_title(words: Words, rules: Rules) -> str:
    return game_name(words, rules.game)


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


def stand_ins(words: Words, best: BestHand) -> str:
    """What each wild card stood for, unless it played as printed. Empty if none is left to tell."""
    suit = "" if best.suit is None else SUIT_SYMBOLS[best.suit]
    played = [(label(card), rank_label(rank) + suit) for card, rank in best.stand_ins]
    told = [words("wild-as", card=card, other=other) for card, other in played if not card.startswith(other)]
    return words("why-wild", cards=words.listed(told)) if told else ""


@lru_cache(maxsize=4096)
def holding_name(words: Words, game: Game, holding: Holding) -> str:
    """What these cards make so far: both halves, in a game that has two."""
    return " / ".join(hand_name(words, best) for best in holding.best_hands(game))


def board_name(words: Words, game: Game, board: Cards, wild: Wilds) -> str:
    """What up-cards make by themselves, ranked as they are for who acts first: a door card as printed."""
    best = best_board(game.traits.boards, board, wild if len(board) > 1 else ())
    return hand_name(words, best) if best else label(*board)


def own_action(words: Words, event: Acted) -> str:
    """An action, told to the player who made it."""
    text = words(f"you-{event.move}", amount=event.total if event.move.is_wager else event.paid)
    return f"{text} {words('you-are-all-in')}" if event.all_in else text


def total_shares(events: Sequence[Event]) -> list[Share]:
    """What each player won with each of their hands, over all the pots."""
    totals: dict[tuple[int, Ranking | None], Share] = {}
    for share in (share for event in events if isinstance(event, Awarded) for share in event.shares):
        first = totals.get((share.seat, share.ranking))
        totals[share.seat, share.ranking] = (
            replace(first, amount=first.amount + share.amount) if first else share
        )
    return list(totals.values())


def half_of(share: Share, shares: Sequence[Share]) -> str:
    """The part of the pot that a share is: `high` or `low` if they were split so, and else `whole`."""
    rankings = {each.ranking for each in shares} - {None}
    if share.ranking is None or share.ranking.hole_only or len(rankings) < 2:
        return "whole"
    return "low" if share.ranking.ace_low else "high"


def why_it_won(words: Words, share: Share) -> str:
    """What a winning hand's name leaves out: its wild cards, and a kicker that decided."""
    kicker = "" if share.kicker is None else words("why-kicker", card=label(share.kicker))
    return " ".join(filter(None, (stand_ins(words, share.hand) if share.hand else "", kicker)))


@dataclass(frozen=True, slots=True)
class Narrator:
    words: Words
    rules: Rules
    names: Sequence[str]  # by seat, and already safe for wherever the lines are going

    def opened(self, event: Opened, wild: Wilds = ()) -> str:
        """Who opens a street, and why. A board with a `wild` card is named, since it is not what it looks."""
        disguised = len(event.board) > 1 and not wild_cards(wild).isdisjoint(event.board)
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
            cards=board_name(self.words, self.rules.game, event.board, wild)
            if disguised
            else label(*event.board),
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
            lines += [self._share(share, half_of(share, award.shares)) for share in award.shares]
            if 0 < len(halves) < len(self.rules.game.rankings):
                spade = self.rules.game.rankings[-1].hole_only
                lines.append(self.words("why-no-spade" if spade else "why-no-low"))
        return lines

    def _pot_origin(self, awards: Sequence[Awarded], index: int) -> str:
        award = awards[index]
        short = awards[max(index - 1, 0)].capped_by
        name = "" if short is None else self.names[short]
        if index == 0:
            return self.words("pot-main", amount=award.amount, name=name)
        return self.words("pot-side", number=index, amount=award.amount, name=name)

    def _share(self, share: Share, half: str) -> str:
        name = self.names[share.seat]
        best = share.hand
        if best is None:
            return self.words("won-uncontested", name=name, amount=share.amount)
        if best.ranking.hole_only:
            wanted = "lowest" if best.ranking is Ranking.LOW_SPADE else "highest"
            return self.words(
                "won-spade", name=name, amount=share.amount, wanted=wanted, card=label(*best.cards)
            )
        hand, cards = hand_name(self.words, best), label(*share.cards)
        line = self.words("won-with", name=name, amount=share.amount, half=half, hand=hand, cards=cards)
        return f"{line} {why_it_won(self.words, share)}".rstrip()
