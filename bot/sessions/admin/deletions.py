"""Taking deleted channels and roles out of a server's settings and events."""

from collections.abc import Set
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.event.requests import SetRole
from bot.poker.refusal import Refusal
from bot.sessions.protocols import Events
from bot.storage import admin_log, guilds, settings
from bot.storage.admin_log import Note
from bot.storage.connection import Connection
from bot.storage.guilds import Policy


@dataclass(frozen=True, slots=True)
class Named:
    """The channels and roles that a server's settings and events name."""

    channel_ids: set[int]
    role_ids: set[int]


async def named_in(registry: Events, guild_id: int) -> Named:
    db = registry.db.lookups
    policy, saved = await guilds.policy(db, guild_id), await settings.load(db, guild_id)
    channels = (
        *policy.channel_ids,
        *policy.league_channel_ids,
        policy.podium_channel_id,
        *(place.channel_id for place in saved.scopes),
    )
    roles = (policy.host_role_id, *(each.view.event.terms.role_id for each in registry.events_in(guild_id)))
    return Named(set(filter(None, channels)), set(filter(None, roles)))


def _without(policy: Policy, deleted: Set[int]) -> tuple[Policy, list[tuple[Note, dict[str, int]]]]:
    """The policy without these channels and roles, and what the log should say of that."""
    before, notes = policy, list[tuple[Note, dict[str, int]]]()
    if policy.podium_channel_id in deleted:
        policy = policy.model_copy(update={"podium_channel_id": None, "podium_follows": True})
    policy = policy.with_channels(tuple(each for each in policy.channel_ids if each not in deleted))
    if policy.channel_ids != before.channel_ids:
        notes.append((Note.POKER_CHANNEL_DELETED, {"left": len(policy.channel_ids)}))
    if before.podium_channel_id in deleted:
        notes.append((Note.PODIUM_CHANNEL_DELETED, {"channel": policy.podium_channel_id or 0}))
    if gone := sorted(deleted & set(policy.league_channel_ids)):
        left = tuple(each for each in policy.league_channel_ids if each not in deleted)
        league = {"league_channel_ids": left, "deleted_league_ids": (*policy.deleted_league_ids, *gone)}
        policy = policy.model_copy(update=league)
        notes.append((Note.LEAGUE_CHANNEL_DELETED, {"left": len(left)}))
    if policy.host_role_id in deleted:
        policy = policy.model_copy(update={"host_role_id": None})
        notes.append((Note.HOST_ROLE_DELETED, {}))
    return policy, notes


async def drop(registry: Events, guild_id: int, deleted: Set[int]) -> None:
    """Takes deleted channels and roles out of a server's settings and events.

    Nothing is recounted, so every result counts as it did. `deleted` holds channels and roles.
    """
    now = registry.clock.now()

    async def save(db: Connection) -> None:
        policy, notes = _without(await guilds.policy(db, guild_id), deleted)
        if notes:
            await guilds.save_policy(db, guild_id, policy)
        for what, about in notes:
            await admin_log.note(db, guild_id, what, now, **about)
        await settings.delete(db, guild_id, deleted)

    await registry.db.transaction(save)
    for event in registry.events_in(guild_id):
        if event.view.event.terms.role_id in deleted:
            log = partial(_note_ping_role, guild_id=guild_id, channel_id=event.place.channel_id, now=now)
            with suppress(Refusal):  # it is over
                await event.submit(SetRole(None), also=log)


async def _note_ping_role(db: Connection, guild_id: int, channel_id: int, now: float) -> None:
    await admin_log.note(db, guild_id, Note.PING_ROLE_DELETED, now, channel=channel_id)
