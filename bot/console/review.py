"""`stud-dealer review`: one player's decisions in hand histories, beside the advice, and their leaks."""

import json
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from bot.console.replay import complaint_about, names_in, say
from bot.console.wording import WORDS
from bot.opponents.advice import own_options
from bot.opponents.leaks import Leaks, PlayedHand, with_hands
from bot.opponents.review import Review, judge
from bot.opponents.sampling import steady_rng, unseen_cards
from bot.phh.history import History
from bot.phh.notation import player_code
from bot.phh.replaying import Replay, replay_file
from bot.poker.actions import Action, Origin
from bot.poker.cards import UNKNOWN, label
from bot.poker.events import at_showdown
from bot.poker.redaction import player_view
from bot.poker.view import PastAction, PlayerView
from bot.ui.screens.records.leaks import doubt_line, rate_lines, small_print
from bot.ui.screens.table.hints import action_label, reason_for
from bot.ui.text.game_words import plain_game_name

MOST_HANDS = 10_000
_NAMES_LISTED = 12


class _Reviewer:
    def __init__(self, paths: Sequence[Path], name: str, *, as_json: bool) -> None:
        self._paths, self._name, self._as_json = paths, name, as_json
        self._path = paths[0]  # the one being read
        self._leaks, self._found, self.failed = Leaks(), False, False
        self._other_names: dict[str, None] = {}

    def note(self, section: str | None, text: str) -> None:
        say(f"{self._path}{'' if section is None else f' [{section}]'}: {text}", sys.stderr)

    def complain(self, section: str | None, text: str) -> None:
        self.failed = True
        self.note(section, text)

    def read(self) -> None:
        hands = ((path, replay) for path in self._paths for replay in replay_file(path))
        for position, (self._path, replay) in enumerate(hands, 1):
            if position > MOST_HANDS:
                self.complain(None, WORDS("review-too-many", most=MOST_HANDS))
                break
            self._take(position, replay)

    def _take(self, position: int, replay: Replay) -> None:
        """A hand that is flawed, or stops short, is reviewed as far as it is legal."""
        if replay.history:
            seats = _seats_of(self._name, replay.history)
            self._found |= bool(seats)
            if len(seats) > 1:
                self.complain(
                    replay.section, WORDS("review-two-seats", seats=", ".join(map(player_code, seats)))
                )
            elif seats:
                number = position if replay.history.number is None else replay.history.number
                self._review(number, replay, replay.history, seats[0])
            else:
                self._other_names |= dict.fromkeys(names_in(replay.history))
                return
        if replay.refusal:
            self.complain(replay.section, complaint_about(replay) or "")

    def _review(self, number: int, replay: Replay, history: History, seat: int) -> None:
        turns = [(player_view(hand, seat), action) for hand, action in replay.turns if hand.actor == seat]
        known = [(view, action) for view, action in turns if UNKNOWN not in view.playable_cards]
        if any(UNKNOWN in view.hand.seen_cards for view, _ in known):
            self.note(replay.section, WORDS("review-unknown-up-cards"))
        actions = tuple(PastAction(_with_up_cards(view), action, Origin.UNRECORDED) for view, action in known)
        source = {"file": str(self._path)} if self._paths[1:] else {}
        if actions and not self._as_json:
            title = WORDS("review-hand", number=str(number), game=plain_game_name(WORDS, history.rules.game))
            say(": ".join([*source.values(), title]), sys.stdout)
        for review in map(judge, actions):
            line = json.dumps(_fields(number, review) | source) if self._as_json else f"  {_line(review)}"
            say(line, sys.stdout)
        if len(known) < len(turns):
            street = WORDS("street", street=turns[len(known)][0].hand.street).lower()
            self.complain(
                replay.section, WORDS("review-unknown-cards", name=names_in(history)[seat], street=street)
            )
        elif replay.record and not (self._as_json or replay.refusal or replay.voided):
            players, showdown = len(history.starting_stacks), seat in at_showdown(replay.record.events)
            self._leaks = with_hands(
                self._leaks, [PlayedHand(number, history.rules, players, actions, showdown)]
            )

    def finish(self) -> None:
        if self._other_names and not self._found:
            names = ", ".join(list(self._other_names)[:_NAMES_LISTED])
            self.failed = True
            say(WORDS("review-no-such-player", name=self._name, names=names), sys.stderr)
        if self._leaks != Leaks():
            for line in _summary(self._leaks):
                say(line, sys.stdout)


def review(paths: Sequence[Path], name: str, *, as_json: bool) -> int:
    """Returns the exit code: 1 if any of the player's decisions could not be reviewed."""
    reviewer = _Reviewer(paths, name, as_json=as_json)
    reviewer.read()
    reviewer.finish()
    return int(reviewer.failed)


def _seats_of(name: str, history: History) -> list[int]:
    """A name as written goes before the same in other letter case, and both before a seat's code."""
    names, codes = history.players, list(map(player_code, range(len(history.starting_stacks))))
    if name in names:
        return [seat for seat, each in enumerate(names) if each == name]
    named, coded = (
        [seat for seat, each in enumerate(listed) if _plain(each) == _plain(name)]
        for listed in (names, codes)
    )
    return named or coded


def _plain(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _with_up_cards(view: PlayerView) -> PlayerView:
    """Histories taken from film often miss a rival's up-card. Any unseen card stands in for it."""
    unseen = list(unseen_cards(view))
    steady_rng(view).shuffle(unseen)
    seats = tuple(
        seat._replace(board=tuple(unseen.pop() if card == UNKNOWN else card for card in seat.board))
        for seat in view.hand.seats
    )
    return replace(view, hand=replace(view.hand, seats=seats))


def _fields(number: int, review: Review) -> dict[str, object]:
    def kind(action: Action) -> str:
        move = own_options(review.view).resolve(action)[0]
        return "raise" if move.is_wager else move

    return {
        "hand": number,
        "street": review.view.hand.street,
        "action": kind(review.action),
        "advice": kind(review.hint.action),
        "chance": review.hint.chance / 100,
    }


def _line(review: Review) -> str:
    view, hint, options = review.view, review.hint, own_options(review.view)
    return WORDS(
        "review-decision",
        street=WORDS("street", street=view.hand.street),
        cards=label(*view.playable_cards),
        percent=hint.chance,
        action=action_label(WORDS, review.action, options),
        verdict="doubtful" if review.doubt else "fine",
        by="expert" if hint.by_expert else "general",
        advice=action_label(WORDS, hint.action, options),
        why=reason_for(WORDS, hint),
    )


def _summary(leaks: Leaks) -> Iterator[str]:
    yield from ("", WORDS("leaks-title"), *rate_lines(WORDS, leaks, str), *small_print(WORDS, leaks))
    if leaks.doubts:
        yield from ("", WORDS("leaks-doubts"), *(doubt_line(WORDS, each, str) for each in leaks.doubts))
