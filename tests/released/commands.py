"""The registered slash commands as lines of text, without the descriptions, which may be reworded."""

import discord


def command_lines(payloads, path="/"):
    for each in payloads:
        name, kind = path + each["name"], each["type"]
        if path == "/" or kind == discord.AppCommandOptionType.subcommand.value:
            permissions = each.get("default_member_permissions")
            yield f"{name} for {permissions}" if permissions else name
            yield from command_lines(each.get("options", ()), f"{name} ")
            continue
        limits = ("min_value", "max_value", "min_length", "max_length", "channel_types", "autocomplete")
        yield " ".join(
            [
                f"{name}: {discord.AppCommandOptionType(kind).name}",
                *(["required"] if each["required"] else []),
                *(f"{limit}={each[limit]}" for limit in limits if limit in each),
                *(f"{code}={word}" for code, word in sorted(each.get("name_localizations", {}).items())),
            ]
        )
        if values := [choice["value"] for choice in each.get("choices", ())]:
            yield f"{name} = {' '.join(values)}"
