"""The daily deal's results: the ranking, each deal, a player's hand again, and sharing."""

from bot.daily.days import SEAT
from bot.daily.views import EXPERT_ID, Results
from bot.poker.refusal import Refusal
from bot.poker.retracing import Retraced, retrace
from bot.sessions.daily import comparing
from bot.sessions.daily.reasons import DailyReason
from bot.sessions.limits import Activity
from bot.sessions.studying import StudyReason
from bot.storage.records.own_hands import OwnHand
from bot.ui.controls.daily import (
    ChooseDailyDeal,
    CompareDailyDeal,
    ReviewDaily,
    ShareDaily,
    ShowDailyResults,
    StepThroughDaily,
)
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.screens.daily.comparing import compared, deal_screen, to_study
from bot.ui.screens.daily.results import results_screen, shared_line
from bot.ui.screens.message import PlainMessage, Screen
from bot.ui.screens.records.study import Frame, review_screen, step_screen
from cogs.base import Cog


class DailyResults(Cog):
    async def _results(self, reply: Reply, day: int) -> Results:
        return await comparing.results_for(self.registry, reply.guild_id, day, await self.player_id(reply))

    @handles
    async def _show(self, reply: Reply, tap: ShowDailyResults) -> Screen:
        return results_screen(reply.words, await self._results(reply, tap.day))

    @handles
    async def _choose_deal(self, reply: Reply, menu: ChooseDailyDeal) -> Screen:
        return await self._compare(reply, CompareDailyDeal(menu.day, next(iter(menu.picked), 0)))

    @handles
    async def _compare(self, reply: Reply, tap: CompareDailyDeal) -> Screen:
        shown, chosen = await self._results(reply, tap.day), next(iter(tap.picked), tap.player_id)
        offered = (score.player_id for score in compared(shown))
        hands = await comparing.hands_in(self.registry, reply.guild_id, shown, tap.number, offered)
        may_review = (await self.student(reply)).may_be_coached
        return deal_screen(reply.words, shown, tap.number, hands, chosen, may_review=may_review)

    @handles
    async def _step(self, reply: Reply, tap: StepThroughDaily) -> Screen:
        hand, retraced, frame = await self._studied(reply, tap)
        may_review = tap.player_id != EXPERT_ID and (await self.student(reply)).may_be_coached
        return step_screen(reply.words, hand, retraced, tap.step, may_review=may_review, frame=frame)

    @handles
    async def _review(self, reply: Reply, tap: ReviewDaily) -> Screen:
        student = await self.student(reply)
        student.check_may_be_coached()
        hand, retraced, frame = await self._studied(reply, tap)
        with self.limited(reply, Activity.REVIEW):
            return review_screen(reply.words, hand, retraced, await student.review(hand, retraced), frame)

    async def _studied(
        self, reply: Reply, tap: StepThroughDaily | ReviewDaily
    ) -> tuple[OwnHand, Retraced, Frame]:
        shown = await self._results(reply, tap.day)
        hands = await comparing.hands_in(self.registry, reply.guild_id, shown, tap.number, [tap.player_id])
        if not hands:
            raise Refusal(DailyReason.NOT_KEPT)
        hand, frame = to_study(reply.words, shown, tap.number, tap.player_id, hands[tap.player_id])
        if (retraced := retrace(hand.view, SEAT)) is None:
            raise Refusal(StudyReason.OTHER_RULES, number=str(tap.number + 1))
        return hand, retraced, frame

    @handles
    async def _share(self, reply: Reply, tap: ShareDaily) -> PlainMessage:
        shown, words = await self._results(reply, tap.day), await self.public_words(reply)
        with self.limited(reply, Activity.PUBLIC_POST):
            own = await comparing.note_shared(self.registry, reply.guild_id, shown)
        reply.make_public()
        return shared_line(words, shown, own)
