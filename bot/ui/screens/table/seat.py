"""The seat: one player's private message, with all that they need to play. It must fit a phone's screen."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import cached_property

from bot.poker.events import Acted
from bot.poker.view import PlayerView
from bot.table.seats import Seat
from bot.table.status import News
from bot.table.views import PrivateView, TableView
from bot.table.waits import WaitKind
from bot.ui.screens.message import Remark, Screen, screen
from bot.ui.screens.table import panel_text
from bot.ui.screens.table.game_lines import new_game_line
from bot.ui.screens.table.game_menus import choosers_menu, twist_menu
from bot.ui.screens.table.lessons import lesson
from bot.ui.screens.table.own_cards import own_picture
from bot.ui.screens.table.pictured import actions_this_street
from bot.ui.screens.table.seat_buttons import join_button, seat_buttons
from bot.ui.screens.table.seat_hand import betting_lines, cards_block, opening_line, own_line, result_lines
from bot.ui.screens.table.seat_status import status
from bot.ui.screens.table.tournament_text import level_line, new_level, told_to_player
from bot.ui.text.markup import bold, dotted, lines, player_name, small
from bot.ui.text.narration import game_title, own_action
from bot.ui.text.words import Words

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
                seat.player.id in table.yet_to_go_on,
                self.my_choice and (table.twists, table.to_pick),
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
    """The seat. Its buttons stand at its foot, where no change above them moves them."""
    table, private = content.table, content.private
    cards = None
    if private:
        to_decide = content.my_turn and not private.plan
        cards = cards_block(words, private.own, table.players, chances, my_turn=to_decide, pictures=pictures)
    return screen(
        cards,
        _text(words, content, remark, ends_at),
        *((twist_menu(words, table), choosers_menu(words, table)) if content.my_choice else ()),
        *(remark.buttons or seat_buttons(words, table, content.seat, private)),
    )


def has_moved(table: TableView, player_id: int | None) -> bool:
    return any(
        each.news is News.MOVED and each.player and each.player.id == player_id for each in table.notices
    )


def without_a_seat(
    words: Words, table: TableView | None, player_id: int | None, remark: Remark, *, pictures: bool
) -> Screen:
    """The message for someone who has just left, or never sat down. Nothing in it goes stale."""
    if table is None:
        return screen(remark.text, *remark.buttons)
    mine = [each for each in table.notices if each.player and each.player.id == player_id]
    why = [
        words(f"told-{each.news}") if each.news in _LOST_SEAT else told_to_player(words, each, table)
        for each in mine
    ]
    hand, seats = table.hand, [each.id for each in table.players]
    result, showdown = [], None
    if hand and not table.running and player_id in seats:
        seat = seats.index(player_id or 0)
        result = result_lines(words, hand, seat, table.players)
        if pictures and (shown := hand.seats[seat].shown):
            showdown = own_picture(words, PlayerView(hand, seat, shown), table.players, {})
    closed = panel_text.prompt(words, table, 0) if table.closed else ""
    text = lines(remark.text, *result, *why, closed) or words("left-the-table")
    elsewhere = remark.elsewhere or has_moved(table, player_id)
    again = () if table.ending or table.tournament or elsewhere else (join_button(words, table),)
    return screen(showdown, text, *remark.buttons, again)


def _text(words: Words, content: SeatContent, remark: Remark, ends_at: float) -> str:
    """The words between the picture and the buttons. A remark is left out if it adds nothing."""
    told, prompt = _told(words, content), _prompt(words, content, ends_at)
    answer = "" if remark.text in lines(told, prompt, *_past_actions(words, content)) else remark.text
    # A question or a hint belongs to the buttons. Any other answer is older than what the table waits for.
    if answer and (remark.buttons or (content.waits_for_me and not remark.receipt)):
        # A hint needs the room on a full table, and with no clock the picture says all that the prompt would.
        untimed = content.my_turn and not (remark.buttons or panel_text.clock(words, content.table, ends_at))
        return lines(_in_brief(words, content) or told, "" if untimed else prompt, answer)
    own = content.private.own if content.private and content.seat.learning else None
    return lines(told, small(f"🎓 {lesson(words, own)}") if own else "", answer, prompt)


def _past_actions(words: Words, content: SeatContent) -> list[str]:
    """The answer to the player's last action, if a rival has acted since."""
    if content.private is None:
        return []
    own = content.private.own
    actions = [event for event in own.hand.events if isinstance(event, Acted)]
    mine = [each for each in actions if each.seat == own.seat]
    return [own_action(words, mine[-1])] if mine and mine[-1] is not actions[-1] else []


def _in_brief(words: Words, content: SeatContent) -> str:
    """What a turn's picture lacks. A question or a hint takes the place of the rest."""
    table, private = content.table, content.private
    if not (private and content.my_turn):
        return ""
    own = private.own
    mine = dotted(own_line(words, own, own.hand.seats[own.seat].stack), words("pot", amount=own.hand.pot))
    return lines(mine, small(level_line(words, table, content.seat.player.id)))


def _told(words: Words, content: SeatContent) -> str:
    """Everything between the picture and the prompt, but for a tip and a remark."""
    table, seat, private = content.table, content.seat, content.private
    rest = small(level_line(words, table, seat.player.id)), status(words, table, seat, private)
    if private is None:
        stack = words("chips", amount=words.number(seat.stack))
        return lines(small(dotted(game_title(words, table.rules), stack)), *rest)
    own, hand = private.own, private.own.hand
    if not table.running:
        return lines(
            *result_lines(words, hand, own.seat, table.players), own_line(words, own, seat.stack), *rest
        )
    begins = hand.street == hand.rules.game.traits.first_street
    waits_to_begin = (
        begins and not content.my_turn and all(each.seat != own.seat for each in actions_this_street(hand))
    )
    news = lines(new_game_line(words, table), new_level(words, table)) if begins else ""
    return lines(
        own_line(words, own, hand.seats[own.seat].stack),
        small(_last_hand(words, table, seat)) if waits_to_begin else "",
        news,
        *betting_lines(words, own, table.players, my_turn=content.my_turn),
        small(opening_line(words, own))
        if content.my_turn and not (news or (begins and seat.learning))
        else "",
        *rest,
    )


def _last_hand(words: Words, table: TableView, seat: Seat) -> str:
    told = [
        words("last-you", amount=each.amount)
        if each.player.id == seat.player.id
        else words("last-winner", name=player_name(words, each.player), amount=each.amount)
        for each in table.last_winners
    ]
    return words("last-result", winners=dotted(*told)) if told else ""


def _prompt(words: Words, content: SeatContent, ends_at: float) -> str:
    table, hand = content.table, content.table.running
    if content.my_turn:
        return dotted(bold(words("own-your-turn")), panel_text.clock(words, table, ends_at))
    if content.my_choice:
        return dotted(bold(words("pick-yours")), panel_text.clock(words, table, ends_at))
    if table.wait and table.wait.kind is WaitKind.IDLE:
        return words("anted-alone") if content.seat.ready else ""
    # Someone who is not in the hand follows it on the panel.
    if hand and not content.private and not table.pause:
        return ""
    return panel_text.prompt(words, table, ends_at)
