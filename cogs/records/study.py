"""Studying finished hands: stepping through one, its review, and the leaks in many."""

from bot.sessions.limits import Activity
from bot.ui.controls.records import FindLeaks, ReviewHand, StepThrough, StepToReview
from bot.ui.interactions.errors import error_text
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.screens.message import Screen, screen
from bot.ui.screens.records.leaks import leaks_screen, working_screen
from bot.ui.screens.records.study import review_screen, step_screen
from cogs.base import Cog


class Study(Cog):
    @handles
    async def _review(self, reply: Reply, tap: ReviewHand | StepToReview) -> Screen:
        student = await self.student(reply)
        student.check_may_be_coached()
        with self.limited(reply, Activity.REVIEW):
            hand, retraced = await student.hand(tap.table_id, tap.number)
            return review_screen(reply.words, hand, retraced, await student.review(hand, retraced))

    @handles
    async def _step(self, reply: Reply, tap: StepThrough) -> Screen:
        student = await self.student(reply)
        hand, retraced = await student.hand(tap.table_id, tap.number)
        return step_screen(reply.words, hand, retraced, tap.step, may_review=student.may_be_coached)

    @handles
    async def _leaks(self, reply: Reply, _: FindLeaks) -> Screen:
        student = await self.student(reply)
        student.check_may_be_coached()
        with self.limited(reply, Activity.LEAKS):
            hands = await student.latest_hands()
            await reply.show(working_screen(reply.words, len(hands)))
            try:
                return leaks_screen(reply.words, await student.leaks(hands))
            except Exception as error:  # or the screen would say for good that it is working
                return screen(error_text(reply, error))
