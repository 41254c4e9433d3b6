"""Regenerates the README's picture: a stacked hand is played in the demo, and a phone's screen is saved."""

import asyncio
import io
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.decks import Shuffler, stacked
from tests.demo.phone import look, visit

TARGET = Path(__file__).parents[1] / "docs" / "seat.png"
SCREEN = (390, 585)  # just the seat, with nothing of the panel above it
HANDS = ("8h8d2c 8sJd", "JhTh9h 3h7d", "AcQd5c 5dAh", "KsKd9s Qs9d")  # the visitor's is last
MOVES = ("call", "call", "call", "call", "raise", "call", "call", "call", "raise", "raise", "call", "fold")


async def play(guild):
    env, channel = guild.env, guild.channel
    friends = [channel.guild.add_member(env.create_user(name)) for name in ("Ann", "Bob", "Cas")]
    players = {member.name: member for member in (guild.visitor, *friends)}
    await guild.admin.slash(channel, "dealer clock", seconds=45)
    for command in ("join", "ante"):
        for member in players.values():
            await member.slash(channel, command)
    for move in MOVES:
        await asyncio.sleep(1.1)  # any sooner, the bot may take it for a repeat
        await players[env.bot.registry.at(channel.id).view.on_turn.name].slash(channel, move)


async def screenshot():
    shuffler = Shuffler()
    shuffler.decks += [stacked(*HANDS)] * 2  # the demo's own first hand takes one
    with TemporaryDirectory() as folder:
        async with visit(Path(folder), SCREEN, prepare=play, shuffler=shuffler, scale=2) as (page, _):
            seat = await look(page)
            assert "Your turn" in seat.text, seat
            return await page.locator("#channel-layout").screenshot()


if __name__ == "__main__":
    picture = Image.open(io.BytesIO(asyncio.run(screenshot()))).convert("RGB")
    picture.quantize(dither=Image.Dither.NONE).save(TARGET, optimize=True)
    print(f"Wrote {TARGET}")
