"""`/history`: a player's hands, and telling, sharing or downloading one."""

from bot.poker.refusal import Refusal
from bot.sessions.limits import Activity
from bot.sessions.reasons import ServerReason
from bot.storage import admin_log, guilds, players
from bot.storage.records import history, own_hands, venues
from bot.storage.records.history import SeenHand
from bot.ui.controls.records import DownloadHands, ListHands, ShareHand, TellHand
from bot.ui.interactions.downloads import HANDS_IN_A_DOWNLOAD, as_phh, hands_file
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.interactions.slash import Number, slash
from bot.ui.interactions.visibility import reader_of
from bot.ui.screens.message import PlainMessage, Screen
from bot.ui.screens.records.history import HANDS_A_PAGE, one_hand, recent_hands, shared_hand
from bot.ui.screens.records.proof import voided_hand
from bot.ui.text.markup import lines, small
from bot.ui.text.refusals import DiscordReason, refusal_text
from cogs.base import Cog


class History(Cog):
    @slash("history", defer=False)
    async def show(self, reply: Reply, hand: Number | None = None) -> Screen:
        return await (
            self._list(reply, ListHands(0)) if hand is None else self._tell(reply, TellHand(hand, 0))
        )

    @handles
    async def _list(self, reply: Reply, tap: ListHands) -> Screen:
        whose, page = (self.reports, reply.guild_id, await self.player_id(reply) or 0), tap.page
        results = await history.results_of(*whose, limit=HANDS_A_PAGE + 1, skip=page * HANDS_A_PAGE)
        above = results[-1].number if len(results) > HANDS_A_PAGE else 0
        voided = await history.voided_of(
            *whose, above=above, up_to=results[0].number if results and page else None
        )
        practice = [] if page else await own_hands.at_practice(*whose)
        if not (results or voided or practice):
            raise await self._no_hands_yet(reply)
        return recent_hands(reply.words, results, page, voided, practice)

    @handles
    async def _tell(self, reply: Reply, tap: TellHand) -> Screen:
        hand = await self._hand(reply, tap.number)
        names = await players.names(self.reports, reply.guild_id, hand.named_ids)
        if hand.voided:
            why = refusal_text(reply.words, await self._why_no_hand(reply.guild_id, tap.number))
            return voided_hand(reply.words, why, hand, names)
        return one_hand(
            reply.words, hand, names, tap.page, may_review=(await self.student(reply)).may_be_coached
        )

    @handles
    async def _share(self, reply: Reply, tap: ShareHand) -> None:
        if (hand := await history.find(self.reports, reply.guild_id, tap.number, None)) is None:
            raise await self._why_no_hand(reply.guild_id, tap.number)
        await self._check_visible(reply, hand, to_post=True)
        names = await players.names(self.reports, reply.guild_id, hand.player_ids)
        sharer = await self.person(reply, reply.interaction.user)
        with self.limited(reply, Activity.PUBLIC_POST):
            reply.make_public()
            for page in shared_hand(await self.public_words(reply), hand, names, sharer.name):
                await reply.send(page)

    @handles
    async def _download(self, reply: Reply, tap: DownloadHands) -> None:
        db, guild_id, player_id, words = (
            self.reports,
            reply.guild_id,
            await self.player_id(reply),
            reply.words,
        )
        with self.limited(reply, Activity.DOWNLOAD):
            if tap.number:
                hand = await self._hand(reply, tap.number)
                names = await players.names(db, guild_id, hand.named_ids)
                count, damaged, content = 1, 0, as_phh(words, hand, names, 1).encode()
            elif chosen := await history.played_by(db, guild_id, player_id or 0, limit=HANDS_IN_A_DOWNLOAD):
                count, content = await hands_file(db, self.workers, guild_id, words, chosen)
                damaged = len(chosen) - count
            else:
                raise await self._no_hands_yet(reply)
            text = lines(
                words("history-download", count=count, most=HANDS_IN_A_DOWNLOAD),
                words("history-damaged", count=damaged) if damaged else "",
                small(words("fair-how-to-verify")),
            )
            name = f"hand-{tap.number}.phhs" if tap.number else "hands.phhs"
            await reply.send(PlainMessage(text, files=((name, content),)))

    async def _hand(self, reply: Reply, number: int) -> SeenHand:
        asked = (self.reports, reply.guild_id, number, await self.player_id(reply))
        if hand := await history.find(*asked) or await history.find_voided(*asked):
            await self._check_visible(reply, hand)
            return hand
        raise await self._why_no_hand(reply.guild_id, number)

    async def _check_visible(self, reply: Reply, hand: SeenHand, *, to_post: bool = False) -> None:
        reader = await reader_of(self.reports, reply.interaction)
        venue_id = await venues.of_hand(self.reports, reply.guild_id, hand.number, hand.player_ids[0])
        if not reader.may_see(venue_id, hand.player_ids):
            raise Refusal(ServerReason.HAND_OUT_OF_SIGHT, number=str(hand.number))
        if to_post and reader.is_private(venue_id) and venue_id != reply.channel_id:
            raise Refusal(ServerReason.PRIVATE_HAND, channel=f"<#{venue_id}>")

    async def _why_no_hand(self, guild_id: int, number: int) -> Refusal:
        if voiding := await admin_log.voiding_of(self.reports, guild_id, number):
            name = (await players.names(self.reports, guild_id, [voiding.actor_id]))[voiding.actor_id]
            return Refusal(
                DiscordReason.VOIDED_HAND, number=str(number), name=name, when=f"<t:{voiding.made_at}:f>"
            )
        views = (session.view for session in self.registry.sessions(guild_id))
        running = any(
            it.running and it.hand_number == number and not it.format.traits.practice for it in views
        )
        was_dealt = number <= await guilds.last_hand(self.reports, guild_id)
        reason = DiscordReason.UNFINISHED_HAND if was_dealt and not running else DiscordReason.NO_SUCH_HAND
        return Refusal(reason, number=str(number))

    async def _no_hands_yet(self, reply: Reply) -> Refusal:
        return Refusal(
            DiscordReason.NO_HANDS_YET, name=(await self.person(reply, reply.interaction.user)).name
        )
