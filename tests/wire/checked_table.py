"""A table that plays as fast as it can, and checks after each crash that the bot kept its word."""

import asyncio
import random
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path

from bot.poker.actions import Move
from bot.poker.cards import Cards, label
from bot.poker.events import Acted, Awarded
from bot.poker.state import Hand
from bot.storage.url import DatabaseUrl
from bot.table.state import Deal
from bot.table.state import Table as Saved
from loopback.discord.models import Channel, Message
from loopback.discord.server import StandIn
from loopback.panels import Prompt, prompt_on
from loopback.table import Table, whim
from loopback.waiting import until
from tests.wire.saved_state import saved_hand

_OVER = 10**6  # the turn that stands for a result


class CheckedTable(Table):
    def __init__(self, discord: StandIn, channel: Channel, seats: int, chance: random.Random) -> None:
        super().__init__(discord, channel, seats)
        self.tally: Counter[str] = Counter()
        self._chance = chance
        self._pressed: dict[tuple[int, int], str] = {}  # by hand and turn
        self._furthest = (0, 0)  # all that came before this has been confirmed
        self._unchecked: set[int] = set()
        self._decks: dict[int, Cards] = {}
        self._old: Prompt | None = None
        self.on_panel = self._note

    def _note(self, hand: int, message: Message) -> None:
        prompt = prompt_on(message)
        self._old = prompt or self._old
        self._furthest = max(self._furthest, (hand, prompt.turn if prompt else _OVER))
        self._unchecked.add(hand)

    def _choose(self, prompt: Prompt) -> str:
        intent = whim(self._chance, free=prompt.free, offered=list(prompt.buttons))
        return self._pressed.setdefault(prompt.moment, intent)

    async def play(self) -> None:
        """Until it is cancelled. A click that has no effect is repeated, and some are double anyway."""
        while True:
            prompt = await self.next_prompt()
            await asyncio.sleep(self._chance.uniform(0.02, 0.15))
            for _ in range(2 if self._chance.random() < 0.1 else 1):
                self.press(prompt, self._choose(prompt))
            with suppress(TimeoutError):
                async with asyncio.timeout(3):
                    await self.next_prompt(prompt)

    async def check_saved(self, database: Path | DatabaseUrl, saved: Saved) -> None:
        """While the bot is dead."""
        reached = (saved.hand_number, saved.decision.turn if saved.running else _OVER)
        assert self._furthest <= reached, f"the channel was shown {self._furthest}, but {reached} was saved"
        self.tally["panels behind the database"] += self._furthest < reached
        assert saved.deal
        assert self._decks.setdefault(saved.hand_number, saved.deal.deck) == saved.deal.deck, "dealt anew"
        for number in self._unchecked | {saved.hand_number}:
            record = await saved_hand(database, saved, number)
            assert record, f"hand {number} is lost"
            made = {turn: _intent(each) for turn, each in enumerate(record.events) if isinstance(each, Acted)}
            asked = {turn: intent for (hand, turn), intent in self._pressed.items() if hand == number}
            # Only the click that the crash cut off may be missing.
            if (number, saved.decision.turn) == reached:
                asked.pop(saved.decision.turn, None)
            assert made == asked, f"hand {number}: pressed {asked}, but saved {made}"
        self._unchecked.clear()
        self.tally["results owed"] += not saved.running and self._furthest < reached
        self.tally["DMs owed"] += (
            len(self._without_cards(saved.hand_number, saved.deal)) if saved.running else 0
        )

    async def check_resumed(self, saved: Saved, started_at: float) -> None:
        """After the restart, before anyone has clicked."""
        deal, number, old = saved.deal, saved.hand_number, self._old
        assert deal
        if saved.running:
            moment, fresh = (number, saved.decision.turn), int(started_at) + deal.clock
            await until(
                lambda: self.prompt and self.prompt.moment == moment and self.prompt.ends_at >= fresh,
                f"{moment} with a fresh clock in #{self.channel.name}",
            )
            await until(lambda: not self._without_cards(number, deal), f"the hole cards of hand {number}")
        else:
            await until(lambda: self._shows_result(number, deal), f"the result of hand {number}")
        assert len(self.panels(number)) == 1, f"hand {number} has two panels"
        for player in self.players:
            dms = self.dms(player, number)
            assert len(dms) == len(set(dms)), f"{player.name} was sent the same cards twice"
        if old:
            await self._check_old_button(old, current=old.moment == (number, saved.decision.turn))

    async def _check_old_button(self, old: Prompt, *, current: bool) -> None:
        self.tally["old buttons that acted" if current else "old buttons that were stale"] += 1
        for _ in range(10):  # again only if the machine is too busy to answer within three seconds
            click = self.press(old, self._choose(old))
            with suppress(AssertionError):
                await until(partial(getattr, click, "answered_at"), seconds=4)
                break
        if current:
            await self.next_prompt(old)
        else:
            await until(lambda: "out of date" in click.text, "a stale button's refusal")

    def _without_cards(self, number: int, deal: Deal) -> list[str]:
        def has_cards(seat: int) -> bool:
            dms = self.dms(self.player(deal.players[seat].name), number)
            return any(f"`{_hole_cards(deal.hand, seat)}`" in letter for letter in dms)

        return [deal.players[seat].name for seat in deal.hand.live if not has_cards(seat)]

    def _shows_result(self, number: int, deal: Deal) -> bool:
        shares = [share for each in deal.hand.events if isinstance(each, Awarded) for share in each.shares]
        shown = "".join(panel.text for panel in self.panels(number) if not prompt_on(panel))
        return all(f"**{deal.players[share.seat].name}** wins" in shown for share in shares)


def _intent(event: Acted) -> str:
    return "raise" if event.move.is_wager else "fold" if event.move is Move.FOLD else "call"


def _hole_cards(hand: Hand, seat: int) -> str:
    cards = hand.seats[seat].cards
    return label(*cards[:2], *cards[6:])
