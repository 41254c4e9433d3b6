"""Servers, channels and people, and what people do to them."""

from collections.abc import Callable
from functools import partial

from loopback.discord import payloads
from loopback.discord.gateway import Gateway
from loopback.discord.models import Channel, Guild, Interaction, Json, Message, User, snowflake

TOKEN = "stand-in.bot-secret.not-a-real-token"
COMMAND, CLICK, AUTOCOMPLETE, FORM = 2, 3, 4, 5
_OPTION_TYPES = {str: 3, int: 4, bool: 5}


class World:
    def __init__(self, shards: int = 1) -> None:
        self.guilds: list[Guild] = []
        self.channels: dict[int, Channel] = {}
        self.users: dict[int, User] = {}
        self.interactions: dict[str, Interaction] = {}  # by token
        self.commands: list[Json] = []
        self.application = payloads.application()  # as set in the developer portal
        self.watchers: dict[int, Callable[[Message], None]] = {}  # by channel: told of each post and edit
        self.gateways = [
            Gateway(TOKEN, partial(self._joined, each), (each, shards)) for each in range(shards)
        ]
        self.gateway = self.gateways[0]

    def _gateway_of(self, guild: Guild | None) -> Gateway:
        return self.gateways[(guild.id >> 22) % len(self.gateways) if guild else 0]

    def _joined(self, shard: int) -> list[Json]:
        own = (each for each in self.guilds if self._gateway_of(each) is self.gateways[shard])
        return [payloads.guild(each, self.channels.values()) for each in own if each.has_bot]

    def add_guild(self, shard: int = 0) -> Guild:
        """The bot learns of servers when it connects."""
        guild = Guild(f"Server{len(self.guilds)}")
        guild.id -= ((guild.id >> 22) - shard) % len(self.gateways) << 22
        self.guilds.append(guild)
        return guild

    def add_channel(self, guild: Guild, parent: Channel | None = None) -> Channel:
        channel = Channel(f"poker{len(self.channels)}", guild, parent)
        self.channels[channel.id] = channel
        self._gateway_of(guild).dispatch(
            "THREAD_CREATE" if parent else "CHANNEL_CREATE", payloads.channel(channel)
        )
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
        self._gateway_of(channel.guild).dispatch(
            "THREAD_DELETE" if channel.parent else "CHANNEL_DELETE", payloads.channel(channel)
        )

    def remove_bot(self, guild: Guild) -> None:
        guild.has_bot = False
        self._gateway_of(guild).dispatch("GUILD_DELETE", {"id": str(guild.id)})

    def chat(self, channel: Channel) -> None:
        """The bot gets no message events, and learns of this only from the next interaction there."""
        channel.last_chat_id = snowflake()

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
        self._gateway_of(interaction.channel.guild).dispatch(
            "INTERACTION_CREATE", payloads.interaction(interaction)
        )
        return interaction


def _command_data(name: str, options: dict[str, str | int]) -> Json:
    given: list[Json] = [
        {"name": key, "type": _OPTION_TYPES[type(value)], "value": value} for key, value in options.items()
    ]
    top, _, subcommand = name.partition(" ")
    if subcommand:
        given = [{"name": subcommand, "type": 1, "options": given}]
    return {"id": "1", "name": top, "type": 1, "options": given}
