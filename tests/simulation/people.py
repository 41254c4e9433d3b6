"""What players, admins and hosts do. Each deed calls what a cog would."""

import asyncio
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from types import SimpleNamespace

from bot.opponents.levels import Level
from bot.poker.actions import ALL_IN, CALL, FOLD, MIN_RAISE
from bot.poker.games import Game
from bot.poker.house_rules import PRESETS
from bot.poker.refusal import Refusal
from bot.poker.rules import Structure
from bot.sessions import members, retention, wallets
from bot.sessions.admin import administration, hosting
from bot.sessions.table import joining, rebuys
from bot.storage.admin_log import AdminAction
from bot.storage.connection import StorageUnavailable
from bot.storage.players import DiscordUser, TurnPing
from bot.table import requests as ask
from bot.table.decisions import Plan
from bot.table.place import Place
from bot.table.price import Price
from bot.table.settings import Lineup, Overrides
from bot.table.status import Pause
from bot.table.twists import TWISTS
from bot.ui.delivery.table.seat_state import Contact
from bot.ui.screens.message import Remark
from bot.ui.text.words import Words
from tests.direct_play import AN_ADMIN
from tests.poker.made_games import random_game
from tests.simulation.fake_discord import FakeToken, actions_on

GUILD, CHANNELS = 1, (101, 102)
ADMIN = DiscordUser(GUILD, 99, "Admin")


class People:
    def __init__(self, world, registry):
        self.world, self.registry, self.random = world, registry, world.random
        self._tasks = set()

    def do_something(self):
        deeds = {
            self.click: 55,
            self.type_action: 6,
            self.join: 9,
            self.change_seat: 7,
            self.queue: 4,
            self.show: 2,
            self.skip: 1,
            self.pick_game: 4,
            self.rename: 1,
            self.choose_preferences: 2,
            self.move_panel: 3,
            self.manage_chips: 4,
            self.configure: 2,
            self.host: 3,
            self.ban_or_forget: 2,
        }
        (deed,) = self.random.choices(list(deeds), list(deeds.values()))
        channel_id = self.random.choices(CHANNELS, (5, 1))[0]
        self.start(deed(channel_id, self.random.choice(self.world.users)))

    def start(self, deed):
        task = asyncio.create_task(deed)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task):
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        expected = error is None or isinstance(error, Refusal | StorageUnavailable) or self.world.process.dead
        self.world.monitor.expect(expected, f"a request failed with {error!r}")

    async def join(self, channel_id, user):
        place, new_id = Place(GUILD, channel_id), next(self.world.ids)
        lineup = self.random.choice([None, *Lineup, *map(Lineup, self.made_games)])
        if channel_id == CHANNELS[1] and self.random.random() < 0.3:
            seated = joining.start_practice(
                self.registry, place, user, new_id=new_id, lineup=lineup, opponents=1, level=Level.EASY
            )
        else:
            buy_in = self.random.choice([None, 100, 101, 137])
            seated = joining.join(self.registry, place, user, new_id=new_id, buy_in=buy_in, lineup=lineup)
        with self.at_seat(channel_id, user) as answer:
            await seated
            session, answer.player_id = await members.player_at(self.registry, channel_id, user)
            await session.submit(ask.SetPlaying(answer.player_id, playing=True))

    @contextmanager
    def at_seat(self, channel_id, user, clicked=None):
        """As `SeatAnswers` does: whatever comes of a command or a tap, the seat answers it."""
        discord = self.world.discord
        seat = self.world.presenters.seats.in_channel(channel_id).of(user.user_id)
        token = FakeToken(discord, channel_id, user.user_id, clicked)
        public, answer = clicked in discord.channels[channel_id], SimpleNamespace(player_id=seat.player_id)
        if public:
            self.world.presenters.of(self.registry.at(channel_id).view).panel.offer_token(clicked, token)
        with seat.answering():
            try:
                yield answer
            finally:
                contact, remark = Contact(token, Words(), True, answer.player_id), Remark("Done.")
                if clicked is None:
                    seat.answer_command(contact, remark, token.original)
                elif public:
                    seat.answer_public_tap(contact, remark, anew=self.random.random() < 0.2)
                else:
                    seat.answer_private_tap(contact, remark, clicked, editable=True)

    async def click(self, channel_id, user):
        """On the panel or a seat. Usually by the player on turn, sometimes twice, and sometimes late."""
        session, world = self.registry.at(channel_id), self.world
        if not session.view.on_turn or session.view.on_turn.level:
            return
        if self.random.random() < 0.95:
            user = next(
                each for each in world.users if session.view.on_turn.id in world.player_ids[each.user_id]
            )
        seats = world.discord.private[channel_id, user.user_id]
        by_seat = seats and self.random.random() < 0.6
        message_id, message = max(seats.items()) if by_seat else world.discord.panel(channel_id)
        offered = actions_on(message)
        if not offered:
            return
        tapped = offered[0] if self.random.random() < 0.55 else self.random.choice(offered)
        world.tally["taps on a seat"] += bool(by_seat)
        with self.at_seat(channel_id, user, message_id) as answer:
            answer.player_id = player_id = max(world.player_ids[user.user_id], default=None)
            if self.random.random() < 0.1:
                await session.submit(ask.UseTimeBank(player_id, tapped.decision))
                return
            if self.random.random() < 0.2:
                self.start(self._act(session, player_id, tapped, after=self.random.choice([0, 0.01, 3])))
            await self._act(session, player_id, tapped, after=0)

    async def _act(self, session, player_id, tapped, *, after):
        await asyncio.sleep(after)
        view = await session.submit(ask.Act(player_id, tapped.action, self.world.now, tapped.decision))
        self.world.monitor.confirm(view, tapped.decision)

    async def type_action(self, channel_id, user):
        with self.at_seat(channel_id, user) as answer:
            session, answer.player_id = await members.player_at(self.registry, channel_id, user)
            action = self.random.choice([CALL, FOLD, MIN_RAISE, ALL_IN])
            await session.submit(ask.Act(answer.player_id, action, self.world.now, typed=True))

    async def change_seat(self, channel_id, user):
        session, player_id = await members.player_at(self.registry, channel_id, user)
        changes = [
            None,
            None,
            ask.Leave(player_id),
            ask.SetPlaying(player_id, False),
            ask.SetPlaying(player_id, True, Price.of(session.view.settings)),
        ]
        change = self.random.choice(changes)
        await (
            session.submit(change)
            if change
            else rebuys.rebuy(self.registry, session, ask.Rebuy(player_id, None))
        )

    async def queue(self, channel_id, user):
        session, player_id = await members.player_at(self.registry, channel_id, user)
        if own := session.private_view(player_id):
            plan, street = self.random.choice([*Plan, None]), own.own.hand.street
            await session.submit(
                ask.Queue(player_id, plan, own.table.hand_number, street, own.cost_to_queue or 0)
            )

    async def show(self, channel_id, _user):
        session = self.registry.at(channel_id)
        if (view := session.view).may_show:
            self.world.monitor.asked_to_show.add((view.id, view.hand_number))
            await session.submit(ask.ShowCards(view.players[view.hand.live[0]].id, view.hand_number))

    async def skip(self, channel_id, user):
        session, player_id = await members.player_at(self.registry, channel_id, user)
        if session.view.can_skip:
            self.world.monitor.results_shown.add((session.view.id, session.view.hand_number))  # or not wanted
        await session.submit(ask.Skip(player_id, session.view.hand_number))

    async def rename(self, _channel_id, user):
        await members.identify(
            self.registry, replace(user, name=self.random.choice(["Sam", "sam", user.name]))
        )

    async def choose_preferences(self, _channel_id, user):
        pick = self.random.choice
        chosen = {"turn_ping": pick(list(TurnPing)), "auto_rebuy": pick([True, False])}
        await members.set_preferences(self.registry, user, **chosen)

    async def move_panel(self, channel_id, _user):
        self.world.presenters.of(self.registry.at(channel_id).view).move_to_bottom()

    async def manage_chips(self, _channel_id, user):
        if self.random.random() < 0.3:
            await wallets.top_up(self.registry, user)
            return
        key, how = next(self.world.ids), self.random.choice(list(wallets.Adjustment))
        for _ in range(2):  # as when Discord repeats an event
            (wallet,) = await wallets.adjust(
                self.registry, AdminAction(ADMIN, "dealer chips", str(key)), [user], how, 150, key=key
            )
            if wallet.after != wallet.before:  # one that changes nothing is not logged
                self.world.adjustments.add(str(key))

    @cached_property
    def made_games(self):
        """This club's own, drawn from the parts."""
        return tuple(dict.fromkeys(random_game(self.random) for _ in range(8)))

    async def pick_game(self, channel_id, _user):
        """Whoever is asked to, and now and then a game that is not on offer."""
        view = (session := self.registry.at(channel_id)).view
        if view.chooser and not view.chooser.level:
            pick = self.random.choice
            game, twist = pick([*Game, *self.made_games]), pick([None, pick(TWISTS)])
            await session.submit(ask.PickGame(view.chooser.id, game, view.hand_number, twist))

    async def configure(self, channel_id, _user):
        pick = self.random.choice
        chosen = Overrides(
            pick([*Lineup, *map(Lineup, self.made_games)]),
            pick(list(Structure)),
            house=pick(list(PRESETS.values())),
            clock=pick([10, 30]),
            games=pick([None, (*Game, *self.made_games), (Game.RAZZ, *self.made_games)]),
            hands_each=pick([0, 1]),
        )
        scope = Place(GUILD, pick([0, channel_id]))
        await administration.configure(
            self.registry,
            AdminAction(ADMIN, "dealer game"),
            scope,
            lambda _: replace(chosen, list_folded=pick([True, False])),
        )

    async def host(self, channel_id, user):
        session, player_id = await members.player_at(self.registry, channel_id, user)
        requests = [
            ask.SetPause(Pause.HOST),
            ask.Leave(player_id, kicked=True),
            ask.Void(session.view.hand_number),
            ask.Close(),
        ]
        (request,) = self.random.choices(requests, (3, 2, 2, 1))
        await hosting.at_table(session, AN_ADMIN, AdminAction(ADMIN, "host"), request)
        if session.view.pause and self.random.random() < 0.9:
            await asyncio.sleep(self.random.uniform(0, 8))
            await hosting.at_table(session, AN_ADMIN, AdminAction(ADMIN, "host"), ask.SetPause(None))

    async def ban_or_forget(self, _channel_id, user):
        if self.random.random() < 0.5:
            await retention.forget(self.registry, user)
        else:
            await administration.set_banned(
                self.registry, AdminAction(ADMIN, "dealer ban"), user, banned=self.random.random() < 0.4
            )
