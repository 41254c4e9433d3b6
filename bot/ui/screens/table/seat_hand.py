"""A hand as one player's seat tells it. It needs only their view of the hand, and no table."""

from collections.abc import Mapping

from bot.poker.cards import label
from bot.poker.events import Acted, Returned, Share, winnings
from bot.poker.view import HandView, PlayerView
from bot.table.seats import Player
from bot.ui.screens.message import Block
from bot.ui.screens.table.boards import Boards, common_card
from bot.ui.screens.table.game_lines import rule_to_show
from bot.ui.screens.table.own_cards import best_so_far, own_picture, rivals
from bot.ui.screens.table.panel_text import last_action, no_low, opening_of, since_last
from bot.ui.screens.table.pictured import actions_this_street, betting_is_over
from bot.ui.screens.table.player_lines import player_line
from bot.ui.text.markup import bold, dotted, heading, lines, player_name, small
from bot.ui.text.narration import (
    Narrator,
    board_name,
    half_of,
    hand_name,
    own_action,
    total_shares,
    why_it_won,
)
from bot.ui.text.words import Words

_USUAL_HOLE_CARDS = 3


def cards_block(
    words: Words,
    own: PlayerView,
    players: tuple[Player, ...],
    chances: Mapping[int, float],
    *,
    my_turn: bool,
    pictures: bool,
) -> Block:
    """The picture of a seat, or the same in words where there can be none."""
    if pictures:
        return own_picture(words, own, players, chances, my_turn=my_turn)
    hand, boards = own.hand, Boards(words, own.hand, players, chances=chances)
    return lines(
        small(dotted(boards.title, rule_to_show(words, own))),
        *(player_line(boards, seat) for seat in rivals(boards, own.seat)),
        common_card(words, hand),
        dotted(words("own-up-cards", cards=label(*hand.seats[own.seat].board)), best_so_far(words, own)),
    )


def own_line(words: Words, own: PlayerView, stack: int) -> str:
    """The hole cards in words too, which reach a slow phone well before the picture does."""
    return small(dotted(label(*own.hole_cards), words("chips", amount=words.number(stack))))


def betting_lines(words: Words, own: PlayerView, players: tuple[Player, ...], *, my_turn: bool) -> list[str]:
    """The pot with the action that matters to this player."""
    hand = own.hand
    told = last_action(hand)
    # On their turn the picture has every rival's action, so only the bet to match is worth words.
    if my_turn and told and told.seat != own.seat:
        told = Boards(words, hand, players).last_wager
    action = ""
    if told:
        narrator = Narrator(words, hand.rules, [player_name(words, each) for each in players])
        action = own_action(words, told) if told.seat == own.seat else narrator.acted(told)
    pot = "" if betting_is_over(hand) else bold(words("pot", amount=hand.pot))
    return [dotted(pot, action)]


def opening_line(words: Words, own: PlayerView) -> str:
    """Why it is this player who opens the street, or that it has a double bet on offer."""
    hand, opened = own.hand, opening_of(own.hand)
    if opened and opened.open_pair:
        return words("own-open-pair", amount=hand.rules.stakes.big_bet)
    if opened is None or opened.seat != own.seat or actions_this_street(hand):
        return ""
    if len(own.hole_cards) > _USUAL_HOLE_CARDS:  # a turn has few words, and the extra cards take these
        return ""
    low = hand.rules.game.traits.boards.ace_low
    if opened.brings_in:
        return words("own-brings-in", card=label(*opened.board), wanted="highest" if low else "lowest")
    name = board_name(words, hand.rules.game, opened.board, hand.wild)
    if opened.tie:
        return words("own-opens-tied", hand=name)
    return words("own-opens", hand=name, wanted="lowest" if low else "highest")


def result_lines(words: Words, hand: HandView, seat: int, players: tuple[Player, ...]) -> list[str]:
    """What this player won or lost, and then who else won. The picture has the cards."""
    shares = total_shares(hand.events)
    told = [heading(_outcome(words, hand, seat))]
    notes: list[str] = []
    for winner in sorted(dict.fromkeys(share.seat for share in shares), key=lambda each: each != seat):
        if any(notes):  # the last winner's wild cards, which would pass for this one's
            told.append(_small_print(notes))
        if winner == seat:
            told += _own_halves(words, hand, seat, shares)
        else:
            told += _rivals_wins(words, winner, bold(player_name(words, players[winner])), shares)
        notes = [why_it_won(words, share) for share in shares if share.seat == winner]
    notes += [
        words("own-returned", amount=event.amount)
        for event in since_last(Acted, hand)
        if isinstance(event, Returned) and event.seat == seat
    ]
    return [*told, _small_print([*notes, no_low(words, hand)])]


def _small_print(notes: list[str]) -> str:
    return small(" ".join(filter(None, dict.fromkeys(notes))))


def _outcome(words: Words, hand: HandView, seat: int) -> str:
    """The headline. A share that is no more than the player put in is not called a win."""
    won, paid = winnings(hand.events)[seat], hand.seats[seat].paid
    if won > paid:
        return f"🏆 {words('own-won', amount=won)}"
    if won:
        return words("own-even") if won == paid else words("own-got-back", amount=won, paid=paid)
    return words("own-lost", amount=paid)


def _own_halves(words: Words, hand: HandView, seat: int, shares: list[Share]) -> list[str]:
    """Which halves of a split pot the player took. An amount that the headline has is not repeated."""
    won, told = winnings(hand.events)[seat], []
    for share in shares:
        if share.seat != seat or share.hand is None:
            continue
        if share.hand.ranking.hole_only:
            told.append(words("won-own-spade", amount=share.amount, hand=hand_name(words, share.hand)))
        elif (half := half_of(share, shares)) != "whole":
            key = "own-only-half" if share.amount == won != hand.seats[seat].paid else "own-half"
            told.append(words(key, half=half, amount=share.amount, hand=hand_name(words, share.hand)))
    return told


def _rivals_wins(words: Words, rival: int, name: str, shares: list[Share]) -> list[str]:
    theirs = [share for share in shares if share.seat == rival]
    hands = [hand_name(words, share.hand) for share in theirs if share.hand]
    if len(hands) == 2:
        amount = sum(share.amount for share in theirs)
        return [words("rival-won-both", name=name, amount=amount, first=hands[0], second=hands[1])]
    return [_rivals_win(words, share, name, half_of(share, shares)) for share in theirs]


def _rivals_win(words: Words, share: Share, name: str, half: str) -> str:
    if share.hand is None:
        return words("won-uncontested", name=name, amount=share.amount)
    return words("rival-won", name=name, amount=share.amount, half=half, hand=hand_name(words, share.hand))
