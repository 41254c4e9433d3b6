"""The ids of buttons and modals. Posted buttons outlive releases, so a verb never changes its meaning."""

from collections.abc import Sequence
from enum import StrEnum

from bot.poker.actions import Action, Intent
from bot.table.decisions import Decision

_PREFIX = "stud"


class Verb(StrEnum):
    ACT = "act"  # table, hand, turn, intent, total
    ACT_SURELY = "sure"  # the same, after being asked once more
    ASK_AMOUNT = "ask"  # table, hand, turn
    AMOUNT = "amount"  # table, hand, turn: the modal that ASK_AMOUNT opens
    CARDS = "cards"
    QUEUE = "queue"  # table, hand, street, cost, plan
    TIME_BANK = "time"  # table, hand, turn
    SKIP = "skip"  # table, hand
    PICK_GAME = "pick"  # table, and the hand before
    MORE = "more"
    HINT = "hint"
    REVIEW = "review"  # a practice table or else 0, and hand
    STUDY = "study"  # the same, and a step or "review"
    LEAKS = "leaks"
    SHOW = "show"  # table, hand
    JOIN = "join"  # table
    ANTE = "ante"  # table
    SIT_OUT = "sitout"  # table
    REBUY = "rebuy"  # table, and the stack that it was shown for, or else 0
    LEAVE = "leave"  # table
    REGISTER = "register"  # event
    WITHDRAW = "withdraw"  # event
    QUIT = "quit"  # event, and "refund" if the question before it promised one
    START = "start"  # event
    STANDINGS = "standings"  # event, and maybe a page
    MY_SEAT = "myseat"  # event
    CASH_TABLE = "cash"  # buy-in or 0, and game or nothing
    PLAY_AGAIN = "again"  # a practice tournament's game, opponents and level
    SIGN_UP = "signup"  # cash night
    SIGN_OFF = "signoff"  # cash night
    CALL_OFF = "calloff"  # cash night
    SECOND_TABLE = "second"  # table
    TABLES = "tables"  # page
    RESULTS = "results"  # a tournament or a night's table, and a page; or nothing, for the menu
    RESULTS_CSV = "csv"  # the same, without the page
    BOARD = "board"  # period, season, and 1 for points or 0 for cash
    BOARD_CSV = "boardcsv"  # the same
    ASK_LEAGUE = "askleague"  # which control
    LEAGUE = "league"  # its form: the same, the season, and maybe a user and their name
    ASK_RUN_AGAIN = "askrerun"  # event
    RUN_AGAIN = "rerun"  # event: its form
    MANAGE = "manage"  # event, and which control unless it is the button that opens them
    ASK_EDIT = "askedit"  # event, and which form
    PROPOSE = "propose"  # event
    VOTE = "vote"  # event, proposal, and 1 for yes or 0 for no
    MOVE_SEAT = "moveseat"  # table, and 1 to move or 0 to stay
    SHARE = "share"  # number
    STATS = "stats"  # player, and a season or 0: the menu of games
    HISTORY = "history"  # page
    HAND = "hand"  # number, page
    DOWNLOAD = "download"  # number, or 0 for the latest hands
    ASK_CUT = "askcut"  # seal, and maybe a fingerprint
    CUT = "cut"  # the same: the modal that ASK_CUT opens
    PRACTICE_PROOF = "proof"
    LOG = "log"  # page
    GAME_LIST = "games"  # channel, its parent or 0, and which menu unless it is the button that opens them
    STRIKES = "strikes"  # page
    UNSTRIKE = "unstrike"  # kind, target, season
    POST_PODIUM = "podium"  # season
    RESET = "reset"  # channel
    MOVE_EVENTS = "move"  # the zone to move them to, and "some" for the menu
    SETUP = "setup"  # which menu or button of it, or nothing to open it
    PLAY = "play"
    PRACTICE = "practice"
    CALL_PLAYERS = "callplayers"  # table
    INVITE = "invite"  # table: the button, and the menu that it opens
    CALLS = "calls"  # 1 to be pinged by them, or 0
    LESSONS = "lessons"  # likewise
    HAND_RANKS = "ranks"  # game
    HELP = "help"  # a page, or nothing for the first
    MY_DATA = "mydata"
    FORGET = "forget"
    CONFIRM = "confirm"  # question, and which answer if it has several
    CANCEL = "cancel"  # question
    TRY_AGAIN = "retry"  # the interaction that sent a form


# These are applied while their acknowledgement is on its way: however late, they can only do what was meant.
NAMES_A_DECISION = (
    Verb.ACT,
    Verb.ACT_SURELY,
    Verb.ASK_AMOUNT,
    Verb.AMOUNT,
    Verb.QUEUE,
    Verb.TIME_BANK,
    Verb.ASK_CUT,
)
OPENS_A_MODAL = (
    Verb.ASK_AMOUNT,
    Verb.ASK_CUT,
    Verb.ASK_LEAGUE,
    Verb.ASK_RUN_AGAIN,
    Verb.ASK_EDIT,
    Verb.TRY_AGAIN,
)


def custom_id(verb: Verb, *arguments: int | str) -> str:
    return ":".join(map(str, (_PREFIX, verb, *arguments)))


def parse(custom_id: str) -> tuple[Verb, list[str]] | None:
    prefix, verb, *arguments = f"{custom_id}:".split(":")
    return (Verb(verb), arguments[:-1]) if prefix == _PREFIX and verb in tuple(Verb) else None


def for_decision(verb: Verb, decision: Decision, action: Action | None = None) -> str:
    named = (action.intent, action.to or 0) if action else ()
    return custom_id(verb, decision.table_id, decision.hand, decision.turn, *named)


def decision_in(arguments: Sequence[str]) -> Decision:
    return Decision(*map(int, arguments[:3]))


def action_in(arguments: Sequence[str]) -> Action:
    return Action(Intent(arguments[3]), int(arguments[4]) or None)
