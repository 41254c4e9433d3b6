"""Inviting a friend to a table, and practising while one waits."""

from bot.sessions.limits import Activity
from bot.table.views import TableView
from bot.ui.controls.calls import ChooseInvitations
from bot.ui.controls.table import Invite, MyCards, PlayCash, Practise
from bot.ui.screens.message import Button, Buttons, PlainMessage, Screen, ServerMenu, Style, screen
from bot.ui.screens.table.calls import call_button
from bot.ui.text.game_words import game_name
from bot.ui.text.markup import bold, lines, player_name, small
from bot.ui.text.narration import game_title, stakes_title
from bot.ui.text.words import Words


def calling_buttons(words: Words, table: TableView) -> Buttons:
    return call_button(words), Button(words("button-invite"), Invite(table.id))


def after_practice_buttons(words: Words) -> Buttons:
    """The ways on for someone whose practice has closed for a real table."""
    return _play(words), Button(words("button-practice"), Practise())


def practise_button(words: Words) -> Button:
    return Button(words("button-practise-meanwhile"), Practise())


def invitations_button(words: Words, *, on: bool) -> Button:
    return Button(words("button-invitations-on" if on else "button-invitations-off"), ChooseInvitations(on))


def invitations_chosen(words: Words, *, on: bool) -> Screen:
    return screen(
        words("invitations-on" if on else "invitations-off"), (invitations_button(words, on=not on),)
    )


def whom_to_invite(words: Words, table: TableView) -> Screen:
    return screen(
        lines(words("invite-whom"), small(words("invite-limit", most=Activity.INVITE.most))),
        ServerMenu(Invite(table.id), "user"),
    )


def invitation(words: Words, table: TableView, caller_id: int, user_id: int) -> PlainMessage:
    text = words("invitation", mention=f"<@{user_id}>", **_about(words, table, caller_id))
    return PlainMessage(text, buttons=(_play(words), invitations_button(words, on=False)), pings=(user_id,))


def practice_is_ready(words: Words, user_id: int) -> PlainMessage:
    """The message that calls a player to their practice thread.

    A mention adds them to the thread, where only a tap of theirs can bring a seat.
    """
    cards = Button(words("button-my-cards"), MyCards(), Style.MAIN)
    return PlainMessage(words("ping-practice", mention=f"<@{user_id}>"), buttons=(cards,), pings=(user_id,))


def _about(words: Words, table: TableView, caller_id: int) -> dict[str, str]:
    caller = next(seat.player for seat in table.seats + table.waiting if seat.player.id == caller_id)
    game = game_name(words, table.lineup) if len(table.games) > 1 else game_title(words, table.rules)
    return {
        "name": bold(player_name(words, caller)),
        "game": game,
        "stakes": stakes_title(words, table.rules),
    }


def _play(words: Words) -> Button:
    return Button(words("button-play"), PlayCash(), Style.GO)
