"""The yardstick: a discord.py bot that answers each click with an edit, and does nothing else."""

import os

import discord

from loopback.launcher import aim_at_loopback


class IdleBot(discord.AutoShardedClient):
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await interaction.response.edit_message(content=f"Click {interaction.id}")


if __name__ == "__main__":
    aim_at_loopback()
    IdleBot(intents=discord.Intents(guilds=True), max_messages=None).run(os.environ["DISCORD_TOKEN"])
