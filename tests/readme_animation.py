"""Makes the README's animation: a stacked hand is played in the demo, on a phone's screen."""

import asyncio
import io
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from bot.sessions.clock import Delays
from tests.decks import Shuffler, stacked
from tests.demo.phone import look, visit

TARGET = Path(__file__).parents[1] / "docs" / "hand.gif"
SCREEN = (390, 680)
HANDS = ("8h8d2c 8sJd4h6c", "JhTh9h 3h7d", "KsKd9s Qs9dKh5c")  # the visitor's is last
STREETS = (
    "call call raise call call",
    "raise call call",
    "raise raise fold raise call",
    "raise call",
    "raise call",
)
FRAME_MS, LAST_FRAME_MS = 1600, 4000


async def sit_down(guild):
    friends = [guild.handle.add_member(guild.env.create_user(name)) for name in ("Ann", "Bob")]
    guild.players = {member.name: member for member in (guild.visitor, *friends)}
    await guild.admin.slash(guild.channel, "dealer clock", seconds=45)
    for command in ("join", "ante"):
        for member in guild.players.values():
            await member.slash(guild.channel, command)


async def frames_of_a_hand(page, preview):
    """One for each of the visitor's turns, and one for the result."""
    guild = preview.guild
    session, moves = guild.env.bot.registry.at(guild.channel.id), iter(" ".join(STREETS).split())
    while True:
        await asyncio.sleep(1.1)  # any sooner, the bot may take a move for a repeat
        on_turn = session.view.on_turn and guild.players[session.view.on_turn.name]
        if on_turn in (guild.visitor, None):
            assert (await look(page)).out_of_sight == []
            yield Image.open(io.BytesIO(await page.locator("#channel-layout").screenshot())).convert("RGB")
        if on_turn is None:
            return
        async with preview.lock:
            await on_turn.slash(guild.channel, next(moves, "call"))


async def record():
    shuffler = Shuffler()
    shuffler.decks.append(stacked(*HANDS))
    with TemporaryDirectory() as folder:
        async with visit(
            Path(folder), SCREEN, prepare=sit_down, shuffler=shuffler, scale=1.5, delays=Delays()
        ) as (
            page,
            preview,
        ):
            return [frame async for frame in frames_of_a_hand(page, preview)]


if __name__ == "__main__":
    first, *rest = (frame.quantize(dither=Image.Dither.NONE) for frame in asyncio.run(record()))
    durations = [FRAME_MS] * len(rest) + [LAST_FRAME_MS]
    first.save(TARGET, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)
    print(f"Wrote {TARGET}")
