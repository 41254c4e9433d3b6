"""One private message, and the tokens that can change it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from bot.ui.delivery.transport import Cause, DeliveryError, Token
from bot.ui.screens.message import Picture, Screen


@dataclass(slots=True, eq=False)
class SeatMessage:
    id: int
    # Newest last, each with its own name for the message: None for its original.
    handles: list[tuple[Token, int | None]]
    placeholder: bool = False
    in_doubt: bool = False  # an edit timed out, and may yet land on top of a newer one
    shown: Screen | None = field(default=None, repr=False)  # None unless it is certain

    @property
    def token(self) -> Token:
        return self.handles[-1][0]

    @property
    def expires_at(self) -> float:
        return self.token.expires_at

    def picture_kept_by(self, token: Token | None) -> Picture | None:
        """The one that it shows, if this token is the last tap on it and an edit can leave that in place."""
        tapped = self.handles[-1] == (token, None) and self.token.keeps_pictures
        return self.shown.picture if self.shown and tapped else None

    def drop(self, dead: Token) -> bool:
        """A tap that came too late has a token that never worked. False if there is no other."""
        others = [handle for handle in self.handles if handle[0] is not dead]
        self.handles = others or self.handles
        return bool(others)

    async def edit(self, drawn: Screen, fall_back: Callable[[Token], bool]) -> None:
        """`fall_back` gets each token that has expired, and says whether another can be tried."""
        if drawn == self.shown:
            return
        token, name = self.handles[-1]
        keep_picture = self.shown is not None and self.shown.picture == drawn.picture
        self.shown = None
        try:
            await token.edit(name, drawn, keep_picture=keep_picture)
        except DeliveryError as failure:
            self.in_doubt |= failure.cause is Cause.NO_ANSWER
            if failure.cause is not Cause.TOKEN_EXPIRED or not fall_back(token):
                raise
            await self.edit(drawn, fall_back)
        else:
            self.shown, self.placeholder = None if self.in_doubt else drawn, False
            if self.token is token:
                del self.handles[:-2]

    async def delete(self) -> None:
        """Raises only if it is worth another try."""
        token, name = self.handles[-1]
        try:
            await token.delete(name)
        except DeliveryError as failure:
            if failure.cause.is_temporary:
                raise
