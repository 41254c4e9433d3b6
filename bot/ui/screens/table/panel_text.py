"""The lines of text on a panel: what just happened and why, and what the table is waiting for."""

from collections.abc import Iterable
from itertools import takewhile

from bot.poker.actions import Move
from bot.poker.cards import label
from bot.poker.events import Acted, Awarded, Dealt, Event, Opened, Returned, winnings
from bot.poker.view import HandView, Phase
from bot.table.seats import Seat
from bot.table.status import Ending, News, Notice
from bot.table.views import TableView
from bot.table.waits import WaitKind
from bot.ui.screens.events.prize_split import vote_lines
from bot.ui.screens.table.deck_lines import deck_line, next_deck_line
from bot.ui.screens.table.game_lines import next_game_line
from bot.ui.screens.table.pictured import actions_this_street, betting_is_over
from bot.ui.screens.table.tournament_text import stoppage_text
from bot.ui.text.markup import bold, dotted, from_now, lines, player_name, small
from bot.ui.text.narration import Narrator, holding_name
from bot.ui.text.words import Words

_NOTICES_SHOWN = 3


def _narrator(words: Words, view: TableView, hand: HandView) -> Narrator:
    return Narrator(words, hand.rules, [player_name(words, player) for player in view.players])


def since_last(kind: type[Event], hand: HandView) -> list[Event]:
    """The hand's events after the latest of this kind."""
    return list(takewhile(lambda event: not isinstance(event, kind), reversed(hand.events)))[::-1]


def last_action(hand: HandView) -> Acted | None:
    return next((event for event in reversed(hand.events) if isinstance(event, Acted)), None)


def opening_of(hand: HandView) -> Opened | None:
    """How the present street was opened, if it has betting."""
    return next((event for event in since_last(Dealt, hand) if isinstance(event, Opened)), None)


def no_low(words: Words, hand: HandView) -> str:
    """Why a pot that is played for in halves went whole to the high hand."""
    pots = (event for event in hand.events if isinstance(event, Awarded))
    halves = (len({share.ranking for share in pot.shares} - {None}) for pot in pots)
    won = max(halves, default=0)
    if not 0 < won < len(hand.rules.game.rankings):
        return ""
    return words("own-no-spade" if hand.rules.game.rankings[-1].hole_only else "own-no-low")


def latest(words: Words, view: TableView, hand: HandView) -> list[str]:
    """What the picture and the players' lines leave out: the pot and who opens, or else who won."""
    narrator, opened = _narrator(words, view, hand), opening_of(hand)
    # A player's line shows their action, until they fold or the street ends.
    acted = last_action(hand)
    in_a_line = acted and acted.move is not Move.FOLD and hand.options and actions_this_street(hand)
    action = narrator.acted(acted) if acted and not in_a_line else ""
    common = "" if hand.common is None else words("why-common-card", card=label(hand.common))
    if hand.phase is Phase.OVER:
        returned = (
            words("story-returned", name=narrator.names[event.seat], amount=event.amount)
            for event in since_last(Acted, hand)
            if isinstance(event, Returned)
        )
        pots = Narrator(words, hand.rules, [bold(name) for name in narrator.names]).pots(hand.events)
        return [small(dotted(action, *returned)), small(common), *_hands_shown(narrator, hand), *pots]
    folded = sorted((card for seat in hand.seats if seat.folded for card in seat.board), reverse=True)
    notes = [
        narrator.opened(opened, hand.wild) if opened and not actions_this_street(hand) else "",
        words("folded-cards", cards=label(*folded)) if folded and view.settings.list_folded else "",
        common,
        words("why-capped") if hand.capped else "",
    ]
    pot = "" if betting_is_over(hand) else bold(words("pot", amount=hand.pot))
    return [dotted(pot, action), *map(small, notes)]


def _hands_shown(narrator: Narrator, hand: HandView) -> list[str]:
    """The hands that were shown and won nothing. A winner's is named with its pot."""
    won = winnings(hand.events)
    named = (
        f"{name}: {holding_name(narrator.words, hand.rules.game, hand.holding(seat))}"
        for seat, name in enumerate(narrator.names)
        if hand.seats[seat].shown and (seat not in won or len(hand.live) == 1)
    )
    return [small(dotted(*named))]


def seat_list(words: Words, view: TableView) -> str:
    """The list of who is at the table before its first hand, or was dealt into one that is void."""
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
    if view.night_id and view.ending in (Ending.EMPTY, Ending.IDLE):
        return words("closed-at-a-night")
    if view.format.traits.practice and not view.tournament and view.ending is not Ending.MADE_WAY:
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


def prompt(words: Words, view: TableView, ends_at: float) -> str:
    """What the table is waiting for."""
    if view.wait is None:
        return bold(_closed(words, view))
    if view.pause:
        return bold(words(f"paused-{view.pause}"))
    if view.on_turn:
        turn = bold(words("prompt-turn", name=player_name(words, view.on_turn)))
        return dotted(turn, clock(words, view, ends_at))
    if view.running:
        return bold(words("prompt-run-out"))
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


def _who_is_needed(words: Words, view: TableView) -> str:
    def step(key: str, seats: Iterable[Seat]) -> str:
        names = words.listed(player_name(words, seat.player) for seat in seats)
        return words(key, names=names) if names else ""

    return lines(
        words("prompt-need-players"),
        step("prompt-press-deal", (seat for seat in view.seats if seat.stack and not seat.playing)),
        step("prompt-press-rebuy", (seat for seat in view.seats if not seat.stack)),
    )
