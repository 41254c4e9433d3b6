from bot.poker.rules import Structure
from tests.club import DELAYS, answer, buttons, said, text
from tests.cogs.test_tournaments import pinged

HEADS_UP = ("As Ah 9c 4d 5h Jc Kd", "Qs Qh 2d 7c 8h 3s Td")


def host_of(club):
    role = club.guild.create_role("Hosts")
    return role, club.member("Host", roles=[role])


async def test_one_tap_moves_the_waiting_list_to_a_second_table_with_the_same_settings(club):
    ida, jon = club.people[8:]
    for member in club.people[:8]:
        await club.type(member, "join", game="razz")
    await club.type(club.admin, "host set", small_bet=4)
    await club.type(ida, "join", buy_in=123)
    assert "Open a second table" not in buttons(club.panel())
    await club.type(jon, "join")
    await club.tap_seat(jon, "Open a second table")
    (thread,) = club.channel.threads
    second = club.view(thread)
    assert (club.stacks(thread), club.view().waiting) == ({"Ida": 123, "Jon": 160}, ())
    assert (second.settings, second.lineup) == (club.view().settings, "razz")
    assert (pinged(club, f"<#{thread.id}>"), await club.wallet(ida)) == ([{"Ida", "Jon"}], 2000 - 123)
    late = club.member("Kim")
    for channel in (club.channel, thread):
        await club.type(late, "join", channel)
    assert (club.view().waiting, await club.wallet(late)) == ((), 2000 - 160)
    await club.restart()
    assert club.view(thread).settings.stakes.small_bet == 4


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


async def test_a_weekly_cash_night_reminds_opens_its_tables_and_comes_back(club):
    await club.type(club.admin, "host night", starts="in 1 hour", weekly=True)
    for member in club.people:
        await club.tap(member, "Sign up")
    await club.tap(club.ann, "Withdraw")
    await club.restart()
    await club.wait(3000)
    assert pinged(club, "starts <t:") == [{each.name for each in club.people[1:]}]
    await club.wait(600)
    (thread,) = club.channel.threads
    assert (len(club.stacks()), list(club.stacks(thread).values())) == (5, [400] * 4)
    assert len(pinged(club, "has begun")[0]) == 9
    assert not any("Sign up" in buttons(each) for each in club.public())
    await club.wait(DELAYS.idle)
    (next_week,) = [each for each in club.public() if "Sign up" in buttons(each)]
    assert "host" in said(await club.tap(club.ann, "Call off", next_week))
    await club.confirm(club.admin, await club.tap(club.admin, "Call off", next_week))
    await club.wait(DELAYS.lobby)
    assert (club.env.bot.registry.events, thread.id in [each.id for each in club.channel.threads]) == (
        {},
        True,
    )


async def test_a_host_sets_a_table_until_it_closes(club):
    role, host = host_of(club)
    await club.dealer("hosts", role=role)
    await club.deal(*HEADS_UP)
    assert "host" in said(await club.type(club.ann, "host set", small_bet=40))
    asked = await club.type(host, "host set", small_bet=40, game="razz", seconds=20)
    assert ("Ann 400 · Bob 400" in said(asked), club.view().settings.stakes.small_bet) == (True, 10)
    assert "40/80" in said(await club.confirm(host, asked))
    assert ("10/20" in text(club.panel()), "A host has changed" in text(club.panel())) == (True, True)
    await club.dealer("clock", seconds=90)
    await club.call_down()
    await club.wait(DELAYS.next_hand)
    (ping,) = (each for each in club.public() if "stakes here have gone up" in text(each))
    assert ({user.name for user in ping.mentions}, club.view().running) == ({"Ann", "Bob"}, None)
    for member in (club.ann, club.bob):
        await club.tap(member, "Deal me in")
    await club.wait(DELAYS.next_hand)
    assert club.view().running
    assert (club.view().rules.stakes.small_bet, club.view().rules.game, club.view().clock) == (40, "razz", 90)
    for member in (club.ann, club.bob):
        await club.type(member, "leave")
    await club.type(club.ann, "join")
    assert (club.view().rules.stakes.small_bet, club.view().clock) == (10, 90)


async def test_a_host_pauses_every_table_at_once(club):
    other = club.guild.create_text_channel("other")
    await club.seat(club.people[:2])
    await club.type(club.admin, "tournament create", other, seats=2)
    for member in club.people[2:4]:
        await club.type(member, "tournament join", other)
    for command, pause in (("pause", "host"), ("resume", None)):
        await club.type(club.admin, f"host {command}", everywhere=True)
        assert [club.view(each).pause for each in (club.channel, other)] == [pause] * 2


async def test_a_shared_hand_has_public_cards_only(club):
    await club.deal(*HEADS_UP)
    await club.play("call", "raise", "fold")
    mine = answer(await club.type(club.ann, "history", hand=1))
    assert "A♠" in text(mine)
    await club.tap(club.ann, "Share", mine)
    shared = text(club.public()[-1])
    assert all(part in shared for part in ("Hand #1", "9♣", "Shared by Ann"))
    assert not any(card in shared for card in ("A♠", "A♥", "Q♠", "Q♥"))


async def test_whoever_returns_soon_brings_their_stack_where_the_server_wants_that(club):
    await club.type(club.bob, "join")

    async def leave_and_return(**options):
        await club.type(club.ann, "leave")
        return said(await club.type(club.ann, "join", **options))

    await club.type(club.ann, "join", buy_in=900)
    assert "800" in await leave_and_return(buy_in=800)
    await club.dealer("economy", return_with_stack=True)
    assert "bring back at least 800" in await leave_and_return(buy_in=100)
    assert "800 chips" in said(await club.type(club.ann, "join"))
    await club.type(club.ann, "leave")
    for command in ("ante", "sitout", "ante", "sitout"):
        await club.wait(460)
        await club.type(club.bob, command)
    assert "100 chips" in said(await club.type(club.ann, "join", buy_in=100))


async def test_whoever_left_with_nothing_owes_nothing_from_an_earlier_visit(club):
    await club.dealer("economy", return_with_stack=True)
    await club.type(club.cas, "join")
    await club.type(club.admin, "host set", structure=Structure.NO_LIMIT.value)
    await club.type(club.bob, "join", buy_in=900)
    await club.type(club.bob, "leave")
    await club.deal(*HEADS_UP, buy_ins=(1000, 900))
    await club.wait(30)
    await club.play("raise 899")
    await club.call_down()
    await club.type(club.bob, "leave")
    await club.type(club.bob, "join", buy_in=100)
    assert club.stacks() == {"Cas": 400, "Ann": 1900, "Bob": 100}


async def test_a_seat_from_one_waiting_list_ends_the_wait_on_the_other(club):
    for member in club.people:
        await club.type(member, "join")
    await club.tap_seat(club.people[9], "Open a second table")
    (thread,) = club.channel.threads
    for member in club.people[:6]:
        await club.type(member, "join", thread)
    kim = club.member("Kim")
    for channel in (club.channel, thread):
        await club.type(kim, "join", channel)
    await club.type(club.ann, "leave", thread)
    assert ("Kim" in club.stacks(thread), club.view().waiting, await club.wallet(kim)) == (True, (), 1600)


async def test_an_early_bird_keeps_their_one_seat_at_a_cash_night(club):
    await club.type(club.admin, "host night", starts="in 1 hour")
    for member in club.people:
        await club.tap(member, "Sign up")
    await club.wait(3500)
    await club.type(club.bob, "join")
    await club.wait(110)
    (thread,) = club.channel.threads
    assert (len(club.stacks()), len(club.stacks(thread)), await club.wallet(club.bob)) == (5, 5, 1600)


async def test_a_cash_night_has_room_for_those_who_were_playing_already(club):
    await club.type(club.admin, "host night", starts="in 1 hour")
    for member in club.people[2:]:
        await club.tap(member, "Sign up")
    await club.wait(3500)
    for member in club.people[:2]:
        await club.directly.join(member)
    await club.wait(110)
    (thread,) = club.channel.threads
    assert (len(club.stacks()), len(club.stacks(thread)), club.view().waiting) == (5, 5, ())


async def test_an_admins_change_must_work_with_what_a_host_has_set(club):
    await club.seat(club.people[:2])
    await club.type(club.admin, "host set", ante=0)
    assert "no ante and no bring-in" in said(await club.type(club.admin, "dealer rules", bring_in=False))
    assert club.view().settings.house.bring_in
