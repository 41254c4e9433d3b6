"""What members type and pick: mostly what would work, and now and then the extremes."""

from discord import AppCommandOptionType as Type
from discord import ComponentType

from bot.table.settings import Lineup

_TIMES = ("in 15 minutes", "in 2 hours", "8:30", "friday 20:00", "every monday 19:00", "i morgen kl 20", "")
_AMOUNTS = ("5", "20", "100", "1.000", "2k", "-5", "0", "pot")
# By the name of an option or a box. Any other gets `_ANY_TEXT`.
_LIKELY = {
    **dict.fromkeys(("starts", "when"), _TIMES),
    "game": (*Lineup, "Friday game", "blabaer", "Seven Card Stud"),
    "zone": ("Oslo", "Europe/Amsterdam", "IST", "UTC-11"),
    "payouts": ("50/30/20", "100", "60 50"),
    "points": ("12", "-5", "25 18 15"),
    **dict.fromkeys(("amount", "small_bet", "ante", "buy_in"), _AMOUNTS),
}
_ANY_TEXT = (
    "Friday game",
    "Blåbær",
    "**@everyone** `<#1>`",
    "a:b'; --",
    " ",
    "\u200b",
    "7",
    "_*" * 200,
    "🃏" * 400,
)
_NUMBERS = (1, 2, 3, 5, 10, 20, 100, 400, 5000)


class Inputs:
    def __init__(self, club, rng):
        self._club, self._rng = club, rng

    def text(self, name, longest):
        likely = name in _LIKELY and self._rng.random() < 0.75
        return self._rng.choice(_LIKELY[name] if likely else _ANY_TEXT)[:longest]

    def options(self, command):
        """The required ones, and one or two of the others."""
        share = min(0.5, 1.5 / max(len(command.parameters), 1))
        given = (each for each in command.parameters if each.required or self._rng.random() < share)
        return {each.name: self._value(each) for each in given}

    def _value(self, option):
        rng, least, most = self._rng, option.min_value, option.max_value
        if option.choices:
            return rng.choice(option.choices).value
        if option.type is Type.boolean:
            return rng.random() < 0.5
        if option.type is Type.integer:
            return rng.choice([least, most, *(each for each in _NUMBERS if least <= each <= most)])
        if option.type is Type.string:
            return self.text(option.name, most) or "?"
        return rng.choice(self._things(option.type.name))

    def _things(self, kind):
        club = self._club
        return {
            "user": [*club.people[:4], club.host, club.admin],
            "role": list(club.guild.roles.values()),
            "channel": [club.channel, club.other_channel, *club.channel.threads],
        }[kind]

    def picks(self, menu):
        kind = ComponentType(menu["type"]).name.removesuffix("_select")
        values = [each["value"] for each in menu["options"]] if "options" in menu else self._things(kind)
        count = self._rng.randint(menu.get("min_values", 1), min(menu.get("max_values", 1), len(values)))
        return self._rng.sample(values, count)

    def filled_in(self, boxes):
        """Some boxes are left as they opened."""
        typed = {}
        for box in boxes:
            text = box.get("value") if self._rng.random() < 0.3 else None
            text = text or self.text(box["custom_id"], box["max_length"])
            typed[box["custom_id"]] = text or ("?" if box.get("required") else "")
        return typed
