"""What a host or admin is asked before acting on a table or a player, and told afterwards."""

from collections.abc import Iterable, Sequence

from bot.sessions.feed import EventView
from bot.table.consent import must_accept
from bot.table.price import Price
from bot.table.requests import Close, Leave, Void
from bot.table.seats import Player
from bot.table.settings import Settings
from bot.table.views import TableView
from bot.tournament.views import TournamentView
from bot.ui.screens.events.taken_back import from_refunds
from bot.ui.screens.help.rulebook import stakes_line
from bot.ui.text.markup import bold, dotted, escape, lines, player_name
from bot.ui.text.words import Words

Asked = Leave | Close | Void
_TABLES_SHOWN = 4


def _amounts(words: Words, chips: Iterable[tuple[Player, int]]) -> str:
    return dotted(*(f"{player_name(words, player)} {bold(words.number(each))}" for player, each in chips))


def _bet_by(view: TableView, player_id: int) -> int | None:
    """What a player has put into the running hand, or None if they were not dealt into one."""
    seats = zip(view.players, view.running.seats, strict=True) if view.running else ()
    return next((seat.paid for player, seat in seats if player.id == player_id), None)


def _if_paused(words: Words, view: TableView) -> str:
    return f"⚠️ {words('hand-waits-for-resume')}" if view.pause else ""


def _leaving(words: Words, view: TableView, player_id: int) -> str:
    seat, bet, hand = view.find(player_id), _bet_by(view, player_id), view.running
    if seat is None:
        return ""
    home = seat.stack - (bet or 0)
    chips = words("stack-goes-home", amount=home) if view.format.traits.real_chips and home else ""
    if hand is None or bet is None:
        return chips
    own = next(each for player, each in zip(view.players, hand.seats, strict=True) if player.id == player_id)
    state = "folded" if own.folded else "all-in" if own.all_in else "live"
    return " ".join(filter(None, (words("leaves-after-hand", state=state, bet=bet), chips)))


def question(words: Words, view: TableView, request: Asked, name: str = "") -> str:
    """The question before a host's kick, close or void. `name` is that of the player who is to leave."""
    match request:
        case Leave(player_id):
            waits = _if_paused(words, view) if _bet_by(view, player_id) is not None else ""
            return lines(words("ask-kick", name=name), _leaving(words, view, player_id), waits)
        case Void(number):
            bets = ((player, _bet_by(view, player.id) or 0) for player in view.players)
            return lines(words("ask-void", number=str(number)), _amounts(words, bets))
    real = view.format.traits.real_chips
    if view.running:
        return lines(words("ask-close"), words("stacks-go-home") if real else "", _if_paused(words, view))
    stacks = _amounts(words, ((seat.player, seat.stack) for seat in view.seats + view.waiting))
    return lines(words("ask-close-now"), *((words("stacks-go-home"), stacks) if real else ()))


def receipt(words: Words, after: TableView, request: Asked, name: str = "") -> str:
    match request:
        case Leave(player_id) if after.find(player_id):
            return lines(words("done-kick", name=name), _if_paused(words, after))
        case Leave():
            return words("done-kick-now", name=name)
        case Void(number):
            return words("done-void", number=str(number))
    return words("done-close-now") if after.closed else lines(words("done-close"), _if_paused(words, after))


def ban_question(
    words: Words, name: str, player_id: int, tables: Sequence[TableView], events: Sequence[EventView]
) -> str:
    seats = (
        f"- <#{view.place.channel_id}>: {words('ban-leaves-table')} {_leaving(words, view, player_id)}"
        for view in tables
        if view.find(player_id) and not view.tournament
    )
    entries = (
        f"- {escape(view.event.terms.name) or f'<#{view.event.place.channel_id}>'}: {told}"
        for view in events
        if (told := _entry(words, view, player_id))
    )
    return lines(words("ask-ban", name=name), *seats, *entries)


def _entry(words: Words, view: EventView, player_id: int) -> str:
    if not isinstance(view, TournamentView):
        signed_up = player_id in view.player_ids and not (view.is_running or view.is_over)
        return words("ban-sign-up") if signed_up else ""
    if not view.tournament.is_in(player_id):
        return ""
    amount = view.tournament.terms.buy_in
    if view.is_running:
        return words("ban-quits", amount=amount)
    return lines(words("ban-refund", amount=amount), from_refunds(words, view.tournament, player_id))


def higher_stakes_question(words: Words, tables: Iterable[tuple[TableView, Settings]]) -> str:
    """The question that shows the stacks of those whom new settings would sit out.

    It is empty if there are none. It shows their stacks.
    """
    told = []
    for view, settings in tables:
        stakes = stakes_line(words, settings.rules_for(view.next_rules.game))
        asked = must_accept(view.seats, settings) if Price.of(settings) != Price.of(view.settings) else ()
        if stacks := _amounts(words, ((seat.player, seat.stack) for seat in asked if seat.playing)):
            told.append(lines(f"<#{view.place.channel_id}> {bold(stakes)}", stacks))
    more = "…" if told[_TABLES_SHOWN:] else ""
    return lines(words("ask-higher-stakes"), *told[:_TABLES_SHOWN], more) if told else ""
