"""`/dealer`, and what its settings do."""

import discord
import pytest

from bot.poker.house_rules import PRESETS, HouseRules
from bot.poker.rules import Stakes
from bot.table.price import Price
from bot.table.requests import SetPlaying
from bot.table.settings import BuyIn
from tests.club import DELAYS, answer, buttons, said, text
from tests.hands import HEADS_UP

NEEDED = {
    "clock": {"seconds": 30},
    "language": {"language": "en"},
    "chips": {"action": "give", "amount": 5, "reason": "mine"},
    "channels": {"action": "allow"},
    "timezone": {"zone": "Oslo"},
    "strike": {"reason": "mine", "hand": 1},
}


async def test_every_dealer_command_refuses_a_non_admin_whom_the_server_lets_see_it(club):
    group = club.env.bot.tree.get_command("dealer")
    assert group.default_permissions == discord.Permissions(manage_guild=True)
    assert not any(name.startswith("dealer") for name in club.ann.available_commands(club.channel))
    (registered,) = [each for each in await club.env.bot.tree.fetch_commands() if each.name == "dealer"]
    club.guild.set_command_permissions(registered, {club.ann: True})
    for command in group.commands:
        options = {"member": club.bob} if "ban" in command.name else NEEDED.get(command.name, {})
        assert "needs the Manage Server" in said(await club.type(club.ann, command.qualified_name, **options))
    assert await club.db.lookups.run("SELECT * FROM admin_log") == []


async def test_a_small_bet_derives_the_rest_from_the_next_hand_on(club):
    await club.directly.deal(*HEADS_UP)
    asked = await club.dealer("stakes", small_bet=40)
    assert "Ann 400 · Bob 400" in said(asked)
    await club.confirm(club.admin, asked)
    assert "From the next: Seven-card Stud · 40/80 limit" in said(await club.type(club.ann, "rules"))
    await club.tap(club.bob, "Complete to 10")
    await club.directly.play("fold")
    await club.restart()
    for member in (club.ann, club.bob):
        await club.directly.submit(member, SetPlaying, True, Price.of(club.view().settings))
    await club.wait(DELAYS.next_hand)
    assert club.view().hand.rules.stakes == Stakes(ante=4, bring_in=20, small_bet=40, big_bet=80, min_bet=20)
    assert club.view().settings.buy_in == BuyIn(400, 1600, 4000)


@pytest.mark.parametrize(
    ("command", "options", "expected"),
    [
        ("stakes", {}, "at least one option"),
        ("stakes", {"small_bet": 1}, "small_bet must be from 2"),
        ("stakes", {"big_bet": 5}, "at least the small bet of 10"),
        ("stakes", {"bring_in": 10}, "less than the small bet of 10"),
        ("stakes", {"ante": 11}, "at most the small bet of 10"),
        ("stakes", {"min_bet": 4}, "at least the bring-in of 5"),
        ("stakes", {"min_buy_in": 500, "max_buy_in": 400}, "from minimum through usual to maximum"),
        ("stakes", {"min_buy_in": 10}, "cover an ante and a bet, which is 11"),
        ("rules", {"bring_in": False, "bring_in_tie": "seat"}, "Without a bring-in"),
    ],
)
async def test_settings_that_make_no_sense_are_refused(club, command, options, expected):
    assert expected in said(await club.dealer(command, **options))
    assert await club.db.lookups.run("SELECT * FROM settings") == []


async def test_combinations_that_cannot_work_are_refused_with_the_reason(club):
    await club.dealer("game", game="razz")
    assert "only in Seven-card Stud" in said(await club.dealer("rules", open_pair=True))
    await club.dealer("game", structure="no-limit")
    assert "raises is a rule of fixed limit" in said(await club.dealer("rules", raises=5))
    await club.dealer("stakes", ante=0, channel=club.channel)
    assert "nothing in the pot" in said(await club.dealer("rules", preset="home", channel=club.channel))
    assert f"settings made for {club.channel.mention}" in said(await club.dealer("rules", preset="home"))


async def test_a_channel_overrides_the_server_until_it_is_reset(club):
    await club.dealer("clock", seconds=30, channel=club.channel)
    assert "settings of its own" in said(await club.dealer("clock", seconds=90))
    assert "settings of its own" not in said(await club.dealer("game", game="razz"))
    shown = answer(await club.dealer("show"))
    assert "Razz" in text(shown)
    assert "30 seconds a turn" in text(shown)
    await club.confirm(club.admin, await club.tap(club.admin, "Use the server's settings", shown))
    assert "90 seconds a turn" in said(await club.dealer("show"))


async def test_the_shown_settings_follow_their_reset(club):
    await club.dealer("clock", seconds=90)
    await club.dealer("clock", seconds=30, channel=club.channel)
    shown = answer(await club.dealer("show"))

    def page():
        return next(each for each in club.private(club.admin) if each.id == shown.id)

    asked = await club.tap(club.admin, "Use the server's settings", shown)
    assert "30 seconds a turn" in text(page())
    await club.confirm(club.admin, asked)
    assert ("90 seconds a turn" in text(page()), buttons(page())) == (True, [])
    assert "has no settings of its own" in text(page())


async def test_dealer_game_overrules_the_openers_choice(club):
    await club.directly.deal(*HEADS_UP, game="stud")
    await club.dealer("clock", seconds=30)
    assert club.view().lineup == "stud"
    await club.dealer("game", game="hilo")
    assert (club.view().hand.rules.game, club.view().next_rules.game) == ("stud", "hilo")


@pytest.mark.parametrize("preset", PRESETS)
async def test_each_preset_reaches_the_deal(club, preset):
    await club.dealer("rules", preset=preset)
    await club.directly.deal(*HEADS_UP)
    await club.directly.call_down()
    assert club.view().hand.rules.house == PRESETS[preset]


async def test_single_rules_go_on_top_of_a_preset_and_rules_marks_them(club):
    await club.dealer("rules", preset="dutch", raises=5)
    await club.dealer("rules", everyone_shows=True, board_tie="low-suit")
    await club.type(club.ann, "join")
    expected = HouseRules(raises=5, bring_in_tie="seat", board_tie="low-suit", everyone_shows=True)
    assert club.view().rules.house == expected
    shown = said(await club.type(club.cas, "rules"))
    assert "One bet and 5 raises a round ⚠️ differs from standard" in shown
    assert shown.count("differs from standard") == 4


async def test_chips_are_given_at_once_and_taken_only_after_asking(club):
    await club.dealer("chips", action="give", amount=500, member=club.ann, reason="prize")
    asked = answer(await club.dealer("chips", action="take", amount=100, member=club.ann, reason="*oops*"))
    assert await club.wallet(club.ann) == 2500
    await club.tap(club.admin, "Take 100", asked)
    assert "now holds 2,400" in text(asked)
    cancelled = answer(await club.dealer("chips", action="set", amount=0, member=club.ann, reason="no"))
    await club.tap(club.admin, "Go back", cancelled)
    assert await club.wallet(club.ann) == 2400
    log = said(await club.dealer("log"))
    assert "Admin\n/dealer chips action:take amount:100 → Ann\n> \\*oops\\*" in log
    assert log.count("/dealer") == 2


async def test_chips_for_the_whole_table_are_all_or_nothing(club):
    assert "Name a member" in said(await club.dealer("chips", action="give", amount=5, reason="round"))
    await club.directly.seat([club.ann, club.bob], buy_ins=(100, 1000))
    await club.dealer("chips", action="give", amount=50, reason="round")
    asked = await club.dealer("chips", action="take", amount=1500, reason="tax")
    assert "Bob holds only 1,050" in said(asked)
    assert [await club.wallet(member) for member in (club.ann, club.bob)] == [1950, 1050]


async def test_a_question_is_void_after_a_restart_or_a_demotion(club):
    first = await club.dealer("season")
    await club.restart()
    assert "expired" in said(await club.confirm(club.admin, first))
    second = await club.dealer("season")
    club.env.backend.get_member(club.guild.id, club.admin.id).role_ids.clear()
    assert "needs the Manage Server" in said(await club.confirm(club.admin, second))


async def test_the_log_is_paged(club):
    for seconds in range(20, 28):
        await club.dealer("clock", seconds=seconds)
    log = answer(await club.dealer("log"))
    await club.tap(club.admin, "Next ›", log)
    assert ("seconds:20" in text(log), "seconds:27" in text(log), buttons(log)) == (
        True,
        False,
        ["‹ Previous"],
    )


async def test_channels_limit_where_tables_open(club):
    other = club.guild.create_text_channel("general")
    await club.dealer("channels", action="allow")
    for command in ("join", "practice"):
        assert club.channel.mention in said(await club.type(club.ann, command, other))
    assert "⛔ Tables cannot open here" in said(await club.type(club.admin, "dealer check", other))
    assert "no channel on the list" in said(await club.dealer("channels", action="disallow"))
    await club.dealer("channels", action="anywhere")
    assert "You have a seat" in said(await club.type(club.ann, "join", other))


async def test_a_ban_removes_a_player_until_it_is_undone(club):
    await club.directly.deal(*HEADS_UP)
    await club.directly.play("raise")
    await club.confirm(club.admin, await club.dealer("ban", member=club.ann, reason="rude"))
    assert (club.stacks(), await club.wallet(club.ann)) == ({"Bob": 401}, 1999)
    assert "banned" in said(await club.type(club.ann, "join"))
    await club.dealer("unban", member=club.ann)
    assert "You have a seat" in said(await club.type(club.ann, "join"))


async def test_check_names_what_would_stop_a_game(club):
    assert said(await club.dealer("check")).startswith(
        "✅ Nothing stops a game in this channel.\nTried for real"
    )
    denied = discord.PermissionOverwrite(send_messages=False, attach_files=False)
    muted = club.guild.create_text_channel("muted", overwrites={club.env.bot.user: denied})
    assert "newcomer cannot sit down" in said(await club.dealer("stakes", small_bet=500))
    found = said(await club.type(club.admin, "dealer check", muted))
    for part in ("⛔", "Send Messages", "Attach Files", "starting grant of 2,000"):
        assert part in found


async def test_one_server_cannot_see_or_change_anothers(club):
    await club.directly.deal(*HEADS_UP)
    await club.directly.call_down()
    await club.dealer("stakes", small_bet=50)
    elsewhere = club.env.create_guild("Elsewhere", owner=club.ann.user)
    channel, ann = elsewhere.create_text_channel("poker"), elsewhere.add_member(club.ann.user)
    await club.type(ann, "dealer chips", channel, action="give", amount=7, member=ann, reason="mine")
    assert (await club.wallet(ann), await club.wallet(club.ann)) == (2007, 1600)
    assert "no finished hand #1" in said(await club.type(ann, "history", channel, hand=1))
    assert "No hands" in text((await club.type(ann, "leaderboard", channel)).response)
    assert "10/20" in said(await club.type(ann, "rules", channel))
    assert "stakes" not in said(await club.type(ann, "dealer log", channel))


async def test_a_minimum_bet_follows_the_bring_in_until_it_is_set_apart(club):
    await club.dealer("game", structure="no-limit")
    assert "min. bet 4 " in said(await club.dealer("stakes", bring_in=4))
    await club.dealer("stakes", min_bet=10)
    assert "min. bet 10 " in said(await club.dealer("stakes", bring_in=3))


async def test_a_channel_set_back_to_the_servers_language_gets_it(club):
    await club.dealer("language", language="nl")
    for language in ("no", "server"):
        await club.dealer("language", language=language, channel=club.channel)
    await club.type(club.ann, "join")
    assert "Aanschuiven" in buttons(club.panel())
    assert "no settings of its own" in said(await club.dealer("show"))


async def test_rules_and_show_tell_what_is_dealt_now_and_what_changes_next(club):
    await club.directly.deal(*HEADS_UP, game="razz")
    assert "The table here deals Razz, which was chosen at the table" in said(await club.dealer("show"))
    await club.dealer("clock", seconds=30)
    await club.dealer("game", game="hilo")
    now, _, upcoming = said(await club.type(club.cas, "rules")).partition("From the next:")
    assert ("### Razz" in now, "60 seconds" in now) == (True, True)
    assert ("Stud Hi-Lo" in upcoming, "30 seconds" in upcoming) == (True, True)
    assert "as it was dealt: Razz" in said(await club.dealer("show"))


async def test_a_starting_grant_under_the_minimum_buy_in_gets_a_warning(club):
    assert "a newcomer cannot sit down" in said(await club.dealer("economy", starting_grant=99))
    assert "⚠️" not in said(await club.dealer("economy", starting_grant=100))
