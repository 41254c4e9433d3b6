"""What can be wrong with a hand history."""

from bot.poker.refusal import Reason

_EXCERPT_LENGTH = 60


class HistoryReason(Reason):
    # The file
    NO_SUCH_FILE = "history-no-such-file"
    FOLDER = "history-folder"
    UNREADABLE = "history-unreadable"
    NOT_TEXT = "history-not-text"
    FILE_TOO_BIG = "history-file-too-big"
    HAND_TOO_BIG = "history-hand-too-big"
    NO_HANDS = "history-no-hands"
    NOT_PHH = "history-not-phh"
    NOT_TOML = "history-not-toml"

    # The fields
    OTHER_GAME = "history-other-game"
    MISSING_FIELD = "history-missing-field"
    BAD_FIELD = "history-bad-field"
    BAD_AMOUNT = "history-bad-amount"
    PLAYER_COUNT = "history-player-count"
    NOT_ONE_EACH = "history-not-one-each"
    ZERO = "history-zero"
    BRING_IN_TOO_BIG = "history-bring-in-too-big"
    BIG_BET_TOO_SMALL = "history-big-bet-too-small"
    NO_SUCH_PRESET = "history-no-such-preset"
    NO_SUCH_HOUSE_RULE = "history-no-such-house-rule"

    # How an action is written
    NOT_AN_ACTION = "history-not-an-action"
    NO_SUCH_PLAYER = "history-no-such-player"
    BAD_CARDS = "history-bad-cards"

    # Dealing and showing
    CARD_TWICE = "history-card-twice"
    TOO_MANY_CARDS = "history-too-many-cards"
    UNKNOWN_UP_CARD = "history-unknown-up-card"
    NO_COMMON_CARD_DUE = "history-no-common-card-due"
    COMMON_CARD_DUE = "history-common-card-due"
    SHOWN_NOT_DEALT = "history-shown-not-dealt"
    SHOWN_TOO_EARLY = "history-shown-too-early"
    MUCKED_TOO_EARLY = "history-mucked-too-early"
    OUT_OF_THE_HAND = "history-out-of-the-hand"

    # Order of play
    ROUND_NOT_OVER = "history-round-not-over"
    CARDS_DUE = "history-cards-due"
    PLAY_OVER = "history-play-over"
    OUT_OF_TURN = "history-out-of-turn"
    WRONG_OPENER = "history-wrong-opener"
    NO_BRING_IN_DUE = "history-no-bring-in-due"
    BRING_IN_DUE = "history-bring-in-due"

    # The engine's refusals, which share these names. A history words them in the third person, with the rule.
    MUST_BRING_IN = "history-must-bring-in"
    CAPPED = "history-capped"
    NOT_REOPENED = "history-not-reopened"
    TOO_SHORT_TO_RAISE = "history-too-short-to-raise"
    NOBODY_CAN_CALL = "history-nobody-can-call"
    WRONG_AMOUNT = "history-wrong-amount"
    WRONG_OPEN_PAIR_AMOUNT = "history-wrong-open-pair-amount"
    OUT_OF_RANGE = "history-out-of-range"

    # The proof of the deal
    NO_PROOF = "history-no-proof"
    BAD_PROOF_FIELD = "history-bad-proof-field"
    NO_KNOWN_CARDS = "history-no-known-cards"

    # Histories that stop short
    UNFINISHED_BETTING = "history-unfinished-betting"
    UNFINISHED_DEALING = "history-unfinished-dealing"
    UNFINISHED_SHOWDOWN = "history-unfinished-showdown"


def excerpt(value: object) -> str:
    """Enough of something in the file for its reader to find it."""
    text = str(value)
    return text if len(text) <= _EXCERPT_LENGTH else text[:_EXCERPT_LENGTH] + "..."
