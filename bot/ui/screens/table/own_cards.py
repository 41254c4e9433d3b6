"""A player's own cards: the picture in their seat, and the DM."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from bot.poker.cards import Cards, label, rank_label, rank_of
from bot.poker.events import winnings
from bot.poker.ranking import Ranking
from bot.poker.view import Phase, PlayerView
from bot.poker.wild_ranking import as_low
from bot.table.seats import Player
from bot.table.views import PrivateView
from bot.ui.picture.scene import OwnScene
from bot.ui.screens.message import Picture, PlainMessage
from bot.ui.screens.table.boards import TABLES_REMEMBERED, Boards, common_card, laid_out
from bot.ui.screens.table.game_lines import own_changing_wilds, rule_line, rule_to_show
from bot.ui.screens.table.pictured import betting_is_over
from bot.ui.text.markup import bold, dotted, escape, lines
from bot.ui.text.narration import game_title, holding_name
from bot.ui.text.words import Words


def best_so_far(words: Words, own: PlayerView) -> str:
    made = holding_name(words, own.hand.rules.game, own.holding)
    draw = "-".join(map(rank_label, _low_draw(own)))
    return f"{made} / {words('own-low-draw', ranks=draw)}" if draw else made


def _low_draw(own: PlayerView) -> list[int]:
    """The ranks of three or four cards to a low, while the cards to come can still make it."""
    hand = own.hand
    if Ranking.EIGHT_LOW not in hand.rules.game.rankings or hand.phase is Phase.OVER:
        return []
    ranks = {rank_of(card, ace_low=True) for card in as_low(own.playable_cards, own.holding.own_wild)}
    low = sorted((rank for rank in ranks if rank <= 8), reverse=True)
    to_come = 0 if hand.seats[own.seat].folded else hand.rules.game.traits.last_street - hand.street
    return low if 3 <= len(low) < 5 <= len(low) + to_come else []


def _summary(words: Words, own: PlayerView, stress: Callable[[str], str] = bold) -> str:
    return lines(
        dotted(
            words("own-hole-cards", cards=label(*own.hole_cards)),
            words("own-up-cards", cards=label(*own.hand.seats[own.seat].board)),
            common_card(words, own.hand),
        ),
        words(
            "own-result" if own.hand.phase is Phase.OVER else "own-best-hand",
            hand=stress(best_so_far(words, own)),
        ),
    )


def own_picture(
    words: Words,
    own: PlayerView,
    players: tuple[Player, ...],
    chances: Mapping[int, float],
    *,
    my_turn: bool = False,
) -> Picture:
    """The picture of a seat or a DM. Only that of the player's turn has the bets and the stacks."""
    boards = Boards(words, own.hand, players, chances=chances)
    if my_turn:
        return _picture(boards, own.seat, own.cards, words("own-your-turn"))
    return _kept_picture(boards.pictured(), own.seat, own.cards)


@lru_cache(maxsize=4 * TABLES_REMEMBERED)
def _kept_picture(boards: Boards, viewer: int, held: Cards) -> Picture:
    return _picture(boards, viewer, held, "")


def _picture(boards: Boards, viewer: int, held: Cards, turn: str) -> Picture:
    words, hand, rows, others = boards.words, boards.hand, boards.rows, rivals(boards, viewer)
    own, mine, over = PlayerView(hand, viewer, held), hand.seats[viewer], hand.phase is Phase.OVER
    chance = boards.note(viewer) if viewer in boards.chances and not over else ""
    cards, extra = laid_out(hand.rules.game, held)
    playing = rows[viewer].playing or own.holding.cards_that_play(hand.rules.game) if over else frozenset()
    scene = OwnScene(
        game=hand.rules.game,
        title=boards.title,
        cards=cards,
        hole_caption="" if mine.shown else words("note-folded" if mine.folded else "own-hidden"),
        best_hand=dotted(best_so_far(words, own), chance),
        others=tuple([rows[seat] for seat in others]),
        common=None if mine.folded else hand.common,
        common_caption=boards.common_caption,
        pot=boards.pictured_pot,
        playing=playing,
        whole_rows=betting_is_over(hand),
        wild=hand.wild,
        own_wild=own.holding.own_wild,
        extra=extra,
        rule=rule_to_show(words, own),
        turn=turn,
        won=over and winnings(hand.events)[viewer] > mine.paid,
    )
    told = (scene.title, scene.pot, scene.rule, *_summary(words, own, str).splitlines())
    described = [boards.descriptions[seat] for seat in others]
    return Picture(scene, " ".join([f"{each}." for each in told if each] + described))


def rivals(boards: Boards, viewer: int) -> list[int]:
    """The seats that a player faces, clockwise, so that the action runs down the rows to their own."""
    hand = boards.hand
    seats = hand.live if betting_is_over(hand) else boards.in_this_street
    return sorted(set(seats) - {viewer}, key=lambda seat: (seat - viewer) % len(hand.seats))


def hole_card_dm(words: Words, view: PrivateView, *, quiet: bool = False) -> PlainMessage:
    table, rules = view.table, view.own.hand.rules
    where = dotted(
        escape(table.place.server_name),
        escape(f"#{table.place.channel_name}") if table.place.channel_name else "",
        words("hand-number", number=str(table.hand_number)),
        game_title(words, rules),
    )
    rule = lines(rule_line(words, rules.game, new=table.new_game), own_changing_wilds(words, view.own))
    back = words("own-back-to-table", channel=f"<#{table.place.channel_id}>")
    return PlainMessage(
        lines(bold(where), rule, _summary(words, view.own), back),
        own_picture(words, view.own, table.players, {}),
        quiet=quiet,
    )
