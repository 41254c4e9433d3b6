"""Every stored field and kind, as lines of text that name no Python class.

`python -m tests.released.stored_fields` prints them.
"""

from pydantic import TypeAdapter

from bot.storage import admin_log, calls, deliveries, events, guilds, players, settings
from bot.storage.daily import attempts, days
from bot.storage.league.strikes import Struck
from bot.storage.records import hands, own_hands, past_events, venues
from bot.storage.saved_table import SavedTable
from bot.table.accounts import AccountKind, Purpose

RECORDS = {
    "table": TypeAdapter(SavedTable),
    "hand": hands._RECORD,
    "practice_hand": own_hands._DEAL,
    "daily_deals": days._DEALS,
    "daily_replies": days._LINE,
    "daily_attempt": attempts._ATTEMPT,
    "delivery": TypeAdapter(deliveries.Delivery),
    "lobby_delivery": TypeAdapter(deliveries.LobbyDelivery),
    "call": calls.RECORD,
    "policy": TypeAdapter(guilds.Policy),
    "settings": settings._OVERRIDES,
    **{f"event:{kind}": events._adapter(kind) for kind in events._KINDS},
    **{f"past_event:{kind}": adapter for kind, adapter in past_events._KINDS.items()},
    # Columns that hold a kind.
    "account_kind": TypeAdapter(AccountKind),
    "purpose": TypeAdapter(Purpose),
    "strike_kind": TypeAdapter(Struck),
    "log_note": TypeAdapter(admin_log.Note),
    "venue_kind": TypeAdapter(venues.Kind),
    "cards_by_dm": TypeAdapter(players.CardsByDm),
    "turn_ping": TypeAdapter(players.TurnPing),
}


def stored_fields():
    schemas = {name: adapter.json_schema() for name, adapter in RECORDS.items()}
    return sorted(
        {line for name, each in schemas.items() for line in lines(name, each, each.get("$defs", {}))}
    )


def lines(path, schema, parts):
    schema = parts.get(schema.get("$ref", "").rpartition("/")[2], schema)
    if inner := inner_parts(schema, parts):
        for step, part in inner:
            yield from lines(path + step, part, parts)
    elif "enum" in schema or "const" in schema:
        yield f"{path} = {' '.join(map(str, schema.get('enum') or [schema['const']]))}"
    elif schema.get("type") != "null":
        yield f"{path}: {schema.get('type', 'any')}"


def inner_parts(schema, parts):
    if "properties" in schema:
        return [(f".{field}", part) for field, part in sorted(schema["properties"].items())]
    if "discriminator" in schema:
        return [
            (f"({kind})", {"$ref": to}) for kind, to in sorted(schema["discriminator"]["mapping"].items())
        ]
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return [(kind_of(choice, parts), choice) for choice in choices]
    if "prefixItems" in schema:
        return [(f"[{place}]", item) for place, item in enumerate(schema["prefixItems"])]
    item = schema.get("items") or schema.get("additionalProperties")
    return [("[]", item)] if isinstance(item, dict) else []


def kind_of(choice, parts):
    part = parts.get(choice.get("$ref", "").rpartition("/")[2], {})
    kind = part.get("properties", {}).get("kind", {}).get("const")
    return f"({kind})" if kind else ""


if __name__ == "__main__":
    print("\n".join(stored_fields()))
