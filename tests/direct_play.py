"""What people do at a table, asked straight of the sessions. `Room` and `Club.directly` both have it."""

from itertools import count

from bot.opponents.levels import Level
from bot.poker.actions import ALL_IN, CALL, CHECK, FOLD, Action, Intent
from bot.poker.house_rules import HouseRules
from bot.poker.rules import Structure
from bot.sessions import members
from bot.sessions.admin import administration, hosting
from bot.sessions.events import tournaments
from bot.sessions.table import joining, rebuys
from bot.storage.admin_log import AdminAction
from bot.storage.settings import WHOLE_SERVER
from bot.table import requests as ask
from bot.table.configuring import StakesOptions, choose_stakes
from bot.table.decisions import Plan
from bot.table.place import Place
from bot.table.settings import Lineup, Overrides
from bot.table.waits import WaitKind
from bot.tournament.state import Terms
from tests.decks import stacked

NAMES = ("Ann", "Bob", "Cas", "Dee", "Eli", "Fay", "Gus", "Hal", "Ida", "Jon")
_ACTIONS = {"call": CALL, "check": CHECK, "fold": FOLD, "allin": ALL_IN}
AN_ADMIN = hosting.Rights(is_host=True, is_admin=True)
_ids = count(5000)


def new_id():
    return next(_ids)


class DirectPlay:
    """A subclass has `registry`, `shuffler`, `people`, `admin`, `user`, `place`, `run` and `wait`.

    Whatever the sessions refuse raises its `Refusal`.
    """

    @property
    def db(self):
        return self.registry.db

    def session(self, channel=None):
        return self.registry.at(self.place(channel).channel_id)

    def view(self, channel=None):
        return self.session(channel).view

    def has_table(self, channel=None):
        return self.registry.find(self.place(channel).channel_id) is not None

    def stacks(self, channel=None):
        return {seat.player.name: seat.stack for seat in self.view(channel).seats}

    def on_turn(self, channel=None):
        name = self.view(channel).on_turn.name
        return next(member for member in self.people if member.name == name)

    async def player_id(self, member):
        return (await members.identify(self.registry, self.user(member))).player_id

    async def wallet(self, member):
        user = self.user(member)
        return await self.db.lookups.number(
            "SELECT balance FROM accounts JOIN players USING (guild_id, player_id)"
            " WHERE kind = 'wallet' AND guild_id = ? AND user_id = ?",
            user.guild_id,
            user.user_id,
        )

    async def submit(self, member, request, *fields, channel=None, **named):
        """`request` is one of the table's that begins with a player's id. Gives the new view."""
        filled = request(await self.player_id(member), *fields, **named)
        return await self.run(self.session(channel).submit(filled))

    async def join(self, member, channel=None, *, buy_in=None, game=None):
        place, user, lineup = self.place(channel), self.user(member), game and Lineup(game)
        await self.run(
            joining.join(self.registry, place, user, new_id=new_id(), buy_in=buy_in, lineup=lineup)
        )

    async def ante(self, member, channel=None):
        return await self.submit(member, ask.SetPlaying, True, channel=channel)

    async def sit_out(self, member, channel=None):
        return await self.submit(member, ask.SetPlaying, False, channel=channel)

    async def leave(self, member, channel=None):
        return await self.submit(member, ask.Leave, channel=channel)

    async def rebuy(self, member, amount=None, channel=None):
        """Gives the chips bought."""
        request = ask.Rebuy(await self.player_id(member), amount)
        return await self.run(rebuys.rebuy(self.registry, self.session(channel), request))

    async def prefer(self, member, **chosen):
        await self.run(members.set_preferences(self.registry, self.user(member), **chosen))

    async def seat(self, members, channel=None, *, buy_ins=(), game=None):
        """Everyone joins and antes. The first member holds the button, and so is dealt to last."""
        for number, member in enumerate(members):
            await self.join(member, channel, buy_in=buy_ins[number] if buy_ins else None, game=game)
        for member in members:
            await self.ante(member, channel)
        await self.wait(0.1)

    async def deal(self, *hands, **options):
        """Start a table whose first hand gives Ann the first of these, Bob the second, and so on."""
        self.shuffler.decks.append(stacked(*hands[1:], hands[0]))
        await self.seat(self.people[: len(hands)], **options)

    async def practice(
        self, member, channel=None, *, game=None, opponents=3, level="medium", tournament=False
    ):
        start = (tournaments if tournament else joining).start_practice
        options = {"lineup": game and Lineup(game), "opponents": opponents, "level": Level(level)}
        await self.run(
            start(self.registry, self.place(channel), self.user(member), new_id=new_id(), **options)
        )
        await self.wait(0.1)

    async def act(self, member, move, channel=None):
        """A move is "call", "check", "fold", "allin", "raise" or, with its total, "raise 50"."""
        return await self.run(self._acting(await self.player_id(member), move, channel))

    def _acting(self, player_id, move, channel):
        name, _, to = move.partition(" ")
        action = Action(Intent.RAISE, int(to) if to else None) if name == "raise" else _ACTIONS[name]
        session = self.session(channel)
        return session.submit(ask.Act(player_id, action, self.registry.clock.now(), session.view.decision))

    async def play(self, *moves, channel=None):
        """Each is made by whoever is on turn."""
        for move in moves:
            await self.run(self._acting(self.view(channel).on_turn.id, move, channel))

    async def call_down(self, channel=None):
        await self.play_out(lambda _: "call", channel)

    async def play_out(self, choose, channel=None):
        """To the end of the hand. `choose` gives a move for a view. Messages may skip the steps between."""
        session = self.session(channel)
        number = session.view.hand_number

        def person_on_turn():
            return session.view.on_turn and not session.view.on_turn.level

        async def moving():
            while person_on_turn():
                await self._acting(session.view.on_turn.id, choose(session.view), channel)

        while session.view.running and session.view.hand_number == number:
            await (self.run(moving()) if person_on_turn() else self.wait_for_the_table())

    async def play_until(self, done, channel=None):
        """People call and tap for the next hand. Computers and run-outs take their time."""
        for _ in range(500):
            if done(view := self.view(channel)):
                return
            if view.wait and view.wait.kind is WaitKind.TAP:
                (alone,) = (seat.player.id for seat in view.seats if not seat.player.level)
                await self.run(self.session(channel).submit(ask.Skip(alone, view.hand_number)))
                continue
            person = view.on_turn and not view.on_turn.level
            await (self.play("call", channel=channel) if person else self.wait_for_the_table())
        raise AssertionError("the table got stuck")

    async def wait_for_the_table(self):
        delays = self.registry.services.delays
        await self.wait(min(delays.run_out, delays.moment))

    async def queue(self, member, plan, channel=None):
        """At the price that their seat offers now. None takes it back."""
        private = self.session(channel).private_view(await self.player_id(member))
        moment = private.table.hand_number, private.own.hand.street, private.cost_to_queue or 0
        await self.submit(member, ask.Queue, plan and Plan(plan), *moment, channel=channel)

    def by_admin(self, command="dealer", reason=""):
        return AdminAction(self.user(self.admin), command, "", reason)

    async def configure(self, choose, channel=None):
        """For the whole server, or one channel. `choose` makes `Overrides` of the present settings."""
        scope = self.place(channel) if channel else Place(self.place(None).guild_id, WHOLE_SERVER)
        return await self.run(administration.configure(self.registry, self.by_admin(), scope, choose))

    async def settings(self, channel=None, *, game=None, structure=None, house=None, **others):
        chosen = Overrides(
            lineup=game and Lineup(game),
            structure=structure and Structure(structure),
            house=HouseRules(**house) if isinstance(house, dict) else house,
            **others,
        )
        await self.configure(lambda _: chosen, channel)

    async def stakes(self, channel=None, **options):
        await self.configure(lambda now: choose_stakes(now, StakesOptions(**options)), channel)

    async def policy(self, **chosen):
        await self.run(
            administration.change_policy(
                self.registry, self.by_admin(), lambda policy: policy.model_copy(update=chosen)
            )
        )

    async def host(self, request, channel=None):
        await self.run(hosting.at_table(self.session(channel), AN_ADMIN, self.by_admin("host"), request))

    async def open_tournament(self, channel=None, **terms):
        """Gives its session."""
        action, place = self.by_admin("tournament create"), self.place(channel)
        return await self.run(
            tournaments.create(self.registry, action, place, Terms(**terms), new_id=new_id())
        )

    async def enter(self, event, *entrants):
        for member in entrants:
            await self.run(tournaments.enter(self.registry, event, self.user(member)))

    async def direct(self, event, request):
        """A host's request to a tournament."""
        await self.run(
            hosting.at_tournament(self.registry, event, AN_ADMIN, self.by_admin("tournament"), request)
        )

    def events(self):
        """The sessions of the tournaments and cash nights that are not over."""
        return [each for each in self.registry.events.values() if not each.view.is_over]
