"""Studying finished hands: stepping through one, its review, and the leaks in many."""

from bot.client import StudBot
from bot.sessions.limits import Activity
from bot.ui.interactions.custom_ids import Verb
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import refusal_for
from bot.ui.screens.message import Screen, screen
from bot.ui.screens.records.leaks import leaks_screen, working_screen
from bot.ui.screens.records.study import REVIEW_STEP, review_screen, step_screen
from bot.ui.text.refusals import refusal_text
from cogs.base import Cog


class Study(Cog):
    async def cog_load(self) -> None:
        self.bot.router.handlers |= {
            Verb.REVIEW: self._review_apart,
            Verb.STUDY: self._step,
            Verb.LEAKS: self._leaks,
        }

    async def _review_apart(self, reply: Reply, named: list[str]) -> None:
        """A message of its own, since the seat or the list that was tapped is still needed."""
        await reply.send(await self._review(reply, int(named[0]), int(named[1])))

    async def _review(self, reply: Reply, table_id: int, number: int) -> Screen:
        student = await self.student(reply)
        student.check_may_be_coached()
        with self.limited(reply, Activity.REVIEW):
            hand, retraced = await student.hand(table_id, number)
            return review_screen(reply.words, hand, retraced, await student.review(hand, retraced))

    async def _step(self, reply: Reply, named: list[str]) -> None:
        table_id, number, step = int(named[0]), int(named[1]), named[2]
        if step == REVIEW_STEP:
            await reply.show(await self._review(reply, table_id, number))
            return
        student = await self.student(reply)
        hand, retraced = await student.hand(table_id, number)
        await reply.show(
            step_screen(reply.words, hand, retraced, int(step), may_review=student.may_be_coached)
        )

    async def _leaks(self, reply: Reply, _named: list[str]) -> None:
        student = await self.student(reply)
        student.check_may_be_coached()
        with self.limited(reply, Activity.LEAKS):
            hands = await student.latest_hands()
            await reply.show(working_screen(reply.words, len(hands)))
            try:
                found = leaks_screen(reply.words, await student.leaks(hands))
            except Exception as error:  # or the screen would say for good that it is working
                found = screen(refusal_text(reply.words, refusal_for(reply, error)))
            await reply.show(found)


async def setup(bot: StudBot) -> None:
    await bot.add_cog(Study(bot))
