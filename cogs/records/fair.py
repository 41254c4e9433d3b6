"""Seeing the next hand's seal, cutting its deck, and one's own luck."""

from contextlib import suppress

from bot.fair.hashing import fingerprint_of
from bot.fair.luck import MOST_HANDS, Luck, luck_of
from bot.poker.refusal import Refusal
from bot.sessions.limits import Activity
from bot.storage import players
from bot.storage.records import history
from bot.storage.records.history import PackedHands, SeenHand
from bot.table.reasons import TableReason
from bot.table.requests import CutDeck
from bot.table.seal_view import SealView
from bot.ui.controls.records import AskCut, CutForm, DownloadPracticeHand
from bot.ui.interactions.downloads import as_phh
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.interactions.slash import slash
from bot.ui.screens.message import Form, PlainMessage, Screen
from bot.ui.screens.records.fair import cut_form, fair_screen
from bot.ui.text.markup import bold, is_blank, one_line
from bot.ui.text.refusals import DiscordReason, refusal_text
from cogs.base import Cog


def _luck_in(hands: PackedHands) -> Luck:
    return luck_of(hand.view for hand in hands.unpacked())


class Fair(Cog):
    @slash("fair")
    async def fair(self, reply: Reply) -> Screen:
        return await self._screen(reply)

    async def _screen(self, reply: Reply, remark: str = "") -> Screen:
        player_id = await self.player_id(reply)
        # Luck first, so that the seal is as fresh as it can be when it is shown.
        luck = await self._luck(reply, player_id)
        seals = await self._seals(reply, player_id)
        names = await players.names(self.lookups, reply.guild_id, seals.cutters) if seals else {}
        return fair_screen(reply.words, seals, names, luck, remark)

    async def _seals(self, reply: Reply, player_id: int | None) -> SealView | None:
        """The seals of this channel's table, if it has one."""
        with suppress(Refusal):
            session = self.table(reply)
            await session.seal_next_deck()
            return session.seal_view(player_id)
        return None

    async def _luck(self, reply: Reply, player_id: int | None) -> Luck | None:
        """The reader's luck, or None past a limit, which must not keep anyone from cutting."""
        if player_id is None:
            return Luck()
        with suppress(Refusal), self.limited(reply, Activity.LUCK):
            hands = await history.played_by(
                self.reports, reply.guild_id, player_id, limit=MOST_HANDS, proofs=False
            )
            return await self.workers.when_spare(_luck_in, hands) if hands else Luck()
        return None

    @handles
    async def _cut(self, reply: Reply, tap: AskCut | CutForm) -> Form | Screen:
        """A cut that comes too late is answered with the seal and the cuts as they are now."""
        fingerprint = tap.fingerprint or fingerprint_of(tap.seal, ())
        session, player_id = await self.player(reply)
        try:
            if isinstance(tap, AskCut):
                session.check_cut(player_id, tap.seal, fingerprint)
                return cut_form(reply.words, tap.seal, fingerprint)
            text = one_line(tap.cut)
            await session.submit(CutDeck(player_id, tap.seal, "" if is_blank(text) else text, fingerprint))
        except Refusal as refusal:
            if refusal.reason not in (TableReason.CUT_TOO_LATE, TableReason.CUTS_CHANGED):
                raise
            reply.defer()
            return await self._screen(reply, bold(refusal_text(reply.words, refusal)))
        return await self._screen(reply, bold(reply.words("fair-you-cut")))

    @handles
    async def _download(self, reply: Reply, _: DownloadPracticeHand) -> None:
        past = self.table(reply).seal_view(await self.player_id(reply)).last_practice_hand
        if past is None:
            raise Refusal(DiscordReason.NO_PRACTICE_HAND)
        with self.limited(reply, Activity.DOWNLOAD):
            now, player_ids = self.registry.clock.now(), tuple(player.id for player in past.players)
            hand = SeenHand(past.number, int(now), player_ids, past.view, past.proof, past.voided)
            names = {player.id: player.name for player in past.players if player.level}
            names = await players.names(self.lookups, reply.guild_id, hand.named_ids) | names
            file = (f"practice-{past.number}.phhs", as_phh(reply.words, hand, names, 1).encode())
            await reply.send(
                PlainMessage(reply.words("fair-download", number=str(past.number)), files=(file,))
            )
