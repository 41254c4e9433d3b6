import discord
import pytest

from bot.storage import welcomes
from tests.club import answer, buttons, said, text

POSTS = "/channels/*/messages"


def invite(club, *names, closed=(), read_only=(), system=None, **options):
    """A server that has just added the bot, and its channels."""
    guild = club.env.create_guild("New Club", **options)
    bot_role = next(role for role in guild.roles.values() if role.id != guild.id)
    mute, speak = (discord.PermissionOverwrite(send_messages=each) for each in (False, True))
    rules = {name: {bot_role: mute} for name in closed}
    rules |= {name: {guild.default_role: mute, bot_role: speak} for name in read_only}
    channels = {name: guild.create_text_channel(name, overwrites=rules.get(name)) for name in names}
    if system:
        club.env.backend.edit_guild(guild.id, {"system_channel_id": channels[system].id})
    return guild, channels


def welcomed(channels):
    return [name for name, channel in channels.items() for _ in channel.history()]


@pytest.mark.parametrize(
    ("layout", "where"),
    [
        ({"system": "c"}, "c"),
        ({}, "a"),
        ({"system": "c", "closed": "ac"}, "b"),
        ({"read_only": "a"}, "b"),
        ({"system": "a", "read_only": "a"}, "b"),
        ({"system": "c", "read_only": "abc"}, "c"),
        ({"read_only": "abc"}, "a"),
    ],
)
async def test_one_welcome_goes_to_the_best_channel_that_allows_it(club, layout, where):
    _, channels = invite(club, *"abc", **layout)
    await club.wait(1)
    assert welcomed(channels) == [where]
    offered = ["Play", "Practice", "Call for players", "Daily deal", "How to play", "Set up"]
    assert buttons(channels[where].history()[0]) == offered


async def test_it_is_in_the_servers_language_and_never_comes_again(club):
    guild, channels = invite(club, "a", preferred_locale="no")
    await club.wait(1)
    assert "Dealeren er her" in text(channels["a"].history()[0])
    await club.restart()
    club.env.bot.dispatch("guild_join", club.env.bot.get_guild(guild.id))
    await club.wait(600)
    assert welcomed(channels) == ["a"]


async def test_a_server_that_had_the_bot_gets_none(club):
    await club.restart()
    club.env.bot.dispatch("guild_join", club.env.bot.get_guild(club.guild.id))
    await club.wait(1)
    assert club.public() == []


async def test_a_server_that_had_the_bot_before_this_release_gets_none_even_if_it_is_new(club):
    _, channels = invite(club, "a", closed="a")
    await club.wait(5)
    await club.db.transaction(lambda db: db.run("DELETE FROM facts WHERE name = 'welcoming_since'"))
    await club.restart()
    channels["b"] = channels["a"].guild.create_text_channel("b")
    await club.wait(120)
    assert welcomed(channels) == []


async def test_a_welcome_that_had_nowhere_to_go_comes_later_even_after_a_restart(club):
    guild, channels = invite(club, "a", closed="a")
    await club.wait(5)
    await club.restart()
    channels["b"] = guild.create_text_channel("b")
    await club.wait(120)
    assert welcomed(channels) == ["b"]


async def test_a_refusal_moves_on_to_the_next_channel_and_an_outage_is_waited_out(club):
    club.env.inject_error("POST", POSTS, status=503)
    club.env.inject_error("POST", POSTS, status=403, code=50013)
    _, channels = invite(club, "a", "b")
    await club.wait(30)
    assert welcomed(channels) == ["b"]


async def test_an_attempt_whose_outcome_was_lost_is_not_repeated_once_discord_has_forgotten_it(club):
    guild, channels = invite(club, "a", closed="a")
    await club.wait(1)
    now = club.env.now().timestamp()
    await club.db.transaction(lambda db: welcomes.begin(db, guild.id, until=now))
    channels["b"] = guild.create_text_channel("b")
    await club.restart()
    await club.wait(120)
    assert welcomed(channels) == []


async def test_its_buttons_lead_to_a_hand_also_after_a_restart(club):
    guild, channels = invite(club, "a")
    channel, (ann, bob) = channels["a"], (club.member(name, guild) for name in ("Ann", "Bob"))
    await club.wait(1)
    await club.restart()
    (welcome,) = channel.history()
    assert "The highest five-card hand wins" in said(await club.tap(ann, "How to play", welcome))
    assert "needs the Manage Server" in said(await club.tap(ann, "Set up", welcome))

    await club.tap(ann, "Practice", welcome)
    assert club.view(channel).running
    assert club.view(channel).format.traits.practice
    for member in (ann, ann, bob):
        await club.tap(member, "Play", welcome)
    await club.wait(1)
    assert [player.name for player in club.view(channel).players] in (["Ann", "Bob"], ["Bob", "Ann"])
    assert (bool(club.view(channel).running), club.view(channel).format) == (True, "cash")
    assert text(channel.history()[0]) == text(welcome)


async def test_nobody_opens_a_table_where_they_may_not_write(club):
    guild, channels = invite(club, "a", read_only="a")
    await club.wait(1)
    for label in ("Play", "Practice"):
        tapped = await club.tap(club.member(label, guild), label, channels["a"].history()[0])
        assert "in one where you may" in text(answer(tapped))
    assert club.env.bot.registry.sessions() == []


async def test_play_never_pays_for_a_tournament(club):
    guild, channels = invite(club, "a")
    channel, (ann, bob, cas) = channels["a"], (club.member(name, guild) for name in ("Ann", "Bob", "Cas"))
    host = club.member(
        "Hal", guild, roles=[guild.create_role("A", permissions=discord.Permissions(manage_guild=True))]
    )
    await club.wait(1)
    (welcome,) = channel.history()
    await club.type(host, "tournament create", channel, starts="in 10 min", buy_in=500)
    assert len(buttons(answer(await club.tap(cas, "Play", welcome)))) == 2  # the event, or a cash table
    for member in (ann, bob):
        await club.type(member, "tournament join", channel)
    await club.wait(601)
    assert "A tournament is being played" in said(await club.tap(cas, "Play", welcome))
    assert len(club.view(channel).seats) == 2


@pytest.mark.parametrize("threads", [True, False])
async def test_play_after_someone_elses_practice_is_a_real_table(club, threads):
    guild, channels = invite(club, "a")
    channel, (ann, bob) = channels["a"], (club.member(name, guild) for name in ("Ann", "Bob"))
    await club.wait(1)
    known = club.env.bot.get_channel(channel.id)
    await known.edit(
        overwrites={known.guild.default_role: discord.PermissionOverwrite(create_public_threads=threads)}
    )
    (welcome,) = channel.history()
    await club.tap(ann, "Practice", welcome)
    await club.tap(bob, "Play", welcome)
    assert (club.view(channel).format, club.stacks(channel)) == ("cash", {"Bob": 400})
    (told,) = [each for each in club.public(channel) if "your practice has closed" in text(each)]
    assert [each.name for each in told.mentions] == ["Ann"]
    again = said(await club.tap(ann, "Practice", told))
    assert (len(channel.threads), "Create Public Threads" in again) == (threads, not threads)
    await club.tap(ann, "Play", told)
    await club.wait(1)
    assert len(club.view(channel).players) == 2
