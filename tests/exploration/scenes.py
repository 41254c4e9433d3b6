"""Where exploring starts. A control that needs a rare state needs a scene that leaves it in sight.

A scene is a function of the club, and `@scene` lists it. What it types counts as seen, but not as reached.
"""

import discord

from bot.event.series import EMPTY_WEEKS_TO_PAUSE
from bot.poker.games import Game
from bot.poker.rules import Structure
from bot.poker.traits import Traits
from bot.sessions.admin.own_games import change_game
from bot.tournament.requests import Propose
from bot.ui.controls.events import Manage, QuitFromSeat
from bot.ui.controls.help import Page, ShowHelp
from bot.ui.controls.own_games import ChangeOwnGame, OpenOwnGames, StartGameFrom
from bot.ui.delivery.transport import Priority
from bot.ui.screens.events.lobby import ROWS_A_PAGE
from bot.ui.screens.help.welcome import welcome_screen
from bot.ui.screens.message import Button, screen
from bot.ui.text.words import Words
from tests.club import DELAYS, answer, components
from tests.daily.playing import finish_daily, next_day, play_daily
from tests.direct_play import new_id
from tests.hands import HEADS_UP

SCENES = []


def scene(function):
    SCENES.append(function)
    return function


async def name_a_host(club):
    """Gives the club a `host`, with a `host_role`."""
    club.host_role = club.guild.create_role("Hosts", mentionable=True)
    club.host = club.member("Host", roles=[club.host_role])
    await club.directly.policy(host_role_id=club.host_role.id)


async def post(club, message):
    """As the bot, or an earlier release of it, would have."""
    nonce = str(club.env.backend.snowflake())
    await club.directly.run(club.env.bot.transport.post(club.channel.id, message, nonce, Priority.TABLE))


async def play_a_hand(club, members, channel=None, **options):
    await club.directly.seat(members, channel, **options)
    await club.directly.call_down(channel)
    for member in members:
        await club.directly.leave(member, channel)


async def play_a_tournament(club, **terms):
    event = await club.directly.open_tournament(seats=2, late_levels=0, structure=Structure.NO_LIMIT, **terms)
    await club.directly.enter(event, club.ann, club.bob)
    while not event.view.is_over:
        await club.wait(DELAYS.next_hand)
        await club.directly.play_out(lambda _: "allin")
    await club.wait(DELAYS.lobby)


async def have_a_podium_refused(club):
    """Closes the first season, and then names a channel that would take its podium."""
    mute = {club.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    await club.dealer("league", podium=club.guild.create_text_channel("news", overwrites=mute))
    await club.confirm(club.admin, await club.dealer("season"))
    await club.dealer("league", podium=club.channel)


async def open_a_night(club, members):
    await club.type(club.host, "host night", starts="in 20 minutes", weekly=True)
    (night,) = club.directly.events()
    for member in members:
        await club.directly.run(night.sign_up(club.directly.user(member)))
    await club.wait(20 * 60 + 10)
    for member in members:
        await club.directly.run(night.seat(club.directly.user(member), new_id=new_id()))
        await club.wait(1)


async def let_a_series_pause(club, command="host night", **options):
    await club.type(club.admin, command, starts="in 1 hour", weekly=True, **options)
    for _ in range(EMPTY_WEEKS_TO_PAUSE):
        (coming,) = club.directly.events()
        club.env.backend.advance_clock(
            coming.view.event.terms.schedule.starts_at - 1 - club.env.now().timestamp()
        )
        await club.restart()
        await club.wait(3700)


@scene
async def a_no_limit_hand(club):
    await club.directly.settings(structure="no-limit")
    await club.seat(club.people[:3])
    await club.type(club.ann, "fair")


@scene
async def a_new_server(club):
    await post(club, welcome_screen(Words()))
    await club.type(club.ann, "join")


@scene
async def practice(club):
    await club.type(club.ann, "practice", opponents=1, level="easy")
    await club.directly.play_until(lambda view: view.hand and not view.running)
    await club.type(club.ann, "fair")
    await club.directly.play_until(lambda view: view.on_turn and not view.on_turn.level)
    await club.directly.prefer(club.bob, wants_lessons=False, wants_weekly_pings=False)
    await club.type(club.bob, "prefs")
    await club.type(club.cas, "practice", club.other_channel, opponents=1, level="easy", tournament=True)
    await club.type(club.host, "host close", *club.other_channel.threads)
    await club.wait(DELAYS.lobby)


@scene
async def dealers_choice(club):
    await club.directly.settings(game="choice")
    await club.seat(club.people[:2])


@scene
async def a_hand_won_unseen(club):
    await club.seat(club.people[:2])
    await club.directly.play("raise", "fold")


@scene
async def higher_stakes(club):
    await club.type(club.ann, "join", buy_in=100)
    await club.directly.ante(club.ann)
    await club.directly.stakes(small_bet=100)
    await club.type(club.ann, "cards")


@scene
async def a_waiting_list(club):
    for member in club.people:
        await club.directly.join(member)
    await club.type(club.people[-1], "cards")


@scene
async def a_final_table(club):
    event = await club.directly.open_tournament(seats=3, late_levels=0)
    await club.directly.enter(event, *club.people[:3])
    await post(club, screen("Quit?", (Button("Quit", QuitFromSeat(event.id)),)))
    await club.directly.play_until(lambda view: view.on_turn)
    await club.directly.call_down()
    await club.directly.sit_out(club.cas)
    for member in club.people[:3]:
        await club.type(member, "cards")
    await club.type(club.bob, "leave")
    return event


@scene
async def a_vote_on_the_prizes(club):
    event, ann = await a_final_table(club), await club.directly.player_id(club.ann)
    await club.directly.run(event.submit(Propose(ann, event.tournament.stacks)))


@scene
async def a_large_tournament(club):
    club.people += [club.member(f"Guest {number}") for number in range(ROWS_A_PAGE + 1 - len(club.people))]
    event = await club.directly.open_tournament(seats=len(club.people))
    await club.directly.enter(event, *club.people)
    await club.wait(DELAYS.lobby)
    await club.type(club.ann, "tournament standings")


@scene
async def coming_events(club):
    await club.type(club.host, "tournament create", starts="every friday 20:00")
    await club.type(club.host, "host night", starts="every saturday 20:00")
    await club.type(club.ann, "join")
    await club.dealer("timezone", zone="Oslo")


@scene
async def a_call_with_answers(club):
    calls, directly = club.env.bot.calls, club.directly
    for member in club.people[:3]:
        await directly.run(calls.enter(directly.place(), directly.user(member), new_id=new_id()))
        if member is club.ann:
            await directly.run(calls.choose(directly.place(), await directly.player_id(member), players=4))
    await directly.open_tournament()
    await post(club, welcome_screen(Words()))
    await club.tap(club.people[3], "Play")


@scene
async def a_paused_series(club):
    await let_a_series_pause(club)


@scene
async def a_full_calendar(club):
    for number in range(14):
        channel = club.guild.create_text_channel(f"room-{number}")
        await club.directly.open_tournament(channel, name="_*" * 30)
        await club.wait(10)  # for the limit on new tables
    await club.type(club.ann, "tables")
    await club.dealer("log")


@scene
async def a_night_that_thins_out(club):
    await open_a_night(club, club.people)
    (thread,), manage = club.channel.threads, Manage(club.view().night_id).custom_id
    for channel in (club.channel, thread):
        seated = [each for each in club.people if each.name in club.stacks(channel)]
        await club.directly.leave(seated[0], channel)
        await club.type(seated[1], "cards", channel)
    lobby = next(
        each for each in club.public() if manage in [getattr(it, "custom_id", "") for it in components(each)]
    )
    await club.host.click(lobby, custom_id=manage)


@scene
async def a_league_with_a_past(club):
    await play_a_hand(club, club.people[:2])
    await play_a_hand(club, club.people[:2], club.other_channel, game="razz")
    await club.wait(DELAYS.next_hand)
    await play_a_tournament(club)
    await have_a_podium_refused(club)
    await club.dealer("league", monthly=True)
    await club.dealer("strike", player=club.bob, reason="Collusion")
    for command in ("history", "results"):
        await club.type(club.ann, command)
    for command in ("stats", "leaderboard"):
        await club.type(club.ann, command, period="all-time")


@scene
async def the_daily_deal(club):
    await finish_daily(club, club.ann)
    await next_day(club)
    await finish_daily(club, club.ann)
    await play_daily(club, club.bob, deals=1)
    for member in club.people[:3]:
        await club.type(member, "daily")
    await club.type(club.ann, "leaderboard")


@scene
async def a_daily_deal_compared(club):
    await finish_daily(club, club.ann)
    await club.ann.select(answer(await club.type(club.ann, "daily")), ["0"])


@scene
async def a_channel_with_its_own_games(club):
    await club.dealer("game", game="rotation", channel=club.channel)
    await club.dealer("show")
    await club.seat(club.people[:2])


async def open_the_hosts_help(club, member):
    shown = answer(await club.type(member, "help"))
    for page in (Page.PLAYERS, Page.HOSTS):
        await member.click(shown, custom_id=ShowHelp(page).custom_id)
    return shown


async def an_own_game(club):
    """Leaves the list of the server's own games in the host's sight, with one more on it."""
    game = Game.of(Traits(wild=(11,)), f"**Jacks** @everyone {len(club.private(club.host))}")
    await club.directly.run(change_game(club.env.bot.registry, club.directly.user(club.host), 0, game))
    shown = await open_the_hosts_help(club, club.host)
    await club.host.click(shown, custom_id=OpenOwnGames().custom_id)
    return shown


@scene
async def games_being_made(club):
    await club.host.select(await an_own_game(club), ["stud"], custom_id=StartGameFrom().custom_id)
    shown = await an_own_game(club)
    menu = next(
        part for part in components(shown) if getattr(part, "custom_id", "") == ChangeOwnGame().custom_id
    )
    await club.host.select(shown, [menu.options[0].value], custom_id=menu.custom_id)
    await an_own_game(club)


@scene
async def a_lone_chooser(club):
    await club.type(club.ann, "practice", game="choice")


@scene
async def a_lost_stack(club):
    await club.directly.settings(structure="no-limit")
    await club.deal(*HEADS_UP)
    await club.directly.play_out(lambda _: "allin")
