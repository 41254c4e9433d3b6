"""Before each privileged command, tap, form and answer, the right is taken away. Nothing may change."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.sessions.admin.hosting import HostReason
from bot.storage.connection import FILE_NAME
from bot.table.requests import SetPause
from bot.table.status import Pause
from bot.ui.controls import admin, calls, daily, events, league, own_games, records, table
from bot.ui.controls.admin import SetupPart
from bot.ui.controls.control import Right
from bot.ui.controls.help import Page, ShowHelp
from bot.ui.controls.questions import Confirm
from bot.ui.interactions.slash import GROUP_RIGHTS
from bot.ui.screens.help.welcome import welcome_screen
from bot.ui.text.refusals import DiscordReason
from bot.ui.text.words import Words
from tests.daily.playing import finish_daily
from tests.exploration import scenes
from tests.exploration.checks import text_in
from tests.exploration.offers import all_messages, boxes_of, commands_of, noting_refusals, offers_on

pytestmark = pytest.mark.sqlite

REFUSALS = {
    Right.ADMIN: DiscordReason.NOT_AN_ADMIN,
    Right.HOST: HostReason.NOT_A_HOST,
    Right.SPEAKER: DiscordReason.MAY_NOT_POST,
}


@dataclass
class Named:
    """Stands in the table for one of the club's members, channels or roles."""

    attribute: str


BOB, CAS, HERE, HOSTS = map(Named, ("bob", "cas", "channel", "host_role"))


def real(club, value):
    return getattr(club, value.attribute) if isinstance(value, Named) else value


class Type:
    def __init__(self, command, /, **options):
        self.covers, self.options = command, options

    async def take(self, club, member, _before):
        options = {name: real(club, value) for name, value in self.options.items()}
        return await member.slash(club.channel, self.covers[1:], **options)


class Tap:
    """The lowest control of a kind that has these fields. A menu with no picks gets its first option."""

    def __init__(self, kind, /, *picked, **fields):
        self.covers, self.picked, self.fields = kind, picked, fields

    async def take(self, club, member, _before):
        seen = (each for each in all_messages(club) if each.visible_to(member.id))
        *_, offer = (it for each in seen for it in offers_on(club.env.bot, each) if self._fits(it))
        first = [each["value"] for each in offer.part.get("options", ())[:1]]
        return await offer.use(member, [real(club, each) for each in self.picked] or first)

    def _fits(self, offer):
        usable = not offer.is_button if self.picked else offer.is_button or "options" in offer.part
        control = offer.control
        return usable and type(control) is self.covers and self.fields.items() <= vars(control).items()


class Fill:
    def __init__(self, kind, /, **typed):
        self.covers, self.typed = kind, typed

    async def take(self, _club, member, before):
        assert self.covers.read(before.modal["custom_id"])
        opened = {box["custom_id"]: box.get("value") or "" for box in boxes_of(before.modal)}
        return await member.submit_modal(before, opened | self.typed)


YES = Tap(Confirm, which=0)
OWN_GAMES = (
    Type("/help"),
    Tap(ShowHelp, page=Page.PLAYERS),
    Tap(ShowHelp, page=Page.HOSTS),
    Tap(own_games.OpenOwnGames),
)


async def nothing(club):
    pass


async def a_welcome(club):
    await scenes.post(club, welcome_screen(Words()))


async def a_call(club):
    await a_welcome(club)
    await club.tap(club.ann, "Call for players")


async def a_hand(club):
    await club.directly.seat([club.ann, club.bob])


async def a_paused_hand(club):
    await a_hand(club)
    await club.directly.host(SetPause(Pause.HOST))


async def a_hand_and_a_sit_and_go(club):
    await a_hand(club)
    await club.directly.enter(await club.directly.open_tournament(seats=2), *club.people[2:4])


async def a_seat_alone(club):
    await club.directly.seat([club.host])


async def own_history(club):
    club.people.append(club.host)
    await scenes.play_a_hand(club, [club.host, club.bob])
    await club.type(club.host, "history", hand=1)


async def a_finished_daily_deal(club):
    await finish_daily(club, club.host)
    await club.type(club.host, "daily")


async def a_practice_tournament(club):
    await club.directly.practice(club.ann, opponents=1, level="easy", tournament=True)


async def a_sit_and_go(club):
    await club.directly.enter(await club.directly.open_tournament(), club.ann, club.bob)


async def two_tournaments(club):
    await a_weekly_tournament(club)
    await a_sit_and_go(club)


async def a_running_tournament(club):
    await club.directly.enter(await club.directly.open_tournament(seats=3), *club.people[:3])
    await club.directly.play_until(lambda view: view.on_turn)


async def a_past_tournament(club):
    await scenes.play_a_tournament(club)


async def a_past_tournament_with_added_chips(club):
    await scenes.play_a_tournament(club, added=500)


async def a_paused_series_with_added_chips(club):
    await scenes.let_a_series_pause(club, "tournament create", added=500)


async def a_weekly_tournament(club):
    await club.type(club.admin, "tournament create", starts="every friday 20:00")
    await club.directly.enter(*club.directly.events(), club.ann, club.bob)


async def a_weekly_night(club):
    await club.type(club.admin, "host night", starts="every saturday 20:00")


async def two_events(club):
    await a_weekly_tournament(club)
    await a_weekly_night(club)


async def an_open_night(club):
    await scenes.open_a_night(club, club.people)
    for member in club.people:
        if member.name in club.stacks():
            await club.directly.ante(member)


async def a_rotation_here(club):
    await club.directly.settings(club.channel, game="rotation")


async def a_long_log(club):
    for seconds in range(20, 30):
        await club.directly.settings(clock=seconds)


async def a_ban(club):
    await club.confirm(club.admin, await club.dealer("ban", member=club.bob))


async def a_strike(club):
    await scenes.play_a_hand(club, [club.ann, club.bob])
    await club.dealer("strike", player=club.bob, reason="Collusion")


async def a_closed_season(club):
    await a_strike(club)
    await scenes.have_a_podium_refused(club)


async def the_last_hour_of_a_monthly_season(club):
    await club.dealer("league", monthly=True)
    club.env.backend.advance_clock(31 * 24 * 3600 - 1800)
    await club.restart()


@dataclass
class Row:
    right: Right
    scene: object
    steps: tuple
    saves: bool = True  # or else it only shows something
    free: int = 0  # how many of the first steps need a lesser right

    def __str__(self):
        names = (getattr(step.covers, "__name__", step.covers) for step in self.steps)
        return "-".join([self.right.name, self.scene.__name__, *names]).replace(" ", "_")


def rows(right, *listed):
    """Each is a scene and its steps, and may end with a dict of the other fields."""
    ends = (row if isinstance(row[-1], dict) else (*row, {}) for row in listed)
    return [Row(right, scene, tuple(steps), **others) for scene, *steps, others in ends]


SHOWS = {"saves": False}
SETUP, LEAGUE, SHOW = Type("/dealer setup"), Type("/dealer league"), Type("/dealer show")
OSLO, MANAGE = Type("/dealer timezone", zone="Oslo"), Tap(events.Manage)
ADVANCED = Tap(admin.UseSetup, part=SetupPart.ADVANCED)
ADDED = Type("/tournament create", starts="8:30", added=5000)
RUN_AGAIN = Tap(events.AskRunAgain), Fill(events.RunAgainForm, starts="8:30"), YES
POINTS = Tap(league.AskPointsChange, CAS), Fill(league.PointsChangeForm, points="5", reason="Live night")

ROWS = [
    *rows(
        Right.ADMIN,
        (nothing, ADDED, YES),
        (nothing, Type("/tournament create", added=5000)),
        (a_paused_series_with_added_chips, Tap(events.ResumeSeries)),
        (a_past_tournament_with_added_chips, *RUN_AGAIN, {"free": 1}),
        (nothing, Type("/dealer chips", action="give", amount=5, reason="Prize", member=BOB)),
        (a_hand, Type("/dealer chips", action="set", amount=5, reason="Reset"), YES),
        (nothing, Type("/dealer economy", top_up=10)),
        (nothing, Type("/dealer channels", action="allow")),
        (nothing, Type("/dealer hosts", open_sit_and_gos=True)),
        (nothing, Type("/dealer hosts"), YES),
        (nothing, Type("/dealer ban", member=BOB), YES),
        (a_ban, Type("/dealer unban", member=BOB)),
        (a_long_log, Type("/dealer log"), Tap(admin.TurnLog), SHOWS),
        (nothing, Type("/dealer check"), Tap(admin.TryTap), SHOWS),
        (nothing, Type("/dealer review"), SHOWS),
        (a_hand, Type("/dealer stakes", small_bet=100), YES),
        (a_hand, Type("/dealer game", structure="no-limit"), YES),
        (nothing, Type("/dealer rules", raises=2)),
        (nothing, Type("/dealer clock", seconds=20)),
        (nothing, Type("/dealer language", language="nl")),
        (a_rotation_here, SHOW, Tap(admin.ResetChannel), YES),
        (nothing, SETUP, ADVANCED, Tap(admin.OpenGameList), Tap(admin.ChooseGames, "razz", "soko")),
        (nothing, Type("/dealer game", game="rotation"), Tap(admin.ChooseHandsEach)),
        (nothing, Type("/dealer game", game="choice"), Tap(own_games.AllowTwists, "0")),
        (a_welcome, Tap(admin.OpenSetup), Tap(admin.UseSetup, HERE, part=SetupPart.CHANNEL)),
        (a_hand, SETUP, Tap(admin.UseSetup, "100", part=SetupPart.STAKES), YES),
        (nothing, SETUP, Tap(admin.TrySetup), SHOWS),
        (nothing, Type("/dealer timezone", zone="IST"), YES),
        (the_last_hour_of_a_monthly_season, OSLO, YES),
        (two_events, OSLO, Tap(admin.MoveAllEvents)),
        (two_events, OSLO, Tap(admin.MoveSomeEvents)),
        (nothing, Type("/dealer league", best_events=3)),
        (nothing, LEAGUE, Tap(league.AskSeasonName), Fill(league.SeasonNameForm, name="Spring")),
        (nothing, LEAGUE, Tap(league.AskPointsTable), Fill(league.PointsTableForm, points="3 2 1")),
        (nothing, LEAGUE, *POINTS),
        (a_closed_season, LEAGUE, Tap(league.ChooseSeason, "1"), *POINTS, YES),
        (a_closed_season, LEAGUE, Tap(league.PostPodium)),
        (a_strike, Type("/dealer season"), YES),
        (a_strike, Type("/dealer strike", hand=1, reason="Misdeal")),
        (a_strike, LEAGUE, Tap(league.ListStrikes), Tap(league.UndoStrike)),
        (a_closed_season, Type("/dealer strike", hand=1, season=1, reason="Misdeal"), YES),
        (a_closed_season, LEAGUE, Tap(league.ListStrikes), Tap(league.UndoStrike), YES),
    ),
    *rows(
        Right.HOST,
        (a_hand, Type("/host pause")),
        (a_hand, Type("/host pause", everywhere=True)),
        (a_hand_and_a_sit_and_go, Type("/host pause"), YES),
        (a_paused_hand, Type("/host resume")),
        (a_hand, Type("/host set", small_bet=100), YES),
        (a_hand, Type("/host kick", player=BOB), YES),
        (a_running_tournament, Type("/host kick", player=BOB), YES),
        (a_hand, Type("/host void"), YES),
        (a_hand, Type("/host close"), YES),
        (an_open_night, Type("/host close"), Tap(Confirm, which=1)),
        (a_practice_tournament, Type("/host close")),
        (nothing, Type("/host night", starts="8:30"), YES),
        (nothing, Type("/tournament create")),
        (nothing, Type("/tournament create", starts="8:30"), YES),
        (a_sit_and_go, Type("/tournament start")),
        (a_sit_and_go, Tap(events.StartTournament), YES),
        (a_weekly_tournament, Type("/tournament start"), YES),
        (two_tournaments, Type("/tournament cancel"), YES, YES),
        (a_running_tournament, Type("/tournament finish"), YES),
        (a_past_tournament, *RUN_AGAIN),
        (a_weekly_tournament, MANAGE, Tap(events.AskEdit), Fill(events.EditForm, name="Major")),
        (a_weekly_night, MANAGE, Tap(events.AskEdit), Fill(events.EditForm, starts="sunday 8:30"), YES),
        (a_weekly_tournament, MANAGE, Tap(events.ChoosePingRole, HOSTS)),
        (a_weekly_tournament, MANAGE, Tap(events.SkipThisWeek), YES),
        (a_weekly_night, Tap(events.CallOff), YES),
        (scenes.let_a_series_pause, Tap(events.ResumeSeries)),
        (a_weekly_night, MANAGE, Tap(events.ChooseNightGame, "razz")),
        (
            nothing,
            *OWN_GAMES,
            Tap(own_games.StartGameFrom),
            Tap(own_games.ChoosePart, "4"),
            Tap(own_games.AskGameName),
            Fill(own_games.GameNameForm, name="Fours"),
            {"free": 3},
        ),
        (
            scenes.an_own_game,
            *OWN_GAMES,
            Tap(own_games.ChangeOwnGame),
            Tap(own_games.DeleteOwnGame),
            YES,
            {"free": 3},
        ),
        (a_weekly_night, MANAGE, Tap(events.ChooseNightStructure, "no-limit")),
        (a_weekly_night, MANAGE, Tap(events.AskNightStakes), Fill(events.NightStakesForm, ante="2")),
        (
            an_open_night,
            Type("/host set", seconds=20),
            MANAGE,
            Tap(events.ChooseNightStructure, "no-limit"),
            YES,
        ),
        (an_open_night, Type("/host set", seconds=20), MANAGE, Tap(events.CloseNight), YES),
    ),
    *rows(
        Right.SPEAKER,
        (own_history, Tap(records.ShareHand), SHOWS),
        (a_finished_daily_deal, Tap(daily.ShareDaily), SHOWS),
        (a_seat_alone, Tap(table.CallForPlayers)),
        (a_call, Tap(calls.EnterCall)),
        (a_call, Tap(calls.AskCallTime), Fill(calls.CallTime, when="in 2 hours")),
        (a_seat_alone, Tap(table.Invite), Tap(table.Invite, BOB), SHOWS),
    ),
]


def grant(club, member, right, *, held):
    """An admin who loses that right is still a host."""
    backend, guild = club.env.backend, club.guild
    if right is Right.SPEAKER:
        denied = discord.Permissions(send_messages=not held).value
        backend.set_overwrite(club.channel.id, Overwrite(member.id, OverwriteType.MEMBER, deny=denied))
    else:
        role = guild.roles["Admins"] if right is Right.ADMIN else club.host_role
        (backend.add_member_role if held else backend.remove_member_role)(guild.id, member.id, role.id)


def saved(club):
    with closing(sqlite3.connect(club.data_dir / FILE_NAME)) as db:
        return list(db.iterdump())


def shown(club, *, private):
    messages = (each for each in all_messages(club) if each.is_ephemeral is private)
    return {each.id: text_in([{"content": each.content}, each.components]) for each in messages}


async def take(club, steps):
    result = None
    for step in steps:
        await club.wait(1.1)
        result = await step.take(club, club.host, result)
    await club.wait(1.1)
    return result


@pytest.mark.parametrize("row", ROWS, ids=str)
async def test_each_step_is_refused_once_the_right_is_gone_and_works_with_it(club, row):
    await scenes.name_a_host(club)
    # As a server may, so that Discord itself does not hide the commands.
    dealer = club.env.backend.find_command("dealer", club.guild.id, type=1)
    club.guild.set_command_permissions(int(dealer["id"]), {club.guild.default_role: True})
    await row.scene(club)
    await club.type(club.host, "balance")
    grant(club, club.host, row.right, held=True)
    with noting_refusals() as refusals:
        for place, step in list(enumerate(row.steps))[row.free :]:
            before = await take(club, row.steps[:place])
            grant(club, club.host, row.right, held=False)
            await club.env.settle()
            data, public, private = saved(club), shown(club, private=False), shown(club, private=True)
            refused = await step.take(club, club.host, before)
            assert (saved(club), shown(club, private=False)) == (data, public), step.covers
            told = "\n".join(text for _, text in shown(club, private=True).items() - private.items())
            assert Words()(f"refused-{REFUSALS[row.right]}") in told, step.covers
            assert refused.modal is None
            refusals.clear()
            grant(club, club.host, row.right, held=True)

        before = await take(club, row.steps[:-1])
        data, private = saved(club), shown(club, private=True)
        done = await row.steps[-1].take(club, club.host, before)
        assert refusals == []
    assert saved(club) != data or not row.saves
    answers = [
        each
        for each in all_messages(club)
        if each.id in dict(shown(club, private=True).items() - private.items())
    ]
    asked = [
        it for each in answers for it in offers_on(club.env.bot, each) if isinstance(it.control, Confirm)
    ]
    assert answers or not row.saves
    assert (asked, done.modal) == ([], None), "the row must go on to the form or the answer"


async def test_every_privileged_command_and_control_has_a_row(club):
    bot = club.env.bot
    rights = {kind: kind.right for kind in bot.router.handlers}
    rights |= {name: GROUP_RIGHTS[it.parent.name] for name, it in commands_of(bot).items() if it.parent}
    covered = {(step.covers, row.right) for row in ROWS for step in row.steps[row.free :]}
    assert [each for each in rights.items() if each[1] is not Right.ANYONE and each not in covered] == []
