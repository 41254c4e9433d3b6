"""Opening an event in this channel: from a command's options, a past event, or a paused series."""

from dataclasses import replace

from discord import app_commands
from discord.app_commands import Range

from bot.cash_night.state import NightTerms
from bot.event.reasons import EventReason
from bot.event.schedule import Schedule
from bot.event.series import Series
from bot.poker.refusal import Refusal
from bot.poker.rules import MIN_PLAYERS, Structure
from bot.sessions import members
from bot.sessions.events import tournaments
from bot.sessions.events.night_session import NightSession, overlapping
from bot.storage.records import past_events
from bot.storage.records.past_events import EventTerms
from bot.table.settings import given
from bot.tournament import state as limits
from bot.tournament.entries import check_terms
from bot.tournament.state import Terms
from bot.ui.controls.control import Right
from bot.ui.controls.events import AskRunAgain, ChooseWeeklyPings, ResumeSeries, RunAgainForm
from bot.ui.interactions import permissions
from bot.ui.interactions.questions import Answer
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.interactions.slash import ChipsOrZero, choices, slash
from bot.ui.interactions.visibility import is_open_to_the_server
from bot.ui.screens.events.cash_night import overlap_warning
from bot.ui.screens.events.lobby import start_line
from bot.ui.screens.events.manage_event import run_again_form
from bot.ui.screens.events.series import weekly_pings_chosen
from bot.ui.screens.message import Form, Screen
from bot.ui.text.markup import is_blank, lines
from bot.ui.text.number_lists import read_payouts
from bot.ui.text.refusals import DiscordReason
from cogs.base import Cog, admin_action
from cogs.events.scheduling import EventName, StartTime, cleaned_name, schedule
from cogs.game_option import lineup_meant, suggest_games

_WEEK = 7 * 24 * 3600


class NewEvents(Cog):
    @slash("tournament create")
    @app_commands.autocomplete(game=suggest_games)
    @app_commands.choices(structure=choices("choice-structure", Structure))
    async def create(
        self,
        reply: Reply,
        name: EventName | None = None,
        buy_in: ChipsOrZero | None = None,
        game: str | None = None,
        structure: str | None = None,
        starts: StartTime | None = None,
        seats: Range[int, MIN_PLAYERS, limits.MAX_ENTRANTS] | None = None,
        minutes: Range[int, limits.MIN_MINUTES, limits.MAX_MINUTES] | None = None,
        weekly: bool = False,
        late_levels: Range[int, 0, limits.MAX_LATE_LEVELS] | None = None,
        re_entry: bool | None = None,
        winner_takes_all: bool | None = None,
        added: ChipsOrZero | None = None,
        stack: Range[int, limits.MIN_STACK, limits.MAX_STACK] | None = None,
        level_minutes: Range[int, 1, limits.MAX_LEVEL_MINUTES] | None = None,
        payouts: Range[str, 1, 400] | None = None,
        bounty: ChipsOrZero | None = None,
    ) -> Answer:
        usual = (await self.saved_settings(reply)).at(reply.place)
        plain = given({"buy_in": buy_in, "minutes": minutes, "late_levels": late_levels})
        plain |= given({"re_entry": re_entry, "winner_takes_all": winner_takes_all, "added": added})
        plain |= given({"stack": stack, "level_minutes": level_minutes, "bounty": bounty})
        terms = Terms(
            name=cleaned_name(name),
            structure=Structure(structure or usual.structure),
            payouts=read_payouts(payouts) if payouts else (),
            **plain,
        ).dealing(await lineup_meant(reply.interaction, game) or usual.lineup, usual.games)
        terms = replace(terms, seats=seats or (limits.MAX_ENTRANTS if starts else terms.table_size))
        shares = "/".join(f"{each / 100:g}" for each in terms.payouts) or None
        return await self._open_tournament(reply, terms, starts, weekly=weekly, payouts=shares, **plain)

    @slash("host night")
    async def night(
        self, reply: Reply, starts: StartTime, name: EventName | None = None, weekly: bool = False
    ) -> Answer:
        return await self._open_night(reply, NightTerms(cleaned_name(name)), starts, weekly=weekly)

    async def _past_terms(self, reply: Reply, event_id: int) -> EventTerms:
        if terms := await past_events.find(self.lookups, reply.guild_id, event_id):
            return terms
        raise Refusal(DiscordReason.TERMS_NOT_KEPT)

    @handles
    async def _ask_to_run_again(self, reply: Reply, tap: AskRunAgain) -> Form:
        terms, zone = await self._past_terms(reply, tap.event_id), (await self.policy(reply)).timezone
        return run_again_form(reply.words, tap.event_id, terms, zone, int(self.registry.clock.now()))

    @handles
    async def _run_again(self, reply: Reply, form: RunAgainForm) -> Answer:
        terms, name = await self._past_terms(reply, form.event_id), cleaned_name(form.name)
        terms = replace(terms, name=name, role_id=_role_to_keep(reply, terms), series=Series())
        if isinstance(terms, NightTerms):
            return await self._open_night(reply, terms, form.starts)
        when = None if is_blank(form.starts) and not terms.schedule else form.starts or " "
        return await self._open_tournament(reply, terms, when, buy_in=terms.buy_in, added=terms.added or None)

    @handles
    async def _resume(self, reply: Reply, tap: ResumeSeries) -> Answer:
        terms, now = (
            await past_events.find(self.lookups, reply.guild_id, tap.event_id),
            int(self.registry.clock.now()),
        )
        last = terms.schedule if terms and terms.series.is_paused else None
        # The server's zone may have changed meanwhile.
        coming = last and (
            last.moved_to((await self.policy(reply)).timezone, last.starts_at + _WEEK) or last
        ).following(now)
        if not (terms and coming):
            raise Refusal(EventReason.NOT_PAUSED)
        terms = replace(terms, role_id=_role_to_keep(reply, terms), series=terms.series.resumed())
        if isinstance(terms, NightTerms):
            return await self._open_night(reply, terms, coming, resumes=tap.event_id)
        logged = {"buy_in": terms.buy_in, "added": terms.added or None}
        return await self._open_tournament(reply, terms, coming, weekly=True, resumes=tap.event_id, **logged)

    @handles
    async def _choose_weekly_pings(self, reply: Reply, tap: ChooseWeeklyPings) -> Screen:
        await members.set_preferences(self.registry, reply.discord_user, wants_weekly_pings=tap.on)
        return weekly_pings_chosen(reply.words, on=tap.on)

    async def _open_tournament(
        self,
        reply: Reply,
        terms: Terms,
        starts: str | Schedule | None,
        *,
        weekly: bool = False,
        resumes: int | None = None,
        **logged: object,
    ) -> Answer:
        if starts or not (await self.policy(reply)).open_sit_and_gos:
            await self.require(reply, Right.HOST)
        if terms.added:
            await self.require(reply, Right.ADMIN)
        await permissions.require_a_place_for_real_chips(reply)
        no_threads = permissions.why_no_threads(reply)
        seats = min(terms.seats, terms.table_size) if no_threads else terms.seats
        check_terms(terms := replace(terms, seats=seats, threads=not no_threads, listed=_is_listed(reply)))

        async def create(answer: Reply, when: Schedule | None) -> str:
            at, channel = when and f"<t:{when.starts_at}:f>", reply.channel_mention
            done = admin_action(answer, "tournament create", terms.name, channel=channel, starts=at, **logged)
            timed = replace(terms, schedule=when)
            await tournaments.create(
                self.registry, done, reply.place, timed, new_id=reply.interaction.id, resumes=resumes
            )
            one_table = no_threads and f"⚠️ {no_threads} {answer.words('one-table-only', seats=terms.seats)}"
            return lines(answer.words("tournament-created"), one_table)

        if isinstance(starts, Schedule):
            return lines(await create(reply, starts), start_line(reply.words, starts))
        if weekly and not starts:
            raise Refusal(EventReason.WEEKLY_NEEDS_A_TIME)
        return await (schedule(self, reply, starts, weekly, create) if starts else create(reply, None))

    async def _open_night(
        self,
        reply: Reply,
        terms: NightTerms,
        starts: str | Schedule,
        *,
        weekly: bool = False,
        resumes: int | None = None,
    ) -> Answer:
        await permissions.require_a_place_for_real_chips(reply)
        no_threads = permissions.why_no_threads(reply)
        terms = replace(terms, threads=not no_threads, listed=_is_listed(reply))

        async def create(answer: Reply, when: Schedule) -> str:
            at, timed = f"<t:{when.starts_at}:f>", replace(terms, schedule=when)
            done = admin_action(answer, "host night", terms.name, channel=reply.channel_mention, starts=at)
            await NightSession.create(
                self.registry, done, reply.place, timed, new_id=reply.interaction.id, resumes=resumes
            )
            others = overlapping(self.registry, reply.place, reply.interaction.id)
            return lines(
                answer.words("night-created"),
                no_threads and f"⚠️ {no_threads}",
                overlap_warning(answer.words, others, threads=terms.threads),
            )

        if isinstance(starts, Schedule):
            return lines(await create(reply, starts), start_line(reply.words, starts))
        return await schedule(self, reply, starts, weekly, create)


def _role_to_keep(reply: Reply, terms: EventTerms) -> int | None:
    return terms.role_id if terms.role_id and permissions.may_ping_role(reply, terms.role_id) else None


def _is_listed(reply: Reply) -> bool:
    return permissions.may_list_events(reply) and is_open_to_the_server(reply.interaction)
