"""A server's own games, from making one to dealing it."""

import discord
import pytest

from bot.poker.games import Game
from bot.poker.refusal import Refusal
from bot.poker.traits import Traits
from bot.sessions.admin.own_games import change_game
from bot.storage import settings
from bot.table.own_games import OwnGameReason, key_of
from bot.table.settings import Lineup
from bot.ui.text.game_words import plain_game_name
from bot.ui.text.words import LANGUAGES, Words
from tests.club import answer, components, is_seat, markdown, said, text
from tests.cogs.records.test_privacy import forget
from tests.exploration.scenes import name_a_host, open_the_hosts_help

JACKS = Game.of(Traits(wild=(11,)), "Jacks")
TENS = Game.of(Traits(wild=(10,)), "Jacks")
COMMANDS = ("join", "practice", "host set", "dealer game", "tournament create")


async def change(club, old, new):
    actor = club.directly.user(club.admin)
    await club.directly.run(change_game(club.env.bot.registry, actor, key_of(old) if old else 0, new))


async def saved(club):
    return await club.directly.run(settings.load(club.db.lookups, club.guild.id))


def menu_on(message, fragment):
    menus = (part for part in components(message) if isinstance(part, discord.SelectMenu))
    return next(menu for menu in menus if fragment in menu.custom_id)


async def pick(club, member, message, fragment, *values):
    await club.wait(0.5)
    await member.select(message, list(values), custom_id=menu_on(message, fragment).custom_id)
    await club.wait(0.5)


async def start_from(club, game):
    await name_a_host(club)
    shown = await open_the_hosts_help(club, club.host)
    await club.tap(club.host, "Own games", shown)
    await pick(club, club.host, shown, "own:new", game)
    return shown


async def test_a_host_makes_a_game_and_a_player_opens_a_table_with_it(club):
    shown = await start_from(club, "low-chicago")
    await pick(club, club.host, shown, ":cards:", "queen-of-spades")
    await pick(club, club.host, shown, ":extra:", "4")
    assert "The queen of spades is wild" in text(shown)
    assert f"Up to {Game.BASEBALL.traits.most_players} players" in text(shown)
    form = await club.tap(club.host, "Name and save", shown)
    await club.host.submit_modal(form, {"name": " **Mariah**  @everyone "})
    assert "is saved" in text(shown)

    (offered,) = await club.ann.autocomplete(club.channel, "join", "game", "mari")
    await club.seat([club.ann, club.bob], game=offered["value"])
    assert club.view().running.rules.game == Game("7D.LC.wQs.x4=**Mariah** @everyone")
    await club.dealer("game", game=offered["value"])
    logged = answer(await club.dealer("log"))
    assert "Made a game. The queen of spades is wild" in text(logged)
    assert "game:(the queen of spades is wild; a face-up four earns a card;" in text(logged)
    for message in (shown, club.panel(), logged):
        assert "@everyone" not in markdown(message)
        assert "Mariah" in text(message)


async def test_try_it_opens_practice_and_a_second_try_changes_its_game(club):
    shown = await start_from(club, "stud")
    await pick(club, club.host, shown, ":ranks:", "11")
    await club.tap(club.host, "Try it", shown)
    await club.wait(3)
    assert (club.view().format.traits.practice, club.view().running.rules.game.traits) == (True, JACKS.traits)
    assert is_seat(club.private(club.host)[-1])
    await pick(club, club.host, shown, ":ranks:", "10")
    await club.tap(club.host, "Try it", shown)
    assert club.view().running.rules.game.traits == JACKS.traits
    assert club.view().next_rules.game.traits == TENS.traits
    assert (await saved(club)).own_games == ()


async def test_every_released_value_and_label_is_offered_and_accepted_beside_twelve_own_games(club):
    for rank in range(2, 14):
        await change(club, None, Game.of(Traits(wild=(rank,)), f"Ours {rank}"))
    with pytest.raises(Refusal, match=OwnGameReason.TOO_MANY_GAMES):
        await change(club, None, JACKS)
    for command in COMMANDS:
        offered = await club.admin.autocomplete(club.channel, command, "game", "")
        assert ([each["value"] for each in offered[:14]], len(offered)) == (list(Lineup), 25)
    assert len(await club.admin.autocomplete(club.channel, "join", "game", "ours")) == 12
    for language, lineup in zip(LANGUAGES, (Lineup.MIXED, Lineup("queen"), Lineup.ROTATION), strict=True):
        await club.dealer("game", game=plain_game_name(Words(language), lineup))
        assert (await saved(club)).own(0).lineup == lineup
    assert "no game called" in said(await club.dealer("game", game="Omaha"))

    shown = answer(await club.dealer("setup"))
    menu = menu_on(shown, "setup:game")
    assert (len(menu.options), menu.placeholder) == (25, "Game: Rotation")
    await pick(club, club.admin, shown, "setup:game", menu.options[-1].value)
    assert (await saved(club)).own(0).lineup.game.given_name == "Ours 13"


async def test_settings_follow_a_change_but_a_running_hand_a_tournament_and_history_do_not(club):
    await change(club, None, JACKS)
    await club.dealer("game", game="jacks")
    lounge = club.guild.create_text_channel("lounge")
    await club.directly.settings(lounge, games=(Game.RAZZ, JACKS))
    await club.type(club.admin, "tournament create", lounge, game="Jacks")
    await club.directly.seat([club.ann, club.bob])
    await change(club, JACKS, TENS)
    assert (club.view().running.rules.game, club.view().next_rules.game) == (JACKS, TENS)
    assert (await saved(club)).own(lounge.id).games == (Game.RAZZ, TENS)
    with pytest.raises(Refusal, match=OwnGameReason.GAME_GONE):
        await change(club, JACKS, None)

    await change(club, TENS, None)
    assert (club.view().running.rules.game, club.view().next_rules.game) == (JACKS, Game.STUD)
    assert (await saved(club)).own(lounge.id).games == (Game.RAZZ,)
    assert club.directly.events()[0].tournament.terms.games == (JACKS,)
    await club.directly.call_down()
    assert "Jacks" in said(await club.type(club.ann, "history"))


async def test_a_menu_from_before_a_game_was_deleted_does_not_bring_it_back(club):
    await change(club, None, JACKS)
    shown = answer(await club.dealer("setup"))
    await change(club, JACKS, None)
    await pick(club, club.admin, shown, "setup:game", JACKS.value)
    assert ("changed or deleted" in text(shown), (await saved(club)).own(0).lineup) == (True, None)


async def test_a_night_is_offered_the_servers_games(club):
    await change(club, None, JACKS)
    await club.type(club.admin, "host night", starts="in 2 hours")
    await club.tap(club.admin, "Manage", club.public()[-1])
    await pick(club, club.admin, club.private(club.admin)[-1], "game", JACKS.value)
    assert club.directly.events()[0].view.event.settings.lineup == JACKS
    await club.wait(5)
    assert "Jacks are wild; highest hand wins" in text(club.public()[-1])


async def test_a_tournaments_lobby_gives_the_rule_before_anyone_pays(club):
    await change(club, None, JACKS)
    await club.type(club.admin, "tournament create", game="Jacks")
    assert "Jacks are wild; highest hand wins" in text(club.public()[-1])


async def test_a_chooser_calls_an_own_game_with_a_twist_unless_the_admin_has_turned_that_off(club):
    await change(club, None, JACKS)
    await club.dealer("game", game="choice")
    games = club.private(club.admin)[-1]
    await club.seat([club.ann, club.bob])
    await pick(club, club.ann, club.seat_of(club.ann), "twist:", "last-up")
    await pick(club, club.ann, club.seat_of(club.ann), "pick:", JACKS.value)
    assert "the last card comes face up; jacks are wild" in text(club.panel())
    await club.wait(1)
    await club.tap(club.bob, "Next hand ›", club.seat_of(club.bob))
    await club.wait(2)
    assert club.view().running.rules.game == Game("7U.H.wJ=Jacks +")
    await pick(club, club.admin, games, "twists", "0")
    assert not club.view().settings.allows_twists


async def test_a_forgotten_players_name_goes_from_every_copy_of_a_game_and_play_goes_on(club):
    zelda, hers = club.member("Zelda"), Game.of(JACKS.traits, 'Zelda\'s "Jæcks"')
    left, lounge = Game.of(JACKS.traits, '…\'s "Jæcks"'), club.guild.create_text_channel("lounge")
    await club.type(zelda, "balance")
    await change(club, None, hers)
    await club.dealer("game", game=hers.given_name)
    await club.type(club.admin, "tournament create", lounge, seats=2)
    await club.type(club.admin, "host night", starts="in 2 hours")
    await club.directly.enter(club.directly.events()[0], *club.people[2:4])
    await club.directly.seat([club.ann, club.bob])
    await club.directly.call_down()
    finished = club.view().hand_number
    await club.wait(11)
    await forget(club, zelda)

    assert (await saved(club)).own_games == (left,)
    assert (club.view().running.rules.game, club.view(lounge).running.rules.game) == (left, left)
    for table in ("settings", "tables", "events", "results", "totals", "admin_log"):
        rows = await club.directly.run(club.db.lookups.run(f"SELECT * FROM {table}"))
        assert (table, bool(rows), "Zelda" in repr(rows)) == (table, True, False)
    assert "…'s" in said(await club.type(club.ann, "history", hand=finished))
    assert "Zelda" not in said(await club.type(club.ann, "stats"))
    await club.restart()
    assert (club.view().running.rules.game, club.view(lounge).running.rules.game) == (left, left)


async def test_twelve_of_the_longest_names_fit_every_message_that_lists_them(club):
    for rank in range(2, 14):
        wild = Traits(wild=(rank, 14), wild_after=2, low_hole_wild=True, extra_card_for=4)
        await change(club, None, Game.of(wild, "*" * 29 + chr(ord("a") + rank + 11)))
    await club.dealer("game", game="rotation", channel=club.channel)
    games = club.private(club.admin)[-1]
    every = [each.value for each in menu_on(games, ":games").options]
    for left_out in range(6):
        await pick(club, club.admin, games, ":games", *every[:left_out], *every[left_out + 1 :])
    assert "+12" in said(await club.dealer("log"))
    reset = await club.tap(club.admin, Words()("button-reset"), answer(await club.dealer("show")))
    await club.confirm(club.admin, reset)
    await club.type(club.admin, "tournament create", game="choice", starts="in 2 hours")
    await club.directly.seat([club.ann, club.bob])
    assert "Baseball" in said(await club.type(club.admin, "host set", game="choice"))
    assert "Baseball" in said(await club.type(club.ann, "rules"))
    assert len(club.directly.events()[0].tournament.terms.games) == 23
