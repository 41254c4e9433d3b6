import discord
import pytest

from bot.poker.house_rules import PRESETS, BoardTie
from bot.poker.rules import Structure
from bot.storage import guilds, settings
from bot.table.place import Place
from bot.table.settings import Lineup
from tests.club import answer, buttons, components, said, text
from tests.cogs.help.test_welcome import invite


class Admin:
    """Someone at the set-up screen, whose taps are counted. A menu takes one to open it and one to pick."""

    def __init__(self, club, member=None, channel=None):
        self.club, self.member, self.channel = club, member or club.admin, channel or club.channel
        self.taps = 0

    @property
    def screen(self):
        return self.club.private(self.member, self.channel)[0]

    def menu(self, name):
        menus = (each for each in components(self.screen) if isinstance(each, discord.SelectMenu))
        return next(each for each in menus if each.placeholder.startswith(name))

    def shown(self):
        menus = (each for each in components(self.screen) if isinstance(each, discord.SelectMenu))
        return [option.label for menu in menus for option in menu.options if option.default]

    async def tap(self, label, message=None):
        self.taps += 1
        await self.club.tap(self.member, label, message or self.screen)

    async def pick(self, name, *choices):
        menu = self.menu(name)
        self.taps += 2 + (menu.max_values > 1)
        by_label = {option.label: option.value for option in menu.options}
        values = [by_label[each] if isinstance(each, str) else each for each in choices]
        await self.club.wait(0.5)
        await self.member.select(self.screen, values, custom_id=menu.custom_id)


async def saved(club, guild=None):
    guild_id, db = (guild or club.guild).id, club.db.lookups
    return (await settings.load(db, guild_id)).at(Place(guild_id, 0)), await guilds.policy(db, guild_id)


async def test_a_usual_club_is_set_up_from_the_welcome_in_under_ten_taps(club):
    guild, channels = invite(club, "general", "poker")
    admins = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    hosts, poker = guild.create_role("Hosts"), channels["poker"]
    admin = Admin(club, club.member("Ada", guild, roles=[admins]), channels["general"])
    await club.wait(1)

    await admin.tap("Set up", channels["general"].history()[0])
    await admin.pick("Poker channel", poker)
    await admin.pick("Time zone", "Europe/Oslo")
    await admin.pick("Hosts", hosts)
    before = len(club.env.http_requests)
    await admin.tap("Finish and test")

    assert admin.taps == 8
    _, policy = await saved(club, guild)
    assert (policy.channel_ids, policy.timezone, policy.host_role_id) == (
        (poker.id,),
        "Europe/Oslo",
        hosts.id,
    )
    assert f"Your club is ready. Players type /join in <#{poker.id}>" in text(admin.screen)
    assert "11 of 11 steps worked" in text(admin.screen)
    assert any(f"/channels/{poker.id}/messages" in str(each) for each in club.env.http_requests[before:])
    assert (
        [each for each in poker.history() if not each.is_system()],
        len(channels["general"].history()),
    ) == ([], 1)
    assert len(club.private(admin.member, admin.channel)) == 1


async def test_every_menu_saves_and_shows_its_choice_also_after_a_restart(club):
    await club.dealer("setup")
    admin = Admin(club)
    assert admin.shown() == [
        "Game: Seven-card Stud",
        "Stakes: 10/20 limit",
        "Clock: 60 seconds a turn",
        "Language: The server's",
        "Time zone: UTC",
        "League: One long season",
    ]
    assert [each.value for each in admin.menu("Game").options] == list(Lineup)
    await club.restart()
    await admin.pick("Game", "Razz")
    await admin.pick("Stakes", "20/40 limit")
    await admin.pick("Clock", "30 seconds a turn")
    await admin.pick("Language", "Norsk")
    await admin.pick("League", "Monthly, reset")
    assert f"podium is posted in <#{club.channel.id}>" in text(admin.screen)
    assert admin.shown()[:4] == [
        "Game: Razz",
        "Stakes: 20/40 limit",
        "Clock: 30 seconds a turn",
        "Language: Norsk",
    ]

    await admin.tap("Advanced")
    await admin.pick("Betting", "Pot limit")
    await admin.pick("House rules", "Dutch")
    assert (await saved(club))[0].house == PRESETS["dutch"]
    await admin.pick("Bring-in tie", "Norwegian")
    await admin.pick("Tied boards", "Low suit")
    await admin.pick("Time bank", "Off")
    await admin.pick("Sit-and-gos", "By anyone")
    assert "House rules: custom" in admin.shown()
    await admin.tap("‹ Back")
    assert buttons(admin.screen) == ["Advanced", "Finish and test"]

    table, policy = await saved(club)
    assert (table.lineup, table.stakes.big_bet, table.clock, table.language) == (Lineup.RAZZ, 40, 30, "no")
    assert (table.structure, table.house.board_tie, table.time_bank) == (
        Structure.POT_LIMIT,
        BoardTie.LOW_SUIT,
        False,
    )
    assert (policy.season_month, policy.reset_wallets, policy.open_sit_and_gos) == ("2026-01", True, True)
    assert await club.db.lookups.number("SELECT COUNT(*) FROM admin_log") == 11


async def test_what_was_set_by_command_is_shown_and_kept(club):
    side = club.guild.create_text_channel("side")
    await club.dealer("setup")
    admin = Admin(club)
    await club.dealer("stakes", small_bet=30, big_bet=50)
    await club.dealer("clock", seconds=77)
    await club.dealer("timezone", zone="GMT+3")
    await club.dealer("game", game="hilo", channel=side)
    for channel in (club.channel, side):
        await club.dealer("channels", action="allow", channel=channel)
    await admin.pick("Game", "Razz")
    assert f"keep it, as in <#{side.id}>" in text(admin.screen)
    assert {"Stakes: 30/50 limit", "Clock: 77 seconds a turn", "Time zone: UTC+3"} <= set(admin.shown())
    assert len(admin.menu("Poker channel").default_values) == 2
    await admin.pick("Stakes", "Stakes: 30/50 limit")
    await admin.pick("Time zone", "Somewhere else…")
    assert "/dealer timezone" in text(admin.screen)
    await admin.pick("Poker channel")
    table, policy = await saved(club)
    assert (table.stakes.big_bet, policy.timezone, policy.channel_ids) == (50, "Etc/GMT-3", ())


async def test_a_choice_that_cannot_work_is_explained_and_its_menu_goes_back(club):
    await club.dealer("setup")
    admin = Admin(club)
    await club.dealer("stakes", ante=0)
    await admin.tap("Advanced")
    await admin.pick("House rules", "Home game")
    assert "⛔" in text(admin.screen)
    assert "House rules: Standard" in admin.shown()


async def test_someone_who_is_no_longer_an_admin_changes_nothing(club):
    await club.dealer("setup")
    club.env.backend.get_member(club.guild.id, club.admin.id).role_ids.clear()
    await Admin(club).pick("Game", "Razz")
    assert (await saved(club))[0].lineup is Lineup.STUD


async def test_the_trial_says_so_when_the_bot_cannot_post_in_the_poker_channel(club):
    mute = {club.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    closed = club.guild.create_text_channel("closed", overwrites=mute)
    await club.dealer("setup")
    admin = Admin(club)
    await admin.pick("Poker channel", closed)
    await admin.tap("Finish and test")
    assert "❌ Post a panel" in text(admin.screen)
    assert f"No game can be played in <#{closed.id}> yet" in text(admin.screen)


@pytest.mark.parametrize(
    ("menu", "before", "after"),
    [("Stakes", "10/20 limit", "100/200 limit"), ("Betting", "Fixed limit", "No limit")],
)
async def test_the_page_shows_higher_stakes_once_their_question_is_answered(club, menu, before, after):
    await club.directly.seat(club.people[:2])
    await club.dealer("setup")
    admin = Admin(club)
    if menu == "Betting":
        await admin.tap("Advanced")
    await admin.pick(menu, after)
    assert f"{menu}: {before}" in admin.shown()
    await admin.tap("Raise the stakes", club.private(club.admin)[-1])
    assert f"{menu}: {after}" in admin.shown()
    assert "Saved" in text(club.private(club.admin)[-1])


async def test_a_new_zone_offers_to_move_the_events(club):
    await club.dealer("setup")
    await club.type(club.admin, "host night", starts="friday 20:00")
    await Admin(club).pick("Time zone", "Europe/Oslo")
    assert buttons(club.private(club.admin)[-1]) == ["Move it"]


async def test_a_command_answers_with_what_it_changed(club):
    for command, options, changed in [
        (
            "stakes",
            {"small_bet": 20},
            ["20/40 limit · ante 2 · bring-in 10", "Buy-in 800 (from 200 to 2,000)"],
        ),
        ("stakes", {"buy_in": 500}, ["Buy-in 500 (from 200 to 2,000)"]),
        ("stakes", {"min_bet": 15}, ["Minimum bet in pot limit and no limit: 15"]),
        ("game", {"game": "razz", "structure": "no-limit"}, ["Razz · no limit, min. bet 15"]),
        ("rules", {"preset": "dutch"}, ["House rules: Dutch"]),
        ("rules", {"everyone_shows": True}, ["Everyone shows at the showdown"]),
        ("rules", {"list_folded": False}, ["Folded up-cards are not listed"]),
        ("clock", {"seconds": 30, "time_bank": False}, ["30 seconds a turn · No time bank"]),
        ("language", {"language": "nl"}, ["Language in the channel: Nederlands"]),
    ]:
        *told, saved_where = said(await club.dealer(command, **options)).splitlines()
        assert (" · ".join(told), len(told) <= 2) == (" · ".join(changed), True)
        assert "from the next hand on" in saved_where


async def test_show_includes_the_league(club):
    await club.dealer("league", monthly=True, podium=club.channel, best_events=3)
    shown = text(answer(await club.dealer("show")))
    assert all(part in shown for part in ("end of each month", "podium is posted", "best 3 tournaments"))
