"""Which table or tournament a command means. It prefers the caller's own, and asks when there are two."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from bot.poker.refusal import Refusal
from bot.sessions.events import tournaments
from bot.sessions.events.tournament_session import TournamentSession
from bot.sessions.table.session import TableSession
from bot.tournament.reasons import TournamentReason
from bot.ui.interactions.questions import Answer, Question
from bot.ui.interactions.reply import Reply
from bot.ui.screens.events.lobby import bold_name, name_of
from bot.ui.screens.events.table_list import event_line, table_line
from bot.ui.text.markup import lines
from bot.ui.text.refusals import refusal_text
from bot.ui.text.words import Words
from cogs.base import Cog

Target = TypeVar("Target", bound=TableSession | TournamentSession)


@dataclass(frozen=True, slots=True)
class Command(Generic[Target]):
    name: str  # its question is the message `which-<name>`
    act: Callable[[Reply, Target], Awaitable[Answer]]  # its answer names the target
    check: Callable[[Target], object] = lambda _: None  # raises the refusal that this target would give
    closeness: Callable[[Target], int] = lambda _: 0  # how much it is the caller's own
    # For one that takes chips: if the caller may have meant a target that refuses, the others are offered.
    careful: bool = False


async def resolve(reply: Reply, command: Command[Target], candidates: Sequence[Target]) -> Answer:
    """Acts on the target that is meant, or asks which. `candidates` has the likeliest first."""
    if not candidates:
        raise Refusal(TournamentReason.NO_TOURNAMENT)
    refusals = {each: refusal for each in candidates if (refusal := _refusal_from(command, each))}
    willing = [each for each in candidates if each not in refusals]
    if not willing:
        likeliest = max(candidates, key=command.closeness)
        return _refused(reply.words, likeliest, refusals[likeliest])
    closest = max(map(command.closeness, willing))
    meant = [each for each in willing if command.closeness(each) == closest]
    passed_over = refusals if command.careful and not closest else {}
    if len(meant) == 1 and not passed_over:
        return await command.act(reply, meant[0])
    return _which(reply.words, command, meant, [_refused(reply.words, *each) for each in passed_over.items()])


def _refusal_from(command: Command[Target], target: Target) -> Refusal | None:
    try:
        command.check(target)
    except Refusal as refusal:
        return refusal
    return None


def _refused(words: Words, target: TableSession | TournamentSession, refusal: Refusal) -> str:
    text = refusal_text(words, refusal)
    return f"{bold_name(words, target.tournament)}: {text}" if isinstance(target, TournamentSession) else text


def _which(
    words: Words, command: Command[Target], targets: Sequence[Target], refusals: list[str]
) -> Question:
    rows, answers = [], {}
    for number, target in enumerate(targets, 1):
        if isinstance(target, TournamentSession):
            name, row = name_of(words, target.tournament), event_line(words, target.view)
        else:
            name, row = words("the-table-here"), table_line(words, target.view)
        mark = f"{number} · " if len(targets) > 1 else ""
        rows.append(f"{mark}{row}")
        answers[mark + words(f"button-which-{command.name}", name=name)] = partial(_act, command, target)
    return Question(lines(*refusals[:3], words(f"which-{command.name}", count=len(targets)), *rows), answers)


async def _act(command: Command[Target], target: Target, reply: Reply) -> Answer:
    command.check(target)
    return await command.act(reply, target)


async def at_the_tournament_meant(cog: Cog, reply: Reply, command: Command[TournamentSession]) -> Answer:
    here = tournaments.meant_at(cog.registry, reply.place, await cog.player_id(reply) or 0)
    for session in here:
        session.show_lobby()
    return await resolve(reply, command, here)
