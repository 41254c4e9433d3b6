"""The answers to a question, and the button that opens a refused form again."""

from dataclasses import dataclass

from bot.ui.controls.control import Ack, Control, Right


@dataclass(frozen=True)
class Confirm(Control, id="confirm:{question_id}:{which}", right=Right.ANYONE):
    """The rights that it needs are those that its question carries."""

    question_id: int
    which: int = 0


@dataclass(frozen=True)
class ConfirmOnSeat(Control, id="seatconfirm:{question_id}:{which}", right=Right.ANYONE, ack=Ack.SEAT):
    question_id: int
    which: int


@dataclass(frozen=True)
class GoBack(Control, id="cancel:{question_id}", right=Right.ANYONE):
    question_id: int


@dataclass(frozen=True)
class ReopenForm(Control, id="retry:{interaction_id}", right=Right.ANYONE, ack=Ack.FORM):
    interaction_id: int  # which sent the form
