"""The post after a day of the daily deal: when it comes, where it goes, and that it comes once."""

import discord

from tests.club import answer, buttons, said, text
from tests.daily.playing import call, finish_daily, next_day, play_daily, today


async def finish_in(club, member, channel):
    """Plays the last deal by taps in this channel. The others leave no channel behind."""
    await play_daily(club, member, deals=7, here=False)
    await club.type(member, "daily", channel)
    while "Results ›" not in (labels := buttons(shown := club.private(member, channel)[-1])):
        await club.tap(member, labels[0], shown)


async def test_one_silent_post_comes_at_the_days_end_and_none_after_a_day_without_players(club):
    await finish_daily(club, club.ann)
    await next_day(club)
    await finish_daily(club, club.ann)
    await finish_daily(club, club.bob, call)
    club.env.backend.advance_clock((await today(club)).ends_at - 60 - club.env.now().timestamp())
    await club.restart()
    assert len(club.public()) == 1
    await club.wait(70)
    _, post = club.public()
    assert post.flags.suppress_notifications
    assert buttons(post) == ["Play today's", "See the deals"]
    for part in ("🥇", "🥈", "Expert", "🔥 2 days in a row", "divided you most"):
        assert part in text(post)
    assert "Bob" in said(await club.tap(club.cas, "See the deals", post))
    club.env.backend.advance_clock(3 * 24 * 3600)
    await club.restart()
    assert len(club.public()) == 2
    assert await club.db.lookups.number("SELECT COUNT(*) FROM daily_replies") == 0


async def test_an_admin_turns_it_off_in_set_up(club):
    await club.tap(club.admin, "Advanced", answer(await club.dealer("setup")))
    await club.admin.select(club.private(club.admin)[-1], ["no"], custom_id="stud:setup:daily_post")
    await finish_daily(club, club.ann)
    await next_day(club)
    assert club.public() == []


async def test_it_goes_to_the_poker_channel_wherever_the_deals_were_played(club):
    poker = club.guild.create_text_channel("cards")
    await club.directly.policy(channel_ids=(poker.id,))
    await finish_in(club, club.ann, club.channel)
    await next_day(club)
    assert (len(club.public(poker)), club.public()) == (1, [])


async def test_it_goes_to_the_last_channel_that_everyone_can_see(club):
    everyone, last = club.guild.default_role, club.guild.create_text_channel("last")
    hidden = {everyone: discord.PermissionOverwrite(view_channel=False)}
    hidden |= dict.fromkeys((club.cas, club.env.bot.user), discord.PermissionOverwrite(view_channel=True))
    staff = club.guild.create_text_channel("staff", overwrites=hidden)
    for member, channel in ((club.ann, club.channel), (club.bob, last), (club.cas, staff)):
        await finish_in(club, member, channel)
    await next_day(club)
    assert [len(club.public(each)) for each in (club.channel, last, staff)] == [0, 1, 0]
    await finish_in(club, club.cas, staff)
    await next_day(club)
    assert [len(club.public(each)) for each in (club.channel, last, staff)] == [0, 1, 1]


async def test_nobody_steers_it_into_a_channel_that_they_may_not_write_in(club):
    rights = {
        club.guild.default_role: discord.PermissionOverwrite(send_messages=False),
        club.env.bot.user: discord.PermissionOverwrite(send_messages=True),
    }
    news = club.guild.create_text_channel("news", overwrites=rights)
    await finish_in(club, club.ann, club.channel)
    await finish_in(club, club.bob, news)
    await next_day(club)
    assert (len(club.public()), club.public(news)) == (1, [])


async def test_it_never_goes_into_a_private_thread(club):
    opening = club.env.bot.transport.open_thread(club.channel.id, "Ours", private=True)
    thread = club.thread(await club.directly.run(opening))
    club.env.backend.add_thread_member(thread.id, club.ann.id)
    await finish_in(club, club.ann, thread)
    await next_day(club)
    assert not any("🥇" in text(each) for each in club.public() + club.public(thread))


async def test_in_a_forum_the_days_share_one_thread(club):
    forum = club.guild.create_forum_channel("tables")
    await club.directly.policy(channel_ids=(forum.id,))
    for _ in range(2):
        await finish_daily(club, club.ann)
        await next_day(club)
    (thread,) = forum.threads
    assert sum("🥇" in text(each) for each in club.public(thread)) == 2


async def test_an_outage_delays_it(club):
    await finish_daily(club, club.ann)
    club.env.backend.advance_clock((await today(club)).ends_at - 60 - club.env.now().timestamp())
    await club.restart()
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=2)
    await club.wait(300)
    assert len(club.public()) == 1
