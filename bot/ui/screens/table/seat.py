"""The seat: one player's private message, with all that they need to play. It must fit a phone's screen."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import cached_property

from bot.poker.actions import Move
from bot.poker.best_hand import best_hand
from bot.poker.cards import label
from bot.poker.events import Awarded, winnings
from bot.poker.view import HandView
from bot.table.seats import Seat
from bot.table.status import News
from bot.table.views import PrivateView, TableView
from bot.table.waits import WaitKind
from bot.ui.screens.message import Block, Remark, Screen, screen
from bot.ui.screens.table import panel_text
from bot.ui.screens.table.boards import Boards
from bot.ui.screens.table.game_lines import changing_wilds, rule_line
from bot.ui.screens.table.game_menus import choosers_menu
from bot.ui.screens.table.lessons import lesson
from bot.ui.screens.table.own_cards import best_so_far, other_boards, own_picture
from bot.ui.screens.table.pictured import actions_this_street
from bot.ui.screens.table.player_lines import opponents_in_brief
from bot.ui.screens.table.seat_buttons import join_button, last_row, seat_buttons
from bot.ui.screens.table.seat_status import status, timed_out
from bot.ui.screens.table.tournament_text import level_line, new_level, told_to_player
from bot.ui.text.markup import bold, dotted, lines, player_name, small
from bot.ui.text.narration import game_title, hand_name
from bot.ui.text.words import Words

_WINS_IN_FULL = 3  # more would push the cards off a phone's screen
_PLAYERS_WITH_ROOM, _PLAYERS_WITH_FULL_RECALL = 4, 6
_LOST_SEAT = (News.KICKED, News.MISSED_TOO_MANY, News.GAVE_WAY)


@dataclass(frozen=True)
class SeatContent:
    table: TableView
    seat: Seat
    private: PrivateView | None  # None unless they were dealt into the running or last hand

    @property
    def my_turn(self) -> bool:
        return self.private is not None and self.private.my_turn and not self.table.pause

    @property
    def my_choice(self) -> bool:
        return self.table.chooser == self.seat.player

    @property
    def waits_for_me(self) -> bool:
        return self.my_turn or self.my_choice

    @cached_property
    def moment(self) -> Hashable:
        """Changes when the player must be shown something. Others' actions alone leave it as it is."""
        table, seat, private = self.table, self.seat, self.private
        waiting = seat in table.waiting and table.waiting.index(seat) + 1
        standing = (
            table.id,
            table.hand_number,
            table.pause,
            table.ending,
            table.can_skip,
            table.lacks_players,
            table.could_be_spared,
            waiting,
            seat,
            waiting and table.offers_second_table,
        )
        if private is None or table.running is None:
            return (
                standing,
                table.may_show,
                table.wait and (table.wait.kind, table.wait.chooser_id, table.wait.game),
                table.tournament and (table.tournament.stoppage, table.tournament.vote),
            )
        folded = table.running.seats[private.own.seat].folded
        cards = None if folded else (table.running.street, table.running.phase)
        return standing, cards, private.plan, self.my_turn and table.wait


def seat_screen(
    words: Words,
    content: SeatContent,
    remark: Remark,
    *,
    ends_at: float,
    pictures: bool,
    chances: Mapping[int, float],
) -> Screen:
    table, private = content.table, content.private
    cards: list[Block] = []
    if private:
        cards = [
            own_picture(words, private.own, table.players, chances)
            if pictures
            else other_boards(words, private)
        ]
    # On a phone, an answer that has to be read needs the room that a lesson or the last result takes.
    has_room = remark.receipt or not remark.text
    recall = has_room and not (
        content.seat.learning and (content.my_turn or len(table.players) > _PLAYERS_WITH_ROOM)
    )
    return screen(
        remark.text,
        *cards,
        lines(
            small(_own_line(words, content, whole=not pictures)),
            *(_happened(words, content.seat, private, recall=recall) if private else ()),
            small(level_line(words, table, content.seat.player.id)),
            _lesson(words, private) if private and content.seat.learning and has_room else "",
            status(words, table, content.seat, private),
            _prompt(words, content, ends_at),
        ),
        choosers_menu(words, table) if content.my_choice else None,
        *(remark.buttons or seat_buttons(words, table, content.seat, private)),
        last_row(words, table, content.seat, private),
    )


def without_a_seat(words: Words, table: TableView | None, player_id: int | None, remark: Remark) -> Screen:
    """For someone who has just left, or never sat down. Nothing in it goes stale as play goes on."""
    if table is None:
        return screen(remark.text)
    mine = [each for each in table.notices if each.player and each.player.id == player_id]
    why = [
        words(f"told-{each.news}") if each.news in _LOST_SEAT else told_to_player(words, each, table)
        for each in mine
    ]
    just_ended = table.hand and not table.running and any(each.id == player_id for each in table.players)
    result = panel_text.winners(words, table, table.hand) if table.hand and just_ended else []
    closed = panel_text.prompt(words, table, 0) if table.closed else ""
    text = lines(remark.text, *result, *why, closed) or words("left-the-table")
    moved = any(each.news is News.MOVED for each in mine)
    return screen(text, () if table.ending or table.tournament or moved else (join_button(words, table),))


def _lesson(words: Words, private: PrivateView) -> str:
    told = f"🎓 {lesson(words, private.own)}"
    return small(told) if len(private.table.players) > _PLAYERS_WITH_ROOM else told


def _own_line(words: Words, content: SeatContent, *, whole: bool) -> str:
    """The cards as text too, which reaches a slow phone well before the picture does."""
    table, private = content.table, content.private
    if private is None:
        return dotted(game_title(words, table.rules), words("chips", amount=words.number(content.seat.stack)))
    own = private.own
    stack = own.hand.seats[own.seat].stack if table.running else content.seat.stack
    return dotted(
        words("own-hole-cards", cards=label(*own.hole_cards)),
        words("own-up-cards", cards=label(*own.hand.seats[own.seat].board)) if whole else "",
        best_so_far(words, own) if whole and table.running else "",
        words("chips", amount=words.number(stack)),
    )


def _happened(words: Words, seat: Seat, private: PrivateView, *, recall: bool) -> list[str]:
    table, own, hand = private.table, private.own, private.own.hand
    if not table.running:
        chose_to_fold = hand.seats[own.seat].folded and not timed_out(table, seat)
        mine = words("own-result-folded" if chose_to_fold else "own-result", hand=best_so_far(words, own))
        returned, *won = panel_text.winners(words, table, hand)
        won = won if len(won) <= _WINS_IN_FULL else _wins_in_brief(words, table, hand)
        return [returned, *won, small(panel_text.no_low(words, hand)), mine]
    has_acted = any(acted.seat == own.seat for acted in actions_this_street(hand))
    first_street = hand.street == hand.rules.game.traits.first_street
    rule = rule_line(words, hand.rules.game, new=table.new_game and first_street)
    # At a larger table, a rule takes the room that the last result would.
    recall = recall and not has_acted and not (rule and len(hand.seats) > _PLAYERS_WITH_ROOM)
    lesson_says_why = seat.learning and (first_street or len(hand.seats) > _PLAYERS_WITH_ROOM)
    opening = [
        new_level(words, table),
        small(_last_hand(words, table)) if recall else "",
    ]
    return [
        opponents_in_brief(Boards(words, hand, table.players), own.seat),
        rule,
        *(opening if first_street else ()),
        dotted(
            bold(words("pot", amount=hand.pot)),
            changing_wilds(words, hand),
            panel_text.latest_actions(words, table, hand, 1),
        ),
        "" if lesson_says_why else small(panel_text.why_i_open(words, table, hand, own.seat)),
    ]


def _wins_in_brief(words: Words, table: TableView, hand: HandView) -> list[str]:
    """A line for each winner, without the cards, which the seat shows above."""
    shares = [share for event in hand.events if isinstance(event, Awarded) for share in event.shares]
    told = []
    for seat, amount in winnings(hand.events).most_common():
        made = [each.hand for each in shares if each.seat == seat]
        names = " / ".join(dict.fromkeys(hand_name(words, best) for best in made if best))
        name = bold(player_name(words, table.players[seat]))
        told.append(small(words("last-winner-with", name=name, amount=amount, hand=names)))
    return told


def _last_hand(words: Words, table: TableView) -> str:
    """At a full table it must take one line, and so names no hand."""
    told, in_full = [], len(table.players) <= _PLAYERS_WITH_FULL_RECALL
    for winner in table.last_winners[: 2 if in_full else 1]:
        best = best_hand(winner.ranking, winner.cards, winner.wild) if winner.ranking and in_full else None
        name = player_name(words, winner.player)
        told.append(
            words("last-winner-with", name=name, amount=winner.amount, hand=hand_name(words, best))
            if best
            else words("last-winner", name=name, amount=winner.amount)
        )
    more = len(table.last_winners) - len(told)
    winners = dotted(*told, words("and-more", count=more) if more else "")
    return words("last-result", winners=winners) if told else ""


def _prompt(words: Words, content: SeatContent, ends_at: float) -> str:
    table, hand = content.table, content.table.running
    if hand and hand.options and content.my_turn:
        cost = words("prompt-to-call", amount=hand.options.cost) if hand.options.stay is Move.CALL else ""
        return dotted(bold(words("own-your-turn")), cost, panel_text.clock(words, table, ends_at))
    if content.my_choice:
        return dotted(bold(words("pick-yours")), panel_text.clock(words, table, ends_at))
    if table.wait and table.wait.kind is WaitKind.IDLE:
        return words("status-alone") if content.seat.ready else ""
    # Someone who is not in the hand follows it on the panel.
    if hand and not content.private and not table.pause:
        return ""
    # Another player's price would stand just above a Call button with a different one.
    return panel_text.prompt(words, table, ends_at, amounts=False)
