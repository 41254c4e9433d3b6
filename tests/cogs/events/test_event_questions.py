"""Which event a command means, and what it asks before it acts."""

import discord

from bot.event.schedule import Schedule
from bot.tournament import requests as ask
from tests.club import DELAYS, answer, buttons, said, text


async def friday(club, *entrants, **terms):
    starts = Schedule(int(club.env.bot.registry.clock.now()) + 3 * 86400)
    event = await club.directly.open_tournament(
        **{"name": "Friday", "schedule": starts, "seats": 200} | terms
    )
    await club.directly.enter(event, *entrants)
    return event


async def running(club, *entrants, **terms):
    event = await club.directly.open_tournament(**{"name": "Turbo", "seats": len(entrants)} | terms)
    await club.directly.enter(event, *entrants)
    return event


def latest(club, member):
    return next(each for each in club.private(member)[::-1] if "Standings" not in buttons(each))


async def test_joining_while_a_full_one_runs_offers_fridays_and_charges_nothing(club):
    await running(club, club.ann, club.bob)
    await friday(club, buy_in=500)
    asked = answer(await club.type(club.cas, "tournament join"))
    assert all(part in text(asked) for part in ("Turbo: It is full", "Friday", "buy-in 500"))
    assert (buttons(asked), await club.wallet(club.cas)) == (["Go back", "Enter Friday"], 0)
    await club.tap(club.cas, "Enter Friday", asked)
    assert "You are in Friday, for 500" in text(latest(club, club.cas))


async def test_joining_or_leaving_asks_when_there_are_two(club):
    await club.directly.open_tournament(name="Now")
    await friday(club)
    asked = answer(await club.type(club.ann, "tournament join"))
    assert buttons(asked)[1:] == ["1 · Enter Now", "2 · Enter Friday"]
    await club.tap(club.ann, "1 · Enter Now", asked)
    again = answer(await club.type(club.ann, "tournament join"))
    assert ("Now: You are already in it" in text(again), await club.wallet(club.ann)) == (True, 1900)
    await club.tap(club.ann, "Enter Friday", again)
    await club.tap(club.ann, "2 · Leave Friday", answer(await club.type(club.ann, "tournament leave")))
    assert "withdrawn from Now" in said(await club.type(club.ann, "tournament leave"))


async def test_starting_fridays_on_tuesday_is_asked_about_by_name(club):
    event = await friday(club, club.ann, club.bob)
    asked = await club.type(club.admin, "tournament start")
    assert "Start Friday now, with 2 players?\nIt is planned for <t:" in said(asked)
    assert not event.view.is_running
    await club.confirm(club.admin, asked)
    assert (event.view.is_running, "Friday has started" in text(latest(club, club.admin))) == (True, True)


async def test_two_tournaments_and_a_cash_table_in_one_channel(club):
    dee, eli, fay = club.people[3:6]
    await club.directly.join(eli)
    turbo = await running(club, club.ann, club.bob)
    await friday(club, club.cas)
    assert "🏆 Friday" in said(await club.type(club.cas, "tournament standings"))
    assert "🏆 Turbo" in said(await club.type(club.ann, "tournament standings"))
    assert len(buttons(answer(await club.type(dee, "tournament standings")))) == 3

    asked = answer(await club.type(club.admin, "host pause"))
    assert buttons(asked)[1:] == ["1 · Pause the table here", "2 · Pause Turbo"]
    await club.tap(club.admin, "2 · Pause Turbo", asked)
    assert (turbo.tournament.paused, club.view().pause) == (True, None)
    assert "Turbo goes on" in said(await club.type(club.admin, "host resume"))
    assert "Remove Cas from Friday?\nThe buy-in of 100" in said(
        await club.type(club.admin, "host kick", player=club.cas)
    )

    choices = [answer(await club.type(member, "join", buy_in=300)) for member in (dee, fay)]
    assert (buttons(choices[0]), set(club.stacks())) == (["Enter Friday", "Sit at the table here"], {"Eli"})
    await club.tap(dee, "Sit at the table here", choices[0])
    await club.tap(fay, "Enter Friday", choices[1])
    assert (club.stacks(), await club.wallet(fay)) == ({"Eli": 400, "Dee": 300}, 1900)


async def test_finishing_shows_the_amounts_and_asks_again_if_a_hand_has_changed_them(club):
    event = await running(club, *club.people[:5])
    await club.wait(DELAYS.next_hand)
    first = answer(await club.type(club.admin, "tournament finish"))
    assert "no places, prizes or points.\n5 entries of 100 go back" in text(first)
    await club.directly.call_down()
    await club.tap(club.admin, "Cancel and refund", first)
    second = latest(club, club.admin)
    assert ("This has changed" in text(second), event.view.is_over) == (True, False)
    await club.tap(club.admin, "Finish and pay out", second)
    for entrant in event.tournament.entrants:
        row = f"{entrant.player.name} · {entrant.stack:,} chips → {entrant.prize}"
        assert (row in text(second), row in text(latest(club, club.admin))) == (True, True)


async def test_a_host_who_is_out_may_finish_it(club):
    role = club.guild.create_role("Hosts")
    host = club.member("Host", roles=[role])
    await club.directly.policy(host_role_id=role.id)
    event = await running(club, club.ann, club.bob, host)
    assert "You are still in" in said(await club.type(host, "tournament finish"))
    await club.directly.direct(event, ask.Quit(await club.directly.player_id(host)))
    await club.wait(DELAYS.next_hand)
    await club.directly.call_down()
    await club.confirm(host, await club.type(host, "tournament finish"))
    assert event.view.is_over


async def test_the_button_on_the_starts_ping_gives_a_seat_or_the_way_to_it(club):
    await running(club, club.ann, club.bob)
    (ping,) = [each for each in club.public() if "has begun" in each.content]
    await club.tap(club.ann, "My seat", ping)
    assert "Standings" in buttons(await club.tap_seat(club.ann, "More"))
    assert "no seat in that event" in said(await club.tap(club.cas, "My seat", ping))
    event = await friday(club, club.ann, club.cas)
    await club.directly.direct(event, ask.Start())
    ping = [each for each in club.public() if "has begun" in each.content][-1]
    assert f"<#{event.view.tables[0].channel_id}>" in said(await club.tap(club.ann, "My seat", ping))


async def test_going_out_of_a_practice_tournament_gives_the_place_and_another_go(club):
    await club.type(club.ann, "practice", tournament=True, opponents=2, level="easy", game="razz")
    (thread,) = club.channel.threads
    await club.directly.play_until(lambda view: view.recap.hands, thread)
    await club.type(club.ann, "leave", thread)
    result = club.public(thread)[-1]
    assert ("Ann finishes #3 of 3" in text(result), "Finished early" in text(result)) == (True, False)
    assert not any(
        "/practice" in text(each) for each in (*club.public(thread), *club.private(club.ann, thread))
    )
    await club.tap(club.ann, "Play again", result)
    assert (club.view(thread).format, club.view(thread).rules.game, len(club.view(thread).seats)) == (
        "practice-tournament",
        "razz",
        3,
    )


async def test_a_second_table_from_a_private_thread_is_private_and_brings_its_players(club):
    backend = club.env.backend
    made = backend.create_thread(
        club.channel.id, "secret", club.ann.id, type=discord.ChannelType.private_thread.value
    )
    await club.env.settle()
    secret = club.thread(made.id)
    for member in club.people:
        await club.directly.join(member, secret)
    await club.tap(club.ann, "Open a second table", club.panel(secret))
    (second,) = [each for each in club.channel.threads if each.id != secret.id]
    assert club.env.bot.get_channel(second.id).is_private()
    assert [{user.name for user in each.mentions} for each in club.public(second) if each.mentions] == [
        {"Ida", "Jon"}
    ]


async def test_a_question_about_leaving_promises_a_refund_only_until_the_first_hand_is_dealt(club):
    await running(club, club.ann, club.bob)
    assert "every entry is refunded" in said(await club.type(club.ann, "leave"))
    await club.wait(DELAYS.next_hand)
    for command in ("leave", "tournament leave"):
        assert "place 2 of 2, with no prize" in said(await club.type(club.bob, command))
    assert "place 2 of 2, with no prize" in said(await club.type(club.admin, "host kick", player=club.bob))
