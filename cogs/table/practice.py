"""Starting a table with computers: here, or in a new thread if this channel is taken."""

from collections.abc import Awaitable, Callable

from discord import app_commands
from discord.app_commands import Range

from bot.opponents.levels import Level
from bot.poker.refusal import Refusal
from bot.sessions import members
from bot.sessions.events import tournaments
from bot.sessions.limits import Activity
from bot.sessions.table import invitations, joining
from bot.sessions.table.session import tell_each
from bot.table.own_games import key_of
from bot.table.place import Place
from bot.table.reasons import TableReason
from bot.table.requests import Choose, SetLessons
from bot.table.settings import Lineup, Overrides
from bot.ui.controls.control import Ack
from bot.ui.controls.own_games import TryGame
from bot.ui.controls.table import HideLessons, PlayAgain, Practise, ShowLessons
from bot.ui.interactions.permissions import require_table_permissions, why_no_threads
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.interactions.slash import choices, slash
from bot.ui.screens.message import Remark
from bot.ui.screens.table.invitations import practice_is_ready
from bot.ui.text.markup import lines
from bot.ui.text.refusals import DiscordReason
from cogs.base import Cog
from cogs.game_option import lineup_meant, suggest_games
from cogs.table import threads

_USUAL_OPPONENTS = 3


class Practice(Cog):
    @slash("practice", ack=Ack.SEAT)
    @app_commands.autocomplete(game=suggest_games)
    @app_commands.choices(level=choices("choice-level", Level))
    async def practice(
        self,
        reply: Reply,
        game: str | None = None,
        opponents: Range[int, 1, 7] = _USUAL_OPPONENTS,
        level: str = Level.MEDIUM.value,
        tournament: bool = False,
    ) -> Remark:
        lineup = await lineup_meant(reply.interaction, game)
        return await self._practice(reply, lineup, opponents, Level(level), tournament=tournament)

    @handles
    async def _practise(self, reply: Reply, _: Practise) -> Remark:
        await self.require_a_channel_for_play(reply)
        for session in invitations.practising(
            self.registry, reply.guild_id, await self.player_id(reply) or 0
        ):
            if session.view.place.parent_id == reply.channel_id and self.registry.find(reply.channel_id):
                return await self._started(reply, session.view.place)
        return await self._practice(
            reply, None, _USUAL_OPPONENTS, Level.EASY, tournament=False, may_resume=True
        )

    @handles
    async def _try_game(self, reply: Reply, tap: TryGame) -> str:
        """A host tries one draft after another, so a table at which they practise alone changes its game."""
        await self.require_a_channel_for_play(reply)
        own = (await self.saved_settings(reply)).own_games
        saved = (game for game in own if key_of(game) == tap.changing and game.traits == tap.game.traits)
        lineup, player_id = Lineup(next(saved, tap.game)), await self.player_id(reply) or 0
        for session in invitations.practising(self.registry, reply.guild_id, player_id):
            view, place = session.view, session.view.place
            if (
                view.lone_person
                and not view.tournament
                and reply.channel_id in (place.channel_id, place.parent_id)
            ):
                await session.submit(Choose(Overrides(lineup=lineup)))
                there = "" if place.channel_id == reply.channel_id else f" <#{place.channel_id}>"
                return reply.words("maker-tried-next") + there
        started = await self._practice(reply, lineup, _USUAL_OPPONENTS, Level.EASY, tournament=False)
        return started.text or reply.words("practice-started")

    @handles
    async def _play_again(self, reply: Reply, tap: PlayAgain) -> Remark:
        return await self._practice(reply, tap.lineup, tap.opponents, tap.level, tournament=True)

    async def _practice(
        self,
        reply: Reply,
        lineup: Lineup | None,
        opponents: int,
        level: Level,
        *,
        tournament: bool,
        may_resume: bool = False,
    ) -> Remark:
        services, resumed = self.registry.services, False
        is_kept = may_resume and (reply.guild_id, await self.player_id(reply)) in services.kept_practice

        async def start(place: Place) -> None:
            nonlocal resumed
            resumed = is_kept and await joining.resume_practice(
                self.registry, services, place, reply.discord_user, new_id=reply.interaction.id
            )
            if resumed:
                return
            reply.player_id = await (tournaments if tournament else joining).start_practice(
                self.registry,
                place,
                reply.discord_user,
                new_id=reply.interaction.id,
                lineup=lineup,
                opponents=opponents,
                level=level,
            )

        here = self.registry.find(reply.channel_id)
        if here and here.view.lone_person and here.view.lone_person.id == await self.player_id(reply):
            raise Refusal(TableReason.AT_THIS_TABLE)
        # A real table would close it in the channel, and a tournament is much to lose.
        if here or (tournament and not why_no_threads(reply)):
            place = await self._in_a_new_thread(reply, start)
        else:
            await require_table_permissions(reply)
            await start(place := reply.place)
        return await self._started(reply, place, resumed=resumed)

    async def _in_a_new_thread(self, reply: Reply, start: Callable[[Place], Awaitable[None]]) -> Place:
        if not reply.place.parent_id and (why := why_no_threads(reply)):
            raise Refusal(DiscordReason.NO_THREAD_FOR_PRACTICE, why=why)
        words = await self.public_words(reply)
        planned = threads.thread_beside(reply.place, words("practice-thread", name=reply.discord_user.name))
        await joining.admit_to_practice(self.registry, planned, reply.discord_user)
        refused = Refusal(DiscordReason.NO_THREAD_FOR_PRACTICE, why=reply.words("threads-refused"))
        with self.limited(reply, Activity.NEW_THREAD):
            async with threads.opened(reply, planned, lambda _: refused) as thread:
                await start(thread)
        await threads.ping(reply, thread.channel_id, practice_is_ready(words, reply.interaction.user.id))
        return thread

    async def _started(self, reply: Reply, place: Place, *, resumed: bool = False) -> Remark:
        waiting_in = await invitations.step_away(self.registry, reply.guild_id, reply.player_id or 0)
        if elsewhere := place.channel_id != reply.channel_id:
            started = reply.words("practice-in-thread", channel=f"<#{place.channel_id}>")
        else:  # a beginner's seat needs the room for its tips
            seat = self.table(reply).view.find(reply.player_id or 0)
            started = "" if seat and seat.learning else reply.words("practice-started")
        kept = (reply.words("practice-meanwhile", channel=f"<#{each}>") for each in waiting_in)
        text = lines(reply.words("practice-resumed") if resumed else "", started, *kept)
        return Remark(text, receipt=True, elsewhere=elsewhere)

    @handles
    async def _choose_lessons(self, reply: Reply, tap: ShowLessons | HideLessons) -> str | Remark:
        on = isinstance(tap, ShowLessons)
        member = await members.set_preferences(self.registry, reply.discord_user, wants_lessons=on)
        practising = invitations.practising(self.registry, reply.guild_id, member.player_id)
        await tell_each(list(practising), SetLessons(member.player_id, on))
        return reply.words("lessons-on") if on else Remark(reply.words("lessons-off"), receipt=True)
