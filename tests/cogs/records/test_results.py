"""`/results`, its spreadsheets, and the league's own name and points."""

import csv
import io

import discord
import openpyxl

from bot.poker.rules import Structure
from bot.storage.records.occasions import HOURS_BETWEEN_NIGHTS
from tests.club import DELAYS, answer, components, said, text
from tests.decks import stacked
from tests.hands import HEADS_UP


async def spreadsheet(club, member, message):
    data = await answer(await club.tap(member, "Spreadsheet", message)).attachments[0].read()
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def menu_of(message):
    return next(each for each in components(message) if isinstance(each, discord.SelectMenu))


async def play_and_leave(club, members, channel=None):
    await club.directly.seat(members, channel)
    await club.directly.call_down(channel)
    for member in members:
        await club.directly.leave(member, channel)


async def play_a_tournament(club, **terms):
    event = await club.directly.open_tournament(seats=4, late_levels=0, structure=Structure.NO_LIMIT, **terms)
    await club.directly.enter(event, *club.people[:4])
    while not event.view.is_over:
        await club.wait(DELAYS.next_hand)
        await club.directly.play_out(lambda view: "allin")
    return event.tournament


async def test_a_night_is_a_channel_with_its_threads_until_a_long_break(club):
    assert "has results yet" in said(await club.type(club.ann, "results"))
    await play_and_leave(club, club.people[4:6])
    club.env.backend.advance_clock(3600 * HOURS_BETWEEN_NIGHTS + 60)
    await club.directly.deal(*HEADS_UP)
    await club.directly.join(club.people[3])
    await club.directly.call_down()
    await club.directly.leave(club.bob)
    await club.directly.rebuy(club.ann, 100)
    thread = club.thread(await club.directly.run(club.env.bot.transport.open_thread(club.channel.id, "Side")))
    club.shuffler.decks.append(stacked(*HEADS_UP[::-1]))
    await play_and_leave(club, [club.bob, club.cas], thread)
    shown = answer(await club.type(club.cas, "results"))
    assert "506 still on the table" in text(shown)
    assert [list(row.values()) for row in await spreadsheet(club, club.cas, shown)] == [
        ["Ann", "1", "500", "0", "6", "506"],
        ["Bob", "2", "800", "800", "0", "0"],
        ["Cas", "1", "400", "394", "-6", "0"],
    ]
    await club.cas.select(shown, [menu_of(shown).options[1].value], custom_id=menu_of(shown).custom_id)
    assert ("Eli" in text(shown), "Ann" in text(shown)) == (True, False)


async def test_results_of_a_channel_are_for_those_who_can_see_it(club):
    hidden = {club.cas: discord.PermissionOverwrite(view_channel=False)}
    await play_and_leave(club, club.people[:2], club.guild.create_text_channel("back", overwrites=hidden))
    assert "Bob" in said(await club.type(club.ann, "results"))
    assert "has results yet" in said(await club.type(club.cas, "results"))


async def test_a_tournament_has_every_place_and_the_board_opens_on_its_points(club):
    tournament = await play_a_tournament(club, name="Cup", bounty=20)
    rows = await spreadsheet(club, club.ann, answer(await club.type(club.ann, "results")))
    assert {row["player"]: (int(row["place"]), int(row["net"])) for row in rows} == {
        each.name: (tournament.ranks()[await club.directly.player_id(each)], await club.wallet(each) - 2000)
        for each in club.people[:4]
    }
    board = (await club.type(club.ann, "leaderboard")).response
    assert f"🥇 {rows[0]['player']} · 20 points" in text(board)
    assert [row["points"] for row in await spreadsheet(club, club.bob, board)] == [
        row["points"] for row in rows
    ]
    assert "No hands count" in said(await club.tap(club.bob, "Cash games", board))


async def test_an_admin_names_the_season_and_gives_it_points_of_its_own(club):
    async def fill_in(label, **boxes):
        form = await club.tap(club.admin, label, answer(await club.dealer("league")))
        return await club.admin.submit_modal(form, boxes)

    async def change(member, **boxes):
        shown = answer(await club.dealer("league"))
        form = await club.admin.select(shown, [member], custom_id=menu_of(shown).custom_id)
        return await club.admin.submit_modal(form, boxes)

    async def board(**options):
        return text((await club.type(club.ann, "leaderboard", **options)).response)

    tournament = await play_a_tournament(club)
    winner = tournament.entrant(next(iter(tournament.ranks()))).player.name
    await fill_in("Name the season", name="*Winter*")
    assert "place 2 would get 30" in said(await fill_in("Points by place", points="25 30"))
    await fill_in("Points by place", points="1000, 0")
    await change(club.people[5], points="+1 200", reason="Carried over")
    await change(club.people[5], points="−50", reason="Typo")
    assert "whole numbers" in said(await change(club.bob, points="2.5", reason="Half"))
    for part in (
        "Winter",
        "From <t:",
        "Fay · 1,150 points · 0 events · ✎ +1,150",
        f"{winner} · 1,000 points",
    ):
        assert part in await board()
    log = said(await club.dealer("log"))
    assert ("Carried over" in log, "-50" in log) == (True, True)
    await club.confirm(club.admin, await club.dealer("season"))
    await fill_in("Points by place", points="")
    assert ("1,000 points" in await board(season=1), "Fay" in await board()) == (True, False)


async def test_the_spreadsheet_button_gives_a_workbook_with_the_same_rows(club):
    await play_and_leave(club, [club.ann, club.member("007")])
    board = (await club.type(club.ann, "leaderboard")).response
    for shown in (answer(await club.type(club.ann, "results")), board):
        plain, book = answer(await club.tap(club.ann, "Spreadsheet", shown)).attachments
        rows = list(openpyxl.load_workbook(io.BytesIO(await book.read())).active.values)
        assert book.filename == plain.filename.replace(".csv", ".xlsx")
        assert any("007" in row and 1 in row for row in rows)
        written = csv.reader(io.StringIO((await plain.read()).decode("utf-8-sig")))
        assert [list(map(str, row)) for row in rows] == list(written)


async def test_a_host_is_warned_of_a_night_that_overlaps_another_in_its_channel(club):
    async def plan(name, starts, channel=None):
        return said(await club.type(club.admin, "host night", channel, name=name, starts=starts))

    assert "⚠️" not in await plan("Early", "tomorrow 19:00")
    assert "⚠️" not in await plan("Lunch", "tomorrow 12:00")
    assert "⚠️" not in await plan("Next door", "tomorrow 20:00", club.guild.create_text_channel("other"))
    assert "Early is in this channel too" in await plan("Late", "tomorrow 21:00")
