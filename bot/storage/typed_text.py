"""Free text that admins and hosts have typed, from which a forgotten player's name must go."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from bot.storage.connection import Connection

_COLUMNS = (("admin_log", "reason"), ("finishes", "name"), ("seasons", "name"), ("past_events", "name"))
GAP = "…"  # in place of a name. It suits every language, and makes no text longer.

# Names that are also everyday words in English, Norwegian or Dutch, or at a poker table.
_EVERYDAY_WORDS = frozenset(
    [
        "ace",
        "admin",
        "all",
        "and",
        "ante",
        "april",
        "art",
        "august",
        "autumn",
        "bad",
        "best",
        "bet",
        "big",
        "bill",
        "bluff",
        "bot",
        "buck",
        "call",
        "card",
        "cash",
        "chance",
        "chip",
        "chips",
        "chuck",
        "club",
        "cup",
        "dawn",
        "deal",
        "dealer",
        "don",
        "drew",
        "even",
        "fish",
        "flush",
        "fold",
        "for",
        "frank",
        "friday",
        "fun",
        "game",
        "grace",
        "grant",
        "guy",
        "hand",
        "holdem",
        "hope",
        "host",
        "jack",
        "joker",
        "joy",
        "june",
        "king",
        "last",
        "league",
        "live",
        "luck",
        "lucky",
        "major",
        "mark",
        "max",
        "may",
        "miles",
        "new",
        "nick",
        "night",
        "not",
        "one",
        "pat",
        "penny",
        "player",
        "poker",
        "pot",
        "queen",
        "raise",
        "ray",
        "razz",
        "rich",
        "river",
        "rob",
        "rose",
        "season",
        "shark",
        "spring",
        "stud",
        "sue",
        "summer",
        "sunday",
        "table",
        "test",
        "the",
        "top",
        "will",
        "win",
        "winner",
        "winter",
        "you",
        "alle",
        "bare",
        "dag",
        "den",
        "det",
        "ene",
        "finn",
        "fra",
        "fredag",
        "gro",
        "han",
        "hans",
        "har",
        "høst",
        "jul",
        "kan",
        "kveld",
        "liv",
        "mai",
        "med",
        "men",
        "odd",
        "per",
        "sommer",
        "stein",
        "tom",
        "tor",
        "ved",
        "vinter",
        "vår",
        "aan",
        "als",
        "ben",
        "bij",
        "dan",
        "dat",
        "die",
        "een",
        "erin",
        "floor",
        "het",
        "hoop",
        "kort",
        "lente",
        "meer",
        "mei",
        "met",
        "roos",
        "van",
        "vrijdag",
        "wil",
        "zomer",
    ]
)


@dataclass(frozen=True, slots=True)
class NameEraser:
    """Takes one person's names out of a text, where they plausibly mean that person."""

    own: frozenset[str]
    pattern: re.Pattern[str]

    @classmethod
    def of(cls, names: Collection[str], others: Iterable[str] = ()) -> "NameEraser":
        """An eraser of these names.

        `others` are other members' names. One that holds one of these, as "Dan Berg" does, is kept.
        """
        own = frozenset(name.lower() for name in names if name)
        longer = {name.lower() for name in others if any(each in name.lower() for each in own)}
        choices = "|".join(map(re.escape, sorted({*names, *longer} - {""}, key=len, reverse=True)))
        return cls(own, re.compile(rf"(?<!\w)(?:{choices})(?=s?(?!\w))", re.IGNORECASE))

    def erase(self, text: str) -> str:
        return self.pattern.sub(lambda found: GAP if self._means_them(found) else found[0], text)

    def _means_them(self, found: re.Match[str]) -> bool:
        """Whether this use of a name means that person.

        An everyday word does only where it is written as a name: "Beat Dan", but not "Meer dan poker".
        """
        word, before, after = found[0], found.string[: found.start()], found.string[found.end() :]
        if word.lower() not in self.own:
            return False
        if len(word) > 2 and word.lower() not in _EVERYDAY_WORDS:
            return True
        if before.endswith("@") or after.startswith(("'s", "’s")):
            return True
        # Amid a title in which every word has a capital, one more says nothing.
        in_a_title = before[-1:] == after[:1] == " " and (found.string.istitle() or found.string.isupper())
        return word != word.lower() and not in_a_title


async def clear_about(db: Connection, guild_id: int, player_id: int, eraser: NameEraser) -> int:
    """Blanks the reason for any action on them, and takes their name out of all other texts.

    Returns how many different ones of the latter changed.
    """
    await db.run("UPDATE admin_log SET reason = '' WHERE guild_id = ? AND target_id = ?", guild_id, player_id)
    changed: set[str] = set()
    for table, column in _COLUMNS:
        texts = await db.run(f"SELECT DISTINCT {column} FROM {table} WHERE guild_id = ?", guild_id)
        erased = {text: new for (text,) in texts if (new := eraser.erase(text)) != text}
        await db.run_many(
            f"UPDATE {table} SET {column} = ? WHERE guild_id = ? AND {column} = ?",
            ((new, guild_id, text) for text, new in erased.items()),
        )
        changed.update(erased)
    return len(changed)
