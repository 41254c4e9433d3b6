"""Closing a season, and what may change it afterwards."""

import re
from datetime import UTC, datetime

import pytest

from bot.event.requests import Cancel, Quit, Withdraw
from bot.poker.rules import Structure
from bot.sessions import retention, wallets
from bot.sessions.league.seasons import Seasons, closing
from bot.storage import guilds, tables
from bot.storage.guilds import Policy
from bot.storage.league import leaderboard, seasons
from bot.storage.league.leaderboard import Leaderboards, Rank
from bot.storage.league.seasons import Season
from bot.table.requests import Close, Void
from bot.tournament.requests import FinishEarly, SetPaused
from bot.ui.delivery.podiums import Podiums
from bot.ui.screens.events import tournament_questions
from bot.ui.screens.events.lobby import tournament_lobby
from bot.ui.screens.league.leaderboard import season_podiums
from bot.ui.screens.league.seasons import season_question, season_receipt
from bot.ui.text.words import LANGUAGES, Words
from tests.decks import stacked
from tests.hands import HEADS_UP, THREE_HANDED
from tests.room import DELAYS, GUILD_ID, WORDS, refused, text

FEBRUARY = datetime(2026, 2, 1, tzinfo=UTC).timestamp()


def keeper(room):
    podiums = Podiums(room.discord, room.db, room.background, lambda: {GUILD_ID: "en-US"})
    return Seasons(room.registry, room.background, lambda: {GUILD_ID}, podiums.posting)


async def close(room):
    return await room.run(keeper(room).close(await closing(room.db.reports, GUILD_ID), room.by_admin()))


async def knock_out(room, event, *members):
    for member in members:
        await room.run(event.submit(Quit(await room.player_id(member))))
        await room.wait(DELAYS.next_hand)
        if room.has_table():
            await room.call_down()


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_question_and_the_receipt_say_what_happens_to_the_wallets(room, language):
    words = Words(language)
    await room.join(room.ann)
    for resets in (False, True):
        await room.policy(reset_wallets=resets, starting_grant=900)
        asked = await closing(room.db.reports, GUILD_ID)
        for told in (
            season_question(words, asked, Leaderboards([], []), {}),
            season_receipt(words, await close(room)),
        ):
            assert (words("season-wallets-stay") in told) != resets
            assert ("900" in told, words.number(1100) in told) == (resets, resets)
        assert await room.wallet(room.ann) == (500 if resets else 1600)


async def test_a_question_that_promised_no_reset_cannot_make_one(room):
    await room.join(room.ann)
    asked = await closing(room.db.reports, GUILD_ID)
    await room.policy(reset_wallets=True, starting_grant=0)
    assert "nothing was done" in await refused(keeper(room).close(asked, room.by_admin()))
    assert (await room.wallet(room.ann), (await seasons.find(room.db.reports, GUILD_ID)).number) == (1600, 1)


async def lose_a_stack(room):
    """Gives whoever lost it. The third player folds."""
    await room.wait(DELAYS.next_hand)
    await room.play("allin", "allin", "fold")
    await room.call_down()
    (event,) = room.events()
    (broke,) = (each.player.name for each in event.tournament.entrants if not each.stack)
    return next(each for each in room.people if each.name == broke)


@pytest.mark.parametrize("re_enters", [False, True])
async def test_a_cancelled_tournament_does_not_refund_what_a_reset_has_made_good(room, re_enters):
    await room.policy(reset_wallets=True)
    room.shuffler.decks.append(stacked(*THREE_HANDED))
    event = await room.open_tournament(seats=3, buy_in=500, re_entry=True, structure=Structure.NO_LIMIT)
    await room.enter(event, *room.people[:3])
    loser = await lose_a_stack(room)
    if re_enters:
        await room.enter(event, loser)
    assert "will not return those again" in season_receipt(WORDS, await close(room))
    assert await room.wallet(loser) == (1500 if re_enters else 2000)
    await room.restart()
    await room.direct(room.events()[0], Cancel())
    assert [await room.wallet(each) for each in room.people[:3]] == [2000] * 3


@pytest.mark.parametrize(("starts", "season"), [(-600, 1), (1, 2)])
async def test_a_tournament_counts_where_it_started_and_the_podium_waits(room, starts, season):
    news = room.new_channel("news")
    await room.policy(season_month="2026-01", podium_channel_id=news.channel_id)
    await room.restart(after=FEBRUARY + starts - room.clock.time)
    event = await room.open_tournament(seats=4)
    await room.enter(event, *room.people[:4])
    await room.direct(event, SetPaused(True))
    await room.wait(FEBRUARY + 10 - room.clock.time)
    keeper(room).checking.trigger()
    await room.wait(60)
    assert len(room.public(news)) == (0 if season == 1 else 1)
    await room.policy(league_channel_ids=(news.channel_id,) if season == 1 else ())
    await room.direct(event, SetPaused(False))
    await knock_out(room, event, *room.people[3:0:-1])
    await room.wait(60)
    counted = [len(await leaderboard.by_points(room.db.reports, GUILD_ID, each)) for each in (1, 2)]
    assert counted == ([4, 0] if season == 1 else [0, 4])
    (podium,) = room.public(news)
    assert ("🥇 Ann" in text(podium)) == (season == 1)


async def test_a_refunded_tournament_does_not_hold_the_podium_back(room):
    news = room.new_channel("news")
    await room.policy(podium_channel_id=news.channel_id)
    event = await room.open_tournament(seats=2)
    await room.enter(event, room.ann, room.bob)
    assert "once that play is over" in season_receipt(WORDS, await close(room))
    await room.direct(event, Cancel())
    await room.wait(60)
    assert "Season 1 is over" in text(room.panel(news))


def test_all_who_share_a_medal_are_named():
    names = dict(enumerate("ABCDEFGH"))
    cash = [Rank(player_id, 1, 10 if player_id < 7 else -70) for player_id in names]
    (podium,) = season_podiums(WORDS, Season(1, True, Policy()), Leaderboards(cash, []), names)
    assert (text(podium).count("🥇"), len(podium.picture.scene.finishers)) == (7, 7)


async def test_forgetting_takes_the_name_out_of_titles(room):
    played = await room.open_tournament(name="Ann's birthday", seats=2)
    await room.enter(played, room.ann, room.bob)
    await room.wait(DELAYS.next_hand)
    await room.call_down()
    await knock_out(room, played, room.bob)
    named, other = (room.new_channel(name) for name in ("a", "b"))
    coming = [
        await room.open_tournament(named, name="Beat ANN"),
        await room.open_tournament(other, name="Annual cup"),
    ]
    await room.run(retention.forget(room.registry, room.ann))
    assert [each.tournament.terms.name for each in coming] == ["Beat …", "Annual cup"]
    for table in {table for table, _ in await room.db.reports.run(room.db.reports.COLUMNS)}:
        stored = str(await room.db.reports.run(f"SELECT * FROM {table}")).replace("Annual", "")
        assert not re.search(r"\bann\b", stored, re.IGNORECASE), table


async def rich_before_a_reset(room, *members):
    await room.policy(reset_wallets=True)
    await room.run(
        wallets.adjust(room.registry, room.by_admin(), members, wallets.Adjustment.SET, 50_000, key=1)
    )


@pytest.mark.parametrize("cancelled", [False, True])
async def test_a_buy_in_above_the_grant_is_refunded_only_up_to_it(room, cancelled):
    await rich_before_a_reset(room, room.ann)
    event = await room.open_tournament(buy_in=50_000)
    await room.enter(event, room.ann)
    assert "48,000 in all" in season_receipt(WORDS, await close(room))
    assert "takes back 48,000" in tournament_questions.to_cancel(WORDS, event.foresee(Cancel()))
    gone = event.foresee(Quit(ann := await room.player_id(room.ann)))
    assert "takes back 48,000" in tournament_questions.fate(WORDS, event.tournament, gone, ann)
    await room.direct(event, Cancel() if cancelled else Withdraw(await room.player_id(room.ann)))
    assert await room.wallet(room.ann) == 2000


async def test_prizes_leave_out_what_was_paid_in_above_the_grant(room):
    await rich_before_a_reset(room, room.ann, room.bob)
    event = await room.open_tournament(buy_in=50_000, bounty=10_000, seats=2)
    await room.enter(event, room.ann, room.bob)
    await room.wait(DELAYS.next_hand)
    await room.call_down()
    await close(room)
    await room.restart()
    await room.wait(30)
    (event,) = room.events()
    assert "takes back 96% of" in text(room.public()[0])
    assert "takes back 96% of" in tournament_questions.to_finish(
        WORDS, event.view, event.foresee(FinishEarly())
    )
    await knock_out(room, event, room.bob)
    assert [await room.wallet(each) for each in (room.ann, room.bob)] == [4000, 0]
    assert {"Ann"} in room.pinged("takes back 96% of")
    assert "takes back 96% of" in text(tournament_lobby(WORDS, event.view, threads_refused=False))


async def test_stacks_at_several_tables_come_home_as_the_grant(room):
    await rich_before_a_reset(room, room.ann)
    channels = [room.new_channel(name) for name in "abc"]
    for channel in channels:
        await room.join(room.ann, channel, buy_in=900)
    await close(room)
    assert "taken 700 of last season's chips" in text(await room.show_seat(room.ann, channels[0]))
    for channel in channels:
        await room.leave(room.ann, channel)
    assert await room.wallet(room.ann) == 2000


@pytest.mark.parametrize(
    ("ending", "kept"), [("void", [2000, 2000]), ("showdown", [4000, 0]), ("gift", [0, 4000])]
)
async def test_a_hand_that_runs_over_a_reset_carries_no_more_than_the_grants(room, ending, kept):
    await rich_before_a_reset(room, room.ann, room.bob)
    await room.settings(structure="no-limit")
    await room.stakes(max_buy_in=50_000)
    await room.deal(*(HEADS_UP[::-1] if ending == "gift" else HEADS_UP), buy_ins=(50_000, 50_000))
    await room.play("allin")
    await close(room)
    await room.restart()
    assert room.stacks() == {"Ann": 50_000, "Bob": 50_000}
    await (room.host(Void(1)) if ending == "void" else room.call_down())
    await room.host(Close())
    assert [await room.wallet(each) for each in (room.ann, room.bob)] == kept


async def test_a_reset_whose_cuts_cannot_be_saved_does_not_happen(room, monkeypatch):
    async def fail(*_):
        raise OSError("the power is cut")

    await rich_before_a_reset(room, room.ann)
    await room.stakes(max_buy_in=50_000)
    await room.join(room.ann, buy_in=30_000)
    with monkeypatch.context() as patch:
        patch.setattr(tables, "save", fail)
        with pytest.raises(Exception, match="power"):
            await close(room)
    await room.restart()
    assert (await guilds.season(room.db.lookups, GUILD_ID), await room.wallet(room.ann)) == (1, 20_000)
    await close(room)
    await room.restart()
    assert (room.stacks(), await room.wallet(room.ann)) == ({"Ann": 2000}, 0)
