"""What admins are shown of the league: its rules, the closing of a season, and the review."""

from collections.abc import Mapping, Sequence

from bot.poker.chip_dumping import Suspicion
from bot.sessions.league.season_edits import PointsChanged
from bot.sessions.league.seasons import Closing, closes_at
from bot.storage.guilds import Policy
from bot.storage.league.chip_dumping import Flow
from bot.storage.league.leaderboard import Boards
from bot.storage.league.seasons import Season
from bot.storage.league.strikes import Struck, StruckPlay
from bot.ui.controls.league import ChooseSeason, PostPodium
from bot.ui.controls.records import TellHand
from bot.ui.screens.league.leaderboard import (
    leaders,
    leaders_compared,
    league_rules,
    points_basis,
    season_dates,
    season_name,
    season_title,
)
from bot.ui.screens.league.league_forms import league_buttons, whose_points
from bot.ui.screens.league.strikes import strikes_button
from bot.ui.screens.message import Block, Button, Menu, Option, Screen, screen
from bot.ui.text.markup import bold, dotted, escape, heading, lines, safe_name, small
from bot.ui.text.times import zone_name
from bot.ui.text.words import Words

FLOWS_SHOWN, PAIRS_SHOWN, _HANDS_SHOWN = 8, 4, 5


def league_text(words: Words, policy: Policy) -> str:
    podium, due = policy.podium_channel_id, closes_at(policy)
    return lines(
        "" if policy.league_channel_ids else words("league-everywhere"),
        league_rules(words, policy, points=True),
        words("league-monthly", when=f"<t:{due}:f>") if due else words("league-by-hand"),
        words("league-podium", channel=f"<#{podium}>") if podium else "",
        words("league-reset", grant=policy.starting_grant) if policy.reset_wallets else "",
    )


def league_screen(
    words: Words,
    season: Season,
    others: Sequence[Season],
    refused_podium: tuple[int, int] | None,
    remark: str = "",
) -> Screen:
    """`others` are the seasons to offer in a menu. `refused_podium` is a season and a channel."""
    rules = lines(
        heading(season_title(words, season)),
        small(season_dates(words, season)),
        points_basis(words, season.policy),
        words("league-closed") if season.closed else league_text(words, season.policy),
    )
    warning: list[Block] = []
    if refused_podium and not season.closed:
        number, channel_id = refused_podium
        again = Button(words("button-post-podium"), PostPodium(number))
        warning = [
            f"⚠️ {words('log-podium-refused', season=number, channel=f'<#{channel_id}>')}",
            (again,) if season.policy.podium_channel_id else (),
        ]
    return screen(
        remark,
        rules,
        (*league_buttons(words, season), strikes_button(words)),
        whose_points(words, season),
        _seasons_menu(words, others) if others else None,
        *warning,
    )


def _seasons_menu(words: Words, seasons: Sequence[Season]) -> Menu:
    options = (
        Option(
            words("leaderboard-season", season=each.number),
            str(each.number),
            season_name(words, each) if each.name else "",
        )
        for each in seasons
    )
    return Menu(ChooseSeason(), tuple(options), words("league-other-season"))


def points_question(
    words: Words, done: PointsChanged, before: Boards, after: Boards, names: Mapping[int, str]
) -> str:
    name, points = safe_name(words, done.name), words.signed(done.points)
    return lines(
        words("ask-points", season=season_title(words, done.season), name=name, points=points),
        _why_unlisted(words, done),
        leaders_compared(words, before, after, names),
    )


def points_receipt(words: Words, done: PointsChanged) -> str:
    name, points = safe_name(words, done.name), words.signed(done.points)
    if done.marked and not (done.unlisted_as or done.season.closed):
        return words("points-changed", name=name, points=points)
    return lines(
        words("done-points", name=name, points=points, season=done.season.number), _why_unlisted(words, done)
    )


def _why_unlisted(words: Words, done: PointsChanged) -> str:
    if not done.unlisted_as:
        return ""
    banned_now = done.unlisted_as is Struck.BANNED and not done.season.closed
    return f"⚠️ {words('points-unlisted', why='ban' if banned_now else 'strike')}"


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


def season_question(words: Words, closing: Closing, boards: Boards, names: Mapping[int, str]) -> str:
    return lines(
        words("ask-season", season=season_title(words, closing.season)),
        f"{_consequences(words, closing, done=False)}\n",
        leaders(words, boards, names),
    )


def zone_question(words: Words, zone: str, closing: Closing, boards: Boards, names: Mapping[int, str]) -> str:
    return lines(
        words("zone-ends-season", zone=escape(zone_name(zone))),
        season_question(words, closing, boards, names),
    )


def season_receipt(words: Words, closing: Closing) -> str:
    number = closing.season.number
    return lines(
        words("done-season", season=number, next=number + 1), _consequences(words, closing, done=True)
    )


def review_screen(
    words: Words,
    season: int,
    flows: Sequence[Flow],
    pairs: Sequence[Suspicion],
    names: Mapping[int, str],
    struck: StruckPlay,
) -> Screen:
    def told(key: str, each: Flow | Suspicion, count: int, table_mark: str) -> str:
        pair = (each.winner_id, each.loser_id)
        winner, loser = (safe_name(words, names[player_id]) for player_id in pair)
        out = (
            words("review-player-struck", name=name)
            for player_id, name in zip(pair, (winner, loser), strict=True)
            if player_id in struck.player_ids
        )
        line = words(key, winner=bold(winner), loser=loser, amount=each.chips, count=count)
        marks = dotted(table_mark, *out)
        return lines(line, small(marks and f"🚫 {marks}"))

    def flow_line(flow: Flow) -> str:
        together = any({flow.winner_id, flow.loser_id} <= company for company in struck.companies)
        return told("review-flow", flow, flow.hands, words("review-table-struck") if together else "")

    pointed: list[Block] = []
    for pair in pairs[:PAIRS_SHOWN]:
        gone = len(struck.hands.intersection(pair.hands))
        mark = words("review-hands-struck", count=gone) if gone else ""
        pointed += [
            told("review-pair", pair, len(pair.hands), mark),
            tuple(Button(f"#{number}", TellHand(number, 0)) for number in pair.hands[-_HANDS_SHOWN:]),
        ]
    more = len(pairs) - PAIRS_SHOWN
    return screen(
        lines(
            heading(words("review-title", season=season)),
            lines(*map(flow_line, flows)) or words("review-empty"),
        ),
        bold(words("review-worth-reading")) if pairs else words("review-nothing"),
        *pointed,
        words("and-more", count=more) if more > 0 else "",
        small(words("review-basis")),
    )
