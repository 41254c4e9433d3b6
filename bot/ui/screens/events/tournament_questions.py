"""What a request would do to a tournament, and what it did.

A question is worded from a dry run of the step, and its receipt from the step itself.
"""

from bot.event.stages import Stage
from bot.tournament.state import Entrant, Tournament
from bot.tournament.step import following
from bot.tournament.views import TournamentView
from bot.ui.screens.events.lobby import bold_name
from bot.ui.screens.events.taken_back import from_prizes, from_refunds
from bot.ui.text.markup import bold, dotted, from_now, lines, player_name
from bot.ui.text.words import Words

_SHARES_SHOWN = 16


def to_start(words: Words, after: Tournament) -> str:
    schedule = after.terms.schedule
    planned = schedule and f"<t:{schedule.starts_at}:F>, {from_now(schedule.starts_at)}"
    return lines(
        words("ask-start", name=bold_name(words, after), count=len(after.entrants)),
        words("start-is-early", when=planned) if planned else "",
    )


def to_cancel(words: Words, after: Tournament) -> str:
    return lines(
        words("ask-cancel", name=bold_name(words, after)), refunds(words, after), series(words, after)
    )


def to_finish(words: Words, view: TournamentView, after: Tournament) -> str:
    if view.running_out:
        outcome = words("finish-after-all-in")  # any amount would be wrong, or give away its last cards
    elif after.conclusion and after.conclusion.refunds:
        outcome = lines(words("finish-refunds"), refunds(words, after))
    else:
        outcome = lines(words("finish-pays"), shares(words, view.tournament, after))
    return lines(words("ask-finish", name=bold_name(words, after)), outcome, series(words, after))


def ended(words: Words, before: Tournament, after: Tournament) -> str:
    refunded = after.conclusion and after.conclusion.refunds
    return lines(
        words("done-cancel" if refunded else "done-finish", name=bold_name(words, after)),
        refunds(words, after) if refunded else shares(words, before, after),
        series(words, after),
    )


def refunds(words: Words, after: Tournament) -> str:
    terms = after.terms
    return lines(
        words("refund-entries", count=after.entries, amount=terms.buy_in) if terms.buy_in else "",
        from_refunds(words, after),
        words("refund-added", amount=terms.added) if terms.added else "",
    )


def series(words: Words, after: Tournament) -> str:
    schedule = after.terms.schedule
    if not (schedule and schedule.weekly):
        return ""
    coming = following(after, schedule.starts_at)
    when = coming and coming.terms.schedule
    return words("series-goes-on", when=f"<t:{when.starts_at}:F>") if when else words("ends-the-series")


def shares(words: Words, before: Tournament, after: Tournament) -> str:
    """What each of those who were still in gets."""
    ranks = after.ranks()
    ordered = sorted(before.remaining, key=lambda each: ranks[each.player.id])
    rows = [share(words, after, after.entrant(each.player.id)) for each in ordered[:_SHARES_SHOWN]]
    rest = [after.entrant(each.player.id).prize or 0 for each in ordered[_SHARES_SHOWN:]]
    return lines(
        *rows,
        words("shares-of-the-rest", count=len(rest), most=max(rest), least=min(rest)) if rest else "",
        words("keep-own-bounty", amount=after.terms.bounty) if after.terms.bounty else "",
        from_prizes(words, after.share_taken_back),
    )


def share(words: Words, after: Tournament, entrant: Entrant) -> str:
    player = f"{bold(str(after.ranks()[entrant.player.id]))} {player_name(words, entrant.player)}"
    return dotted(player, words("share-of-prizes", stack=entrant.stack, amount=entrant.prize or 0))


def to_quit(words: Words, before: Tournament, after: Tournament, player_id: int) -> str:
    return lines(
        words("ask-quit", name=bold_name(words, after)),
        fate(words, before, after, player_id),
        words("quit-or-sit-out"),
    )


def fate(words: Words, before: Tournament, after: Tournament, player_id: int) -> str:
    """What becomes of someone who quits or is removed."""
    entrant, terms = after.find(player_id), after.terms
    if after.stage is Stage.REGISTERING or entrant is None:
        return lines(words("leaving-refunds", amount=terms.buy_in), from_refunds(words, before, player_id))
    if after.refunded:
        return lines(words("leaving-ends-it"), from_refunds(words, after))
    if entrant.out is None:
        return _after_the_hand(words, after)
    place = after.place_of(entrant)
    if place is None or entrant.prize is None:
        return words("leaving-lowest-place")
    return lines(
        words("leaving-place", place=place, count=len(after.entrants), prize=entrant.prize),
        from_prizes(words, after.share_taken_back) if entrant.prize else "",
    )


def _after_the_hand(words: Words, after: Tournament) -> str:
    """What becomes of someone who leaves during a hand.

    Others who go out in that hand can only raise the place.
    """
    if after.entries_open:
        return lines(words("leaving-in-a-hand"), words("leaving-lowest-place"))
    place = len(after.remaining)
    prize = sum(after.prizes[place - 1 : place])
    return lines(
        words("leaving-in-a-hand"),
        words("leaving-place-or-better", place=place, count=len(after.entrants), prize=prize),
        from_prizes(words, after.share_taken_back) if prize else "",
    )
