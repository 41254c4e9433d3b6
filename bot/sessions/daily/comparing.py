"""Looking at a day's results. Every road to another's score or cards passes `results_for`."""

from collections.abc import Iterable

from bot.daily.days import DEALS, SEAT
from bot.daily.scoring import Score
from bot.daily.views import EXPERT_ID, Results
from bot.poker.redaction import seen_by
from bot.poker.refusal import Refusal
from bot.poker.view import FinishedHandView
from bot.sessions.daily.reasons import DailyReason
from bot.sessions.protocols import Store
from bot.sessions.reasons import ServerReason
from bot.storage import players
from bot.storage.daily import attempts, days, results
from bot.storage.daily.attempts import Key


async def results_for(registry: Store, guild_id: int, number: int, reader_id: int | None) -> Results:
    """A day's results, for a reader who has finished it, and for anyone once it is over."""
    db = registry.db.reports
    if (day := await days.find(db, guild_id, number)) is None:
        raise Refusal(DailyReason.NOT_KEPT)
    found = await results.of_day(db, guild_id, day, reader_id, registry.clock.now())
    if not (found.over or found.own):
        raise Refusal(DailyReason.NOT_FINISHED)
    return found


async def hands_in(
    registry: Store, guild_id: int, shown: Results, number: int, player_ids: Iterable[int]
) -> dict[int, FinishedHandView]:
    """One deal as each of these players saw it, of those who are in the results."""
    if not 0 <= number < DEALS:
        raise Refusal(DailyReason.NOT_KEPT)
    db, day, hands = registry.db.reports, shown.day.number, {}
    listed = {score.player_id for _, score in shown.ranking} | {shown.own and shown.own.player_id}
    for player_id in player_ids:
        if player_id == EXPERT_ID:
            hands[player_id] = (await days.deals_of(db, guild_id, day)).by_expert[number]
        elif player_id in listed and (saved := await attempts.find(db, Key(guild_id, day, player_id))):
            hands[player_id] = saved.attempt.hands[number]
    return {player_id: seen_by(record, SEAT) for player_id, record in hands.items()}


async def note_shared(registry: Store, guild_id: int, shown: Results) -> Score:
    """Notes that the reader shares their score and returns it, or refuses if they have done so already."""
    if shown.own is None:
        raise Refusal(DailyReason.NOT_KEPT)
    key = Key(guild_id, shown.day.number, shown.own.player_id)
    if (await players.by_id(registry.db.lookups, guild_id, [key.player_id]))[key.player_id].banned:
        raise Refusal(ServerReason.BANNED)
    if not await registry.db.transaction(lambda db: attempts.mark_shared(db, key, over=shown.over)):
        raise Refusal(DailyReason.ALREADY_SHARED)
    return shown.own
