"""The public panel: one for each hand, and one before the first."""

from collections.abc import Mapping
from dataclasses import replace

from bot.poker.rules import Rules
from bot.poker.view import HandView
from bot.table.place import Place
from bot.table.settings import MIXED_GAMES, Lineup, Settings
from bot.table.status import News
from bot.table.tournament_info import TournamentInfo
from bot.table.views import TableView
from bot.table.waits import WaitKind
from bot.ui.controls.events import ShowStandings
from bot.ui.controls.table import BuyMore, JoinTable, LeaveTable, MyCards, ShowHand, SitOut, SkipResult
from bot.ui.picture.game_looks import look_of
from bot.ui.screens.events.prize_split import vote_buttons
from bot.ui.screens.message import Block, Button, Buttons, Divider, Screen, Style, screen
from bot.ui.screens.table import panel_text
from bot.ui.screens.table.action_buttons import decision_rows, fold_button
from bot.ui.screens.table.boards import Boards
from bot.ui.screens.table.calls import pings_button
from bot.ui.screens.table.deck_lines import deck_line
from bot.ui.screens.table.game_lines import changing_wilds, new_game_line, next_game_line, too_full_line
from bot.ui.screens.table.game_menus import choosers_menu
from bot.ui.screens.table.invitations import calling_buttons
from bot.ui.screens.table.player_lines import table_as_text, under_the_picture
from bot.ui.screens.table.seat_buttons import deal_me_in_button, move_button, second_table_button
from bot.ui.screens.table.tournament_text import level_line, new_level
from bot.ui.text.game_words import aim_of, game_name
from bot.ui.text.markup import dotted, heading, lines, small
from bot.ui.text.narration import game_title, stakes_title
from bot.ui.text.words import Words, language_of


def words_at(place: Place, settings: Settings) -> Words:
    """The language of a channel's public messages."""
    return Words(language_of(settings.language or place.locale))


def channel_words(view: TableView) -> Words:
    return words_at(view.place, view.settings)


def panel(
    view: TableView, *, ends_at: float, pictures: bool, chances: Mapping[int, float], resumed: bool = False
) -> Screen:
    words = channel_words(view)
    controls = _hand_controls(words, view, view.running) if view.running else _seat_controls(words, view)
    return screen(
        lines(_title(words, view, newest=True), *_passing_lines(words, view)),
        *_what_happened(words, view, pictures=pictures, chances=chances),
        lines(
            *panel_text.news(words, view),
            small(words("resumed")) if resumed and view.on_turn else "",
            panel_text.prompt(words, view, ends_at),
        ),
        choosers_menu(words, view),
        (second_table_button(words, view),) if view.offers_second_table else (),
        (move_button(words, view),) if view.offers_a_move else (),
        vote_buttons(words, view),
        *controls,
        accent=_accent(view),
    )


def past_panel(view: TableView, *, pictures: bool) -> Screen:
    """What stays in the channel once the next hand has a panel. It says nothing of later hands' terms."""
    words = channel_words(view)
    level = view.hand_terms.level if view.hand_terms else 0
    title = lines(_title(words, view), small(f"🏆 {words('level', level=level)}") if level else "")
    view = replace(view, notices=tuple(each for each in view.notices if each.news is not News.HOST_CHOSE))
    happened = _what_happened(words, view, pictures=pictures, chances={})
    footer = lines(*panel_text.notices(words, view), deck_line(words, view))
    return screen(title, *happened, footer, accent=_accent(view))


def _rules_shown(view: TableView) -> Rules:
    return view.hand_terms.rules if view.hand_terms else view.next_rules


def _accent(view: TableView) -> int:
    return look_of(_rules_shown(view).game).accent


def _what_happened(
    words: Words, view: TableView, *, pictures: bool, chances: Mapping[int, float]
) -> list[Block]:
    hand = view.hand
    if hand is None:
        return [panel_text.seat_list(words, view)]
    terms = view.settings if view.running else view.hand_terms or view.settings
    boards = Boards(words, hand, view.players, terms.list_folded, chances)
    story = lines(changing_wilds(words, hand), *panel_text.latest(words, view, hand))
    if not pictures:
        return [table_as_text(boards), story]
    players = under_the_picture(boards) if view.running else ""
    return [boards.pictured().picture, lines(players, story)]


def _title(words: Words, view: TableView, *, newest: bool = False) -> str:
    """The game and its terms. The `newest` panel may announce the same game below, with its aim."""
    rules = _rules_shown(view)
    game = game_title(words, rules)
    # The ante and a casino game's aim matter when a hand begins, and to whoever may join the next.
    under_way = view.running is not None and view.running.street > rules.game.traits.first_street
    announced = (
        not view.running and rules.game is view.next_rules.game and newest and next_game_line(words, view)
    )
    aim = "" if announced or (under_way and rules.game in MIXED_GAMES) else aim_of(words, rules.game)
    number = words("hand-number", number=str(view.hand_number)) if view.hand_number else ""
    details = dotted(
        words("practice-chips") if view.format.traits.practice else "",
        words("cash-night") if view.night_id and not under_way else "",
        _changing_lineup(words, (view.hand_terms or view).lineup),
        stakes_title(words, rules),
        "" if under_way else words("ante", amount=rules.stakes.ante),
        aim,
    )
    return lines(heading(dotted(game, number)), small(details))


def _passing_lines(words: Words, view: TableView) -> list[str]:
    """The lines under the title that hold only while this is the table's newest panel."""
    level = small(f"🏆 {level_line(words, view)}") if view.tournament and not view.closed else ""
    return [level, new_level(words, view), new_game_line(words, view), too_full_line(words, view)]


def _changing_lineup(words: Words, lineup: Lineup) -> str:
    if lineup is Lineup.MIXED:
        return words("mixed-game")
    return game_name(words, lineup) if len(lineup.games) > 1 else ""


def _hand_controls(words: Words, view: TableView, hand: HandView) -> list[Block]:
    always: Buttons = (
        Button(words("button-my-cards"), MyCards()),
        _standings(words, view.tournament)
        if view.tournament
        else Button(words("button-join"), JoinTable(view.id)),
    )
    if any(seat.stack and not (seat.playing or seat.leaving) for seat in view.seats + view.waiting):
        always += (deal_me_in_button(words, view, Style.PLAIN),)
    if hand.options is None or view.pause:
        return [always]
    rows, fold = (
        decision_rows(words, view.decision, hand.options),
        fold_button(words, view.decision, hand.options),
    )
    if view.players[hand.options.seat].level:
        # Greyed out and not left out, so that the panel keeps its height while a computer thinks.
        rows, fold = [tuple(map(_greyed, row)) for row in rows], _greyed(fold)
    return [*rows, always, Divider(), (fold,)]


def _standings(words: Words, info: TournamentInfo) -> Button:
    return Button(words("button-standings"), ShowStandings(info.id))


def _greyed(button: Button) -> Button:
    return replace(button, style=Style.PLAIN, disabled=True)


def _seat_controls(words: Words, view: TableView) -> list[Block]:
    if view.closed:
        return []
    seat: Buttons = (
        Button(words("button-join"), JoinTable(view.id), Style.MAIN),
        deal_me_in_button(words, view),
        Button(words("button-sit-out"), SitOut(view.id)),
        Button(words("button-leave"), LeaveTable(view.id)),
    )
    if view.tournament:
        seat = (_standings(words, view.tournament), *seat[1:3])
    awaits_tap = view.wait is not None and view.wait.kind is WaitKind.TAP
    more = [
        (awaits_tap, "button-skip", SkipResult(view.id, view.hand_number)),
        (view.hand is not None, "button-my-cards", MyCards()),
        (view.may_show, "button-show-cards", ShowHand(view.id, view.hand_number)),
        (any(not each.stack for each in view.seats), "button-rebuy", BuyMore(view.id)),
    ]
    calling = (*calling_buttons(words, view), pings_button(words, on=True)) if view.lacks_players else ()
    return [calling, seat, tuple(Button(words(key), control) for wanted, key, control in more if wanted)]
