"""What lies under each point of a phone's screen, after every request that the bot makes.

Seeded hands are played on a clock that moves only when told, and the channel is copied after each request.
The browser then lays out every copy, so a slow machine changes nothing.
"""

import copy
import random
import re
from contextlib import aclosing
from dataclasses import dataclass, field, replace
from functools import partial
from unittest.mock import AsyncMock, patch

from simcord.components import walk_components
from simcord.http import router

from bot.client import StudBot
from bot.demo.clock import DemoClock
from bot.demo.run import open_preview
from bot.sessions.clock import Delays
from tests.browser import PHONE, browser_page, find_chromium
from tests.decks import Shuffler

SECOND = 0.999
_DELAYS = replace(Delays(), next_hand=2, run_out=0.5, moment=0.4)
_MESSAGES_KEPT = 4  # more than a phone shows
_PAUSES = (0.15, 0.4, 1.2)
# How much more or less often the visitor taps a button whose id starts so.
_LIKING = {"act": 3, "sure": 9, "rebuy": 2, "ante": 9, "skip": 5, "join": 9, "cards": 3, "more": 0.5}
_LIKING |= {"queue": 0.5, "sitout": 0.5, "leave": 0.2, "show": 1, "time": 0.2, "callplayers": 0.5}

_POLL_QUICKLY = """{
  const later = setTimeout;
  window.setTimeout = (callback, ms) => later(callback, callback.name === "poll" ? 5 : ms);
}"""

_LIVE_BUTTONS = """(revision) => {
  const loading = [...document.querySelectorAll(".gallery-image")].some((each) => !each.naturalWidth);
  const { ready, publishedRevision } = window.simcordPreview ?? {};
  if (!ready || loading || publishedRevision < revision) return null;
  const timeline = document.getElementById("channel-timeline");
  timeline.scrollTo(0, timeline.scrollHeight);
  const chat = timeline.getBoundingClientRect();
  return [...timeline.querySelectorAll(".component-button:enabled")].flatMap((button) => {
    const box = button.getBoundingClientRect();
    const [top, bottom] = [Math.max(box.top, chat.top), Math.min(box.bottom, chat.bottom)];
    const seat = Boolean(button.closest("article").querySelector(".message-ephemeral-note"));
    return top < bottom ? [[button.dataset.controlKey, seat, [box.left, top, box.right, bottom]]] : [];
  });
}"""


@dataclass(frozen=True)
class Frame:
    at: float
    messages: dict
    seated: bool
    on_turn: bool
    panel_works_from: float  # until then the bot turns a risky tap on the panel away


@dataclass(frozen=True)
class Target:
    """A live button. What it does is read from its id and label, apart from the guard under test."""

    label: str
    on_seat: bool
    box: list
    chips: int = 0
    gives_up: str | None = None

    def overlaps(self, other):
        (left, top, right, bottom), (left2, top2, right2, bottom2) = self.box, other.box
        return left < right2 and left2 < right and top < bottom2 and top2 < bottom

    def is_worse_than(self, other):
        return self.chips > other.chips or self.gives_up not in (None, other.gives_up)


@dataclass
class Findings:
    frames: int = 0
    labels: set = field(default_factory=set)
    strays: list = field(default_factory=list)  # the frame, the button that was there, and the one that came


class StillClock(DemoClock):
    def __init__(self):
        super().__init__()
        self._start = super().now() // 1

    def now(self):
        return self._start + self.skipped

    def _set_alarm(self):
        pass


def _bare(label):
    return re.sub(r" [\d,]+", "", label)


def _target(part, on_seat, box, frame):
    label, (_, kind, *fields) = part["label"], part["custom_id"].split(":")
    target = partial(Target, label, on_seat, box)
    amount = int("".join(re.findall(r"\d", label.removeprefix("½"))) or 0)
    if kind in ("act", "sure") and (on_seat or frame.on_turn):  # otherwise they are refused
        return target(gives_up="hand") if fields[3] == "fold" else target(max(amount, int(fields[4])))
    if kind == "queue" and not label.startswith("✓"):
        return target(gives_up="hand") if "fold" in fields[4] else target(amount)
    if kind == "join" and frame.seated:
        return target()
    lost = {
        "sitout": "next hand",
        "leave": "seat",
        "skip": "result",
        "show": "secret",
        "practice": "next hand",
    }
    return target(gives_up=(lost | {"rebuy": "buy-in", "join": "buy-in"}).get(kind))


class Evening:
    """The visitor taps their seat at random, while rivals type. One rival is pinged in the channel."""

    def __init__(self, guild, seed):
        self.guild, self.random, self.frames = guild, random.Random(seed), []
        self.rivals = {each.name: each for each in (guild.friend, guild.admin)}

    @property
    def view(self):
        session = self.guild.bot.registry.find(self.guild.channel.id)
        return session and session.view

    def visible(self):
        every = self.guild.env.backend.messages[self.guild.channel.id]
        mine = (key for key in sorted(every) if every[key].visible_to(self.guild.visitor.id))
        return {key: every[key] for key in list(mine)[-_MESSAGES_KEPT:]}

    def copy_the_channel(self):
        messages, view, name = self.visible(), self.view, self.guild.visitor.name
        if view and not (self.frames and messages == self.frames[-1].messages):
            seated = any(seat.player.name == name for seat in view.seats)
            on_turn = bool(view.on_turn and view.on_turn.name == name)
            guild = self.guild
            works_from = guild.bot.seat_answers.panel_is_still_from(guild.channel.id, guild.visitor.id)
            self.frames.append(Frame(guild.clock.now(), copy.deepcopy(messages), seated, on_turn, works_from))

    async def sit_down(self, structure, practice, language):
        guild, channel = self.guild, self.guild.channel
        guild.regulars.count, guild.locales[guild.visitor.id] = 0, language
        await guild.admin.slash(channel, "dealer game", structure=structure)
        if practice:
            await guild.visitor.slash(channel, "practice", opponents=1, level="easy")
            return
        await guild.friend.slash(channel, "prefs", cards="without-seat", ping="at-once")
        for member in (*self.rivals.values(), guild.visitor):
            await member.slash(channel, "join", buy_in=100 if member is guild.visitor else 1000)
        for member in (guild.visitor, *self.rivals.values()):
            await member.slash(channel, "ante")

    async def step(self):
        guild = self.guild
        await guild.clock.skip_to(guild.clock.now() + self.random.choice(_PAUSES), guild.env)
        rival = self.rivals.get(self.view.on_turn and self.view.on_turn.name)
        if rival and self.random.random() < 0.8:
            (command,) = self.random.choices(("call", "raise", "fold"), (7, 3, 1))
            await rival.slash(guild.channel, command)
        elif seat := next((each for each in reversed(self.visible().values()) if each.is_ephemeral), None):
            parts = (each for each in walk_components(seat.components) if not each.get("disabled"))
            ids = [each["custom_id"] for each in parts if "custom_id" in each]
            weights = [0.3 if ":fold:" in each else _LIKING.get(each.split(":")[1], 0) for each in ids]
            if custom_id := self.random.choices([None, *ids], [1, *weights])[0]:
                (message,) = (
                    each for each in guild.channel.history(viewer=guild.visitor) if each.id == seat.id
                )
                await guild.visitor.click(message, custom_id=custom_id)

    def has_offered(self, labels):
        seats = (each for frame in self.frames for each in frame.messages.values() if each.is_ephemeral)
        parts = (part for seat in seats for part in walk_components(seat.components))
        return labels <= {_bare(part.get("label") or "") for part in parts if not part.get("disabled")}

    async def record(self, frames, until):
        """Plays for at least so many frames, and until the seat has had these buttons."""
        dispatch = router.dispatch

        def and_copy(*request, **options):
            try:
                return dispatch(*request, **options)
            finally:
                self.copy_the_channel()

        self.copy_the_channel()
        with patch.object(router, "dispatch", and_copy):
            for _ in range(10 * frames):
                if not self.view or (len(self.frames) >= frames and self.has_offered(until)):
                    break
                await self.step()


async def _laid_out(preview, frames, size):
    """Each frame's live buttons, as the browser places them."""
    channel = preview.env.backend.messages[preview.guild.channel.id]
    preview._server._catch_up = AsyncMock()
    async with browser_page(size) as page:
        await page.add_init_script(_POLL_QUICKLY)
        await page.goto(preview.url)
        await page.wait_for_function(_LIVE_BUTTONS, arg=0)
        (shown,) = (each for each in preview._pages.values() if each is not preview._python)
        await page.wait_for_timeout(500)  # for the page to take the phone's layout
        for frame in frames:
            channel.clear()
            channel.update(frame.messages)
            preview._publish(shown, reason="refresh")
            found = await page.wait_for_function(_LIVE_BUTTONS, arg=shown.revision)
            messages = shown.snapshot["messages"].values()
            parts = {
                each.get("control_key"): each
                for one in messages
                for each in walk_components(one["components"])
            }
            yield (
                frame,
                [_target(parts[key], seat, box, frame) for key, seat, box in await found.json_value()],
            )


async def _judged(laid_out, first_only):
    findings, earlier = Findings(), []  # each button, with when it went
    async for frame, targets in laid_out:
        earlier = [(old, gone or frame.at) for old, gone in earlier if frame.at - (gone or frame.at) < SECOND]
        findings.strays += [
            (findings.frames, old, new)
            for old, gone in earlier
            for new in targets
            if new.overlaps(old) and new.is_worse_than(old)
            if new.on_seat or frame.panel_works_from - gone < SECOND
        ]
        earlier += [(each, None) for each in targets]
        findings.frames += 1
        findings.labels |= {_bare(each.label) for each in targets if each.on_seat}
        if first_only and findings.strays:
            break
    return findings


async def stray_taps(
    folder,
    structure,
    *,
    seed,
    frames,
    practice=False,
    language="en-US",
    size=PHONE,
    first_only=False,
    until=frozenset(),
):
    """Each time that a point held one live button, and within a second a worse one."""
    find_chromium()
    shuffler = Shuffler(seed)
    make_bot = partial(StudBot, folder, delays=_DELAYS, rng=shuffler, shuffle=shuffler.next_deck)
    with patch("bot.demo.run.DemoClock", StillClock):
        async with open_preview(make_bot, random.Random(seed)) as preview:
            evening = Evening(preview.guild, seed)
            await evening.sit_down(structure, practice, language)
            await evening.record(frames, until)
            async with aclosing(_laid_out(preview, evening.frames, size)) as laid_out:
                return await _judged(laid_out, first_only)
