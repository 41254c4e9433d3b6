"""A player's own cards: in a DM, and in the private view that the panel opens."""

from collections.abc import Callable

from bot.opponents.advice import Advice
from bot.poker.actions import Move, Options
from bot.poker.cards import known, label
from bot.poker.view import Phase
from bot.table.decisions import Plan
from bot.table.views import PrivateView
from bot.ui.interactions.custom_ids import Verb, custom_id
from bot.ui.picture.game_looks import GAME_LOOKS
from bot.ui.picture.scene import OwnScene
from bot.ui.screens.action_buttons import decision_rows, fold_button, wager_label
from bot.ui.screens.boards import Boards, describe_row
from bot.ui.screens.message import Block, Button, Divider, Picture, PlainMessage, Screen, Style, screen
from bot.ui.text.markup import bold, dotted, escape, lines, player_name, small
from bot.ui.text.narration import game_title, holding_name
from bot.ui.text.words import Words


def _best_so_far(words: Words, view: PrivateView) -> str:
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
        words("own-best-hand", hand=stress(_best_so_far(words, view))),
    )


def _picture(words: Words, view: PrivateView) -> Picture:
    own = view.own
    boards = Boards(words, own.hand, view.table.players)
    scene = OwnScene(
        game=own.hand.rules.game,
        title=boards.title,
        cards=own.cards,
        hole_caption=words("own-hidden"),
        best_hand=_best_so_far(words, view),
        others=tuple(boards.row(seat) for seat in own.hand.live if seat != own.seat),
        common=own.hand.common,
        common_caption=boards.common_caption,
    )
    others = (describe_row(words, row) for row in scene.others)
    return Picture(
        scene, " ".join((f"{scene.title}.", _summary(words, view, str).replace("\n", ". ") + ".", *others))
    )


def _other_boards(words: Words, view: PrivateView) -> str:
    hand = view.own.hand
    return lines(
        *(
            f"{player_name(words, view.table.players[seat])} {label(*known(hand.seats[seat].board))}"
            for seat in hand.live
            if seat != view.own.seat
        )
    )


def hole_card_dm(words: Words, view: PrivateView) -> PlainMessage:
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
    return PlainMessage(lines(bold(where), change, _summary(words, view), back), _picture(words, view))


def private_screen(words: Words, view: PrivateView, *, pictures: bool, remark: str = "") -> Screen:
    hand = view.own.hand
    cards: Block = _picture(words, view) if pictures else _other_boards(words, view)
    folded = words("own-folded") if hand.seats[view.own.seat].folded else ""
    return screen(
        small(
            dotted(game_title(words, hand.rules), words("hand-number", number=str(view.table.hand_number)))
        ),
        cards,
        lines(_summary(words, view), folded, remark),
        *_controls(words, view),
        accent=GAME_LOOKS[hand.rules.game].accent,
    )


def _controls(words: Words, view: PrivateView) -> list[Block]:
    table, hand = view.table, view.own.hand
    refresh = (Button(words("button-refresh"), custom_id(Verb.CARDS)),)
    if hand.phase is Phase.OVER or table.pause or hand.seats[view.own.seat].folded:
        return [refresh]
    hint = (Button(words("button-hint"), custom_id(Verb.HINT)),) if table.format.traits.offers_hints else ()
    if hand.options and view.my_turn:
        rows, fold = (
            decision_rows(words, table.decision, hand.options),
            fold_button(words, table.decision, hand.options),
        )
        return [bold(words("own-your-turn")), *rows, (*refresh, *hint), Divider(), (fold,)]
    return [*_queue_controls(words, view), (*refresh, *hint)]


def _queue_controls(words: Words, view: PrivateView) -> list[Block]:
    cost = view.cost_to_queue
    if cost is None:
        return []

    def button(plan: Plan) -> Button:
        chosen = view.plan is plan
        asks = custom_id(
            Verb.QUEUE,
            view.table.id,
            view.table.hand_number,
            view.own.hand.street,
            cost,
            "" if chosen else plan,
        )
        label = words(f"button-queue-{plan}", amount=cost)
        return Button(f"✓ {label}" if chosen else label, asks, Style.GO if chosen else Style.PLAIN)

    status = words(f"queued-{view.plan}", amount=cost) if view.plan else words("queue-offer")
    # A big-bet all-in is asked about once more, which a queue cannot do.
    hand = view.own.hand
    can_call = cost and not (hand.rules.structure.big_bet and cost == hand.seats[view.own.seat].stack)
    return [small(status), (button(Plan.CHECK_FOLD), *([button(Plan.CALL)] if can_call else []))]


def hint_text(words: Words, advice: Advice, options: Options) -> str:
    move, total = options.resolve(advice.action)
    action = (
        wager_label(words, options, total) if move.is_wager else words(f"button-{move}", amount=options.cost)
    )
    odds = words("hint-free")
    if options.cost:
        key = "hint-bring-in" if options.stay is Move.BRING_IN and not options.can_fold else "hint-odds"
        odds = words(key, cost=options.cost, pot=options.pot, percent=round(advice.pot_odds * 100))
    return lines(
        words("hint-chance", percent=round(advice.chance * 100)),
        odds,
        words("hint-advice", action=bold(action), why=words(f"motive-{advice.motive}")),
    )
