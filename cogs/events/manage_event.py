"""A host's changes to one event, from the screen that its lobby opens."""

from dataclasses import asdict
from functools import partial

from bot.cash_night.requests import SetChoices
from bot.event.reasons import EventReason
from bot.event.requests import Edit, SetRole, SkipWeek
from bot.event.schedule import Schedule, check_weekly
from bot.poker.refusal import Refusal
from bot.sessions.admin import hosting
from bot.sessions.events.event_session import EventRequest, EventSession
from bot.sessions.events.night_session import NightSession, overlapping
from bot.sessions.limits import Activity
from bot.storage.admin_log import AdminAction
from bot.table import configuring
from bot.table.configuring import choose_stakes
from bot.table.own_games import still_offered
from bot.table.settings import Overrides, given
from bot.tournament.reasons import TournamentReason
from bot.tournament.views import TournamentView
from bot.ui.controls.events import (
    AskEdit,
    AskNightStakes,
    ChooseNightGame,
    ChooseNightStructure,
    ChoosePingRole,
    CloseNight,
    EditForm,
    Manage,
    NightStakesForm,
    SkipThisWeek,
)
from bot.ui.interactions.permissions import may_ping_role
from bot.ui.interactions.questions import Answer, Question, are_you_sure
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.screens.events.cash_night import overlap_warning
from bot.ui.screens.events.lobby import event_name
from bot.ui.screens.events.manage_event import edit_form, manage_screen, stakes_form, stakes_in_form
from bot.ui.screens.events.taken_back import from_refunds
from bot.ui.screens.message import Form, Screen
from bot.ui.text.markup import bold, escape, is_blank, lines, mentions
from bot.ui.text.refusals import DiscordReason
from cogs.base import Cog, admin_action, asking_if_dearer
from cogs.events.scheduling import cleaned_name, schedule


class ManageEvent(Cog):
    def _event(self, reply: Reply, event_id: int) -> EventSession:
        event = self.registry.events.get(event_id)
        if event is None or event.place.guild_id != reply.guild_id or event.view.is_over:
            raise Refusal(EventReason.EVENT_OVER)
        if event.view.is_running and not isinstance(event, NightSession):
            raise Refusal(TournamentReason.ALREADY_STARTED)
        return event

    def _night(self, reply: Reply, event_id: int) -> NightSession:
        if isinstance(event := self._event(reply, event_id), NightSession):
            return event
        raise Refusal(EventReason.EVENT_OVER)

    async def _submit(
        self, reply: Reply, event: EventSession, request: EventRequest, done: AdminAction
    ) -> None:
        await hosting.at_event(self.registry, event, await self.rights(reply), done, request)

    @handles
    async def _open(self, reply: Reply, tap: Manage) -> Screen:
        return manage_screen(reply.words, self._event(reply, tap.event_id).view)

    @handles
    async def _ask_edit(self, reply: Reply, tap: AskEdit) -> Form:
        return edit_form(reply.words, self._event(reply, tap.event_id).view)

    @handles
    async def _edit(self, reply: Reply, form: EditForm) -> Answer | None:
        event, changed = self._event(reply, form.event_id), reply.changed
        present, starts = event.view.event.terms.schedule, changed.get("starts", "")

        async def edit(answer: Reply, when: Schedule | None) -> str:
            name = cleaned_name(form.name) if "name" in changed else event.view.event.terms.name
            done = _logged(answer, event, name, edited=True, starts=when and f"<t:{when.starts_at}:f>")
            if name != event.view.event.terms.name or when not in (None, present):
                await self._submit(answer, event, Edit(name, when), done)
            others = overlapping(self.registry, event.place, event.id) if when else []
            return lines(
                answer.words("event-edited", name=_bold_name(answer, event)),
                overlap_warning(answer.words, others, threads=event.view.event.terms.threads),
            )

        if present and not is_blank(starts):
            return await schedule(self, reply, starts, present.weekly is not None, edit, present)
        remark = await edit(reply, None)
        await reply.show(manage_screen(reply.words, event.view, remark))
        return None

    @handles
    async def _set_role(self, reply: Reply, menu: ChoosePingRole) -> Screen:
        event, role_id = self._event(reply, menu.event_id), next(iter(menu.picked), None)
        if role_id and not may_ping_role(reply, role_id):
            raise Refusal(DiscordReason.CANNOT_PING_ROLE)
        role = f"<@&{role_id}>" if role_id else "-"
        with self.limited(reply, Activity.PUBLIC_POST):
            await self._submit(reply, event, SetRole(role_id), _logged(reply, event, role=role))
        remark = reply.words("role-told", role=role) if role_id else reply.words("role-none")
        return manage_screen(reply.words, event.view, remark)

    @handles
    async def _ask_to_skip(self, reply: Reply, tap: SkipThisWeek) -> Question:
        event, words = self._event(reply, tap.event_id), reply.words
        view = event.view
        check_weekly(present := view.event.terms.schedule)
        following = present and present.following(int(self.registry.clock.now()))
        about = {"name": _bold_name(reply, event), "next": f"<t:{following.starts_at if following else 0}:F>"}
        has_paid = isinstance(view, TournamentView) and view.player_ids and view.tournament.terms.buy_in

        async def skip(answer: Reply) -> str:
            if event.view.event.terms.schedule != present:
                raise Refusal(DiscordReason.QUESTION_EXPIRED)
            await self._submit(answer, event, SkipWeek(), _logged(answer, event, skipped=True))
            return words("done-skip", **about)

        taken = from_refunds(words, view.tournament) if isinstance(view, TournamentView) else ""
        text = lines(words("ask-skip", **about), words("skip-refunds") if has_paid else "", taken)
        return are_you_sure(text, words("button-skip-week"), skip)

    @handles
    async def _ask_stakes(self, reply: Reply, tap: AskNightStakes) -> Form:
        return stakes_form(reply.words, self._night(reply, tap.event_id).view.event)

    @handles
    async def _set_stakes(self, reply: Reply, form: NightStakesForm) -> Answer:
        night = self._night(reply, form.event_id)
        options = stakes_in_form(reply.changed, now := night.view.event.settings)
        return await self._choose(reply, night, choose_stakes(now, options), **given(asdict(options)))

    @handles
    async def _set_game(self, reply: Reply, menu: ChooseNightGame) -> Answer:
        night, (lineup,) = self._night(reply, menu.event_id), menu.picked
        still_offered((await self.saved_settings(reply)).at(night.place), lineup)
        return await self._choose(reply, night, Overrides(lineup=lineup), game=lineup)

    @handles
    async def _set_structure(self, reply: Reply, menu: ChooseNightStructure) -> Answer:
        night, (structure,) = self._night(reply, menu.event_id), menu.picked
        return await self._choose(reply, night, Overrides(structure=structure), structure=structure)

    async def _choose(self, reply: Reply, night: NightSession, chosen: Overrides, **logged: object) -> Answer:
        async def change(answer: Reply) -> Screen:
            await night.choose(SetChoices(chosen), _logged(answer, night, **logged))
            remark = answer.words("night-changed" if night.view.is_running else "night-chosen")
            return manage_screen(answer.words, night.view, remark)

        configuring.check(night.view.event.settings.under(chosen))
        tables = [(each.view, each.view.settings.under(chosen)) for each in night.tables.sessions()]
        return await asking_if_dearer(reply, tables, change)

    @handles
    async def _ask_to_close(self, reply: Reply, tap: CloseNight) -> Question:
        return ask_to_close_night(reply, self._night(reply, tap.event_id))


def ask_to_close_night(reply: Reply, night: NightSession) -> Question:
    channels = mentions(night.view.event.open_channels)
    text = reply.words(
        "ask-close-night" if channels else "ask-end-night", name=_bold_name(reply, night), channels=channels
    )
    return are_you_sure(text, reply.words("button-close-night"), partial(close_night, night))


async def close_night(night: NightSession, reply: Reply) -> str:
    await night.close(_logged(reply, night, closed=True))
    if night.view.is_over:
        return reply.words("done-end-night")
    paused = any(each.view.pause for each in night.tables.sessions())
    return lines(reply.words("done-close-night"), reply.words("hand-waits-for-resume") if paused else "")


def _bold_name(reply: Reply, event: EventSession) -> str:
    return bold(escape(event_name(reply.words, event.view)))


def _logged(reply: Reply, event: EventSession, name: str = "", /, **options: object) -> AdminAction:
    command = "host night" if isinstance(event, NightSession) else "tournament create"
    return admin_action(reply, command, name, channel=f"<#{event.place.channel_id}>", **options)
