"""The private answer to something that a player has just done."""

from bot.poker.events import Acted
from bot.table.settings import Lineup
from bot.table.views import TableView
from bot.table.waits import WaitKind
from bot.ui.interactions.custom_ids import Verb, custom_id
from bot.ui.screens.message import Button, PlainMessage, Screen, Style, screen
from bot.ui.text.markup import lines
from bot.ui.text.words import Words


def _is_in_hand(view: TableView, player_id: int) -> bool:
    return view.running is not None and any(player.id == player_id for player in view.players)


def joined(words: Words, view: TableView, player_id: int, wanted: Lineup | None, wallet: int) -> PlainMessage:
    seat = view.find(player_id)
    stack, game = seat.stack if seat else 0, words(f"game-{view.lineup}")
    where = words("joined", stack=stack, game=game)
    if seat and seat in view.waiting:
        where = words("joined-waiting", stack=stack, position=view.waiting.index(seat) + 1)
    text = lines(
        f"{where} {words('balance', wallet=wallet)}" if view.format.traits.real_chips else where,
        words("joined-other-game", game=game) if wanted not in (None, view.lineup) else "",
        words("joined-next-steps" if view.format.traits.real_chips else "joined-practice"),
    )
    if view.format.traits.deals_newcomers_in:
        return PlainMessage(text)
    return PlainMessage(
        text, buttons=(Button(words("button-deal-me-in"), custom_id(Verb.ANTE, view.id), Style.GO),)
    )


def anted(words: Words, view: TableView, player_id: int) -> str:
    if view.find(player_id) in view.waiting:
        return words("anted-waiting")
    return words("anted-alone" if view.wait and view.wait.kind is WaitKind.IDLE else "anted")


def sat_out(words: Words, view: TableView, player_id: int) -> str:
    return words("sat-out-after-hand" if _is_in_hand(view, player_id) else "sat-out")


def rebought(words: Words, view: TableView, player_id: int, amount: int) -> str:
    seat = view.find(player_id)
    if _is_in_hand(view, player_id) or seat is None:
        return words("rebought-for-next-hand", amount=amount)
    return words("rebought", amount=amount, stack=seat.stack)


def left(words: Words, view: TableView, player_id: int) -> str:
    if view.find(player_id):
        return words("left-after-hand")
    return words("left" if view.format.traits.real_chips else "left-practice")


def in_place_of_cards(words: Words, receipt: str) -> Screen:
    """Small, so that the private view stops covering the panel once it has been acted from."""
    return screen(receipt, (Button(words("button-my-cards"), custom_id(Verb.CARDS)),))


def acted(words: Words, view: TableView, player_id: int) -> str:
    """The player's latest action. The view is the one that their request gave."""
    for event in reversed(view.hand.events if view.hand else ()):
        if isinstance(event, Acted) and view.players[event.seat].id == player_id:
            text = words(f"you-{event.move}", amount=event.total if event.move.is_wager else event.paid)
            return f"{text} {words('you-are-all-in')}" if event.all_in else text
    raise ValueError("this player has not acted")
