"""Who is spoken to in which language, through the real bot."""

from dataclasses import dataclass, field

import pytest
import simcord.interactions

from tests.club import answer, buttons, said, text

KINGS, NINES, JUNK = "KsKh2c7d8s3hJc", "9s9h4c5dQs6hTc", "2d7hAc"


@dataclass
class Locales:
    server: str = "en-US"
    people: dict = field(default_factory=dict)  # by user id


@pytest.fixture
def locales(monkeypatch):
    """simcord says `en-US` for everyone."""
    chosen, original = Locales(), simcord.interactions.base_payload

    def localized(backend, **details):
        record, payload = original(backend, **details)
        payload["locale"] = chosen.people.get(details["user_id"], "en-US")
        if "guild_locale" in payload:
            payload["guild_locale"] = chosen.server
        return record, payload

    monkeypatch.setattr(simcord.interactions, "base_payload", localized)
    return chosen


async def test_private_replies_and_dms_follow_each_player(club, locales):
    locales.people = {club.ann.id: "no", club.bob.id: "nl"}
    await club.deal(KINGS, NINES, JUNK)

    assert "Dine skjulte kort: K♠ K♥" in text(club.dms(club.ann)[-1])
    assert "Je dichte kaarten: 9♠ 9♥" in text(club.dms(club.bob)[-1])
    assert "Your hole cards: 2♦ 7♥" in text(club.dms(club.cas)[-1])
    assert "Ann to act" in text(club.panel())

    assert "niet aan de beurt" in said(await club.type(club.bob, "call"))
    cards = answer(await club.tap(club.ann, "My cards"))
    assert "par i konger" in text(cards)
    assert "Mer" in buttons(cards)


async def test_dms_follow_a_player_who_changes_language(club, locales):
    await club.deal(KINGS, NINES)
    assert "Your hole cards" in text(club.dms(club.ann)[-1])
    locales.people[club.ann.id] = "nl"
    await club.call_down()
    assert "Je dichte kaarten" in text(club.dms(club.ann)[-1])


@pytest.mark.parametrize(
    ("locale", "join", "no_table"),
    [
        ("no", "Sett deg", "Det er ikke noe bord"),
        ("nl", "Aanschuiven", "Er is geen tafel"),
        ("ja", "Join", "There is no table"),
        ("xx-YY", "Join", "There is no table"),  # one that Discord might add
    ],
)
async def test_a_locale_gets_its_language_or_else_english(club, locales, locale, join, no_table):
    locales.server = locales.people[club.ann.id] = locale
    assert no_table in said(await club.type(club.ann, "call"))
    assert "You have a seat" in said(await club.type(club.bob, "join"))
    await club.wait(1)
    assert join in buttons(club.panel())


async def test_dealer_language_goes_before_the_servers_until_it_is_undone(club, locales):
    locales.server = "nl"
    await club.dealer("language", language="no")
    await club.type(club.ann, "join")
    await club.wait(1)
    assert "Sett deg" in buttons(club.panel())

    await club.dealer("language", language="server")
    await club.wait(1)
    assert "Aanschuiven" in buttons(club.panel())


async def test_a_channel_can_have_a_language_of_its_own(club):
    other = club.guild.create_text_channel("kroeg")
    await club.dealer("language", language="no")
    await club.dealer("language", language="nl", channel=other)
    await club.type(club.ann, "join")
    await club.type(club.bob, "join", other)
    await club.wait(1)
    assert "Sett deg" in buttons(club.panel())
    assert "Aanschuiven" in buttons(club.panel(other))


async def test_a_restart_keeps_everyones_language(club, locales):
    locales.server, locales.people = "nl", {club.ann.id: "no"}
    await club.deal(KINGS, NINES)
    await club.restart()
    await club.call_down()
    assert "Ann wint" in text(club.panel())
    assert "Dine skjulte kort: K♠ K♥ J♣" in text(club.dms(club.ann)[-1])


@pytest.mark.parametrize(
    ("locale", "taps", "result"),
    [
        (
            "no",
            ("Bring-in 500", "Kompletter til 1\xa0000", "Syn 500", "Sjekk", "Sats 1\xa0000", "Syn 1\xa0000"),
            "Ann vinner 4\xa0200 med par i konger",
        ),
        (
            "nl",
            ("Bring-in 500", "Vul aan tot 1.000", "Call 500", "Check", "Zet 1.000 in", "Call 1.000"),
            "Ann wint 4.200 met een paar heren",
        ),
    ],
)
async def test_a_hand_played_by_its_translated_buttons(club, locales, locale, taps, result):
    locales.server = locale
    await club.directly.policy(starting_grant=100_000)
    await club.directly.stakes(small_bet=1000, ante=100, bring_in=500)
    await club.deal(KINGS, NINES)
    for label in taps:
        await club.wait(1.1)
        await club.tap(club.on_turn(), label)
    await club.directly.call_down()
    assert result in text(club.panel())


@pytest.mark.parametrize(("locale", "typed", "total"), [("no", "1 000", 1000), ("en-US", "Hele potten", 17)])
async def test_the_amount_box_reads_every_language(club, locales, locale, typed, total):
    locales.people[club.bob.id] = locale
    await club.directly.settings(structure="no-limit")
    await club.directly.policy(starting_grant=5000)
    await club.directly.stakes(max_buy_in=5000)
    await club.deal(KINGS, NINES, buy_ins=(5000, 5000))
    await club.directly.play("call")
    await club.wait(1.1)
    await club.bob.submit_modal(await club.tap(club.bob, "Amount…"), {"amount": typed})
    assert max(seat.bet for seat in club.view().hand.seats) == total
