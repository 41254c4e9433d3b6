"""What admins are shown of the league: its rules, and the review."""

from collections.abc import Mapping, Sequence

from bot.poker.gifts import Suspicion
from bot.storage.guilds import Policy
from bot.storage.review import Flow
from bot.ui.interactions.custom_ids import Verb, custom_id
from bot.ui.screens.message import Block, Button, Screen, screen
from bot.ui.screens.standings import league_rules
from bot.ui.text.markup import bold, heading, lines, safe_name, small
from bot.ui.text.words import Words

FLOWS_SHOWN, PAIRS_SHOWN, _HANDS_SHOWN = 8, 4, 5


def league_text(words: Words, policy: Policy) -> str:
    podium = policy.podium_channel_id
    return lines(
        "" if policy.league_channel_ids else words("league-everywhere"),
        league_rules(words, policy, points=True),
        words("league-monthly" if policy.season_month else "league-by-hand"),
        words("league-podium", channel=f"<#{podium}>") if podium else "",
        words("league-reset", grant=policy.starting_grant) if policy.reset_wallets else "",
    )


def review_screen(
    words: Words, season: int, flows: Sequence[Flow], pairs: Sequence[Suspicion], names: Mapping[int, str]
) -> Screen:
    def named(each: Flow | Suspicion) -> dict[str, str]:
        return {
            "winner": bold(safe_name(words, names[each.winner_id])),
            "loser": safe_name(words, names[each.loser_id]),
        }

    told = (words("review-flow", amount=each.chips, count=each.hands, **named(each)) for each in flows)
    pointed: list[Block] = []
    for pair in pairs[:PAIRS_SHOWN]:
        pointed += [
            words("review-pair", amount=pair.chips, count=len(pair.hands), **named(pair)),
            tuple(
                Button(f"#{number}", custom_id(Verb.HAND, number, 0)) for number in pair.hands[-_HANDS_SHOWN:]
            ),
        ]
    more = len(pairs) - PAIRS_SHOWN
    return screen(
        lines(heading(words("review-title", season=season)), lines(*told) or words("leaderboard-empty")),
        bold(words("review-worth-reading")) if pairs else words("review-nothing"),
        *pointed,
        words("and-more", count=more) if more > 0 else "",
        small(words("review-basis")),
    )
