"""One seed's tour of the scenes. In each, members prefer the commands and controls that were used least."""

import random
from collections import Counter
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from unittest.mock import patch

from simcord._settlement import _callback_is_parked
from simcord.backend.access import can_access_channel

from bot.sessions.admin.hosting import HostReason
from bot.ui.controls.control import Ack, Right, read_any
from bot.ui.controls.table import ShowHand
from bot.ui.delivery.first_answer import FirstAnswer
from bot.ui.interactions.slash import GROUP_RIGHTS
from bot.ui.text.refusals import DiscordReason
from tests.club import open_club
from tests.exploration.inputs import Inputs
from tests.exploration.offers import boxes_of, commands_of
from tests.exploration.scenes import SCENES, name_a_host
from tests.exploration.watcher import Watcher

STEPS_A_SCENE = 70
_SECONDS_TO_ANSWER = 3
_LOCALES = ("en-US", "no", "nl")
_STOPPED_BY_THE_ROUTER = {
    HostReason.NOT_A_HOST,
    DiscordReason.NOT_AN_ADMIN,
    DiscordReason.MAY_NOT_POST,
    DiscordReason.TOO_FAST,
}


class Coverage:
    """Counts by name, as in `/dealer log` or `TurnLog`."""

    def __init__(self):
        self.names = set()
        self.tried = Counter()
        self.reached = Counter()  # its handler ran
        self.accepted = Counter()  # and refused nothing
        self.variants = set()  # of controls, that have been chosen
        self.happened = Counter()  # waits and restarts

    @property
    def unreached(self):
        return sorted(self.names - set(self.reached))

    @property
    def always_refused(self):
        return sorted(set(self.reached) - set(self.accepted))


class Explorer:
    def __init__(self, club, watcher, rng, coverage):
        self._club, self._watcher, self._rng, self._coverage = club, watcher, rng, coverage
        self._inputs, self._tried_here = Inputs(club, rng), Counter()
        self._commands = commands_of(club.env.bot)
        self._last_user = club.ann
        self.story = []
        coverage.names |= {*self._commands, *(kind.__name__ for kind in club.env.bot.router.handlers)}

    async def step(self):
        rng, fresh = self._rng, self._fresh_offers()
        if rng.random() < 0.03 and not self._has_news():
            return await rng.choice((self._restart, self._wait_long, self._skip_days, self._end_month))()
        await self._pass_time("a moment", rng.choice((0.3, 0.3, 1.1, 1.1, 1.1, 7)))
        if fresh and rng.random() < 0.3:
            return await self._tap(rng.choice(fresh))
        if rng.random() < 0.2 and (turns := self._decisions()):
            return await self._tap(rng.choice(turns))
        moves = {(name,): partial(self._type, name) for name in self._commands}
        for variant, offers in self._watcher.offers.items():
            offers[:] = filter(self._still_there, offers)
            if offers:
                moves[variant] = partial(self._tap_one_of, offers)
        (chosen,) = rng.choices(list(moves), list(map(self._novelty, moves)))
        self._coverage.variants.add(chosen)
        return await moves[chosen]()

    def _novelty(self, variant):
        name, coverage = variant[0], self._coverage
        tries = self._tried_here[name]
        if coverage.accepted[name] and variant not in coverage.variants:
            return 100
        if coverage.accepted[name]:
            return 1 / (1 + tries) / coverage.tried[name] ** 0.5
        # A command can wait for a later scene, but a control may never be seen again.
        urgency = 20 if name in self._commands else 1000
        if not coverage.reached[name]:
            return urgency * 10 / (1 + tries)
        return urgency / 10 / (1 + tries) ** 4

    def _has_news(self):
        return any(not self._coverage.tried[name] for name, *_ in self._watcher.offers)

    def _still_there(self, offer):
        return offer.message.id in self._club.env.backend.messages.get(offer.message.channel_id, ())

    def _is_current(self, offer):
        return offer in self._watcher.latest[offer.message.id]

    def _fresh_offers(self):
        """Those in the private answer to the last move."""
        own = (each for each in self._watcher.written if self._watcher.reader_of(each) == self._last_user.id)
        return [offer for each in own for offer in self._watcher.latest[each.id] if self._still_there(offer)]

    def _decisions(self):
        offers = (each for offers in self._watcher.latest.values() for each in offers)
        return [each for each in offers if each.control.ack is Ack.DECISION and self._still_there(each)]

    def _someone(self, right, channel_id):
        """Mostly someone whom it is meant for."""
        club, rng = self._club, self._rng
        everyone = [*club.people[:3], club.host, club.admin]
        meant = {Right.ADMIN: [club.admin], Right.HOST: [club.host, club.admin]}.get(right, everyone)
        if meant is everyone and (session := club.env.bot.registry.find(channel_id)):
            view = session.view
            players = (
                [view.on_turn] if view.on_turn and rng.random() < 0.7 else [s.player for s in view.seats]
            )
            meant = [each for each in self._members if each.name in {player.name for player in players}]
        return rng.choice(meant if meant and rng.random() < 0.85 else everyone)

    @property
    def _members(self):
        return [*self._club.people, self._club.host, self._club.admin]

    async def _tap_one_of(self, offers):
        current = list(filter(self._is_current, offers)) or offers[-1:]
        await self._tap(self._rng.choice(current if self._rng.random() < 0.8 else offers))

    async def _tap(self, offer):
        control, message = offer.control, offer.message
        reader_id = self._watcher.reader_of(message)
        member = next((each for each in self._members if each.id == reader_id), None)
        member = member or self._someone(control.right, message.channel_id)
        if not (self._still_there(offer) and can_access_channel(self._club.env, message.channel_id, member)):
            return
        if isinstance(control, ShowHand):
            self._watcher.cards.shown_by_choice.add((control.table_id, control.hand))
        picked = () if offer.is_button else self._inputs.picks(offer.part)
        age = "" if self._is_current(offer) else " (as it was)"
        await self._do(
            member, type(control).__name__, f"{control} {picked}{age}", offer.use(member, picked), offer
        )

    async def _type(self, name):
        club, rng, command = self._club, self._rng, self._commands[name]
        channel = rng.choice([*[club.channel] * 8, club.other_channel, *club.channel.threads[-3:]])
        member = self._someone(GROUP_RIGHTS.get(command.parent and command.parent.name), channel.id)
        if name[1:] not in member.available_commands(channel):
            return
        options = self._inputs.options(command)
        for option in (
            each.name for each in command.parameters if each.autocomplete and each.name in options
        ):
            await member.autocomplete(channel, name[1:], option, str(options[option]))
        await self._do(
            member, name, f"{options} in {channel.name}", member.slash(channel, name[1:], **options)
        )

    async def _do(self, member, name, details, interaction, offer=None):
        watcher, coverage = self._watcher, self._coverage
        self.story.append(f"{member.name}: {name} {details}")
        self._last_user = member
        watcher.begin(name)
        result = await interaction
        if not result.acknowledged:
            await self._club.wait(_SECONDS_TO_ANSWER)
        watcher.check()
        assert result.acknowledged, "it got no answer"
        assert not (result.response and result.response.flags.loading), "it is still thinking"
        self._tried_here[name] += 1
        coverage.tried[name] += 1
        if not _STOPPED_BY_THE_ROUTER.intersection(watcher.refusals):
            coverage.reached[name] += 1
        if not watcher.refusals:
            coverage.accepted[name] += 1
        if result.modal:
            await self._fill_in(member, result, offer)

    async def _fill_in(self, member, opened, offer):
        form = read_any(self._club.env.bot.router.handlers, opened.modal["custom_id"])
        typed = self._inputs.filled_in(boxes_of(opened.modal))
        await self._pass_time("a moment", self._rng.choice((1, 1, 1, 1, 1, 70)))
        if offer and not self._still_there(offer):
            return  # simcord cannot send a form whose message has gone
        await self._do(member, type(form).__name__, f"{form} {typed}", member.submit_modal(opened, typed))

    async def _pass_time(self, what, seconds):
        self._coverage.happened[what] += 1
        self.story.append(f"{seconds} s pass")
        self._watcher.move = ""
        await self._club.wait(seconds)
        self._watcher.check()

    async def _wait_long(self):
        """Past a turn's clock, or past the life of a token where that would not take hundreds of hands."""
        is_quiet = not any(each.view.tournament for each in self._club.env.bot.registry.sessions())
        await self._pass_time("minutes", self._rng.choice((70, 1000)) if is_quiet else 70)

    async def _restart(self, down_for=0, what="a restart"):
        self.story.append(f"the bot restarts after {down_for} s")
        await self._watcher.audit()
        self._club.env.backend.advance_clock(down_for)
        await self._club.restart()
        await self._pass_time(what, 40 if down_for else 1)

    async def _skip_days(self):
        await self._restart(self._rng.choice((1, 2, 8)) * 24 * 3600, "days")

    async def _end_month(self):
        """The bot is up again just before midnight."""
        now = self._club.env.now()
        first = (now.replace(day=1) + timedelta(days=32)).replace(day=1, hour=0, minute=0, second=0)
        await self._restart(max((first - now).total_seconds() - 20, 1), "a month's end")


def _give_locales(club, seed):
    """simcord says that everyone reads English. This sees each interaction before the bot does."""

    def localise(event, payload):
        if event == "INTERACTION_CREATE":
            user_id = int(payload.get("member", payload)["user"]["id"])
            payload["locale"] = _LOCALES[(user_id + seed) % len(_LOCALES)]

    club.env.backend.subscribers.insert(0, localise)


@contextmanager
def _no_real_waiting(env):
    """Leaves timers to the simulated clock, so that a busy machine fires none early.

    A tap's handler may wait for such a timer to defer it, which simcord would take for a hang.
    """

    def is_parked(state, record, deadline):
        if record.when is not None and record.real_handle:
            record.real_handle.cancel()
        return _callback_is_parked(state, record, deadline)

    async def awaited_aside(first_answer, outcome=FirstAnswer.outcome):
        if first_answer.is_given:
            return await outcome(first_answer)
        return await env.external_wait(outcome(first_answer), reason="the timer of a first answer")

    with (
        patch("simcord.env._callback_is_parked", is_parked),
        patch.object(FirstAnswer, "outcome", awaited_aside),
        patch.object(env, "settle_timeout", 60),
    ):
        yield


async def explore_scene(data_dir, scene, seed, coverage, steps=STEPS_A_SCENE):
    rng = random.Random(f"{seed} {scene.__name__}")
    async with open_club(data_dir) as club:
        club.shuffler.seed(rng.random())
        club.other_channel = club.guild.create_text_channel("lounge")
        with _no_real_waiting(club.env), Watcher(club).watching() as watcher:
            explorer = Explorer(club, watcher, rng, coverage)
            try:
                _give_locales(club, rng.randrange(len(_LOCALES)))
                await name_a_host(club)
                await club.directly.settings(language=rng.choice(("en", "no", "nl")))
                await scene(club)
                watcher.check()
                for _ in range(steps):
                    await explorer.step()
            except Exception as error:
                error.add_note("\n".join([f"Seed {seed}, {scene.__name__}, after:", *explorer.story[-30:]]))
                raise


async def explore(folder, seed, coverage):
    for scene in SCENES:
        await explore_scene(folder / f"{seed}-{scene.__name__}", scene, seed, coverage)
