"""Seeing the next hand's seal, cutting its deck, and one's own luck."""

from contextlib import suppress

import discord

from bot.client import StudBot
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
from bot.table.sealing import CUT_LENGTH
from bot.ui.interactions.custom_ids import Verb, custom_id
from bot.ui.interactions.downloads import as_phh
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import reply_to
from bot.ui.interactions.slash import slash
from bot.ui.screens.message import Box, Form, PlainMessage
from bot.ui.screens.records.fair import fair_screen
from bot.ui.text.markup import bold, is_blank, one_line
from bot.ui.text.refusals import DiscordReason, refusal_text
from cogs.base import Cog


def _luck_in(hands: PackedHands) -> Luck:
    return luck_of(hand.view for hand in hands.unpacked())


def _seen(seal: str, fingerprint: str = "") -> tuple[str, str]:
    """A button that names no fingerprint vouches for no cut."""
    return seal, fingerprint or fingerprint_of(seal, ())


class Fair(Cog):
    async def cog_load(self) -> None:
        self.bot.router.handlers |= {
            Verb.ASK_CUT: lambda reply, named: self._ask_cut(reply, *_seen(*named)),
            Verb.CUT: lambda reply, named: self._cut(reply, *_seen(*named)),
            Verb.PRACTICE_PROOF: lambda reply, _: self._download_practice_hand(reply),
        }

    @slash("fair")
    async def fair(self, interaction: discord.Interaction) -> None:
        await self._show(reply_to(interaction))

    async def _show(self, reply: Reply, remark: str = "") -> None:
        player_id = await self.player_id(reply)
        # Luck first, so that the seal is as fresh as it can be when it is shown.
        luck = await self._luck(reply, player_id)
        seals = await self._seals(reply, player_id)
        names = await players.names(self.db.lookups, reply.guild_id, seals.cutters) if seals else {}
        await reply.show(fair_screen(reply.words, seals, names, luck, remark))

    async def _seals(self, reply: Reply, player_id: int | None) -> SealView | None:
        """None where no table is open."""
        with suppress(Refusal):
            session = self.registry.at(reply.channel_id)
            await session.seal_next_deck()
            return session.seal_view(player_id)
        return None

    async def _luck(self, reply: Reply, player_id: int | None) -> Luck | None:
        """None past a limit, which must not keep anyone from cutting."""
        if player_id is None:
            return Luck()
        with suppress(Refusal), self.limited(reply, Activity.LUCK):
            hands = await history.played_by(
                self.db.reports, reply.guild_id, player_id, limit=MOST_HANDS, proofs=False
            )
            return await self.workers.when_spare(_luck_in, hands) if hands else Luck()
        return None

    async def _ask_cut(self, reply: Reply, seal: str, fingerprint: str) -> None:
        words = reply.words
        try:
            session, player_id = await self.player(reply)
            session.check_cut(player_id, seal, fingerprint)
        except Refusal as refusal:
            await self._refuse(reply, refusal)
            return
        box = Box("cut", words("fair-form-label", most=CUT_LENGTH), words("fair-form-example"), CUT_LENGTH)
        await reply.open_form(Form(custom_id(Verb.CUT, seal, fingerprint), words("fair-form-title"), (box,)))

    async def _cut(self, reply: Reply, seal: str, fingerprint: str) -> None:
        text = one_line(reply.typed["cut"])
        try:
            session, player_id = await self.player(reply)
            await session.submit(CutDeck(player_id, seal, "" if is_blank(text) else text, fingerprint))
        except Refusal as refusal:
            await self._refuse(reply, refusal)
        else:
            await self._show(reply, bold(reply.words("fair-you-cut")))

    async def _refuse(self, reply: Reply, refusal: Refusal) -> None:
        """A cut that came too late is answered with the seal and the cuts as they are now."""
        if refusal.reason not in (TableReason.CUT_TOO_LATE, TableReason.CUTS_CHANGED):
            raise refusal
        reply.defer()
        await self._show(reply, bold(refusal_text(reply.words, refusal)))

    async def _download_practice_hand(self, reply: Reply) -> None:
        past = self.registry.at(reply.channel_id).seal_view(await self.player_id(reply)).last_practice_hand
        if past is None:
            raise Refusal(DiscordReason.NO_PRACTICE_HAND)
        with self.limited(reply, Activity.DOWNLOAD):
            now, player_ids = self.registry.services.clock.now(), tuple(player.id for player in past.players)
            hand = SeenHand(past.number, int(now), player_ids, past.view, past.proof, past.voided)
            names = {player.id: player.name for player in past.players if player.level}
            names = await players.names(self.db.lookups, reply.guild_id, hand.named_ids) | names
            file = (f"practice-{past.number}.phhs", as_phh(reply.words, hand, names, 1).encode())
            await reply.send(
                PlainMessage(reply.words("fair-download", number=str(past.number)), files=(file,))
            )


async def setup(bot: StudBot) -> None:
    await bot.add_cog(Fair(bot))
