"""What a tournament's messages say is what its state holds."""

import pytest

from bot.event.schedule import Schedule
from bot.poker.rules import Structure
from bot.table.requests import Skip
from bot.tournament import requests as ask
from bot.ui.screens.events.lobby import tournament_lobby
from bot.ui.screens.message import Picture
from tests.room import DELAYS, START, WORDS, buttons, refused, text
from tests.sessions.events.test_event_messages import all_said, begin, lobbies
from tests.tournament.playing import knock_out, started


async def with_a_vote(room):
    event = await begin(room, 3, late_levels=0)
    await room.play_until(lambda view: view.recap.hands)
    ids = [key for key, _ in event.tournament.stacks]
    await room.run(event.submit(ask.Propose(ids[0], event.tournament.stacks)))
    return event, ids


async def test_a_vote_waits_out_a_pause_and_leaves_no_buttons_once_it_is_agreed(room):
    event, (_, second, third) = await with_a_vote(room)
    await room.run(event.submit(ask.AnswerProposal(second, 1, True)))
    await room.direct(event, ask.SetPaused(True))
    await room.wait(600)
    assert "Agree" not in buttons(room.panel())
    assert "opens again" in await refused(event.submit(ask.AnswerProposal(third, 1, True)))
    await room.direct(event, ask.SetPaused(False))
    await room.wait(50)
    assert "Agree" in buttons(room.panel())
    await room.run(event.submit(ask.AnswerProposal(third, 1, True)))
    await room.wait(10)
    assert "Ended by a deal" in all_said(room)
    assert not any("Agree" in buttons(each) for each in room.public())


def test_a_bounty_events_picture_and_text_give_the_same_amounts():
    play = started(3, bounty=20)
    knock_out(play, play.tables[0], {1: 1})
    play.ask(
        ask.Quit(next(key for key, _ in play.tournament.stacks if play.tournament.entrant(key).bounties))
    )
    lobby = tournament_lobby(WORDS, play.view, threads_refused=False)
    (picture,) = (each for each in lobby.blocks if isinstance(each, Picture))
    assert [each.reward for each in picture.scene.finishers] == ["280", "20", ""]
    assert "Prize pool 260 · Bounties 40" in picture.scene.caption
    assert " 280 (prize 260 + 🎯 20 in bounties)" in text(lobby)
    assert " 20 (🎯 in bounties)" in text(lobby)
    assert ("last rival left" in text(lobby), "last chip" in text(lobby)) == (True, False)


async def test_the_winners_ping_comes_to_the_podiums_amount(room):
    event = await begin(room, 2, bounty=20)
    await room.play_until(lambda view: view.recap.hands)
    await room.direct(event, ask.Quit(await room.player_id(room.bob)))
    assert "a prize of 180!\nWith 🎯 20 in bounties, that makes 200." in all_said(room)


@pytest.mark.parametrize(("seats", "promised"), [(4, False), (5, True)])
async def test_more_paid_places_are_promised_only_if_the_seats_allow_them(room, seats, promised):
    await room.open_tournament(seats=seats, schedule=Schedule(int(START) + 1800))
    assert ("pays more places" in text(lobbies(room)[0])) == promised


@pytest.mark.parametrize("waits_at", ["a turn", "the tap"])
async def test_practice_levels_wait_for_the_person_and_it_closes_with_no_place(room, waits_at):
    await room.practice(room.ann, level="easy", tournament=True)
    (event,) = room.events()
    await room.call_down()
    if waits_at == "a turn":
        await room.submit(room.ann, Skip, room.view().hand_number)
        await room.play_until(lambda view: view.on_turn and not view.on_turn.level)
    await room.wait(30)
    played = event.tournament.clock.played
    await room.wait(DELAYS.idle - 60)
    assert (event.tournament.clock.played, event.tournament.rises_at) == (played, None)
    await room.wait(60)
    for said in (all_said(room), text(room.private(room.ann)[-1])):
        assert ("closed for lack of play" in said, "finish" in said, "gone home" in said) == (
            True,
            False,
            False,
        )
    assert buttons(lobbies(room)[-1]) == ["Play again"]


async def test_practice_levels_go_on_with_the_next_hand(room):
    await room.practice(room.ann, level="easy", tournament=True)
    (event,) = room.events()
    await room.call_down()
    assert event.tournament.rises_at is None
    await room.submit(room.ann, Skip, room.view().hand_number)
    assert event.tournament.rises_at is not None


@pytest.mark.parametrize("end", ["entries close", "it is finished"])
async def test_someone_who_went_out_while_entries_were_open_is_pinged_once_with_the_final_place(room, end):
    event = await begin(room, 3, re_entry=True, late_levels=1, level_minutes=1, payouts=(5000, 3000, 2000))
    await room.play_until(lambda view: view.recap.hands)
    await room.direct(event, ask.Quit(await room.player_id(room.ann)))
    assert (room.pinged("not final yet"), room.pinged("finishes #3")) == ([{"Ann"}], [])
    await room.restart()
    (event,) = room.events()
    await (room.wait(61) if end == "entries close" else room.direct(event, ask.FinishEarly()))
    assert room.pinged("finishes #3 of 3, and wins **60**") == [{"Ann"}]
    await room.restart()
    await room.wait(30)
    assert len(room.pinged("finishes #3")) == 1


async def test_whoever_is_knocked_out_keeps_the_showdown_on_their_seat(room):
    await begin(room, 2, late_levels=0, structure=Structure.NO_LIMIT)
    await room.play_until(lambda view: view.running)
    for each in room.people[:2]:
        await room.show_seat(each)
    await room.play_out(lambda view: "allin" if view.hand.options.totals else "call")
    (out,) = (seat for each in room.people[:2] if "You lose" in text(seat := room.seat_of(each)))
    assert (len(out.picture.scene.cards), len(out.picture.scene.others)) == (7, 1)


async def test_someone_who_goes_out_twice_is_told_twice(room):
    event = await begin(room, 4, re_entry=True, level_minutes=120, structure=Structure.NO_LIMIT)
    shoving = {await room.player_id(each): each for each in (room.ann, room.bob)}

    def move(view):
        options = view.hand.options
        if view.on_turn.id in shoving:
            return "allin" if options.totals else "call"
        return "fold" if options.can_fold else "call"

    while max(each.entries for each in event.tournament.entrants) < 3:
        await room.play_until(lambda view: view.running)
        await room.play_out(move)
        await room.enter(event, *(each for key, each in shoving.items() if not event.tournament.is_in(key)))
    assert len(room.pinged("may enter again")) == event.tournament.entries - 4
