"""What an admin's options make of a server's policy. `administration.change_policy` saves it."""

from dataclasses import dataclass

from bot.poker.refusal import Refusal
from bot.sessions.league.seasons import month_of
from bot.sessions.reasons import ServerReason
from bot.storage.guilds import Policy
from bot.table.settings import given


@dataclass(frozen=True, slots=True)
class LeagueOptions:
    """The options of `/dealer league`. One that is None changes nothing."""

    count: int | None = None
    drop: int | None = None
    everywhere: bool | None = None
    best_events: int | None = None
    monthly: bool | None = None
    podium: int | None = None
    no_podium: bool | None = None
    reset_wallets: bool | None = None


def with_channel(policy: Policy, action: str, channel_id: int) -> Policy:
    """An empty list means anywhere, so the last channel cannot simply be taken off it."""
    others = tuple(each for each in policy.channel_ids if each != channel_id)
    if action == "disallow" and not others:
        raise Refusal(ServerReason.NO_CHANNEL_LEFT)
    return policy.with_channels({"allow": (*others, channel_id), "disallow": others, "anywhere": ()}[action])


def with_league(policy: Policy, chosen: LeagueOptions, now: float, set_up_in: int | None = None) -> Policy:
    """Set-up has no menu for the podium, so a league that it makes monthly gets one in the poker channel."""
    listed = {*(() if chosen.everywhere else policy.league_channel_ids), *filter(None, [chosen.count])}
    if chosen.drop and not listed - {chosen.drop}:
        raise Refusal(ServerReason.NOTHING_WOULD_COUNT)
    changes = given({"best_events": chosen.best_events, "reset_wallets": chosen.reset_wallets})
    changes["league_channel_ids"] = tuple(sorted(listed - {chosen.drop}))
    if chosen.monthly is not None:
        changes["season_month"] = (policy.season_month or month_of(policy, now)) if chosen.monthly else None
    if chosen.podium or chosen.no_podium:
        changes |= {"podium_channel_id": chosen.podium, "podium_follows": False}
    elif set_up_in and chosen.monthly and not (policy.season_month or policy.podium_channel_id):
        changes |= {"podium_channel_id": next(iter(policy.channel_ids), set_up_in), "podium_follows": True}
    return policy.model_copy(update=changes)
