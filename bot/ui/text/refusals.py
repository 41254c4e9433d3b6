"""Refusals that have to do with Discord, and how any refusal is worded there."""

from collections.abc import Callable

from bot.poker.refusal import Reason, Refusal
from bot.ui.text.markup import escape, safe_name
from bot.ui.text.words import Words


class DiscordReason(Reason):
    NOT_IN_A_SERVER = "not-in-a-server"
    TOO_FAST = "too-fast"
    RESTARTING = "restarting"
    NOT_SAVED = "not-saved"
    FAULT = "fault"
    UNKNOWN_BUTTON = "unknown-button"
    QUESTION_EXPIRED = "question-expired"
    BOT_LACKS_PERMISSION = "bot-lacks-permission"
    BOT_NOT_INVITED = "bot-not-invited"
    NOT_IN_THREAD = "not-in-thread"
    VOIDED_HAND = "voided-hand"
    UNFINISHED_HAND = "unfinished-hand"
    DAMAGED = "damaged"
    NOT_AN_ADMIN = "not-an-admin"
    JUST_MOVED = "just-moved"
    MODAL_TOO_LATE = "modal-too-late"
    UNREADABLE_AMOUNT = "unreadable-amount"
    UNREADABLE_TIME = "unreadable-time"
    UNKNOWN_TIME_WORD = "unknown-time-word"
    TIME_PAST = "time-past"
    TIME_TOO_FAR = "time-too-far"
    UNKNOWN_ZONE = "unknown-zone"
    NO_SUCH_HAND = "no-such-hand"
    NO_PRACTICE_HAND = "no-practice-hand"
    NO_SUCH_SEASON = "no-such-season"
    NONE_THAT_SEASON = "none-that-season"
    MAY_NOT_POST = "may-not-post"
    CANNOT_PLAY_HERE = "cannot-play-here"
    NO_CASH_TABLE_HERE = "no-cash-table-here"
    MEMBERS_THREAD = "members-thread"
    NO_PRIVATE_THREAD = "no-private-thread"
    NO_THREAD = "no-thread"
    NO_THREAD_FOR_PRACTICE = "no-thread-for-practice"
    UNREADABLE_CHIPS = "unreadable-chips"
    CANNOT_PING_ROLE = "cannot-ping-role"
    TERMS_NOT_KEPT = "terms-not-kept"
    NO_RESULTS = "no-results"
    NO_SUCH_RESULTS = "no-such-results"
    NO_REASON = "no-reason"
    NO_HANDS_YET = "no-hands-yet"
    NOTHING_CHOSEN = "nothing-chosen"
    WHOSE_CHIPS = "whose-chips"
    NOT_A_PERSON = "not-a-person"


def option_name(words: Words, option: str) -> str:
    return words(f"option-{option.replace('_', '-')}")


def refusal_text(words: Words, refusal: Refusal) -> str:
    """A refusal in words.

    The fields `name` and `typed` hold people's own text, and `option` names a command's option.
    """
    wording: dict[str, Callable[[str], str]] = {
        "name": lambda name: safe_name(words, name),
        "typed": escape,
        "option": lambda option: option_name(words, option),
    }
    fields = {
        key: wording[key](str(value)) if key in wording else value for key, value in refusal.fields.items()
    }
    return words.refusal(Refusal(refusal.reason, **fields))
