"""A record is shown no more widely than its table was, whatever becomes of the channel."""

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.storage.guilds import Policy
from bot.storage.league import scoring
from bot.table.requests import Void
from tests.club import DELAYS, answer, markdown, said, text
from tests.cogs.records.test_results import menu_of, play_and_leave

VIEW = discord.Permissions(view_channel=True).value
NOTHING = "has results yet"


async def new_thread(club, *, private):
    kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
    backend = club.env.backend
    thread = backend.create_thread(club.channel.id, "Aside", backend.bot_user.id, type=kind.value)
    for member in (club.admin, *club.people[:5]):
        backend.add_thread_member(thread.id, member.id)
    await club.env.settle()
    return club.thread(thread.id)


async def delete(club, channel):
    club.env.backend.delete_channel(channel.id)
    await club.env.settle()


async def hide_from_the_bot(club, channel):
    """As Discord sends a channel that the bot cannot view."""
    stored = club.env.backend.get_channel(channel.id)
    stored.name, stored.overwrites = "___hidden___", [Overwrite(club.guild.id, 0, 0, VIEW)]
    club.env.backend.announce_channel_update(channel.id)
    await club.env.settle()


async def test_a_tournament_in_a_private_thread_is_for_its_players_and_that_thread(club):
    thread, (onlooker, outsider) = await new_thread(club, private=True), club.people[4:6]
    await club.type(
        club.admin, "tournament create", thread, name="Secret", structure="no-limit", seats=4, late_levels=0
    )
    (event,) = club.directly.events()
    await club.directly.enter(event, club.ann)
    assert "Secret" in said(await club.type(club.ann, "tables"))
    assert "Secret" not in said(await club.type(outsider, "tables"))
    await club.directly.enter(event, *club.people[1:4])
    while not event.view.is_over:
        await club.wait(DELAYS.next_hand)
        await club.directly.play_out(lambda view: "allin", thread)
    assert "Secret" in said(await club.type(onlooker, "results", thread))
    assert "only in" in said(
        await club.tap(club.ann, "Share", answer(await club.type(club.ann, "history", hand=1)))
    )
    await delete(club, thread)
    await club.restart()
    await club.directly.run(club.db.transaction(lambda db: scoring.recount(db, club.guild.id, Policy())))
    assert "Secret" in said(await club.type(club.ann, "results"))
    assert "Tournaments" in said(await club.type(club.bob, "stats", player=club.ann))
    assert NOTHING in said(await club.type(outsider, "results"))
    assert "where you cannot see" in said(await club.type(outsider, "history", hand=1))
    assert "Tournaments" not in said(await club.type(outsider, "stats", player=club.ann))
    assert "Ann" not in text((await club.type(outsider, "leaderboard", board="tournaments")).response)
    assert await club.admin.autocomplete(club.channel, "dealer strike", "event", "") == []


@pytest.mark.parametrize("private", [True, False])
async def test_a_cash_game_and_its_voided_hand_follow_their_thread(club, private):
    thread, outsider = await new_thread(club, private=private), club.people[5]
    await club.directly.seat(club.people[:2], thread)
    await club.directly.call_down(thread)
    await club.wait(DELAYS.next_hand)
    await club.directly.run(club.env.bot.registry.at(thread.id).submit(Void(2)))
    await delete(club, thread)
    for reader, sees in ((club.bob, True), (outsider, not private)):
        assert ("Ann" in said(await club.type(reader, "results"))) == sees
        for hand in (1, 2):
            assert ("where you cannot see" not in said(await club.type(reader, "history", hand=hand))) == sees
    assert ("Ann" in text((await club.type(outsider, "leaderboard")).response)) == (not private)


@pytest.mark.parametrize("lose", [delete, hide_from_the_bot])
async def test_a_channel_that_is_lost_keeps_its_results_for_those_who_could_see_it(club, lose):
    role = club.guild.create_role("Regulars")
    regular, barred = (club.member(name, roles=[role]) for name in ("Regular", "Barred"))
    allow, deny = (discord.PermissionOverwrite(view_channel=each) for each in (True, False))
    overwrites = {club.guild.default_role: deny, role: allow, barred: deny, club.cas: allow}
    back = club.guild.create_text_channel("back", overwrites=overwrites)
    club.env.backend.set_overwrite(back.id, Overwrite(club.env.backend.bot_user.id, 1, VIEW, 0))
    await club.env.settle()
    await play_and_leave(club, club.people[:2], back)
    await lose(club, back)
    await club.restart()
    readers = (club.ann, regular, club.cas, barred, club.people[5])
    assert ["Bob" in said(await club.type(each, "results")) for each in readers] == [True] * 3 + [False] * 2
    assert str(barred.id) not in str(await club.db.reports.run("SELECT * FROM venues"))


async def test_a_channel_that_is_hidden_while_the_bot_is_away_keeps_its_results(club):
    back = club.guild.create_text_channel("back")
    await club.seat(club.people[:2], back)
    await club.directly.call_down(back)
    stored = club.env.backend.get_channel(back.id)
    stored.name, stored.overwrites = "___hidden___", [Overwrite(club.guild.id, 0, 0, VIEW)]
    await club.restart()
    assert "Bob" in said(await club.type(club.cas, "results"))


async def test_the_menu_reaches_every_game_that_the_reader_may_see_and_no_other(club):
    async def fill(db):
        for key in range(1, 121):
            venue_id = club.channel.id if key % 2 else 5
            await db.run(
                "INSERT INTO occasions VALUES (?, ?, ?, NULL, ?, ?, 1, FALSE, TRUE)",
                *(club.guild.id, key, venue_id, key // 4, key // 4),
            )

    await play_and_leave(club, club.people[:2])
    await club.directly.run(club.db.transaction(fill))
    shown = answer(await club.type(club.cas, "results"))
    for way, end in (("Earlier ›", -1), ("‹ Later", 0)):
        seen = set()
        while True:
            menu = menu_of(shown)
            seen |= {int(each.value) for each in menu.options}
            if menu.options[end].label != way:
                break
            await club.wait(1)
            await club.cas.select(shown, [menu.options[end].value], custom_id=menu.custom_id)
        assert sorted(seen)[:-1] == list(range(1, 121, 2))


async def test_statistics_leave_out_a_private_thread_for_those_outside_it(club):
    thread = await new_thread(club, private=True)
    await play_and_leave(club, club.people[:2])
    before = said(await club.type(club.cas, "stats", player=club.ann))
    await club.directly.seat(club.people[:4], thread)
    await club.directly.call_down(thread)
    outside = markdown(answer(await club.type(club.cas, "stats", player=club.ann)))
    assert before.startswith(outside.replace("**", ""))
    assert "2 hands" in said(await club.type(club.ann, "stats"))
    assert "2 hands" in said(await club.type(club.cas, "stats", thread, player=club.ann))


async def test_only_an_event_that_all_can_see_is_listed_among_the_servers_own(club):
    closed = {club.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    back = club.guild.create_text_channel("back", overwrites=closed)
    for user_id in (club.env.backend.bot_user.id, club.admin.id):
        club.env.backend.set_overwrite(back.id, Overwrite(user_id, 1, VIEW, 0))
    for channel in (await new_thread(club, private=True), back, club.channel):
        for command in ("host night", "tournament create"):
            await club.type(club.admin, command, channel, name=channel.name, starts="tomorrow 20:00")
            await club.wait(60)
    assert len(club.directly.events()) == 6
    listed = await club.directly.run(club.env.bot.get_guild(club.guild.id).fetch_scheduled_events())
    assert ["poker" in each.name for each in listed] == [True, True]
