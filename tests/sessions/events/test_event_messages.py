"""What an event's channel and people are sent when things go wrong around it."""

import pytest

from bot.cash_night.state import NightTerms
from bot.event.schedule import Schedule
from bot.sessions import retention, wallets
from bot.sessions.events.night_session import NightSession
from bot.table.requests import SetPause
from bot.table.status import Pause
from bot.tournament import requests as ask
from bot.ui.delivery.transport import Cause, DeliveryError
from bot.ui.screens.events.cash_night import signed_up
from bot.ui.screens.events.table_list import tables_screen
from tests.decks import stacked
from tests.direct_play import new_id
from tests.room import DELAYS, START, WORDS, buttons, refused, text

SOON = Schedule.of(int(START) + 1800, "UTC", weekly=True)


def lobbies(room):
    return [each for each in room.public() if text(each).startswith(("### 🏆", "### 🃏"))]


def all_said(room, channel=None):
    return "\n".join(map(text, room.public(channel)))


def tables(room, event):
    return [room.thread(table.channel_id) for table in event.view.tables]


async def begin(room, players, **terms):
    event = await room.open_tournament(**{"seats": players} | terms)
    await room.enter(event, *room.people[:players])
    return event


async def open_night(room, schedule=SOON):
    await room.run(
        NightSession.create(
            room.registry, room.by_admin(), room.channel, NightTerms("", schedule), new_id=new_id()
        )
    )
    return room.events()[-1]


class Lock:
    """Takes Send Messages and Create Public Threads from the bot in the channel. It may still edit."""

    def __init__(self, room, monkeypatch):
        self.on, self.refusals = True, 0
        for name in ("post", "open_thread"):
            monkeypatch.setattr(room.discord, name, self._guarded(getattr(room.discord, name), room.channel))

    def _guarded(self, request, channel):
        async def guarded(channel_id, *more, **named):
            if self.on and channel_id == channel.channel_id:
                self.refusals += 1
                raise DeliveryError(Cause.REFUSED)
            return await request(channel_id, *more, **named)

        return guarded


async def test_a_thread_is_reserved_while_the_next_is_being_opened(room, monkeypatch):
    open_thread = room.discord.open_thread

    async def only_one(*arguments, **named):
        if room.discord.threads:
            raise DeliveryError(Cause.RATE_LIMITED, after=10)
        return await open_thread(*arguments, **named)

    with monkeypatch.context() as patch:
        patch.setattr(room.discord, "open_thread", only_one)
        event = await begin(room, 9)
        (first,) = room.threads()
        for deed in (room.join, room.practice):
            assert "kept for a table of the event" in await refused(deed(room.people[9], first))
    await room.wait(10)
    assert [each.channel_name for each in tables(room, event)] == [
        "Table 1 · Sit-and-go",
        "Table 2 · Sit-and-go",
    ]


async def test_a_series_that_cannot_post_at_its_start_is_refunded_and_stops_and_its_host_is_told(
    room, monkeypatch
):
    event = await room.open_tournament(schedule=SOON, added=600, name="Friday")
    await room.enter(event, *room.people[:6])
    lock = Lock(room, monkeypatch)
    await room.wait(1800 + 3700)
    assert [await room.wallet(each) for each in room.people[:6]] == [2000] * 6
    assert (room.registry.events, await room.db.lookups.run("SELECT 1 FROM finishes")) == ({}, [])
    (told,) = room.dms(room.admin)
    assert "nowhere to post its tables. Every buy-in is back in its wallet. It will not come back" in text(
        told
    )
    refusals = lock.refusals
    await room.wait(3600)
    assert lock.refusals == refusals


async def test_a_weekly_cash_night_that_cannot_post_stops_too(room, monkeypatch):
    night = await open_night(room)
    await room.run(night.sign_up(room.ann))
    Lock(room, monkeypatch)
    await room.wait(1800 + 3700)
    assert (room.registry.events, room.has_table()) == ({}, False)
    assert "It will not come back" in text(room.dms(room.admin)[0])


async def test_a_channel_that_is_lost_and_comes_back_is_used_again(room, monkeypatch):
    event = await begin(room, 3)
    lock = Lock(room, monkeypatch)
    await room.wait(DELAYS.lockout + 120)
    assert (event.tournament.channel_lost, event.view.tables) == (True, ())
    assert "I cannot post in this channel" in text(lobbies(room)[0])
    lock.on = False
    await room.wait(60)
    (lobby,) = lobbies(room)
    assert (event.tournament.channel_lost, "cannot post" in text(lobby)) == (False, False)
    assert len(event.view.tables) == 1


@pytest.mark.parametrize("kind", ["sit-and-go", "cash night"])
async def test_a_deleted_lobby_comes_back(room, kind):
    await (room.open_tournament() if kind == "sit-and-go" else open_night(room))
    room.discord.public[room.channel.channel_id].clear()
    await room.wait(60)
    assert len(lobbies(room)) == 1


async def test_the_start_has_a_button_and_a_late_entry_is_announced_only_if_it_had_to_wait(room):
    event = await room.open_tournament(seats=20)
    await room.enter(event, *room.people[:7])
    await room.direct(event, ask.Start())
    assert buttons(next(each for each in room.public() if "has begun" in text(each))) == ["My seat"]
    await room.enter(event, room.people[7])
    assert len(room.pinged()) == 1
    await room.enter(event, room.people[8])
    assert (len(room.pinged("has begun")), room.pinged("is ready")) == (1, [{"Ida"}])


async def test_threads_are_known_after_a_crash_and_archived_once_their_tables_are_gone(room):
    event = await begin(room, 9)
    await room.db.transaction(lambda db: db.run("UPDATE events SET delivery = '{}'"))
    await room.restart()
    (event,) = room.events()
    await room.direct(event, ask.Quit(await room.player_id(room.ann)))
    await room.wait(DELAYS.thread_lockout)
    assert (tables(room, event), room.discord.archived) == ([room.channel], set(room.discord.threads))


async def test_a_sign_up_with_too_few_chips_is_warned_and_told_when_they_come(room):
    night = await open_night(room)
    await wallets.adjust(room.registry, room.by_admin(), [room.ann], wallets.Adjustment.SET, 10, key=new_id())
    answers = [
        signed_up(WORDS, night.view.event, await room.run(night.sign_up(each)), START)
        for each in (room.ann, room.bob)
    ]
    assert ["your wallet holds 10" in each for each in answers] == [True, False]
    await room.wait(1800)
    assert room.pinged("is open") == [{"Ann", "Bob"}]
    assert "/topup" in await refused(night.seat(room.ann, new_id=new_id(), deal_in=True))


async def test_withdrawing_from_a_night_without_having_signed_up_says_so(room):
    night = await open_night(room)
    assert "were not signed up" in await refused(night.submit(ask.Withdraw(77)))


async def test_a_winner_is_told_the_prize_and_a_tie_is_called_one(room):
    event = await begin(room, 2, name="First")
    await room.play_until(lambda view: view.recap.hands)
    await room.direct(event, ask.Quit(await room.player_id(room.bob)))
    assert "wins First, and a prize of 200!" in all_said(room)
    room.shuffler.decks.append(stacked("As Kd 9c 8h 4s 3d 2c", "Ad Ks 9h 8c 4d 3s 2h"))
    event = await begin(room, 2, name="Second")
    await room.play_until(lambda view: view.recap.hands)
    await room.direct(event, ask.FinishEarly())
    assert room.pinged("2 players tie for first place in **Second**, and share **200**") == [{"Ann", "Bob"}]


async def test_the_list_of_tables_shows_a_pause(room):
    event, side = await begin(room, 2), room.new_channel("side")
    await room.join(room.cas, side)
    assert "paused" not in text(tables_screen(WORDS, [room.view(side)], [], [event.view], 0))
    await room.host(SetPause(Pause.HOST), side)
    await room.direct(event, ask.SetPaused(True))
    assert text(tables_screen(WORDS, [room.view(side)], [], [event.view], 0)).count("paused") == 2


async def test_someone_who_wants_to_be_forgotten_is_told_the_step_that_works(room):
    event = await room.open_tournament(seats=3)
    await room.enter(event, room.ann)
    assert "Use /tournament leave" in await refused(retention.forget(room.registry, room.ann))
    await room.enter(event, room.bob, room.cas)
    await room.direct(event, ask.Quit(await room.player_id(room.ann)))
    assert "Ask again when it is over" in await refused(retention.forget(room.registry, room.ann))
    await room.direct(event, ask.Cancel())
    await room.run(retention.forget(room.registry, room.ann))
