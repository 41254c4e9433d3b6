"""The lines of text on a panel: what just happened and why, and what the table is waiting for."""

from collections.abc import Iterable
from itertools import takewhile

from bot.poker.actions import Move, Options
from bot.poker.cards import label
from bot.poker.events import Acted, Awarded, Dealt, Event, Opened, Returned
from bot.poker.view import HandView, Phase
from bot.table.seats import Seat
from bot.table.status import Ending, News, Notice
from bot.table.views import TableView
from bot.table.waits import WaitKind
from bot.ui.screens.events.prize_split import vote_lines
from bot.ui.screens.table.deck_lines import deck_line, next_deck_line
from bot.ui.screens.table.game_lines import next_game_line
from bot.ui.screens.table.tournament_text import stoppage_text
from bot.ui.text.markup import bold, dotted, from_now, lines, player_name, small
from bot.ui.text.narration import Narrator, holding_name
from bot.ui.text.words import Words

_ACTIONS_SHOWN = _NOTICES_SHOWN = 3


def _narrator(words: Words, view: TableView, hand: HandView) -> Narrator:
    return Narrator(words, hand.rules, [player_name(words, player) for player in view.players])


def _since(kind: type[Event], hand: HandView) -> list[Event]:
    return list(takewhile(lambda event: not isinstance(event, kind), reversed(hand.events)))[::-1]


def latest_actions(words: Words, view: TableView, hand: HandView, most: int) -> str:
    # On a new street, the action that closed the last one has not been shown yet.
    acted = [event for event in _since(Dealt, hand) if isinstance(event, Acted)][-most:]
    acted = acted or [event for event in hand.events if isinstance(event, Acted)][-1:]
    return dotted(*map(_narrator(words, view, hand).acted, acted))


def _returned(words: Words, view: TableView, hand: HandView) -> list[str]:
    """Since the last action, which is several streets ago after a run-out."""
    return [
        words("story-returned", name=player_name(words, view.players[event.seat]), amount=event.amount)
        for event in _since(Acted, hand)
        if isinstance(event, Returned)
    ]


def winners(words: Words, view: TableView, hand: HandView) -> list[str]:
    """In brief, for a seat: each winner once for each hand that they won with."""
    narrator = Narrator(words, hand.rules, [bold(player_name(words, player)) for player in view.players])
    return [small(dotted(*_returned(words, view, hand))), *narrator.winners(hand.events)]


def no_low(words: Words, hand: HandView) -> str:
    """Why a pot that is played for in halves went whole to the high hand."""
    pots = (event for event in hand.events if isinstance(event, Awarded))
    halves = (len({share.ranking for share in pot.shares} - {None}) for pot in pots)
    won = max(halves, default=0)
    if not 0 < won < len(hand.rules.game.rankings):
        return ""
    return words("own-no-spade" if hand.rules.game.rankings[-1].hole_only else "own-no-low")


def why_i_open(words: Words, view: TableView, hand: HandView, seat: int) -> str:
    """For the player who is to open the street. To the others, only a double bet on offer is news."""
    street, narrator = _since(Dealt, hand), _narrator(words, view, hand)
    opened = next((event for event in street if isinstance(event, Opened)), None)
    if opened and opened.actor == seat and not any(isinstance(event, Acted) for event in street):
        return narrator.opened(opened)
    return words("why-open-pair", amount=hand.rules.stakes.big_bet) if opened and opened.open_pair else ""


def latest(words: Words, view: TableView, hand: HandView) -> list[str]:
    narrator, street = _narrator(words, view, hand), _since(Dealt, hand)
    actions = latest_actions(words, view, hand, _ACTIONS_SHOWN)
    common = "" if hand.common is None else words("why-common-card", card=label(hand.common))
    if hand.phase is Phase.OVER:
        pots = Narrator(words, hand.rules, [bold(name) for name in narrator.names]).pots(hand.events)
        ending = dotted(actions, *_returned(words, view, hand))
        return [small(ending), small(common), *_hands_shown(narrator, hand), *pots]
    # Why a player opens is old news once the next has acted. A double bet on offer is not.
    so_far = sum(isinstance(event, Acted) for event in street)
    why = [
        narrator.opened(each)
        for each in street
        if isinstance(each, Opened) and (so_far < 2 or each.open_pair)
    ]
    folded = sorted((card for seat in hand.seats if seat.folded for card in seat.board), reverse=True)
    notes = [
        words("folded-cards", cards=label(*folded)) if folded and view.settings.list_folded else "",
        common,
        words("why-capped") if hand.capped else "",
    ]
    story = [*map(small, why), actions] if so_far else [actions, *map(small, why)]
    return [*story, *map(small, notes)]


def _hands_shown(narrator: Narrator, hand: HandView) -> list[str]:
    named = (
        f"{name}: {holding_name(narrator.words, hand.rules.game, hand.holding(seat))}"
        for seat, name in enumerate(narrator.names)
        if hand.seats[seat].shown
    )
    return [small(dotted(*named))]


def seat_list(words: Words, view: TableView) -> str:
    """In place of a hand: who is at the table before its first, or who was dealt into one that is void."""
    if terms := view.hand_terms:
        return lines(
            *(
                dotted(bold(player_name(words, player)), words("chips", amount=words.number(stack)))
                for player, stack in zip(terms.players, terms.stacks, strict=True)
            )
        )

    def line(seat: Seat) -> str:
        status = "ready" if seat.ready else "not-ready" if seat.stack else "broke"
        name = bold(player_name(words, seat.player))
        return dotted(name, words("chips", amount=words.number(seat.stack)), words(f"seat-{status}"))

    return lines(*map(line, view.seats))


def notices(words: Words, view: TableView) -> list[str]:
    return [
        small(_notice(words, view, each, player_name(words, each.player)))
        if each.player
        else bold(words(f"news-{each.news}"))
        for each in view.notices
        if each.player is None or each in view.notices[-_NOTICES_SHOWN:]
    ]


def _notice(words: Words, view: TableView, notice: Notice, name: str) -> str:
    if view.tournament and notice.news is News.SEATED:
        return words("news-arrived", name=name)
    return words(f"news-{notice.news}", name=name, channel=f"<#{notice.detail}>")


def _closed(words: Words, view: TableView) -> str:
    if view.format.traits.practice and not view.tournament:
        return words("closed-practice-idle" if view.ending is Ending.IDLE else "closed-practice")
    if view.tournament and view.ending in (Ending.UNREACHABLE, Ending.IDLE):
        return words("closed-tournament-idle" if view.ending is Ending.IDLE else "closed-lost")
    return words(f"closed-{view.ending}")


def news(words: Words, view: TableView) -> list[str]:
    def listed(key: str, seats: Iterable[Seat]) -> str:
        names = ", ".join(player_name(words, seat.player) for seat in seats)
        return words(key, names=names) if names else ""

    seats, dealt_in = (view.seats, view.hand_terms.players) if view.hand_terms else ((), ())
    watching = [seat for seat in seats if not (view.running and seat.player in view.players)]
    bench = dotted(
        listed("bench-next-hand", (seat for seat in watching if seat.ready and seat.player not in dealt_in)),
        listed("bench-sitting-out", (seat for seat in watching if seat.stack and not seat.playing)),
        listed("bench-broke", (seat for seat in watching if not seat.stack)),
        listed("bench-waiting", view.waiting),
    )
    last_hand = words("last-hand") if view.ending and not view.closed else ""
    return [
        *notices(words, view),
        small(bench),
        deck_line(words, view),
        next_deck_line(words, view),
        small(last_hand),
        words("move-offered") if view.offers_a_move else "",
    ]


def prompt(words: Words, view: TableView, ends_at: float, *, amounts: bool = True) -> str:
    """Without `amounts`, it leaves out the price and the pot."""
    if view.wait is None:
        return bold(_closed(words, view))
    if view.pause:
        return bold(words(f"paused-{view.pause}"))
    pot = words("pot", amount=view.hand.pot) if view.hand and amounts else ""
    if view.hand and view.hand.options:
        return dotted(_turn(words, view, view.hand.options, price=amounts), pot, clock(words, view, ends_at))
    if view.running:
        return dotted(bold(words("prompt-run-out")), pot)
    if view.tournament and view.wait.kind is WaitKind.STOPPAGE:
        return lines(bold(stoppage_text(words, view.tournament)), vote_lines(words, view))
    if view.chooser:
        choosing = bold(words("pick-waiting", name=player_name(words, view.chooser)))
        return dotted(choosing, "" if view.chooser.level else clock(words, view, ends_at))
    waiting = {
        WaitKind.IDLE: _who_is_needed(words, view),
        WaitKind.DEAL_NOW: words("prompt-dealing"),
        WaitKind.TAP: words("prompt-tap"),
    }.get(view.wait.kind) or words("prompt-next-hand", when=from_now(ends_at))
    return lines(next_game_line(words, view), waiting)


def clock(words: Words, view: TableView, ends_at: float) -> str:
    return words("prompt-clock", when=from_now(ends_at)) if view.wait and view.wait.clock else ""


def _turn(words: Words, view: TableView, options: Options, *, price: bool) -> str:
    turn = bold(words("prompt-turn", name=player_name(words, view.players[options.seat])))
    priced = price and options.stay is Move.CALL
    return dotted(turn, words("prompt-to-call", amount=options.cost) if priced else "")


def _who_is_needed(words: Words, view: TableView) -> str:
    def step(key: str, seats: Iterable[Seat]) -> str:
        names = words.listed(player_name(words, seat.player) for seat in seats)
        return words(key, names=names) if names else ""

    return lines(
        words("prompt-need-players"),
        step("prompt-press-deal", (seat for seat in view.seats if seat.stack and not seat.playing)),
        step("prompt-press-rebuy", (seat for seat in view.seats if not seat.stack)),
    )
