"""Strikes: the question before one, its receipt, and the list."""

from collections.abc import Mapping, Sequence

from bot.sessions.league.striking import Striking
from bot.storage.league.leaderboard import Leaderboards
from bot.storage.league.strikes import Listed, Strike, Struck, Target
from bot.ui.controls.league import ListStrikes, UndoStrike
from bot.ui.screens.league.leaderboard import leaders_compared, season_title
from bot.ui.screens.message import Block, Button, Screen, screen
from bot.ui.screens.paging import page_buttons
from bot.ui.text.markup import bold, dotted, escape, heading, lines, safe_name, small
from bot.ui.text.words import Words

STRIKES_A_PAGE, _NAMES_SHOWN = 4, 6


def _described(words: Words, strike: Strike, target: Target, names: Mapping[int, str]) -> str:
    shown = [safe_name(words, names[each]) for each in target.player_ids[:_NAMES_SHOWN]]
    more = len(target.player_ids) - len(shown)
    people = " ".join(filter(None, (", ".join(shown), words("and-more", count=more) if more else "")))
    if strike.kind.is_a_player:
        return dotted(bold(people), words("strike-banned") if strike.kind is Struck.BANNED else "")
    title = escape(target.name) or words("strike-table" if strike.kind is Struck.TABLE else "tournament")
    if not target.player_ids:
        return dotted(bold(title), words("strike-hidden" if target.hidden else "strike-still-playing"))
    return dotted(bold(title), f"<#{target.channel_id}>", f"<t:{target.played_at}:d>", people)


def _about(words: Words, done: Striking, names: Mapping[int, str]) -> str:
    others = words.listed(map(str, done.other_seasons))
    key = "strike-elsewhere-struck" if done.undone else "strike-elsewhere-counts"
    return lines(
        _described(words, done.strike, done.target, names), words(key, seasons=others) if others else ""
    )


def strike_question(
    words: Words, done: Striking, before: Leaderboards, after: Leaderboards, names: Mapping[int, str]
) -> str:
    return lines(
        words("ask-unstrike" if done.undone else "ask-strike", season=season_title(words, done.season)),
        _about(words, done, names),
        leaders_compared(words, before, after, names),
    )


def strike_receipt(words: Words, done: Striking, names: Mapping[int, str]) -> str:
    return lines(
        words("done-unstrike" if done.undone else "done-strike", season=season_title(words, done.season)),
        _about(words, done, names),
        "" if done.undone else small(words("strike-way-back")),
    )


def undo_button(words: Words, strike: Strike) -> Button:
    return Button(words("button-undo"), UndoStrike(strike.kind, strike.target_id, strike.season))


def strikes_button(words: Words) -> Button:
    return Button(words("button-strikes"), ListStrikes(0))


def strikes_screen(words: Words, listed: Sequence[Listed], names: Mapping[int, str], page: int) -> Screen:
    """A page of strikes. `listed` holds one more than a page if there is another page."""
    blocks: list[Block] = []
    for each in listed[:STRIKES_A_PAGE]:
        by = (f"<t:{each.made_at}:f>", safe_name(words, names[each.actor_id])) if each.actor_id else ()
        told = lines(
            small(dotted(words("leaderboard-season", season=each.strike.season), *by)),
            _described(words, each.strike, each.target, names),
            f"> {escape(each.reason)}" if each.reason else "",
        )
        blocks += [told, (undo_button(words, each.strike),)]
    return screen(
        heading(words("strikes-title")),
        *(blocks or [words("strikes-none")]),
        page_buttons(words, page, more=len(listed) > STRIKES_A_PAGE, turn_to=lambda to: ListStrikes(to)),
    )
