"""Every stored field and kind, as lines of text that name no Python class.

`python -m tests.released.stored_fields` prints them.
"""

from pydantic import TypeAdapter

from bot.storage import (
    admin_log,
    deliveries,
    events,
    guilds,
    hands,
    own_hands,
    past_events,
    players,
    settings,
)
from bot.storage.saved_table import SavedTable
from bot.storage.strikes import Struck
from bot.table.accounts import AccountKind, Purpose

RECORDS = {
    "table": TypeAdapter(SavedTable),
    "hand": hands._RECORD,
    "practice_hand": own_hands._DEAL,
    "delivery": TypeAdapter(deliveries.Delivery),
    "lobby_delivery": TypeAdapter(deliveries.LobbyDelivery),
    "policy": TypeAdapter(guilds.Policy),
    "settings": settings._OVERRIDES,
    **{f"event:{kind}": adapter for kind, adapter in events._KINDS.items()},
    **{f"past_event:{kind}": adapter for kind, adapter in past_events._KINDS.items()},
    # Columns that hold a kind.
    "account_kind": TypeAdapter(AccountKind),
    "purpose": TypeAdapter(Purpose),
    "strike_kind": TypeAdapter(Struck),
    "log_note": TypeAdapter(admin_log.Note),
    "cards_by_dm": TypeAdapter(players.CardsByDm),
    "turn_ping": TypeAdapter(players.TurnPing),
}


def stored_fields():
    """A part that several records share is spelt out where it is first met, and named by that path elsewhere."""
    first_met = {}

    def lines(path, schema, parts):
        if name := schema.get("$ref", "").rpartition("/")[2]:
            part = parts[name]
            identity = str(sorted(part.get("properties") or part.get("enum") or [name])), name
            if identity in first_met:
                yield f"{path} as {first_met[identity]}"
            else:
                first_met[identity] = path
                yield from lines(path, part, parts)
        elif "properties" in schema:
            for field in sorted(schema["properties"]):
                yield from lines(f"{path}.{field}", schema["properties"][field], parts)
        elif "discriminator" in schema:
            for kind, reference in sorted(schema["discriminator"]["mapping"].items()):
                yield from lines(f"{path}({kind})", {"$ref": reference}, parts)
        elif choices := schema.get("anyOf") or schema.get("oneOf"):
            for choice in choices:
                yield from lines(path + kind_of(choice, parts), choice, parts)
        elif "prefixItems" in schema:
            for place, item in enumerate(schema["prefixItems"]):
                yield from lines(f"{path}[{place}]", item, parts)
        elif isinstance(item := schema.get("items") or schema.get("additionalProperties"), dict):
            yield from lines(f"{path}[]", item, parts)
        elif "enum" in schema or "const" in schema:
            yield from (f"{path} = {value}" for value in schema.get("enum") or [schema["const"]])
        else:
            yield f"{path}: {schema.get('type', 'any')}"

    schemas = {name: adapter.json_schema() for name, adapter in RECORDS.items()}
    return sorted(
        {line for name, each in schemas.items() for line in lines(name, each, each.get("$defs", {}))}
    )


def kind_of(choice, parts):
    part = parts.get(choice.get("$ref", "").rpartition("/")[2], {})
    kind = part.get("properties", {}).get("kind", {}).get("const")
    return f"({kind})" if kind else ""


if __name__ == "__main__":
    print("\n".join(stored_fields()))
