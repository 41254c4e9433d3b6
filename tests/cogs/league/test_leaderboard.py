import pytest

from tests.club import DELAYS, answer, buttons, said, text


async def board(club, **options):
    return text((await club.type(club.admin, "leaderboard", **options)).response)


async def pass_chips(club, channel, hands):
    """Ann and Bob raise each other as far as sixth street, and then Bob gives up."""

    def move(view):
        options = view.hand.options
        gives_up = view.on_turn.name == "Bob" and options.cost and view.hand.seats[options.seat].paid >= 160
        return "fold" if gives_up else "raise" if options.totals else "call"

    await club.directly.seat([club.ann, club.bob], channel, buy_ins=(1000, 1000))
    for number in range(hands):
        await club.directly.play_out(move, channel)
        await club.wait(DELAYS.next_hand if number < hands - 1 else 0)
    for member in (club.ann, club.bob):
        await club.directly.leave(member, channel)


@pytest.fixture
async def side_thread(club):
    thread = club.env.backend.create_thread(club.channel.id, "side", club.ann.id)
    await club.env.settle()
    return club.thread(thread.id)


async def test_the_review_points_at_five_hands_of_passed_chips_and_a_strike_can_be_undone(club, side_thread):
    await pass_chips(club, side_thread, 5)
    wallet = await club.wallet(club.ann)
    review = answer(await club.dealer("review"))
    assert f"Ann won {wallet - 2000:,} from Bob" in text(review)
    assert "Bob built 5 big pots and lost them to Ann" in text(review)
    assert buttons(review) == ["#1", "#2", "#3", "#4", "#5"]
    await club.tap(club.admin, "#3", review)
    assert "Bob (?? ??)" in text(club.private(club.admin)[-1])
    await club.dealer("strike", hand=3, reason="passed chips")
    for period in ("tonight", "season", "all-time"):
        assert "No hands" in await board(club, period=period)
    assert (await club.wallet(club.ann), "passed chips" in said(await club.dealer("log"))) == (wallet, True)
    await club.dealer("strike", hand=5, reason="a mistake", undo=True)
    assert "🥇 Ann" in await board(club)


async def test_struck_and_banned_players_and_side_threads_are_not_listed(club, side_thread):
    await pass_chips(club, side_thread, 1)
    await club.dealer("strike", player=club.ann, reason="gifts")
    assert "🥇 Bob" in await board(club)
    await club.confirm(club.admin, await club.dealer("ban", member=club.bob))
    assert "No hands" in await board(club)
    await club.dealer("unban", member=club.bob)
    await club.dealer("league", count=club.channel)
    assert "No hands" in await board(club)
    await club.dealer("league", everywhere=True)
    await club.confirm(club.admin, await club.dealer("season"))
    await club.dealer("league", count=club.channel)
    assert "🥇 Bob" in await board(club, season=1)
    assert "Season 1" in said(await club.type(club.bob, "stats", season=1))
    assert "All time" in said(await club.type(club.bob, "stats"))
    assert "did not play in season 2" in said(await club.type(club.bob, "stats", period="season"))


async def tournament(club, name, order):
    """They finish in this order, the winner first. One hand is played, or it would be refunded."""
    await club.type(club.admin, "tournament create", name=name, seats=len(order))
    for member in order:
        await club.type(member, "tournament join")
    await club.wait(DELAYS.next_hand)
    await club.directly.call_down()
    for member in order[:0:-1]:
        await club.confirm(member, await club.type(member, "tournament leave"))
        if club.env.bot.registry.find(club.channel.id) and club.view().running:
            await club.directly.call_down()


async def test_tournaments_go_by_points_with_the_best_few_counting(club):
    await tournament(club, "First", club.people[:4])
    await tournament(club, "Second", club.people[3::-1])
    await tournament(club, "Too small", club.people[:3])
    assert "🥇 Ann · 30 points · 2 events\n🥇 Dee · 30 points" in await board(club, board="tournaments")
    await club.dealer("league", best_events=1)
    assert "Bob · 14 points" in await board(club, board="tournaments")
    await club.dealer("strike", event="first", reason="a trial")
    assert "🥇 Dee · 20 points · 1 event\n🥈 Cas" in await board(club, board="tournaments")


async def test_a_month_closes_a_season_posts_its_podium_and_resets_the_wallets(club):
    news = club.guild.create_text_channel("news")
    await club.dealer("league", monthly=True, podium=news, reset_wallets=True)
    await pass_chips(club, club.channel, 1)
    await club.dealer("timezone", zone="UTC")
    club.env.backend.advance_clock(30 * 24 * 3600)
    await club.restart()
    assert club.public(news) == []
    club.env.backend.advance_clock(24 * 3600)
    await club.wait(1000)
    (podium,) = club.public(news)
    assert all(part in text(podium) for part in ("Season 1 is over", "chips in play", "🥇 Ann", "2. Bob"))
    assert [await club.wallet(each) for each in (club.ann, club.bob)] == [2000, 2000]
    await club.restart()
    assert (len(club.public(news)), "Season 2" in await board(club)) == (1, True)


async def test_a_thread_of_the_bots_still_counts_once_its_first_table_has_closed(club):
    await club.dealer("league", count=club.channel)
    for member in club.people:
        await club.directly.join(member)
    await club.tap(club.people[9], "Open a second table")
    (thread,) = club.channel.threads
    for member in club.people[8:]:
        await club.directly.leave(member, thread)
    await club.seat(club.people[8:], thread)
    await club.directly.call_down(thread)
    assert "Ida" in await board(club)


async def test_a_struck_player_stays_out_of_tonight_when_the_season_closes(club):
    await pass_chips(club, club.channel, 1)
    await club.dealer("strike", player=club.ann, reason="gifts")
    await club.confirm(club.admin, await club.dealer("season"))
    assert "🥇 Bob" in await board(club, period="tonight")


async def test_the_podium_can_be_turned_off_again(club):
    assert "podium is posted" in said(await club.type(club.admin, "dealer league", podium=club.channel))
    assert "podium is posted" not in said(await club.type(club.admin, "dealer league", no_podium=True))
