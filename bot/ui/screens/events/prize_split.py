"""A deal at the final table: what each would get, and the buttons to propose one and to vote."""

from collections.abc import Iterable
from math import inf

from bot.table.seats import Player
from bot.table.views import TableView
from bot.tournament.proposals import SECONDS_TO_AGREE, shares
from bot.tournament.state import Tournament
from bot.ui.controls.events import ProposeSplit, VoteOnSplit
from bot.ui.screens.events.taken_back import from_prizes
from bot.ui.screens.message import Button, Buttons, Style
from bot.ui.screens.table.tournament_text import with_bounties
from bot.ui.text.markup import bold, dotted, lines, player_name, small
from bot.ui.text.words import Words


def propose_button(words: Words, tournament_id: int) -> Button:
    return Button(words("button-propose"), ProposeSplit(tournament_id))


def _shares(words: Words, rows: Iterable[tuple[Player, int, bool]], bounty: int, taken_back: int) -> str:
    each_gets = (
        f"{player_name(words, player)} {bold(words.number(chips))}{' ✅' if agreed else ''}"
        for player, chips, agreed in rows
    )
    return lines(
        dotted(*each_gets),
        small(words("deal-keeps-bounty", amount=bounty)) if bounty else "",
        small(from_prizes(words, taken_back)) if taken_back else "",
    )


def ask_to_propose(words: Words, tournament: Tournament) -> str:
    rows = ((tournament.entrant(key).player, chips, False) for key, chips in shares(tournament))
    return lines(
        words("ask-propose"),
        _shares(words, rows, tournament.terms.bounty, tournament.share_taken_back),
        small(words("deal-how", seconds=SECONDS_TO_AGREE)),
    )


def proposed(words: Words, after: Tournament) -> str:
    if after.proposal and after.proposal.ends_at:
        return words("deal-proposed")
    return words("deal-after-the-pause" if after.paused else "deal-after-the-hand")


def made(words: Words, after: Tournament, player_id: int) -> str:
    entrant, taken = after.entrant(player_id), from_prizes(words, after.share_taken_back)
    return lines(words("deal-made", amount=entrant.prize or 0), with_bounties(words, entrant), taken)


def vote_lines(words: Words, table: TableView) -> str:
    if not (vote := table.tournament and table.tournament.vote):
        return ""
    rows = (
        (seat.player, chips, key in vote.agreed) for key, chips in vote.shares if (seat := table.find(key))
    )
    return _shares(words, rows, vote.bounty, vote.taken_back)


def vote_buttons(words: Words, table: TableView, player_id: int | None = None) -> Buttons:
    """The buttons of a vote on a prize split, for one player's seat or else for the panel."""
    info = table.tournament
    if info is None or info.vote is None or table.closed:
        return ()
    named, own = (info.id, info.vote.number), dict(info.vote.shares).get(player_id or 0)
    label = words("button-agree") if own is None else words("button-agree-to", amount=own)
    return (
        Button(
            label,
            VoteOnSplit(*named, agrees=True),
            Style.GO,
            disabled=player_id in info.vote.agreed,
            cost=inf,
        ),
        Button(words("button-play-on"), VoteOnSplit(*named, agrees=False)),
    )
