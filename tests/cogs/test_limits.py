"""Everything that a user can start has a stated bound, and a quick refusal past it."""

from tests.club import answer, said
from tests.hands import HEADS_UP


def channels(guild, count):
    return [guild.create_text_channel(f"side-{number}") for number in range(count)]


async def test_a_person_has_three_practice_tables_on_all_servers_together(club):
    elsewhere = club.env.create_guild("Elsewhere")
    abroad, (far,) = elsewhere.add_member(club.ann.user), channels(elsewhere, 1)
    await club.type(abroad, "practice", far)
    *allowed, one_more = channels(club.guild, 3)
    for channel in allowed:
        await club.type(club.ann, "practice", channel)
    assert "already have 3 practice tables" in said(await club.type(club.ann, "practice", one_more))
    await club.type(abroad, "leave", far)
    assert "Your hole cards" in said(await club.type(club.ann, "practice", one_more))


async def test_downloads_are_limited_for_each_person_and_allowed_again(club):
    await club.directly.deal(*HEADS_UP)
    await club.directly.call_down()
    listing = answer(await club.type(club.ann, "history"))
    answers = [answer(await club.tap(club.ann, "Download", listing)) for _ in range(7)]
    assert [len(each.attachments) for each in answers] == [1] * 6 + [0]
    assert "The limit is 6 downloads a minute" in answers[-1].content
    await club.wait(60)
    assert answer(await club.tap(club.ann, "Download", listing)).attachments


async def test_hints_are_limited(club):
    await club.type(club.ann, "practice", opponents=1)
    await club.directly.play_until(lambda view: view.on_turn and view.on_turn.name == "Ann")
    for _ in range(15):
        await club.tap_seat(club.ann, "Hint")
    assert "The limit is 15 hints a minute" in said(await club.tap(club.ann, "Hint", club.seat_of(club.ann)))
