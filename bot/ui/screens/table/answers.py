"""The private answer to something that a player has just done."""

from bot.poker.events import Acted
from bot.storage.players import Member
from bot.table.price import Price
from bot.table.rebuying import usual_stack
from bot.table.seats import TOP_UP
from bot.table.settings import Lineup
from bot.table.views import TableView
from bot.table.waits import WaitKind
from bot.tournament.views import TournamentView
from bot.ui.controls.table import AcceptStakes, BuyAmount, ShowLessons
from bot.ui.screens.events.lobby import bold_name, start_line
from bot.ui.screens.events.series import weekly_pings_button
from bot.ui.screens.help.rulebook import stakes_line
from bot.ui.screens.message import Button, Remark, Screen, Style, screen
from bot.ui.screens.table.action_buttons import back_button
from bot.ui.screens.table.calls import pings_button
from bot.ui.screens.table.invitations import invitations_button
from bot.ui.screens.table.seat_buttons import rebuy_button
from bot.ui.text.game_words import game_name
from bot.ui.text.markup import bold, lines, small
from bot.ui.text.narration import own_action, stakes_title
from bot.ui.text.words import Words


def _is_in_hand(view: TableView, player_id: int) -> bool:
    return view.running is not None and any(player.id == player_id for player in view.players)


def joined(words: Words, view: TableView, player_id: int, wanted: Lineup | None, wallet: int) -> str:
    seat = view.find(player_id)
    stack, game = seat.stack if seat else 0, game_name(words, view.lineup)
    where = words("joined", stack=stack, game=game)
    if seat and seat in view.waiting:
        where = words("joined-waiting", stack=stack)
    return lines(
        f"{where} {words('balance', wallet=wallet)}" if view.format.traits.real_chips else where,
        coming_stakes(words, view),
        words("joined-other-game", game=game) if wanted not in (None, view.lineup) else "",
        small(words("joined-next-steps" if view.format.traits.real_chips else "joined-practice")),
    )


def registered(words: Words, view: TournamentView, player_id: int, wallet: int) -> str:
    tournament, channel_id = view.tournament, view.channel_of(player_id)
    receipt = words("registered", name=bold_name(words, tournament), amount=tournament.terms.buy_in)
    schedule = None if view.is_running else tournament.terms.schedule
    return lines(
        f"{receipt} {words('balance', wallet=wallet)}",
        start_line(words, schedule) if schedule else "",
        words("standings-your-table", channel=f"<#{channel_id}>")
        if channel_id
        else small(words("registered-late" if view.is_running else "registered-next")),
    )


def anted(words: Words, view: TableView, player_id: int) -> str:
    if view.find(player_id) in view.waiting:
        return words("anted-waiting")
    return words("anted-alone" if view.wait and view.wait.kind is WaitKind.IDLE else "anted")


def coming_stakes(words: Words, view: TableView, *, accepted: bool = False) -> str:
    """The next hand's stakes, if the player has just accepted them or the panel's hand has others."""
    coming, shown = view.next_rules, view.hand.rules if view.hand else None
    differ = shown is not None and (shown.structure, shown.stakes) != (coming.structure, coming.stakes)
    told = view.format.traits.real_chips and (accepted or differ)
    return words("coming-stakes", stakes=stakes_line(words, coming)) if told else ""


def higher_stakes(words: Words, view: TableView) -> Remark:
    """The question for someone who asks to be dealt in at stakes that they have not accepted."""
    rules, price = view.next_rules, Price.of(view.settings)
    label = words("button-accept-stakes", stakes=stakes_title(words, rules))
    accept = Button(label, AcceptStakes.at(view.id, price), Style.GO, cost=price.big_bet)
    return Remark(
        words("ask-accept-stakes", stakes=stakes_line(words, rules)), ((back_button(words), accept),)
    )


def rebought(words: Words, view: TableView, player_id: int, amount: int) -> str:
    seat = view.find(player_id)
    if seat and seat.rebuy_after_hand == TOP_UP:
        return words("rebuy-tops-up-later", amount=usual_stack(view.settings, seat))
    if seat and seat.rebuy_after_hand:
        return words("rebuy-later", amount=seat.rebuy_after_hand)
    if _is_in_hand(view, player_id) or seat is None:
        return words("rebought-for-next-hand", amount=amount)
    return words("rebought", amount=amount, stack=seat.stack)


def ask_smaller_rebuy(words: Words, buy: BuyAmount) -> Remark:
    question = bold(words("ask-smaller-rebuy", wallet=buy.amount))
    return Remark(question, ((back_button(words), rebuy_button(words, buy)),))


def left(words: Words, before: TableView, view: TableView, player_id: int) -> str:
    if not (view.find(player_id) and view.running):
        return words("left" if view.format.traits.real_chips else "left-practice")
    seat = [player.id for player in view.players].index(player_id)
    held = view.running.seats[seat]
    if held.folded or held.all_in:
        return words("left-after-fold" if held.folded else "left-all-in")
    paid = held.paid - (before.running.seats[seat].paid if before.running else 0)
    return words("left-on-bring-in", amount=paid) if paid > 0 else words("left-after-hand")


def acted(words: Words, view: TableView, player_id: int) -> Remark:
    """The player's latest action. The view is the one that their request gave."""
    for event in reversed(view.hand.events if view.hand else ()):
        if isinstance(event, Acted) and view.players[event.seat].id == player_id:
            return Remark(own_action(words, event))
    raise ValueError("this player has not acted")


def preferences(words: Words, member: Member) -> Screen:
    text = lines(
        words("prefs-cards", choice=bold(words(f"choice-cards-{member.cards_by_dm}"))),
        words("prefs-ping", choice=bold(words(f"choice-ping-{member.turn_ping}"))),
        words("prefs-rebuy-on" if member.auto_rebuy else "prefs-rebuy-off"),
        small(words("prefs-how")),
    )
    weekly = () if member.wants_weekly_pings else (weekly_pings_button(words, on=True),)
    lessons = () if member.wants_lessons else (Button(words("button-lessons-on"), ShowLessons()),)
    invitations = () if member.wants_invitations else (invitations_button(words, on=True),)
    return screen(text, (pings_button(words, on=not member.wants_calls), *invitations, *weekly, *lessons))
