"""`/dealer log`: what admins and hosts changed, and what the bot changed by itself."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from bot.poker.games import Game
from bot.storage.admin_log import THE_BOT, Entry, GameChange, Note
from bot.storage.league.strikes import Target
from bot.ui.controls.admin import TurnLog
from bot.ui.screens.message import Screen, screen
from bot.ui.screens.paging import page_buttons
from bot.ui.text.game_words import aim_of, rule_of
from bot.ui.text.markup import bold, dotted, escape, heading, lines, safe_name, small
from bot.ui.text.words import Words

ENTRIES_A_PAGE = 6


def _bots_note(words: Words, entry: Entry) -> str:
    about = {name: int(value) for name, value in (each.split(":") for each in entry.details.split())}
    channel = f"<#{about['channel']}>" if about.get("channel") else ""
    match Note(entry.command):
        case Note.SEASON_CLOSED:
            reset = words("season-wallets-reset", grant=about["grant"]) if "grant" in about else ""
            told = lines(words("log-season-closed", season=about["season"]), reset)
        case Note.PODIUM_REFUSED:
            told = words("log-podium-refused", season=about["season"], channel=channel)
        case Note.POKER_CHANNEL_DELETED:
            told = words("log-poker-channel-deleted", left=about["left"])
        case Note.LEAGUE_CHANNEL_DELETED:
            told = words("log-league-channel-deleted", left=about["left"])
        case Note.PODIUM_CHANNEL_DELETED:
            told = words("log-podium-moved", channel=channel) if channel else words("log-podium-homeless")
        case Note.HOST_ROLE_DELETED:
            told = words("log-host-role-deleted")
        case Note.PING_ROLE_DELETED:
            told = words("log-ping-role-deleted", channel=channel)
        case Note.NAME_REMOVED:
            told = words("log-name-removed", count=about["texts"])
    return told


def _option(words: Words, option: str, struck: Target | None) -> str:
    """An option as it was typed, but with a made game's rule, or what was struck, in place of its code."""
    name, _, value = option.partition(":")
    with suppress(ValueError):
        if name == "game" and Game(value).is_made:
            return f"{name}:({aim_of(words, Game(value))})"
    if struck is None or name not in ("event", "table"):
        return option.replace("_", "\\_")
    title = escape(struck.name) or words("strike-table" if name == "table" else "tournament")
    where = (f"<#{struck.channel_id}>", f"<t:{struck.played_at}:d>") if struck.channel_id else ()
    return f"{name}:{dotted(bold(title), *where)}"


def log_page(
    words: Words,
    entries: Sequence[Entry],
    names: Mapping[int, str],
    struck: Mapping[Entry, Target],
    page: int,
) -> Screen:
    """A page of the admin log. `entries` holds one more than a page if there is another page."""

    def told(entry: Entry) -> str:
        if entry.actor_id == THE_BOT:
            return lines(small(f"<t:{entry.made_at}:f>"), _bots_note(words, entry))
        target = f"→ {bold(safe_name(words, names[entry.target_id]))}" if entry.target_id else ""
        options = (_option(words, each, struck.get(entry)) for each in entry.details.split())
        admin_action = " ".join(filter(None, (f"`/{entry.command}`", *options, target)))
        if entry.command in tuple(GameChange):
            admin_action = words(f"log-{entry.command}", rule=rule_of(words, Game(entry.details)))
        who = dotted(f"<t:{entry.made_at}:f>", safe_name(words, names[entry.actor_id]))
        return lines(small(who), admin_action, f"> {escape(entry.reason)}" if entry.reason else "")

    shown = entries[:ENTRIES_A_PAGE]
    return screen(
        heading(words("log-title")),
        lines(*map(told, shown)) or words("log-empty"),
        page_buttons(words, page, more=len(entries) > len(shown), turn_to=lambda to: TurnLog(to)),
    )
