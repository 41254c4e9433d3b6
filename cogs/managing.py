"""A host's changes to one event, from the screen that its lobby opens."""

from dataclasses import asdict
from functools import partial

from bot.cash_night.requests import SetChoices
from bot.client import StudBot
from bot.event.reasons import EventReason
from bot.event.requests import Edit, SetRole, SkipWeek
from bot.event.schedule import Schedule, check_weekly
from bot.poker.refusal import Refusal
from bot.poker.rules import Structure
from bot.sessions.admin import hosting
from bot.sessions.events.event_session import EventRequest, EventSession
from bot.sessions.events.night_session import NightSession, overlapping
from bot.sessions.events.tournament_session import TournamentSession
from bot.sessions.limits import Activity
from bot.storage import admin_log
from bot.storage.admin_log import AdminAction
from bot.table.configuring import check, choose_stakes
from bot.table.settings import Lineup, Overrides, given
from bot.tournament.reasons import TournamentReason
from bot.tournament.views import TournamentView
from bot.ui.interactions.confirmations import Answer, Question
from bot.ui.interactions.custom_ids import Verb
from bot.ui.interactions.permissions import may_ping_role
from bot.ui.interactions.reply import Reply
from bot.ui.screens.admin.host_questions import higher_stakes_question
from bot.ui.screens.events.cash_night import overlap_warning
from bot.ui.screens.events.event_lobby import event_name
from bot.ui.screens.events.manage_event import Control, edit_form, manage_screen, stakes_form, stakes_in_form
from bot.ui.screens.message import Style
from bot.ui.text.markup import bold, escape, is_blank, lines, mentions
from bot.ui.text.refusals import DiscordReason
from cogs.base import Cog, admin_action
from cogs.scheduling import cleaned_name, schedule


class Managing(Cog):
    async def cog_load(self) -> None:
        self.bot.router.handlers |= {Verb.MANAGE: self._used, Verb.ASK_EDIT: self._open_form}

    async def _event(self, reply: Reply, event_id: str) -> EventSession:
        await self.require_host(reply)
        event = self.registry.events.get(int(event_id))
        if event is None or event.place.guild_id != reply.guild_id or event.view.is_over:
            raise Refusal(EventReason.EVENT_OVER)
        if event.view.is_running and not isinstance(event, NightSession):
            raise Refusal(TournamentReason.ALREADY_STARTED)
        return event

    async def _open_form(self, reply: Reply, named: list[str]) -> None:
        event = await self._event(reply, named[0])
        if named[1] == Control.STAKES and isinstance(event, NightSession):
            await reply.open_form(stakes_form(reply.words, event.view.event))
        else:
            await reply.open_form(edit_form(reply.words, event.view, (await self.policy(reply)).timezone))

    async def _used(self, reply: Reply, named: list[str]) -> None:
        event = await self._event(reply, named[0])
        match control := Control(named[1]) if named[1:] else None:
            case None:
                await reply.send(manage_screen(reply.words, event.view))
            case Control.EDIT:
                await self._edit(reply, event)
            case Control.ROLE:
                await self._show(reply, event, await self._set_role(reply, event))
            case Control.SKIP:
                await self.bot.confirmations.show(reply, self._ask_to_skip(reply, event))
            case Control.CLOSE if isinstance(event, NightSession):
                await self.bot.confirmations.show(reply, ask_to_close(self, reply, event))
            case _ if isinstance(event, NightSession):
                await self._choose(reply, event, control)

    async def _show(self, reply: Reply, event: EventSession, remark: str) -> None:
        await reply.show(manage_screen(reply.words, event.view, remark))

    async def _submit(
        self, reply: Reply, event: EventSession, request: EventRequest, done: AdminAction
    ) -> None:
        now = self.registry.clock.now()
        if isinstance(event, TournamentSession):
            await hosting.at_tournament(self.registry, event, await self.rights(reply), done, request)
        else:
            await event.submit(request, also=lambda db: admin_log.write(db, done, now))

    async def _edit(self, reply: Reply, event: EventSession) -> None:
        changed, present = reply.changed, event.view.event.terms.schedule
        starts = changed.get("starts", "")

        async def edit(answer: Reply, when: Schedule | None) -> str:
            await self.require_host(answer)
            name = cleaned_name(changed["name"]) if "name" in changed else event.view.event.terms.name
            done = _logged(answer, event, name, edited=True, starts=when and f"<t:{when.starts_at}:f>")
            if name != event.view.event.terms.name or when not in (None, present):
                await self._submit(answer, event, Edit(name, when), done)
            others = overlapping(self.registry, event.place, event.id) if when else []
            return lines(
                answer.words("event-edited", name=_bold_name(answer, event)),
                overlap_warning(answer.words, others, threads=event.view.event.terms.threads),
            )

        if present is None or is_blank(starts):
            await self._show(reply, event, await edit(reply, None))
        else:
            await schedule(self, reply, starts, present.weekly is not None, edit, present)

    async def _set_role(self, reply: Reply, event: EventSession) -> str:
        role_id = int(reply.picked[0]) if reply.picked else None
        if role_id and not may_ping_role(reply, role_id):
            raise Refusal(DiscordReason.CANNOT_PING_ROLE)
        role = f"<@&{role_id}>" if role_id else "-"
        with self.limited(reply, Activity.PUBLIC_POST):
            await self._submit(reply, event, SetRole(role_id), _logged(reply, event, role=role))
        return reply.words("role-told", role=role) if role_id else reply.words("role-none")

    def _ask_to_skip(self, reply: Reply, event: EventSession) -> Question:
        view, words, now = event.view, reply.words, int(self.registry.clock.now())
        check_weekly(present := view.event.terms.schedule)
        following = present and present.following(now)
        about = {"name": _bold_name(reply, event), "next": f"<t:{following.starts_at if following else 0}:F>"}
        has_paid = isinstance(view, TournamentView) and view.player_ids and view.tournament.terms.buy_in

        async def skip(answer: Reply) -> str:
            await self.require_host(answer)
            if event.view.event.terms.schedule != present:
                return answer.words("refused-question-expired")
            await self._submit(answer, event, SkipWeek(), _logged(answer, event, skipped=True))
            return words("done-skip", **about)

        text = lines(words("ask-skip", **about), words("skip-refunds") if has_paid else "")
        return Question(text, {words("button-skip-week"): skip}, Style.DANGER)

    async def _choose(self, reply: Reply, night: NightSession, control: Control) -> None:
        if control is Control.STAKES:
            options = stakes_in_form(reply.changed, now := night.view.event.settings)
            chosen, told = choose_stakes(now, options), given(asdict(options))
        else:
            picked, told = reply.picked[0], {control: reply.picked[0]}
            chosen = (
                Overrides(lineup=Lineup(picked))
                if control is Control.GAME
                else Overrides(structure=Structure(picked))
            )

        async def change(answer: Reply) -> Answer:
            await self.require_host(answer)
            await night.choose(SetChoices(chosen), _logged(answer, night, **told))
            remark = answer.words("night-changed" if night.view.is_running else "night-chosen")
            return manage_screen(answer.words, night.view, remark)

        check(night.view.event.settings.under(chosen))
        tables = [(each.view, each.view.settings.under(chosen)) for each in night.tables.sessions()]
        asked = higher_stakes_question(reply.words, tables)
        question = Question(asked, {reply.words("button-do-raise-stakes"): change}, Style.DANGER)
        await self.bot.confirmations.show(reply, question if asked else await change(reply))


def ask_to_close(cog: Cog, reply: Reply, night: NightSession) -> Question:
    text = reply.words(
        "ask-close-night", name=_bold_name(reply, night), channels=mentions(night.view.event.open_channels)
    )
    return Question(text, {reply.words("button-close-night"): partial(close_night, cog, night)}, Style.DANGER)


async def close_night(cog: Cog, night: NightSession, reply: Reply) -> Answer:
    await cog.require_host(reply)
    await night.close(_logged(reply, night, closed=True))
    paused = any(each.view.pause for each in night.tables.sessions())
    return lines(reply.words("done-close-night"), reply.words("hand-waits-for-resume") if paused else "")


def _bold_name(reply: Reply, event: EventSession) -> str:
    return bold(escape(event_name(reply.words, event.view)))


def _logged(reply: Reply, event: EventSession, name: str = "", /, **options: object) -> AdminAction:
    command = "host night" if isinstance(event, NightSession) else "tournament create"
    return admin_action(reply, command, name, channel=f"<#{event.place.channel_id}>", **options)


async def setup(bot: StudBot) -> None:
    await bot.add_cog(Managing(bot))
