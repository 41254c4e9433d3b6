"""A form opens with the present values, changes only what was changed, and can be tried again."""

from bot.sessions.clock import LoopClock
from bot.table.settings import BuyIn
from bot.ui.interactions.drafts import KEPT_SECONDS, MOST_KEPT, Draft, Drafts
from bot.ui.screens.events.manage_event import run_again_form
from bot.ui.screens.message import Form
from bot.ui.text.words import Words
from tests.club import answer, buttons, said, text
from tests.cogs.events.test_manage_event import manage, terms
from tests.cogs.events.test_start_times import OSLO, hours
from tests.cogs.records.test_results import menu_of, play_a_tournament


def boxes(form):
    return {
        each["component"]["custom_id"]: each["component"].get("value") or ""
        for each in form.modal["components"]
    }


async def send(member, form, **changes):
    """As Discord does, with every box."""
    return await member.submit_modal(form, boxes(form) | changes)


async def opened(club, label):
    return await club.tap(club.admin, label, await manage(club))


def stakes(club):
    (night,) = club.directly.events()
    now = night.view.event.settings
    return now.stakes.small_bet, now.stakes.ante, now.buy_in.usual


async def test_a_friday_series_that_is_given_a_time_on_a_thursday_stays_on_friday(club):
    await club.dealer("timezone", zone="Europe/Oslo · 12:32 now")
    await club.type(club.admin, "host night", starts="every friday 20:00", name="Cup")
    form = await opened(club, "Name and time")
    assert boxes(form) == {"name": "Cup", "starts": "Fri 2 Jan 20:00 · Europe/Oslo"}
    await send(club.admin, form, starts="20:30")
    schedule = terms(club).schedule
    assert (hours(club, OSLO), f"{schedule.weekly:%a %H:%M}") == (["Fri 20:30"], "Fri 20:30")
    await send(club.admin, await opened(club, "Name and time"), name="Mug")
    assert (terms(club).name, terms(club).schedule) == ("Mug", schedule)


async def test_an_event_keeps_the_zone_that_its_host_named(club):
    await club.type(club.admin, "tournament create", starts="every friday 20:00 Oslo")
    await send(club.admin, await opened(club, "Name and time"), starts="saturday")
    schedule = terms(club).schedule
    assert (hours(club, OSLO), schedule.zone, schedule.on_server_clock) == (["Sat 20:00"], OSLO.key, False)


async def test_a_box_that_was_left_alone_does_not_undo_another_hosts_change(club):
    other = club.member("Host", roles=[role for role in club.guild.roles.values() if role.name == "Admins"])
    await club.type(club.admin, "host night", starts="friday 20:00", name="Cup")
    form, first, club.admin = await opened(club, "Name and time"), club.admin, other
    await send(other, await opened(club, "Name and time"), name="Mug")
    await send(first, form, starts="21:00")
    assert (terms(club).name, hours(club)) == ("Mug", ["Fri 21:00"])


async def test_stakes_open_as_they_are_and_keep_what_was_set_apart_until_its_box_is_emptied(club):
    await club.type(club.admin, "host night", starts="in 1 hour")
    await send(club.admin, await opened(club, "Stakes"), ante="3", buy_in="750")
    form = await opened(club, "Stakes")
    assert boxes(form) == {"small_bet": "10", "ante": "3", "buy_in": "750"}
    await send(club.admin, form, small_bet="20")
    assert stakes(club) == (20, 3, 750)
    await send(club.admin, await opened(club, "Stakes"), buy_in="")
    assert stakes(club) == (20, 3, 800)


async def test_untouched_amounts_that_followed_the_small_bet_follow_it_again(club):
    await club.type(club.admin, "host night", starts="in 1 hour")
    for typed, now in (("100", (100, 10, 4000)), ("1.000", (1000, 100, 40_000)), ("10", (10, 1, 400))):
        await send(club.admin, await opened(club, "Stakes"), small_bet=typed)
        assert stakes(club) == now


async def test_an_event_that_was_not_moved_to_the_servers_new_zone_is_edited_in_its_own(club):
    await club.type(club.admin, "host night", starts="every friday 23:45")
    await club.dealer("timezone", zone="Europe/Oslo")
    form = await opened(club, "Name and time")
    assert boxes(form)["starts"] == "Fri 2 Jan 23:45 · UTC"
    told = said(await send(club.admin, form, starts="20.30"))
    assert (hours(club), terms(club).schedule.zone) == (["Fri 20:30"], "UTC")
    assert "is now Europe/Oslo" in told.replace("\\", "")
    assert "That is the server" not in told
    await send(club.admin, await opened(club, "Name and time"), starts="20.30 Europe/Oslo")
    assert hours(club, OSLO) == ["Fri 20:30"]


async def test_a_command_that_names_the_small_bet_keeps_the_amounts_that_were_set_apart(club):
    await club.dealer("stakes", ante=3, bring_in=4, buy_in=750)
    await club.dealer("stakes", small_bet=20)
    await club.type(club.ann, "join")
    now = club.view().settings
    assert (now.stakes.ante, now.stakes.bring_in, now.stakes.big_bet) == (3, 4, 40)
    assert now.buy_in == BuyIn(200, 750, 2000)
    await club.type(club.admin, "host set", small_bet=2)
    now = club.view().settings
    assert (now.stakes.ante, now.stakes.bring_in, now.buy_in.usual) == (1, 1, 750)


async def test_a_refused_form_is_tried_again_with_what_was_typed(club):
    await club.type(club.admin, "host night", starts="in 1 hour")
    refused = answer(await send(club.admin, await opened(club, "Stakes"), small_bet="lots", ante="3"))
    again = await club.tap(club.admin, "Try again", refused)
    assert boxes(again) == {"small_bet": "lots", "ante": "3", "buy_in": "400"}
    refused = answer(await send(club.admin, again, small_bet="2"))
    assert boxes(await opened(club, "Stakes"))["small_bet"] == "10"
    await send(club.admin, await club.tap(club.admin, "Try again", refused), small_bet="8")
    assert stakes(club) == (8, 3, 320)


async def test_going_back_from_a_forms_question_keeps_what_was_typed_until_a_restart(club):
    await club.type(club.admin, "host night", starts="friday 20:00")
    asked = answer(await send(club.admin, await opened(club, "Name and time"), name="Cup", starts="8:30"))
    back = answer(await club.tap(club.admin, "Go back", asked))
    assert boxes(await club.tap(club.admin, "Try again", back)) == {"name": "Cup", "starts": "8:30"}
    await club.restart()
    assert "no longer kept" in said(await club.tap(club.admin, "Try again", back))


async def test_refused_points_keep_their_reason_and_their_member(club):
    shown = answer(await club.dealer("league"))
    form = await club.admin.select(shown, [club.bob], custom_id=menu_of(shown).custom_id)
    refused = answer(await send(club.admin, form, points="7,5", reason="Live night"))
    assert next(each for each in club.private(club.admin) if each.id == shown.id).edited_at
    again = await club.tap(club.admin, "Try again", refused)
    assert boxes(again) == {"points": "7,5", "reason": "Live night"}
    await send(club.admin, again, points="1.000")
    assert "Bob · 1,000 points" in text((await club.type(club.ann, "leaderboard")).response)


async def test_running_an_event_again_offers_its_weekday_and_time(club):
    await club.type(club.admin, "host night", starts="in 20 min", name="Cup")
    (night,) = club.directly.events()
    form = run_again_form(Words(), 1, night.view.event.terms, "Europe/Oslo", terms(club).schedule.starts_at)
    assert [box.value for box in form.boxes] == ["Cup", "Thu 8 Jan 00:20 · UTC"]


async def test_the_label_of_a_suggested_tournament_names_it(club):
    await play_a_tournament(club, name="Cup")
    (offered,) = await club.admin.autocomplete(club.channel, "dealer strike", "event", "cu")
    assert await club.admin.autocomplete(club.channel, "dealer strike", "event", offered["name"]) == [offered]
    assert "Undo" in buttons(answer(await club.dealer("strike", event=offered["name"], reason="A trial")))


async def test_a_form_that_can_no_longer_succeed_is_not_offered_again(club):
    await club.type(club.admin, "host night", starts="in 5 min")
    form = await opened(club, "Name and time")
    await club.wait(400)
    assert buttons(answer(await send(club.admin, form, name="Cup"))) == []


async def test_a_refused_wager_is_in_the_box_again(club):
    await club.dealer("game", structure="no-limit")
    await club.seat(club.people[:2])
    member = club.on_turn()
    await send(member, await club.tap(member, "Amount…"), amount="12x")
    assert boxes(await club.tap(member, "Amount…")) == {"amount": "12x"}


def test_only_so_many_drafts_are_kept_for_so_long_and_each_for_its_own_user():
    now = [0]
    drafts, draft = Drafts(LoopClock(lambda: now[0])), Draft(Form("id", "Title", ()))
    for user_id in range(MOST_KEPT + 1):
        drafts.keep(user_id, "id", draft)
    assert [drafts.find(user_id, "id") for user_id in (0, 1, -1)] == [None, draft, None]
    now[0] = KEPT_SECONDS
    assert drafts.find(1, "id") is None
