"""Tables with computer players."""

from tests.club import answer, buttons, said, text
from tests.decks import stacked
from tests.hands import HEADS_UP


def anns_turn(view):
    return view.on_turn and view.on_turn.name == "Ann"


async def test_practice_deals_at_once_against_three_marked_computers(club):
    await club.type(club.ann, "practice")
    await club.wait(0.1)
    assert [player.level for player in club.view().players] == ["medium"] * 3 + [None]
    assert "Chip 🤖" in text(club.panel())
    assert "Practice chips" in text(club.panel())
    assert len(club.dms(club.ann)) == 1


async def test_practice_closes_mid_hand_when_the_last_person_leaves(club):
    await club.type(club.ann, "practice", opponents=7)
    await club.type(club.ann, "leave")
    assert "The practice table is closed" in text(club.panel())


async def test_the_hint_gives_advice_and_a_chance_but_no_odds_for_a_forced_bring_in(club):
    club.shuffler.decks.append(stacked("Kc Qd As", "9c 7d 2h"))
    await club.type(club.ann, "practice", opponents=1)
    own = answer(await club.tap(club.ann, "My cards"))
    await club.tap(club.ann, "Hint", own)
    assert "\n💡 Bring in 5: you must" in text(own)
    assert "Your turn" not in text(own)
    assert "You win about 37% of showdowns" in text(own)
    assert "pot odds" not in text(own)


async def test_there_is_no_hint_at_a_real_table_even_through_an_old_button(club):
    await club.type(club.ann, "practice")
    await club.directly.play_until(anns_turn)
    old = answer(await club.tap(club.ann, "My cards"))
    await club.restart()  # so that the old seat stays in the channel
    await club.type(club.ann, "leave")
    await club.directly.deal(*reversed(HEADS_UP))
    assert buttons(answer(await club.tap(club.ann, "My cards"))) == [
        "Bring in 5",
        "Complete to 10",
        "More",
        "+30 s",
    ]
    assert "practice tables only" in said(await club.tap(club.ann, "Hint", old))


async def test_one_tap_reviews_my_hand_from_what_i_could_see(club):
    club.shuffler.decks.append(stacked("2c 7d 3h 9s Jc 4d Qh", "As Ah Ad Kc 8h 5s 6d"))
    await club.type(club.ann, "practice", opponents=1, level="expert")
    while club.view().running:
        await club.directly.play_until(lambda view: anns_turn(view) or not view.running)
        if club.view().running:
            await club.type(club.ann, "fold" if club.view().hand.options.cost else "check")
            await club.type(club.ann, "fold")
    review = said(await club.tap(club.ann, "Review", club.private(club.ann)[-1]))
    assert all(part in review for part in ("A♠ A♥ A♦", "3♥", "You chose"))
    assert "7♦" not in review


async def test_join_at_a_channels_practice_asks_which_is_meant(club):
    await club.type(club.ann, "practice")
    await club.tap(club.bob, "Join the practice", answer(await club.type(club.bob, "join")))
    assert "Bob" in club.stacks()
    await club.tap(club.cas, "Open a cash table", answer(await club.type(club.cas, "join", buy_in=150)))
    assert (club.view().format, club.stacks()) == ("cash", {"Cas": 150})


async def test_a_refused_buy_in_costs_nobody_their_practice(club):
    await club.type(club.ann, "practice")
    await club.tap(club.bob, "Open a cash table", answer(await club.type(club.bob, "join", buy_in=5)))
    assert (club.view().format, bool(club.view().running)) == ("practice", True)


async def test_practice_in_a_forum_post_that_has_a_table_gets_a_post_of_its_own(club):
    forum = club.guild.create_forum_channel("tables")
    await club.env.bot.get_channel(forum.id).create_thread(name="Tonight", content="Come and play")
    (post,) = forum.threads
    await club.type(club.bob, "join", post)
    answered = said(await club.type(club.ann, "practice", post))
    (own,) = [each for each in forum.threads if each.id != post.id]
    assert (f"<#{own.id}>" in answered, club.view(own).format, club.view(post).format) == (
        True,
        "practice",
        "cash",
    )


async def make_way(club):
    await club.type(club.ann, "practice")
    await club.directly.play_until(anns_turn)
    before, panel = club.env.bot.registry.at(club.channel.id).table, club.panel()
    await club.tap(club.bob, "Open a cash table", answer(await club.type(club.bob, "join")))
    closed = next(text(each) for each in club.public() if each.id == panel.id)
    assert ("made way" in closed, "void" in closed) == (True, False)
    return before, next(each for each in club.public() if each.mentions)


async def test_practice_that_made_way_goes_on_in_a_thread_with_its_hand(club):
    before, told = await make_way(club)
    assert "same cards and chips" in said(await club.tap(club.ann, "Practice", told))
    await club.tap(club.ann, "Practice", told)
    await club.restart()
    (thread,) = club.channel.threads
    after = club.env.bot.registry.at(thread.id).table
    assert (after.deal.hand, after.deal.deck, after.chairs) == (
        before.deal.hand,
        before.deal.deck,
        before.chairs,
    )
    await club.directly.call_down(thread)
    await club.type(club.ann, "cards", thread)
    assert "You chose" in said(await club.tap(club.ann, "Review", club.private(club.ann, thread)[-1]))


async def test_after_a_restart_that_practice_starts_afresh(club):
    _, told = await make_way(club)
    await club.restart()
    assert "same cards" not in said(await club.tap(club.ann, "Practice", told))
    assert club.view(*club.channel.threads).format == "practice"
