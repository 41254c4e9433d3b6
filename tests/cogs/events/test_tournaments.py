import discord
import pytest

from bot.tournament.levels import STARTING_STACK
from tests.club import DELAYS, answer, buttons, said, text


def event(club):
    return next(each for each in club.env.bot.registry.events.values() if not each.view.is_over)


def lobby(club):
    (found,) = [each for each in club.public() if text(each).startswith("### 🏆")]
    return found


def pinged(club, words, channel=None):
    return [{user.name for user in each.mentions} for each in club.public(channel) if words in each.content]


def tables(club):
    return [club.thread(table.channel_id) for table in event(club).view.tables]


async def begin(club, players, **options):
    await club.type(club.admin, "tournament create", seats=players, **options)
    for member in club.people[:players]:
        await club.tap(member, "Register", lobby(club))
    await club.wait(DELAYS.next_hand)


async def shove_until(club, done):
    for _ in range(400):
        if done():
            return
        on_turn = [each for each in tables(club) if club.view(each).on_turn]
        for channel in on_turn:
            if club.env.bot.registry.find(channel.id) and (offered := club.view(channel).hand.options):
                await club.type(club.on_turn(channel), "allin" if offered.totals else "call", channel)
        if not on_turn:
            await club.wait(DELAYS.next_hand)
    raise AssertionError("it never got there")


def is_over(club):
    return all(each.view.is_over for each in club.env.bot.registry.events.values())


async def test_a_sit_and_go_from_its_lobby_to_its_result(club):
    assert "host" in said(await club.type(club.ann, "tournament create"))
    await club.type(club.admin, "tournament create", name="*Friday* @everyone", structure="no-limit")
    assert "\\*Friday\\* @\u200beveryone" in text(lobby(club))
    for member in club.people[:6]:
        await club.type(member, "tournament join")
    assert "100 is back" in said(await club.tap(club.people[5], "Withdraw", lobby(club)))
    assert "Registered: 5 of 8\nAnn, Bob, Cas, Dee, Eli" in text(lobby(club))
    assert "#1: 300 · #2: 200" in text(lobby(club))
    await club.confirm(club.admin, await club.tap(club.admin, "Start", lobby(club)))
    assert pinged(club, "has begun") == [{"Ann", "Bob", "Cas", "Dee", "Eli"}]
    await club.wait(DELAYS.next_hand)
    assert "Level 1 · rises <t:" in text(club.panel())
    assert "you are #1 of 5" in said(await club.type(club.ann, "cards"))
    assert "no rebuys" in said(await club.type(club.ann, "rebuy"))
    await shove_until(club, lambda: is_over(club))
    wallets = {member.name: await club.wallet(member) for member in club.people[:5]}
    winner = max(club.people[:5], key=lambda each: wallets[each.name])
    assert (sum(wallets.values()), wallets[winner.name]) == (10_000, 2200)
    assert pinged(club, "🏆") == [{winner.name}]
    assert club.public()[-1].id == lobby(club).id
    assert f"1. {winner.name} 300" in text(lobby(club))
    stats = said(await club.type(winner, "stats"))
    assert "Tournaments · +200\nPlayed 1 · won 1 · in the money 1" in stats
    assert "hand" not in stats
    assert "🏆 +" in said(await club.type(winner, "history"))
    assert winner.name not in text((await club.type(winner, "leaderboard", board="cash")).response)
    await club.wait(DELAYS.lobby)
    assert await club.db.lookups.run("SELECT 1 FROM events UNION SELECT 1 FROM tables") == []


async def test_two_tables_in_threads_survive_a_restart_and_meet_at_a_final_table(club):
    await begin(club, 10)
    first, second = tables(club)
    assert [each.name for each in (first, second)] == ["Table 1 · Sit-and-go", "Table 2 · Sit-and-go"]
    assert f"<#{first.id}> (5) · <#{second.id}> (5)" in text(lobby(club))
    player = club.on_turn(first)
    assert f"Your table is <#{first.id}>" in said(await club.type(player, "call"))
    await club.restart()
    await club.type(club.admin, "host pause")
    assert all(club.view(each).pause for each in (first, second))
    await club.type(club.admin, "host resume", second)
    await club.confirm(player, await club.type(player, "tournament leave", first))
    other = club.on_turn(second)
    await club.type(other, "leave", second)
    await club.tap_seat(other, "Quit for good", second)
    while len(tables(club)) > 1:
        playing = next(each for each in tables(club) if club.view(each).running)
        await club.type(
            club.on_turn(playing),
            "fold"
            if club.view(playing).hand.options.cost and club.view(playing).hand.options.can_fold
            else "call",
            playing,
        )
    assert [each.id for each in tables(club)] == [club.channel.id]
    assert len(pinged(club, "has begun")) == 1
    moved = [names for each in (first, second) for names in pinged(club, f"→ <#{club.channel.id}>", each)]
    assert set().union(*moved) == set(club.stacks())
    assert pinged(club, "finishes #", first) == [{player.name}]


async def test_a_deleted_thread_goes_on_in_a_new_one(club):
    await begin(club, 9)
    lost, kept = tables(club)
    names = set(club.stacks(lost))
    await club.env.bot.get_channel(lost.id).delete()
    await club.wait(1)
    new = tables(club)[-1]
    assert (tables(club)[0].id, club.stacks(new)) == (kept.id, dict.fromkeys(names, STARTING_STACK))
    assert pinged(club, "You have a new table") == [names]


async def test_a_cash_table_keeps_its_channel(club):
    await club.seat(club.people[5:7])
    await begin(club, 2)
    assert (set(club.stacks()), set(club.stacks(tables(club)[0]))) == ({"Fay", "Gus"}, {"Ann", "Bob"})


async def test_without_the_thread_permission_it_has_one_table_and_says_so(club):
    closed = discord.PermissionOverwrite(create_public_threads=False)
    channel = club.guild.create_text_channel("plain", overwrites={club.guild.default_role: closed})
    told = said(await club.type(club.admin, "tournament create", channel, seats=20))
    assert ("Create Public Threads" in told, event(club).tournament.terms.seats) == (True, 8)


async def test_a_weekly_tournament_reminds_starts_and_comes_back(club):
    await club.dealer("timezone", zone="oslo")
    told = said(await club.type(club.admin, "tournament create", starts="in 30 min", weekly=True))
    starts_at = event(club).tournament.terms.schedule.starts_at
    assert all(part in told for part in (f"<t:{starts_at}:F>", "every week", "Europe"))
    assert len(club.env.backend.get_guild(club.guild.id).scheduled_events) == 1
    for member in (club.ann, club.bob):
        await club.type(member, "tournament join")
    await club.wait(1200)
    assert pinged(club, "starts <t:") == [{"Ann", "Bob"}]
    await club.wait(600)
    assert set(club.stacks()) == {"Ann", "Bob"}
    await club.confirm(club.admin, await club.type(club.admin, "tournament finish"))
    assert event(club).tournament.terms.schedule.starts_at == starts_at + 7 * 24 * 3600
    assert [buttons(each) for each in club.public() if "Register" in buttons(each)] == [
        ["Register", "Withdraw", "Manage"]
    ]


async def test_an_ambiguous_time_is_asked_about(club):
    asked = answer(await club.type(club.admin, "tournament create", starts="monday 8:30"))
    assert not club.env.bot.registry.events
    await club.tap(club.admin, next(each for each in buttons(asked) if "20:30" in each), asked)
    assert event(club).tournament.terms.schedule.starts_at % 86400 == 20.5 * 3600


async def test_who_may_open_add_to_and_end_a_tournament(club):
    role = club.guild.create_role("Hosts")
    host = club.member("Host", roles=[role])
    await club.dealer("hosts", role=role)
    await club.dealer("hosts", open_sit_and_gos=True)
    assert "Manage Server" in said(await club.type(host, "tournament create", added=500))
    assert "host" in said(await club.type(club.ann, "tournament create", starts="20:00"))
    await club.type(club.ann, "tournament create")
    for member in (club.ann, club.bob, host):
        await club.type(member, "tournament join")
    assert "host" in said(await club.type(club.bob, "tournament start"))
    await club.type(club.ann, "tournament start")
    for command in ("tournament cancel", "tournament finish"):
        assert "You are still in" in said(await club.type(host, command))
    assert "You are still in" in said(await club.type(host, "host kick", player=club.ann))
    await club.confirm(club.admin, await club.dealer("ban", member=club.bob))
    assert set(club.stacks()) == {"Ann", "Host"}
    await club.confirm(club.admin, await club.type(club.admin, "tournament cancel"))
    assert [await club.wallet(each) for each in (club.ann, club.bob, host)] == [2000] * 3


async def test_a_buy_in_cannot_be_parked_for_a_top_up_nor_its_owner_forgotten(club):
    await club.type(club.admin, "tournament create", buy_in=2000)
    await club.type(club.ann, "tournament join")
    await club.type(club.ann, "topup")
    assert await club.wallet(club.ann) == 0
    asked = await club.tap(club.ann, "Forget me", answer(await club.type(club.ann, "privacy")))
    assert "You are entered" in said(asked)


@pytest.mark.parametrize("damaged", ["events", "tables"])
async def test_a_damaged_record_loses_no_chips(club, damaged, logged_errors):
    await begin(club, 3)
    await club.db.transaction(lambda db: db.run(f"UPDATE {damaged} SET state = '{{'"))
    await club.restart()
    await club.wait(1)
    assert "cannot be read" in logged_errors[0].getMessage()
    logged_errors.clear()
    if damaged == "events":
        assert [await club.wallet(each) for each in club.people[:3]] == [2000] * 3
    else:
        assert club.stacks() == dict.fromkeys(("Ann", "Bob", "Cas"), STARTING_STACK)


async def test_a_practice_tournament_touches_no_records_and_ends_when_its_person_is_out(club):
    await club.type(club.ann, "practice", tournament=True, opponents=2, level="easy")
    (thread,) = club.channel.threads  # where no real table will want its place
    assert "you are #1 of 3" in said(await club.type(club.ann, "cards", thread))
    await club.type(club.ann, "leave", thread)
    assert "before a hand was finished" in text(club.public(thread)[-1])
    assert await club.db.lookups.run("SELECT 1 FROM transfers UNION SELECT 1 FROM finishes") == []


async def test_a_full_tournament_offers_no_late_entry(club):
    await begin(club, 3)
    assert (buttons(lobby(club)), "Late entry" in text(lobby(club))) == (["Standings"], False)
    assert "It is full" in said(await club.type(club.people[5], "tournament join"))


async def test_a_practice_tournament_does_not_keep_a_host_from_opening_one(club):
    await club.type(club.cas, "practice", tournament=True, opponents=2, level="easy")
    assert "The lobby is" in said(await club.type(club.admin, "tournament create"))
    assert "You are in Sit-and-go" in said(await club.type(club.ann, "tournament join"))


async def test_a_host_chooses_which_of_several_tournaments_to_cancel(club):
    await club.type(club.admin, "tournament create", name="League", starts="in 1 hour", weekly=True)
    for hours in range(2, 7):
        await club.type(club.admin, "tournament create", name=f"Extra {hours}", starts=f"in {hours} hours")
    question = answer(await club.type(club.admin, "tournament cancel"))
    (label,) = (each for each in buttons(question) if each.endswith("Extra 6"))
    await club.tap(club.admin, label, question)
    await club.tap(club.admin, "Cancel and refund", club.private(club.admin)[-1])
    left = [
        each.tournament.terms.name for each in club.env.bot.registry.events.values() if not each.view.is_over
    ]
    assert left == ["League", "Extra 2", "Extra 3", "Extra 4", "Extra 5"]


async def test_commands_mean_the_real_tournament_and_not_someones_practice(club):
    await club.type(club.ann, "practice", tournament=True)
    await club.type(club.admin, "tournament create", name="Real")
    assert "Real" in said(await club.type(club.bob, "tournament standings"))


async def test_joining_a_tournaments_table_with_another_amount_charges_nothing(club):
    await club.type(club.admin, "tournament create", seats=4, buy_in=300)
    for member in club.people[:2]:
        await club.type(member, "tournament join")
    await club.type(club.admin, "tournament start")
    assert "costs 300 for everyone" in said(await club.type(club.cas, "join", buy_in=50))
    await club.type(club.cas, "tournament join")
    assert await club.wallet(club.cas) == 1700
