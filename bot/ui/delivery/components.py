"""Turning screens and plain messages into what discord.py sends."""

from io import BytesIO
from typing import Any

import discord
from discord import ComponentType as Kind
from discord import ui

from bot.discord_internals import Json, KeptAttachment, ReadyMadeComponents, untracked
from bot.ui.screens.message import Block, Button, Form, Menu, Picture, PlainMessage, Screen, ServerMenu, Style
from bot.ui.text.markup import clip, with_cards_as_code

NOTE_LENGTH, SCREEN_LENGTH, ALT_LENGTH, LABEL_LENGTH = 2000, 4000, 1024, 80
OPTION_LENGTH, PLACEHOLDER_LENGTH, TITLE_LENGTH = 100, 150, 45
TABLE_CHANNELS = [
    discord.ChannelType[name]
    for name in ("text", "voice", "news", "news_thread", "public_thread", "private_thread", "forum")
]
_PICTURE_FILE = "table.png"
_STYLES = {
    Style.PLAIN: discord.ButtonStyle.secondary,
    Style.MAIN: discord.ButtonStyle.primary,
    Style.GO: discord.ButtonStyle.success,
    Style.DANGER: discord.ButtonStyle.danger,
}


def for_sending(message: Screen | PlainMessage) -> dict[str, Any]:
    fields = for_editing(message)
    fields["files"] = fields.pop("attachments")
    return {name: value for name, value in fields.items() if value}


def for_editing(message: Screen | PlainMessage, *, kept: str | None = None) -> dict[str, Any]:
    """The fields of an edit to this message.

    `kept` is the id of an attachment of that message which already holds this picture.
    """
    # Passed every time, since an edit without content drops the client's default.
    mentions = discord.AllowedMentions.none()
    files: list[discord.File | KeptAttachment] = []
    if kept:
        files.append(KeptAttachment(kept, _PICTURE_FILE))
    elif picture := message.picture:
        files.append(
            discord.File(BytesIO(picture.png()), _PICTURE_FILE, description=clip(picture.alt, ALT_LENGTH))
        )
    if isinstance(message, Screen):
        return {"view": _layout(message), "attachments": files, "allowed_mentions": mentions}
    if message.pings:
        mentions.users = list(map(discord.Object, message.pings))
    if message.role_pings:
        mentions.roles = list(map(discord.Object, message.role_pings))
    files += [discord.File(BytesIO(content), name) for name, content in message.files]
    content = clip(with_cards_as_code(message.text), NOTE_LENGTH)
    return {
        "content": content,
        "view": _plain_row(message),
        "attachments": files,
        "allowed_mentions": mentions,
    }


def attachment_in(sent: Json) -> str | None:
    """The id of a screen's picture. Discord names it only in the component that shows it."""
    galleries = (part for part in sent.get("components", ()) if part["type"] == Kind.media_gallery.value)
    return next((gallery["items"][0]["media"].get("attachment_id") for gallery in galleries), None)


def _plain_row(note: PlainMessage) -> ReadyMadeComponents | None:
    return ReadyMadeComponents([_component(note.buttons)], v2=False) if note.buttons else None


def _layout(screen: Screen) -> ReadyMadeComponents:
    parts = [_component(block) for block in _fitted(screen)]
    boxed = {"type": Kind.container.value, "accent_color": screen.accent, "components": parts}
    # On a phone, a container's padding would take 32 px from the picture's width.
    return ReadyMadeComponents(parts if screen.picture else [boxed], v2=True)


def _fitted(screen: Screen) -> list[Block]:
    """A screen's blocks, with the longest text cut to fit.

    Discord rejects a message that is too long, which would stall its table.
    """
    blocks = [with_cards_as_code(block) if isinstance(block, str) else block for block in screen.blocks]
    texts = [block for block in blocks if isinstance(block, str)]
    excess = sum(map(len, texts)) - SCREEN_LENGTH
    if excess > 0:
        longest = max(texts, key=len)
        blocks[blocks.index(longest)] = clip(longest, len(longest) - excess)
    return blocks


def _component(block: Block) -> Json:
    if isinstance(block, str):
        return {"type": Kind.text_display.value, "content": block}
    if isinstance(block, Picture):
        item = {"media": {"url": f"attachment://{_PICTURE_FILE}"}, "description": clip(block.alt, ALT_LENGTH)}
        return {"type": Kind.media_gallery.value, "items": [item]}
    if isinstance(block, tuple):
        return {"type": Kind.action_row.value, "components": [_button(button) for button in block]}
    if isinstance(block, Menu | ServerMenu):
        return {"type": Kind.action_row.value, "components": [_menu(block)]}
    return {"type": Kind.separator.value, "divider": True, "spacing": discord.SeparatorSpacing.small.value}


def _button(button: Button) -> Json:
    return {
        "type": Kind.button.value,
        "label": clip(button.label, LABEL_LENGTH),
        "custom_id": button.control.custom_id,
        "style": _STYLES[button.style].value,
        "disabled": button.disabled,
    }


def _menu(menu: Menu | ServerMenu) -> Json:
    fields: Json = {"custom_id": menu.control.custom_id, "min_values": menu.least, "max_values": menu.most}
    if menu.placeholder:
        fields["placeholder"] = clip(menu.placeholder, PLACEHOLDER_LENGTH)
    if isinstance(menu, ServerMenu):
        fields["default_values"] = [{"id": str(each), "type": menu.of} for each in menu.chosen]
        if menu.of == "channel":
            fields["channel_types"] = [kind.value for kind in TABLE_CHANNELS]
        return {"type": Kind[f"{menu.of}_select"].value, **fields}
    options = [
        {"label": clip(each.label, OPTION_LENGTH), "value": each.value, "default": each.chosen}
        | ({"description": clip(each.description, OPTION_LENGTH)} if each.description else {})
        for each in menu.options
    ]
    return {"type": Kind.string_select.value, "options": options, **fields}


def as_modal(form: Form) -> ui.Modal:
    modal = ui.Modal(title=clip(form.title, TITLE_LENGTH), custom_id=form.control.custom_id, timeout=None)
    for box in form.boxes:
        text: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=box.id,
            placeholder=box.example,
            max_length=box.length,
            default=box.value or None,
            required=box.required,
        )
        modal.add_item(ui.Label(text=clip(box.label, TITLE_LENGTH), component=text))
    untracked(modal)
    return modal


def typed_in(submitted: Any) -> dict[str, str]:
    """The text of a submitted form, by box, however deeply Discord has nested them."""
    if isinstance(submitted, list):
        return {box: text for part in submitted for box, text in typed_in(part).items()}
    if inner := submitted.get("components") or submitted.get("component"):
        return typed_in(inner)
    return {submitted.get("custom_id", ""): submitted.get("value") or ""}
