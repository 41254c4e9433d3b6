"""A few people in one channel, who know only what Discord shows them."""

import random
import time
from collections.abc import Callable

from loopback.discord.interaction_routes import FIRST_ANSWER_SECONDS
from loopback.discord.models import Channel, Interaction, Message, User
from loopback.discord.server import StandIn
from loopback.panels import Prompt, hand_on, prompt_on
from loopback.waiting import until


def whim(chance: random.Random, *, free: bool, offered: list[str]) -> str:
    """A loose game: a bet gets a fold one time in four and a raise one in ten; a third of free turns bet."""
    weights = {"call": 2, "raise": 1, "fold": 0} if free else {"call": 13, "raise": 2, "fold": 5}
    return chance.choices(offered, [weights[intent] for intent in offered])[0]


class Table:
    def __init__(self, discord: StandIn, channel: Channel, seats: int) -> None:
        self.discord, self.channel = discord, channel
        self.players = [discord.add_user() for _ in range(seats)]
        self.prompt: Prompt | None = None  # the decision that the channel is waiting for
        self.hand = 0
        self._tapped: set[str] = set()
        self.on_panel: Callable[[int, Message], None] = lambda _hand, _message: None
        discord.watchers[channel.id] = self._look

    def _look(self, message: Message) -> None:
        if hand := hand_on(message):
            if hand >= self.hand:
                self.hand, self.prompt = hand, prompt_on(message)
            self.on_panel(hand, message)

    def panels(self, hand: int) -> list[Message]:
        return [message for message in self.channel.seen_by() if hand_on(message) == hand]

    def dms(self, player: User, hand: int) -> list[str]:
        inbox = player.dm.seen_by() if player.dm else []
        texts = (message.text.replace("\N{VARIATION SELECTOR-15}", "") for message in inbox)
        return [text for text in texts if f"Hand #{hand} " in text]

    def private(self, player: User) -> list[Message]:
        return [message for message in self.channel.messages.values() if message.only_for is player]

    async def act_from_seat(self, intent: str = "call") -> Interaction:
        """Waits only for a seat, whatever the panel shows."""

        def on_turn() -> tuple[User, Message, str] | None:
            offers = (
                (player, seat, control)
                for player in self.players
                for seat in self.private(player)[-1:]
                for control in seat.buttons.values()
                if control.startswith("stud:act:")
                and f":{intent}:" in control
                and control not in self._tapped
            )
            return next(offers, None)

        player, seat, control = await until(on_turn, "a turn on a seat")
        self._tapped.add(control)
        return self.discord.click(player, seat, control)

    def player(self, name: str) -> User:
        return next(player for player in self.players if player.name == name)

    def press(self, prompt: Prompt, intent: str = "call") -> Interaction:
        return self.discord.click(self.player(prompt.actor), prompt.message, prompt.buttons[intent])

    async def say(self, player: User, command: str, **options: str | int) -> str:
        """The reply. It is typed again if the machine was too busy to answer in time."""
        asked = self.discord.command(player, self.channel, command, **options)
        late = asked.sent_at + FIRST_ANSWER_SECONDS
        await until(lambda: asked.text or (not asked.answered_at and time.monotonic() > late), f"/{command}")
        return asked.text or await self.say(player, command, **options)

    async def sit_down(self) -> None:
        for player in self.players:
            await self.say(player, "join")

    async def deal(self) -> Prompt:
        await self.sit_down()
        for player in self.players:
            await self.say(player, "ante")
        return await self.next_prompt()

    async def next_prompt(self, after: Prompt | None = None) -> Prompt:
        def newer() -> Prompt | None:
            return self.prompt if self.prompt and (not after or self.prompt.moment > after.moment) else None

        return await until(newer, f"a prompt in #{self.channel.name}")

    async def act(self, intent: str = "call") -> Prompt:
        prompt = await self.next_prompt()
        self.press(prompt, intent)
        return await self.next_prompt(prompt)

    async def play_out(self) -> None:
        """Call down to the showdown, and wait for the next deal."""
        hand = (await self.next_prompt()).hand
        while (await self.act()).hand == hand:
            pass
