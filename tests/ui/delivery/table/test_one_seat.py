"""Whatever the order of taps, failures and expiries, a player ends with one seat, and it is the newest."""

import asyncio
import random
from itertools import count

import pytest

from bot.poker.actions import CALL, Action, Intent
from bot.sessions.background import Background
from bot.sessions.clock import Delays
from bot.table.views import private_view, table_view
from bot.ui.delivery.discord_transport import TOKEN_SECONDS
from bot.ui.delivery.table.seat_state import MOST_HANDLES, Contact
from bot.ui.delivery.table.seats import Seats
from bot.ui.delivery.transport import Cause, DeliveryError
from bot.ui.screens.message import Remark
from bot.ui.screens.table.seat_buttons import seat_buttons
from bot.ui.text.words import Words
from tests.room import ManualClock
from tests.table.game import Game
from tests.ui.screens.seated import rows_on

ME = 1
FAILURES = (Cause.OUTAGE, Cause.NO_ANSWER, Cause.RATE_LIMITED, Cause.UPLOADS_BARRED, Cause.REFUSED)


class Token:
    def __init__(self, chat, original, *, too_late=False):
        self.chat, self.names = chat, {None: original}
        self.expires_at = chat.clock.now() + TOKEN_SECONDS
        self.dies_at = 0 if too_late else self.expires_at + 60

    async def request(self, effect):
        """It waits until the test lets it through. It may fail before its effect, or after."""
        self.chat.on_the_way.append(outcome := asyncio.get_running_loop().create_future())
        cause, takes_effect = await outcome
        if self.chat.clock.now() > self.dies_at:
            raise DeliveryError(Cause.TOKEN_EXPIRED)
        result = effect(cause) if takes_effect else None
        if cause:
            raise DeliveryError(cause, after=20 if cause is Cause.RATE_LIMITED else 0)
        return result

    async def send(self, screen):
        def effect(cause):
            self.chat.messages[new := next(self.chat.ids)] = screen
            self.names |= {} if cause else {new: new}
            return new

        return await self.request(effect)

    async def edit(self, name, screen):
        def effect(_cause):
            if self.names[name] not in self.chat.messages:
                raise DeliveryError(Cause.MESSAGE_GONE)
            self.chat.messages[self.names[name]] = screen

        await self.request(effect)

    async def delete(self, name):
        try:
            await self.request(lambda _cause: self.chat.messages.pop(self.names[name], None))
        except DeliveryError as failure:
            if failure.cause in (Cause.REFUSED, Cause.UPLOADS_BARRED):
                self.chat.undeletable.add(self.names[name])
            raise


class Chat:
    """One player's private messages in a channel, and the table that their seat follows."""

    def __init__(self, seed):
        self.random, self.clock, self.ids = random.Random(seed), ManualClock(1000.0), count(1)
        self.messages, self.undeletable, self.on_the_way, self.tokens = {}, set(), [], []
        self.background = Background(self.clock, Delays())
        self.seats = Seats(self.background, bool).in_channel(1)
        self.seats.source = self.table = self
        self.game, self.panel_id = Game.of(3, seed=seed), None
        self.prompts_seen = []
        self.play()

    def private_view(self, player_id):
        return private_view(self.game.table, self.view, player_id)

    def ends_at(self):
        return 0

    panel_awaited_until = seat_lost = ends_at

    async def takes_pings_offer(self, player_id, left):
        return False

    def seen(self, view, *, publicly):
        assert (view.on_turn.id, publicly) == (ME, False)
        self.prompts_seen.append(view.decision)

    async def chances(self, view):
        return {}

    def play(self, action=CALL):
        if self.game.table.running:
            self.game.act(action)
        else:
            self.game.deal()
            self.panel_id = next(self.ids)
        self.view = table_view(self.game.table)
        self.seats.update()

    def contact(self, original, too_late=0.15):
        self.tokens.append(Token(self, original, too_late=self.random.random() < too_late))
        return Contact(self.tokens[-1], Words(), True, ME)

    def command(self):
        self.messages[placeholder := next(self.ids)] = None
        self.seats.of(ME).answer_command(self.contact(placeholder, 0), Remark("Typed."), placeholder)

    def tap_seat(self, too_late=0.15):
        if tappable := [each for each, screen in self.messages.items() if screen]:
            clicked = max(tappable) if self.random.random() < 0.8 else self.random.choice(tappable)
            self.seats.of(ME).answer_private_tap(
                self.contact(clicked, too_late), Remark(), clicked, editable=True
            )

    def tap_panel(self, too_late=0.15):
        anew = not too_late or self.random.random() < 0.5
        self.seats.of(ME).answer_public_tap(self.contact(self.panel_id, too_late), Remark(), anew=anew)

    def ask_elsewhere(self):
        self.seats.of(ME).renew(self.contact(next(self.ids), 0), buried=True)

    def dismiss(self):
        self.messages.pop(max(self.messages, default=0), None)

    def wait(self, seconds=None):
        until = self.clock.now() + (seconds or self.random.choice([1, 1, 5, 30, 400, 800]))
        while self.clock.fire_one(until):
            pass
        self.clock.time = until

    def answer(self, failing=0.3):
        if self.on_the_way:
            cause = self.random.choice(FAILURES) if self.random.random() < failing else None
            takes_effect = not cause or (cause in FAILURES[:2] and self.random.random() < 0.5)
            self.on_the_way.pop(self.random.randrange(len(self.on_the_way))).set_result((cause, takes_effect))

    async def run_tasks(self):
        while len(self.background.tasks) > len(self.on_the_way):  # noqa: ASYNC110
            await asyncio.sleep(0)

    async def answer_all(self):
        await self.run_tasks()
        for _ in range(100):
            if not self.on_the_way:
                break
            self.answer(failing=0)
            await asyncio.sleep(0)
            await self.run_tasks()
        assert not self.on_the_way, "it never comes to rest"

    async def calm_down(self):
        for seconds in (0.1, 31, 31, 2):
            self.wait(seconds)
            await self.answer_all()

    def within_reach(self):
        """The messages that a living token can name. Discord leaves no way to remove the others."""
        living = [token for token in self.tokens if token.dies_at > self.clock.now()]
        return sorted(
            {each for token in living for each in token.names.values()}
            & set(self.messages) - self.undeletable
        )

    def assert_is_true(self, message_id):
        buttons = seat_buttons(Words(), self.view, self.view.find(ME), self.private_view(ME))
        assert rows_on(self.messages[message_id]) == [row for row in buttons if row]


@pytest.mark.parametrize("first", range(0, 200, 50))
async def test_a_player_ends_with_one_true_seat_and_it_is_the_newest(first):
    for seed in range(first, first + 50):
        chat = Chat(seed)
        deeds = [chat.command, chat.tap_panel, chat.ask_elsewhere, chat.dismiss]
        deeds += [chat.tap_seat, chat.play, chat.wait] * 2 + [chat.answer] * 7
        for _ in range(40):
            chat.random.choice(deeds)()
            await asyncio.sleep(0)
            await chat.run_tasks()
        await chat.calm_down()
        assert len(chat.within_reach()) <= 1, seed
        for left in chat.within_reach():
            chat.assert_is_true(left)
        chat.random.choice([chat.command, lambda chat=chat: chat.tap_panel(0)])()
        await chat.calm_down()
        assert chat.within_reach() == [max(chat.messages)], seed
        chat.assert_is_true(max(chat.messages))


async def test_taps_that_change_nothing_do_not_pile_up_tokens():
    chat = Chat(1)
    chat.command()
    for _ in range(50):
        await chat.calm_down()
        chat.tap_seat(too_late=0)
    assert len(chat.seats.of(ME).state.message.handles) <= MOST_HANDLES


async def test_a_seat_catches_up_when_an_equal_view_arrives_while_it_waits_for_the_odds():
    chat = Chat(1)
    chat.command()
    await chat.calm_down()

    async def overtaken_once(view):
        del chat.chances
        chat.view = table_view(chat.game.table)  # a session wakes no seat for it
        return {}

    before, chat.chances = dict(chat.messages), overtaken_once
    chat.play()
    await chat.calm_down()
    assert chat.messages != before
    chat.assert_is_true(max(chat.messages))


async def test_a_seat_starts_no_clock_while_its_call_is_greyed_out():
    chat = Chat(3)
    chat.play()  # the bring-in
    chat.command()
    await chat.calm_down()
    chat.play(Action(Intent.RAISE))  # by the player before me, so my call's price rises as my turn comes
    await chat.answer_all()
    (seat,) = chat.messages.values()
    call = rows_on(seat)[0][0]
    assert (chat.view.on_turn.id, call.label, call.disabled, chat.prompts_seen) == (ME, "Call 10", True, [])
    await chat.calm_down()
    assert chat.prompts_seen == [chat.view.decision]
