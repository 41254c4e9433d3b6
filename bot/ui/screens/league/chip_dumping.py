"""The review of chip dumping: where a season's chips went, and the hands that are worth reading."""

from collections.abc import Mapping, Sequence

from bot.poker.chip_dumping import Suspicion
from bot.storage.league.chip_dumping import Flow
from bot.storage.league.strikes import StruckPlay
from bot.ui.controls.records import TellHand
from bot.ui.screens.message import Block, Button, Screen, screen
from bot.ui.text.markup import bold, dotted, heading, lines, safe_name, small
from bot.ui.text.words import Words

FLOWS_SHOWN, PAIRS_SHOWN, _HANDS_SHOWN = 8, 4, 5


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
