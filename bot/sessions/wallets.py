"""Chips entering and leaving a server: grants, top-ups, admins' adjustments and a season's reset."""

from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.poker.refusal import Refusal
from bot.sessions.protocols import Events
from bot.sessions.reasons import ServerReason
from bot.storage import admin_log, events, guilds, ledger, players, replaced_entries
from bot.storage.admin_log import AdminAction
from bot.storage.connection import Connection
from bot.storage.dry_run import dry_run
from bot.storage.ledger import Balances
from bot.storage.players import DiscordUser, Member
from bot.storage.replaced_entries import Replaced
from bot.table.accounts import MAX_CHIPS, MINT, Purpose, Transfer, check_range, wallet_of
from bot.table.reasons import TableReason
from bot.tournament.views import TournamentView

TOP_UP_EVERY = 24 * 3600
_CLOCK_SLACK = 5


class Adjustment(StrEnum):
    GIVE = "give"
    TAKE = "take"
    SET = "set"


@dataclass(frozen=True, slots=True)
class Adjusted:
    name: str
    before: int
    after: int


@dataclass(frozen=True, slots=True)
class Reset:
    grant: int
    changes: dict[int, int]  # by player
    entries: dict[tuple[int, int], Replaced]  # by open tournament and player
    stack_cuts: dict[int, int]  # by player: what they have at tables above the grant
    lost_entries: bool = False  # it makes good some that are already lost

    @property
    def taken_from_play(self) -> int:
        return sum(self.stack_cuts.values()) + sum(each.excess for each in self.entries.values())


def _minted(player_id: int, by: int, purpose: Purpose) -> Transfer:
    wallet = wallet_of(player_id)
    return Transfer(MINT, wallet, by, purpose) if by > 0 else Transfer(wallet, MINT, -by, purpose)


async def change_wallet(
    db: Connection, member: Member, key: str, by: int, purpose: Purpose, now: float
) -> None:
    transfer = _minted(member.player_id, by, purpose)
    await ledger.post(
        db, member.guild_id, f"{purpose}:{member.player_id}:{key}", [transfer] if by else [], now
    )


async def grant_once(db: Connection, member: Member, now: float) -> None:
    if not member.granted:
        grant = (await guilds.policy(db, member.guild_id)).starting_grant
        await change_wallet(db, member, "once", grant, Purpose.GRANT, now)
        await players.update(db, member, granted=True)


async def _open_wallet(db: Connection, discord_user: DiscordUser, now: float) -> tuple[Member, Balances]:
    member = await players.enrol(db, discord_user)
    await grant_once(db, member, now)
    return member, await ledger.balances(db, member.guild_id, member.player_id)


def _with_buy_ins(registry: Events, member: Member, held: Balances) -> Balances:
    """A player's holdings with their buy-ins.

    Those count, so that nobody parks a wallet in a tournament to earn a top-up.
    """
    views = (event.view for event in registry.events_in(member.guild_id))
    staked = sum(view.staked_by(member.player_id) for view in views if isinstance(view, TournamentView))
    return replace(held, at_tables=held.at_tables + staked)


async def balance(registry: Events, discord_user: DiscordUser) -> Balances:
    now = registry.clock.now()
    member, held = await registry.db.transaction(lambda db: _open_wallet(db, discord_user, now))
    return _with_buy_ins(registry, member, held)


async def top_up(registry: Events, discord_user: DiscordUser) -> int:
    """Lifts wallet and stacks together to the server's floor. Returns the chips added."""
    now = registry.clock.now()

    async def lift(db: Connection) -> int:
        member, held = await _open_wallet(db, discord_user, now)
        held, floor = _with_buy_ins(registry, member, held), (await guilds.policy(db, member.guild_id)).top_up
        if refusal := _why_no_top_up(member, held, floor, now):
            raise refusal
        await change_wallet(db, member, str(int(now)), floor - held.total, Purpose.TOP_UP, now)
        await players.update(db, member, topped_up_at=int(now))
        return floor - held.total

    async with registry.guild_lock(discord_user.guild_id):
        return await registry.db.transaction(lift)


def _why_no_top_up(member: Member, held: Balances, floor: int, now: float) -> Refusal | None:
    if member.banned:
        return Refusal(ServerReason.BANNED)
    if not floor:
        return Refusal(ServerReason.NO_TOP_UPS)
    if held.total >= floor:
        return Refusal(ServerReason.NOT_BROKE, total=held.total, floor=floor)
    # One that lies in the future was made while the machine's clock was wrong.
    if member.topped_up_at is not None and -_CLOCK_SLACK <= now - member.topped_up_at < TOP_UP_EVERY:
        return Refusal(ServerReason.TOPPED_UP, when=f"<t:{member.topped_up_at + TOP_UP_EVERY}:R>")
    return None


@asynccontextmanager
async def advising_if_short(registry: Events, guild_id: int, player_id: int) -> AsyncIterator[None]:
    """Adds to the refusal of a short wallet the step that would get this player enough chips."""
    try:
        yield
    except Refusal as refusal:
        if refusal.reason is TableReason.WALLET_SHORT:
            refusal.fields |= await _way_to_chips(registry, guild_id, player_id, int(refusal.fields["least"]))
        raise


async def _way_to_chips(registry: Events, guild_id: int, player_id: int, least: int) -> dict[str, str]:
    db = registry.db.lookups
    member = (await players.by_id(db, guild_id, [player_id]))[player_id]
    held, floor = await ledger.balances(db, guild_id, player_id), (await guilds.policy(db, guild_id)).top_up
    held = _with_buy_ins(registry, member, held)
    refusal = _why_no_top_up(member, held, floor, registry.clock.now())
    if held.wallet >= least:
        return {"step": "less", "when": ""}
    if floor - held.at_tables >= least and (refusal is None or refusal.reason is ServerReason.TOPPED_UP):
        return (
            {"step": "later", "when": str(refusal.fields["when"])}
            if refusal
            else {"step": "topup", "when": ""}
        )
    return {"step": "admin", "when": ""}


async def plan_reset(db: Connection, guild_id: int, grant: int) -> Reset:
    """What a reset of the wallets would do.

    The grant covers a player's entries, then their stacks, then their wallet. The rest is taken.

    Entries are read from the database, since memory may not know yet of a refund in the same commit.
    """
    staked: Counter[int] = Counter()
    entries, any_lost = {}, False
    for tournament in await events.open_tournaments(db, guild_id):
        for entrant in tournament.entrants:
            player_id, buy_in = entrant.player.id, tournament.terms.buy_in
            live = buy_in if tournament.is_in(player_id) else 0
            covered, lost = min(live, grant - staked[player_id]), entrant.entries - bool(live)
            staked[player_id] += covered
            any_lost = any_lost or lost * buy_in > 0
            if unrefunded := entrant.entries * buy_in - covered:
                excess = live - covered + lost * max(buy_in - grant, 0)
                entries[tournament.id, player_id] = Replaced(unrefunded, excess)
    changes, cuts = {}, {}
    for player_id, held in (await ledger.of_every_wallet(db, guild_id)).items():
        left = grant - staked[player_id] - held.at_tables
        if left < 0:
            cuts[player_id] = -left
        if by := max(left, 0) - held.wallet:
            changes[player_id] = by
    return Reset(grant, changes, entries, cuts, any_lost)


async def reset(db: Connection, guild_id: int, plan: Reset, season: int, now: float) -> None:
    """Resets the wallets for a new season.

    It needs the server's lock, and a plan from the same transaction, which must also cut the stacks.
    """
    transfers = [_minted(player_id, by, Purpose.NEW_SEASON) for player_id, by in plan.changes.items()]
    await ledger.post(db, guild_id, f"{Purpose.NEW_SEASON}:all:{season}", transfers, now)
    await replaced_entries.note(db, guild_id, plan.entries)


def check_adjustment(how: Adjustment, amount: int) -> None:
    check_range("amount", amount, 0 if how is Adjustment.SET else 1)


async def adjust(
    registry: Events,
    admin_action: AdminAction,
    targets: Sequence[DiscordUser],
    how: Adjustment,
    amount: int,
    *,
    key: int,
    trial: bool = False,
) -> list[Adjusted]:
    """Gives, takes or sets the chips of all of the targets, or of none. A `trial` changes nothing."""
    check_adjustment(how, amount)
    now = registry.clock.now()

    async def adjust_one(db: Connection, target: DiscordUser) -> Adjusted:
        member, held = await _open_wallet(db, target, now)
        if await ledger.is_posted(db, member.guild_id, f"{Purpose.ADJUSTMENT}:{member.player_id}:{key}"):
            raise Refusal(ServerReason.ALREADY_DONE)
        by = {Adjustment.GIVE: amount, Adjustment.TAKE: -amount, Adjustment.SET: amount - held.wallet}[how]
        if held.wallet + by < 0:
            raise Refusal(ServerReason.TOO_POOR, name=member.name, wallet=held.wallet)
        if by > 0 and held.total + by > MAX_CHIPS:
            raise Refusal(ServerReason.TOO_RICH, name=member.name, total=held.total, most=MAX_CHIPS)
        await change_wallet(db, member, str(key), by, Purpose.ADJUSTMENT, now)
        if by:
            await admin_log.write(db, admin_action, now, member.player_id)
        return Adjusted(member.name, held.wallet, held.wallet + by)

    async def adjust_all(db: Connection) -> list[Adjusted]:
        return [await adjust_one(db, target) for target in targets]

    if trial:
        return await dry_run(registry.db, adjust_all)
    # Under the server's lock, so that no buy-in spends a wallet that it read before this change.
    async with registry.guild_lock(admin_action.actor.guild_id):
        return await registry.db.transaction(adjust_all)
