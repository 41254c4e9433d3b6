"""Going through one's own hands, on real storage."""

import pytest

from bot.poker.games import Game
from bot.sessions import retention
from bot.sessions.studying import Student
from bot.storage.records import own_hands
from bot.storage.records.own_hands import COUNTED, PRACTICE_HANDS_KEPT
from bot.ui.screens.records.study import review_screen, step_screen
from bot.ui.text.words import Words
from tests.hands import HEADS_UP, THREE_HANDED
from tests.poker.made_games import some_made_games
from tests.room import DELAYS, GUILD_ID, WORDS, buttons, refused, text


async def student(room, member):
    return Student(room.registry, room.registry.services.workers, GUILD_ID, await room.player_id(member))


async def steps(room, member, number=1, table_id=COUNTED):
    studied, shown = await (await student(room, member)).hand(table_id, number), []
    while not shown or "Next ›" in buttons(shown[-1]):
        shown.append(step_screen(WORDS, *studied, len(shown), may_review=True))
    return shown


async def reviewed(room, member, number=1, table_id=COUNTED):
    asker = await student(room, member)
    studied = await asker.hand(table_id, number)
    return text(review_screen(WORDS, *studied, await asker.review(*studied)))


async def test_a_hand_is_stepped_through_as_it_was_seen_then(room):
    await room.deal(*THREE_HANDED)
    await room.call_down()
    await room.restart()
    shown = await steps(room, room.ann)
    third, fourth, _, sixth, seventh, result = map(text, shown)
    assert ("A♠ A♥" in third, "K♣" in third, "K♣" in fourth) == (True, False, True)
    assert ("5♠" in sixth + shown[4].picture.alt, "5♠" in shown[5].picture.alt) == (False, True)
    assert "Q♠" not in third + fourth + seventh + result


@pytest.mark.parametrize("game", [*Game, *some_made_games(6)])
async def test_every_game_can_be_stepped_through_and_reviewed(room, game):
    await room.seat(room.people[:3], game=game)
    await room.call_down()
    assert len(await steps(room, room.bob)) == len(game.traits.streets) + 1
    assert "🔎" in await reviewed(room, room.bob)


async def test_a_review_tells_a_choice_from_a_time_out_across_a_restart(room):
    await room.deal(*HEADS_UP)
    await room.play("call", "call", "raise")
    await room.restart()
    await room.wait(room.view().clock + 1)
    assert "Your time ran out, so the dealer played Fold" in await reviewed(room, room.bob)
    assert "You chose" in await reviewed(room, room.ann)


@pytest.mark.parametrize(
    ("language", "clock"), [("en", "time ran out"), ("no", "tiden gikk ut"), ("nl", "de tijd was om")]
)
async def test_only_the_action_that_timed_out_is_put_down_to_the_clock(room, language, clock):
    await room.deal(*HEADS_UP)
    await room.play("call", "raise")
    await room.wait(room.view().clock + 1)
    for member in (room.ann, room.bob):
        studied = await (await student(room, member)).hand(COUNTED, 1)
        told = text(step_screen(Words(language), *studied, 0, may_review=True)).splitlines()
        assert [line.startswith("Bob") for line in told if clock in line] == [True]


async def test_nobody_is_coached_during_their_hand_for_real_chips(room):
    await room.deal(*HEADS_UP)
    await room.join(room.cas)
    await room.practice(room.people[3], room.new_channel("practice"))
    may = [(await student(room, each)).may_be_coached for each in room.people[:4]]
    assert may == [False, False, True, True]
    assert "did not play" in await refused((await student(room, room.ann)).hand(COUNTED, 1))
    await room.call_down()
    assert (await student(room, room.ann)).may_be_coached
    assert "did not play" in await refused((await student(room, room.cas)).hand(COUNTED, 1))


async def test_the_last_practice_hands_outlast_their_table_but_not_being_forgotten(room):
    await room.practice(room.ann, opponents=1, level="easy")
    table_id, player_id = room.view().id, await room.player_id(room.ann)
    await room.play_until(lambda view: view.hand_number == PRACTICE_HANDS_KEPT + 2)
    await room.leave(room.ann)
    await room.restart()
    assert "Practice hand #2" in await reviewed(room, room.ann, 2, table_id)
    assert "is not kept" in await refused((await student(room, room.ann)).hand(table_id, 1))
    await retention.forget(room.registry, room.ann)
    assert await own_hands.at_practice(room.db.reports, GUILD_ID, player_id) == []


async def test_leaks_cover_cash_and_tournament_hands_alike(room):
    await room.deal(*HEADS_UP)
    await room.play("call", "fold")
    await room.wait(DELAYS.next_hand)
    await room.call_down()
    event = await room.open_tournament(channel := room.new_channel("cup"), seats=2)
    await room.enter(event, room.ann, room.cas)
    await room.play_until(lambda view: view.recap.hands, channel)
    asker = await student(room, room.ann)
    leaks = await asker.leaks(await asker.latest_hands())
    assert (leaks.hands, 1 in [each.number for each in leaks.doubts]) == (3, True)
