"""`/tables`."""

from tests.club import said


async def test_tables_lists_what_the_reader_can_see(club):
    assert "Nothing is open" in said(await club.type(club.ann, "tables"))
    back_room = club.guild.create_text_channel("back-room")
    await club.env.bot.get_channel(back_room.id).set_permissions(
        await club.env.bot.get_guild(club.guild.id).fetch_member(club.ann.id), view_channel=False
    )
    await club.type(club.bob, "join", back_room)
    await club.type(club.ann, "join")
    await club.type(club.admin, "tournament create", name="Cup", starts="in 2 hours", seats=20)
    await club.type(club.admin, "host night", starts="in 1 hour")
    listed = said(await club.type(club.ann, "tables"))
    assert f"<#{club.channel.id}> 7 free seats\n-# Seven-card Stud · 10/20 limit" in listed
    assert listed.index("Cash night") < listed.index("Cup") < listed.index("20 free seats")
    assert str(back_room.id) not in listed
    assert str(back_room.id) in said(await club.type(club.bob, "tables"))
