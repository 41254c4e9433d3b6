"""Servers, channels and people, and what people do to them."""

from collections.abc import Callable

from tests.wire.standin import payloads
from tests.wire.standin.gateway import Gateway
from tests.wire.standin.models import Channel, Guild, Interaction, Json, Message, User

TOKEN = "stand-in.bot-secret.not-a-real-token"
COMMAND, CLICK, AUTOCOMPLETE, FORM = 2, 3, 4, 5
_OPTION_TYPES = {str: 3, int: 4, bool: 5}


class World:
    def __init__(self) -> None:
        self.guilds: list[Guild] = []
        self.channels: dict[int, Channel] = {}
        self.users: dict[int, User] = {}
        self.interactions: dict[str, Interaction] = {}  # by token
        self.commands: list[Json] = []
        self.watchers: dict[int, Callable[[Message], None]] = {}  # by channel: told of each post and edit
        self.gateway = Gateway(TOKEN, self._joined)

    def _joined(self) -> list[Json]:
        return [payloads.guild(each, self.channels.values()) for each in self.guilds if each.has_bot]

    def add_guild(self) -> Guild:
        """The bot learns of servers when it connects."""
        self.guilds.append(Guild(f"Server{len(self.guilds)}"))
        return self.guilds[-1]

    def add_channel(self, guild: Guild, parent: Channel | None = None) -> Channel:
        channel = Channel(f"poker{len(self.channels)}", guild, parent)
        self.channels[channel.id] = channel
        self.gateway.dispatch("THREAD_CREATE" if parent else "CHANNEL_CREATE", payloads.channel(channel))
        return channel

    def add_user(self, *, admin: bool = False) -> User:
        user = User(f"Player{len(self.users):04}", admin=admin)
        self.users[user.id] = user
        return user

    def dm_with(self, user: User) -> Channel:
        if user.dm is None:
            user.dm = Channel(user.name, recipient=user)
            self.channels[user.dm.id] = user.dm
        return user.dm

    def delete_channel(self, channel: Channel) -> None:
        del self.channels[channel.id]
        self.gateway.dispatch(
            "THREAD_DELETE" if channel.parent else "CHANNEL_DELETE", payloads.channel(channel)
        )

    def remove_bot(self, guild: Guild) -> None:
        guild.has_bot = False
        self.gateway.dispatch("GUILD_DELETE", {"id": str(guild.id)})

    def command(self, user: User, channel: Channel, name: str, **options: str | int) -> Interaction:
        return self.deliver(Interaction(user, channel, COMMAND, _command_data(name, options)))

    def autocomplete(self, user: User, channel: Channel, name: str, option: str) -> Interaction:
        data = _command_data(name, {})
        data["options"] = [{"name": option, "type": 4, "value": "", "focused": True}]
        return self.deliver(Interaction(user, channel, AUTOCOMPLETE, data))

    def click(self, user: User, message: Message, custom_id: str) -> Interaction:
        if message.only_for not in (None, user):
            raise PermissionError(f"{user.name} cannot see that message")
        data = {"component_type": 2, "custom_id": custom_id}
        return self.deliver(Interaction(user, message.channel, CLICK, data, message))

    def submit(self, opener: Interaction, text: str) -> Interaction:
        """Fill in the one box of the form that a click has opened."""
        form = opener.shown or {}
        box = {
            "type": 4,
            "id": 2,
            "custom_id": form["components"][0]["component"]["custom_id"],
            "value": text,
        }
        data = {"custom_id": form["custom_id"], "components": [{"type": 18, "id": 1, "component": box}]}
        return self.deliver(Interaction(opener.user, opener.channel, FORM, data, opener.clicked))

    def deliver(self, interaction: Interaction) -> Interaction:
        self.interactions[interaction.token] = interaction
        self.gateway.dispatch("INTERACTION_CREATE", payloads.interaction(interaction))
        return interaction


def _command_data(name: str, options: dict[str, str | int]) -> Json:
    given: list[Json] = [
        {"name": key, "type": _OPTION_TYPES[type(value)], "value": value} for key, value in options.items()
    ]
    top, _, subcommand = name.partition(" ")
    if subcommand:
        given = [{"name": subcommand, "type": 1, "options": given}]
    return {"id": "1", "name": top, "type": 1, "options": given}
