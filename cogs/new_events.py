"""Opening an event in this channel: from a command's options, or with the terms of a past one."""

from dataclasses import replace

from bot.cash_night.state import NightTerms
from bot.client import StudBot
from bot.event.reasons import EventReason
from bot.event.schedule import Schedule
from bot.poker.refusal import Refusal
from bot.sessions.events import tournaments
from bot.sessions.events.night_session import NightSession, overlapping
from bot.storage.records import past_events
from bot.storage.records.past_events import EventTerms
from bot.tournament.entries import check_terms
from bot.tournament.state import Terms
from bot.ui.interactions import permissions
from bot.ui.interactions.custom_ids import Verb
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.visibility import is_open_to_the_server
from bot.ui.screens.events.cash_night import overlap_warning
from bot.ui.screens.events.manage_event import run_again_form
from bot.ui.text.markup import is_blank, lines
from bot.ui.text.refusals import DiscordReason
from cogs.base import Cog, admin_action
from cogs.scheduling import cleaned_name, schedule


def _is_listed(reply: Reply) -> bool:
    return permissions.may_list_events(reply) and is_open_to_the_server(reply.interaction)


async def open_tournament(
    cog: Cog, reply: Reply, terms: Terms, starts: str | None, *, weekly: bool = False, **logged: object
) -> None:
    if starts or not (await cog.policy(reply)).open_sit_and_gos:
        await cog.require_host(reply)
    if terms.added:
        permissions.require_admin(reply)
    await permissions.require_a_place_for_real_chips(reply)
    no_threads = permissions.why_no_threads(reply)
    terms = replace(
        terms,
        seats=min(terms.seats, terms.table_size) if no_threads else terms.seats,
        threads=not no_threads,
        listed=_is_listed(reply),
    )
    check_terms(terms)

    async def create(answer: Reply, when: Schedule | None) -> str:
        at, channel = when and f"<t:{when.starts_at}:f>", f"<#{reply.channel_id}>"
        done = admin_action(answer, "tournament create", terms.name, channel=channel, starts=at, **logged)
        await tournaments.create(
            cog.registry, done, reply.place, replace(terms, schedule=when), new_id=reply.interaction.id
        )
        one_table = no_threads and f"⚠️ {no_threads} {answer.words('one-table-only', seats=terms.seats)}"
        return lines(answer.words("tournament-created"), one_table)

    if starts:
        await schedule(cog, reply, starts, weekly, create)
    elif weekly:
        raise Refusal(EventReason.WEEKLY_NEEDS_A_TIME)
    else:
        await reply.send(await create(reply, None))


async def open_night(cog: Cog, reply: Reply, terms: NightTerms, starts: str, *, weekly: bool = False) -> None:
    await cog.require_host(reply)
    await permissions.require_a_place_for_real_chips(reply)
    no_threads = permissions.why_no_threads(reply)
    terms = replace(terms, threads=not no_threads, listed=_is_listed(reply))

    async def create(answer: Reply, when: Schedule) -> str:
        at, channel = f"<t:{when.starts_at}:f>", f"<#{reply.channel_id}>"
        done = admin_action(answer, "host night", terms.name, channel=channel, starts=at)
        await NightSession.create(
            cog.registry, done, reply.place, replace(terms, schedule=when), new_id=reply.interaction.id
        )
        others = overlapping(cog.registry, reply.place, reply.interaction.id)
        return lines(
            answer.words("night-created"),
            no_threads and f"⚠️ {no_threads}",
            overlap_warning(answer.words, others, threads=terms.threads),
        )

    await schedule(cog, reply, starts, weekly, create)


class RunAgain(Cog):
    async def cog_load(self) -> None:
        self.bot.router.handlers |= {Verb.ASK_RUN_AGAIN: self._ask, Verb.RUN_AGAIN: self._run}

    async def _terms(self, reply: Reply, named: list[str]) -> EventTerms:
        await self.require_host(reply)
        if terms := await past_events.find(self.db.lookups, reply.guild_id, int(named[0])):
            return terms
        raise Refusal(DiscordReason.TERMS_NOT_KEPT)

    async def _ask(self, reply: Reply, named: list[str]) -> None:
        terms = await self._terms(reply, named)
        zone, now = (await self.policy(reply)).timezone, int(self.registry.clock.now())
        await reply.open_form(run_again_form(reply.words, int(named[0]), terms, zone, now))

    async def _run(self, reply: Reply, named: list[str]) -> None:
        terms, starts = await self._terms(reply, named), reply.typed["starts"]
        role_id = terms.role_id if terms.role_id and permissions.may_ping_role(reply, terms.role_id) else None
        name = cleaned_name(reply.typed["name"])
        if isinstance(terms, NightTerms):
            await open_night(self, reply, replace(terms, name=name, role_id=role_id), starts)
        else:
            when = None if is_blank(starts) and not terms.schedule else starts or " "
            logged = {"buy_in": terms.buy_in, "added": terms.added or None}
            await open_tournament(
                self, reply, replace(terms, name=name, role_id=role_id), when, weekly=False, **logged
            )


async def setup(bot: StudBot) -> None:
    await bot.add_cog(RunAgain(bot))
