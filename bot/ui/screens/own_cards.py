"""A player's own cards: the picture in their seat, and the DM."""

from collections.abc import Callable, Mapping

from bot.poker.best_hand import best_hand
from bot.poker.cards import Card, label
from bot.poker.view import Phase
from bot.table.views import PrivateView
from bot.ui.picture.scene import OwnScene, Standing
from bot.ui.screens.boards import Boards, describe_row
from bot.ui.screens.message import Picture, PlainMessage
from bot.ui.text.markup import bold, dotted, escape, lines, player_name
from bot.ui.text.narration import game_title, holding_name
from bot.ui.text.words import Words

_HANDS_AT_A_RESULT = 3  # beside my own, unless there are more winners. The panel shows them all.


def best_so_far(words: Words, view: PrivateView) -> str:
    return holding_name(words, view.own.hand.rules.game.rankings, view.own.playable_cards)


def _summary(words: Words, view: PrivateView, stress: Callable[[str], str] = bold) -> str:
    own = view.own
    common = own.hand.common_cards
    return lines(
        dotted(
            words("own-hole-cards", cards=label(*own.hole_cards)),
            words("own-up-cards", cards=label(*own.hand.seats[own.seat].board)),
            f"{words('common-card')}: {label(*common)}" if common else "",
        ),
        words("own-best-hand", hand=stress(best_so_far(words, view))),
    )


def own_picture(words: Words, view: PrivateView, chances: Mapping[int, float]) -> Picture:
    own, hand = view.own, view.own.hand
    boards = Boards(words, hand, view.table.players, chances=chances)
    rows = [boards.row(seat) for seat in hand.live if seat != own.seat]
    over, playing = hand.phase is Phase.OVER, frozenset[Card]()
    if over:
        winners = [row for row in rows if row.standing is Standing.WINNER]
        shown = [row for row in rows if row.playing and row not in winners]
        rows = winners + shown[: max(_HANDS_AT_A_RESULT - len(winners), 0)]
        made = (best_hand(ranking, own.playable_cards) for ranking in hand.rules.game.rankings)
        playing = boards.row(own.seat).playing or frozenset(
            card for best in made if best for card in best.cards
        )
    chance = boards.row(own.seat).note if own.seat in chances and not over else ""
    scene = OwnScene(
        game=hand.rules.game,
        title=boards.title,
        cards=own.cards,
        hole_caption=words("note-folded" if hand.seats[own.seat].folded else "own-hidden"),
        best_hand=dotted(best_so_far(words, view), chance),
        others=tuple(rows),
        common=None if hand.seats[own.seat].folded else hand.common,
        common_caption=boards.common_caption,
        pot=words("pot", amount=hand.pot),
        playing=playing,
        whole_rows=over or any(hand.seats[seat].shown for seat in hand.live),
    )
    others = (describe_row(words, row) for row in scene.others)
    return Picture(
        scene,
        " ".join(
            (f"{scene.title}. {scene.pot}.", _summary(words, view, str).replace("\n", ". ") + ".", *others)
        ),
    )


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
        f"{words('common-card')}: {label(*hand.common_cards)}" if hand.common_cards else "",
    )


def hole_card_dm(words: Words, view: PrivateView, *, quiet: bool = False) -> PlainMessage:
    table, rules = view.table, view.own.hand.rules
    game, aim = game_title(words, rules), words(f"aim-{rules.game}")
    where = dotted(
        escape(table.place.server_name),
        escape(f"#{table.place.channel_name}"),
        words("hand-number", number=str(table.hand_number)),
        game,
    )
    change = bold(words("game-changed", game=game, aim=aim)) if table.new_game else ""
    back = words("own-back-to-table", channel=f"<#{table.place.channel_id}>")
    return PlainMessage(
        lines(bold(where), change, _summary(words, view), back), own_picture(words, view, {}), quiet=quiet
    )
