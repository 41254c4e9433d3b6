"""The questions before a season closes, and the receipt after it."""

from collections.abc import Mapping

from bot.sessions.league.seasons import Closing
from bot.storage.league.leaderboard import Leaderboards
from bot.ui.screens.league.leaderboard import (
    leaders,
    season_title,
)
from bot.ui.text.markup import escape, lines
from bot.ui.text.times import zone_name
from bot.ui.text.words import Words


def _consequences(words: Words, closing: Closing, *, done: bool) -> str:
    reset, podium = closing.reset, closing.season.policy.podium_channel_id
    wallets = words("season-wallets-stay")
    if reset:
        changes = reset.changes.values()
        wallets = words(
            "season-wallets-were-reset" if done else "season-wallets-to-reset",
            grant=reset.grant,
            count=len(changes),
            taken=-sum(each for each in changes if each < 0),
            given=sum(each for each in changes if each > 0),
        )
    return lines(
        wallets,
        words("season-chips-in-play", amount=reset.taken_from_play)
        if reset and reset.taken_from_play
        else "",
        words("season-lost-entries") if reset and reset.lost_entries else "",
        words("season-tournaments-count", count=closing.tournaments) if closing.tournaments else "",
        words("season-podium", channel=f"<#{podium}>", tournaments=closing.tournaments) if podium else "",
    )


def season_question(
    words: Words, closing: Closing, leaderboards: Leaderboards, names: Mapping[int, str]
) -> str:
    return lines(
        words("ask-season", season=season_title(words, closing.season)),
        f"{_consequences(words, closing, done=False)}\n",
        leaders(words, leaderboards, names),
    )


def zone_question(
    words: Words, zone: str, closing: Closing, leaderboards: Leaderboards, names: Mapping[int, str]
) -> str:
    return lines(
        words("zone-ends-season", zone=escape(zone_name(zone))),
        season_question(words, closing, leaderboards, names),
    )


def season_receipt(words: Words, closing: Closing) -> str:
    number = closing.season.number
    return lines(
        words("done-season", season=number, next=number + 1), _consequences(words, closing, done=True)
    )
