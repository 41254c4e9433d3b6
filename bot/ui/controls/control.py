"""What a control declares, and how it is written to and read from Discord's custom id."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, fields
from enum import Enum, auto
from functools import cache
from typing import Any, ClassVar, Self

from pydantic import TypeAdapter, ValidationError

_PREFIX = "stud"


class Right(Enum):
    """What someone needs in order to use a command or a control, or to answer a question."""

    ANYONE = auto()
    SPEAKER = auto()  # may write in this channel, so that nobody who is muted posts through the bot
    HOST = auto()
    ADMIN = auto()


class Ack(Enum):
    """How Discord is first answered, and where the handler's answer goes."""

    IN_PLACE = auto()  # in place of the private screen that was tapped, or else as a new message
    APART = auto()  # as a new message, since the tapped one is still needed
    FORM = auto()  # not deferred, since a form cannot follow a defer
    SEAT = auto()  # on the player's seat, which a tap on the panel brings to the bottom
    UNMOVED_SEAT = auto()  # on the seat, wherever it is
    # On the seat, and applied while the acknowledgement is on its way. The control names one decision, so
    # however late it comes, it can only do what was meant.
    DECISION = auto()


@dataclass(frozen=True)
class Control:
    """A button, menu or form. Posted ones outlive releases, so an id never changes its meaning.

    The id names its fields in braces. Those at its end are left out while they have a default of None.
    The other fields are what Discord sends with it: `picked` for a menu, and one for each box of a form.
    """

    id_parts: ClassVar[tuple[str, ...]]
    right: ClassVar[Right]
    ack: ClassVar[Ack]

    def __init_subclass__(cls, *, id: str, right: Right, ack: Ack = Ack.IN_PLACE) -> None:
        cls.id_parts, cls.right, cls.ack = (_PREFIX, *id.split(":")), right, ack

    @property
    def custom_id(self) -> str:
        names, optional = (
            list(map(_field_in, self.id_parts)),
            {each.name for each in fields(self) if each.default is None},
        )
        while names[-1] in optional and getattr(self, names[-1]) is None:
            names.pop()
        return ":".join(
            _written(getattr(self, name)) if name else part
            for name, part in zip(names, self.id_parts, strict=False)
        )

    @classmethod
    def read(cls, custom_id: str, sent: Mapping[str, object] | None = None) -> Self | None:
        """The control that an id names, or None if it is another. Only the last field may hold a colon."""
        named = dict(sent or {})
        found = custom_id.split(":", len(cls.id_parts) - 1)
        if not all(map(_field_in, cls.id_parts[len(found) :])):
            return None
        for part, text in zip(cls.id_parts, found, strict=False):
            if name := _field_in(part):
                named[name] = text or None
            elif part != text:
                return None
        with suppress(ValidationError):
            kind: Any = cls
            control: Self = _adapter(kind).validate_python(named)
            return control
        return None


def read_any(
    kinds: Iterable[type[Control]], custom_id: str, sent: Mapping[str, object] | None = None
) -> Control | None:
    """Where two kinds fit, as `setup:trial` and `setup:{part}` do, the one with more fixed words is meant."""
    verb = tuple(custom_id.split(":")[:2])
    fitting = (kind.read(custom_id, sent) for kind in kinds if kind.id_parts[:2] == verb)
    return max(
        filter(None, fitting), key=lambda each: [*map(_field_in, each.id_parts)].count(""), default=None
    )


def _field_in(part: str) -> str:
    return part[1:-1] if part.startswith("{") else ""


def _written(value: object) -> str:
    return "" if value is None else str(int(value) if isinstance(value, bool) else value)


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
