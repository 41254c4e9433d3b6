"""A player's own cards: the picture in their seat, and the DM."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from bot.poker.cards import Card, Cards, label, rank_label, rank_of
from bot.poker.ranking import Ranking
from bot.poker.view import Phase, PlayerView
from bot.table.seats import Player
from bot.table.views import PrivateView
from bot.ui.picture.scene import OwnScene, Standing
from bot.ui.screens.message import Picture, PlainMessage
from bot.ui.screens.table.boards import TABLES_REMEMBERED, Boards, common_card, laid_out
from bot.ui.screens.table.game_lines import changing_wilds, rule_line
from bot.ui.screens.table.pictured import betting_is_over, folds_seen
from bot.ui.text.markup import bold, dotted, escape, lines, player_name
from bot.ui.text.narration import game_title, holding_name, wild_line
from bot.ui.text.words import Words

_HANDS_AT_A_RESULT = 3  # beside my own, unless there are more winners. The panel shows them all.


def best_so_far(words: Words, own: PlayerView) -> str:
    made = holding_name(words, own.hand.rules.game, own.holding)
    draw = "-".join(map(rank_label, _low_draw(own)))
    return f"{made} / {words('own-low-draw', ranks=draw)}" if draw else made


def _low_draw(own: PlayerView) -> list[int]:
    """The ranks of three or four cards to a low, while the cards to come can still make it."""
    hand = own.hand
    if Ranking.EIGHT_LOW not in hand.rules.game.rankings or hand.phase is Phase.OVER:
        return []
    ranks = {rank_of(card, ace_low=True) for card in own.playable_cards}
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
        words("own-best-hand", hand=stress(best_so_far(words, own))),
    )


def own_picture(
    words: Words, own: PlayerView, players: tuple[Player, ...], chances: Mapping[int, float]
) -> Picture:
    boards = Boards(words, own.hand, players, chances=chances).pictured()
    return _own_picture(boards, own.seat, own.cards, folds_seen(own.hand, own.seat))


@lru_cache(maxsize=4 * TABLES_REMEMBERED)
def _own_picture(boards: Boards, viewer: int, held: Cards, left_out: frozenset[int]) -> Picture:
    words, hand, rows, chances = boards.words, boards.hand, boards.rows, boards.chances
    own, others = (
        PlayerView(hand, viewer, held),
        [seat for seat in hand.live if seat not in {viewer, *left_out}],
    )
    over, playing = hand.phase is Phase.OVER, frozenset[Card]()
    if over:
        winners = [seat for seat in others if rows[seat].standing is Standing.WINNER]
        shown = [seat for seat in others if rows[seat].playing and seat not in winners]
        others = winners + shown[: max(_HANDS_AT_A_RESULT - len(winners), 0)]
        playing = rows[viewer].playing or own.holding.cards_that_play(hand.rules.game)
    chance = boards.note(own.seat) if own.seat in chances and not over else ""
    cards, extra = laid_out(hand.rules.game, own.cards, hand.seats[own.seat].faces)
    scene = OwnScene(
        game=hand.rules.game,
        title=boards.title,
        cards=cards,
        hole_caption=words("note-folded" if hand.seats[own.seat].folded else "own-hidden"),
        best_hand=dotted(best_so_far(words, own), chance),
        others=tuple([rows[seat] for seat in others]),
        common=None if hand.seats[own.seat].folded else hand.common,
        common_caption=boards.common_caption,
        pot=boards.pictured_pot,
        playing=playing,
        whole_rows=betting_is_over(hand),
        wild=hand.wild,
        extra=extra,
    )
    told = (scene.title, scene.pot, wild_line(words, hand.wild), *_summary(words, own, str).splitlines())
    described = [boards.descriptions[seat] for seat in others]
    return Picture(scene, " ".join([f"{each}." for each in told if each] + described))


def other_boards(words: Words, view: PrivateView) -> str:
    hand = view.own.hand
    boards = {
        seat: hand.seats[seat].shown or hand.seats[seat].board for seat in hand.live if seat != view.own.seat
    }
    return dotted(
        *(
            f"{player_name(words, view.table.players[seat])} {label(*cards)}"
            for seat, cards in boards.items()
        ),
        common_card(words, hand),
    )


def hole_card_dm(words: Words, view: PrivateView, *, quiet: bool = False) -> PlainMessage:
    table, rules = view.table, view.own.hand.rules
    where = dotted(
        escape(table.place.server_name),
        escape(f"#{table.place.channel_name}") if table.place.channel_name else "",
        words("hand-number", number=str(table.hand_number)),
        game_title(words, rules),
    )
    rule = lines(rule_line(words, rules.game, new=table.new_game), changing_wilds(words, view.own.hand))
    back = words("own-back-to-table", channel=f"<#{table.place.channel_id}>")
    return PlainMessage(
        lines(bold(where), rule, _summary(words, view.own), back),
        own_picture(words, view.own, table.players, {}),
        quiet=quiet,
    )
