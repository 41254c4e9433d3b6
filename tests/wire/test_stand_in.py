"""The stand-in enforces what the other tests rely on."""

import aiohttp
import pytest

from loopback.discord.interaction_routes import FIRST_ANSWER_SECONDS
from loopback.discord.limits import GLOBAL_LIMIT, Limits, TooManyRequests
from loopback.discord.models import EPHEMERAL, Call
from loopback.discord.world import TOKEN


@pytest.fixture
async def post(discord):
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as session:

        async def send(path, body):
            async with session.post(f"http://127.0.0.1:{discord.port}/api/v10{path}", json=body) as response:
                return await response.json()

        yield send


async def test_an_interaction_takes_one_answer_and_only_in_time(discord, table, post):
    timely, late = (discord.command(player, table.channel, "help") for player in table.players)
    timely.sent_at += 60
    late.sent_at -= FIRST_ANSWER_SECONDS
    answers = [
        await post(f"/interactions/{each.id}/{each.token}/callback", {"type": 5})
        for each in (timely, timely, late)
    ]
    assert [answer.get("code") for answer in answers] == [None, 40060, 10062]


@pytest.mark.parametrize(("deferred_as", "onlookers_see"), [(0, ["secret"]), (EPHEMERAL, [])])
async def test_a_reply_stays_as_public_as_its_placeholder(discord, table, post, deferred_as, onlookers_see):
    asked = discord.command(table.players[0], table.channel, "cards")
    asked.sent_at += 60
    await post(
        f"/interactions/{asked.id}/{asked.token}/callback", {"type": 5, "data": {"flags": deferred_as}}
    )
    await post(f"/webhooks/1/{asked.token}", {"content": "secret", "flags": EPHEMERAL})
    assert [message.text for message in table.channel.seen_by(table.players[1])] == onlookers_see


@pytest.mark.parametrize(("channels", "allowed"), [(1, 5), (100, GLOBAL_LIMIT)])
def test_requests_are_limited_by_channel_and_overall(monkeypatch, channels, allowed):
    monkeypatch.setattr("time.monotonic", lambda: 100.0)
    limits = Limits()
    calls = [Call("post", "POST", "", {"channel_id": str(n % channels)}, True) for n in range(allowed + 1)]
    for call in calls[:-1]:
        limits.spend(call)
    with pytest.raises(TooManyRequests) as refusal:
        limits.spend(calls[-1])
    assert refusal.value.body["global"] == (channels > 1)
