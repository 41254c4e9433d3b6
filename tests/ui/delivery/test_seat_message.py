"""What an edit of a seat may assume about the picture that is already there."""

import pytest

from bot.ui.delivery.seat_message import SeatMessage
from bot.ui.delivery.transport import Cause, DeliveryError
from bot.ui.screens.message import Picture, Screen

PICTURE = Picture("a scene", "two cards")


class Token:
    keeps_pictures = True

    def __init__(self):
        self.kept, self.failure = [], None

    async def edit(self, _name, _drawn, *, keep_picture):
        self.kept.append(keep_picture)
        if failure := self.failure:
            self.failure = None
            raise DeliveryError(failure)


@pytest.mark.parametrize(("failure", "kept"), [(Cause.OUTAGE, True), (Cause.NO_ANSWER, False)])
async def test_a_picture_is_not_relied_on_while_an_old_edit_may_still_land(failure, kept):
    token = Token()
    message = SeatMessage(1, [(token, None)])
    token.failure = failure
    with pytest.raises(DeliveryError):
        await message.edit(Screen(("lost", Picture("an old scene", "no cards"))), bool)
    for words in ("first", "second"):
        await message.edit(Screen((words, PICTURE)), bool)
    assert token.kept == [False, False, kept]
    assert message.picture_kept_by(token) == (PICTURE if kept else None)
