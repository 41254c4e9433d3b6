"""What a tournament adds to a table's panel and seats."""

from bot.table.status import News, Notice
from bot.table.tournament_info import Stoppage, TournamentInfo
from bot.table.views import TableView
from bot.tournament.state import Entrant
from bot.ui.screens.help.rulebook import stakes_line
from bot.ui.text.markup import bold, dotted, from_now
from bot.ui.text.words import Words


def level_line(words: Words, view: TableView, player_id: int | None = None) -> str:
    """The tournament's level, with this player's rank if they have one."""
    info = view.tournament
    if info is None:
        return ""
    level = view.hand_level if view.running else info.level
    rises = words("level-rises", when=from_now(info.rises_at)) if info.rises_at else ""
    rank = info.rank_of(player_id or 0)
    return dotted(
        words("level", level=level),
        words("level-rises-next-hand") if level < info.level else rises,
        words("rank", rank=rank, count=info.remaining)
        if rank
        else words("players-left", count=info.remaining),
        words("hand-for-hand") if info.hand_for_hand else "",
    )


def new_level(words: Words, view: TableView) -> str:
    if not (view.new_level and view.running):
        return ""
    return bold(words("level-new", level=view.hand_level, stakes=stakes_line(words, view.rules)))


def stoppage_text(words: Words, info: TournamentInfo) -> str:
    stoppage, until = info.stoppage or Stoppage.PLAYERS, info.stoppage_until
    if until and stoppage in (Stoppage.BREAK, Stoppage.PROPOSAL):
        return words(f"stoppage-{stoppage}-until", when=from_now(until))
    return words(f"stoppage-{stoppage}", when=from_now(until or 0))


def told_to_player(words: Words, notice: Notice, view: TableView) -> str:
    if notice.news is News.MOVED:
        return bold(words("you-moved", channel=f"<#{notice.detail}>"))
    if notice.news is not News.OUT:
        return ""
    provisional = view.tournament and view.tournament.entries_open
    return bold(
        words("you-finish", place=notice.detail)
        if notice.detail and not provisional
        else words("you-are-out")
    )


def with_bounties(words: Words, entrant: Entrant) -> str:
    """What follows a sentence about their prize, and comes to the amount that the podium shows."""
    both = entrant.prize and entrant.bounties
    return words("with-bounties", amount=entrant.bounties, total=entrant.won) if both else ""
