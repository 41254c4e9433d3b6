"""`/fair`, cuts and proofs, as players meet them."""

import json
import re
import tomllib

import pytest

from bot.console.verify import verify
from bot.sessions.limits import Activity
from bot.storage.records import own_hands, sealed_decks
from bot.ui.screens.records.proof import practice_verdict
from bot.ui.text.words import Words
from tests.club import DELAYS, answer, buttons, markdown, said, text
from tests.cogs.events.test_tournaments import begin, is_over, shove_until
from tests.cogs.records.test_privacy import everything_stored, forget
from tests.console.test_database_commands import stud_dealer
from tests.fair import outside_checker
from tests.hands import HEADS_UP


def seals(message):
    return re.findall(r"[0-9a-f]{64}", text(message))


def cut_hashes(message):
    return re.findall(r"\b[0-9a-f]{32}\b", text(message))


def fingerprints(message):
    return re.findall(r"\b[0-9a-f]{16}\b", text(message))


async def fair(club, member):
    return answer(await club.type(member, "fair"))


async def cut(club, member, typed):
    shown = await fair(club, member)
    await member.submit_modal(await club.tap(member, "Cut", shown), {"cut": typed})
    return shown


async def download(club, member, message):
    """The hands in the file, which both checkers must pass."""
    file = answer(await club.tap(member, "Download", message)).attachments[0]
    path = club.data_dir / file.filename
    path.write_bytes(await file.read())
    assert verify([path]) == 0
    hands = list(tomllib.loads(path.read_text(encoding="utf-8")).values())
    for hand in hands:
        outside_checker.check(hand)
    return hands


async def history(club, member, number):
    return answer(await club.type(member, "history", hand=number))


async def test_from_the_seal_through_cuts_and_a_restart_to_the_proof(club):
    for member in (club.ann, club.bob):
        await club.type(member, "join")
    await cut(club, club.bob, "first")
    shown = await cut(club, club.ann, "  blåbær  🫐 ")
    (seal,) = seals(shown)
    assert "Cut by Bob and Ann\nYour cut: blåbær 🫐" in text(shown)
    assert "first" not in text(shown)
    assert re.search("Next deck .* Cut by Bob and Ann", text(club.panel()))
    await club.restart()
    for member in (club.ann, club.bob):
        await club.type(member, "ante")
    await club.wait(0.1)
    assert "✂️ Cut by Bob and Ann" in text(club.panel())
    await club.restart()
    coming, running = seals(await fair(club, club.ann))
    assert running == seal != coming
    await club.play("call", "fold")
    told = await history(club, club.ann, 1)
    assert "✂️ Ann: blåbær 🫐\n✅ The cards that you saw match the seal" in text(told)
    assert (seals(told), "Ann cut last" in text(told)) == ([seal], True)
    (hand,) = await download(club, club.ann, told)
    assert (hand["_fair_seal"], len(hand["_fair_salts"])) == (seal, 4)
    (hand,) = await download(club, club.admin, await history(club, club.admin, 1))
    assert len(hand["_fair_salts"]) == 2
    await club.wait(DELAYS.next_hand)
    await club.directly.call_down()
    assert seals(await history(club, club.bob, 2)) == [coming]
    assert "in your last 2 hands. Chance predicts 0.3." in text(await fair(club, club.bob))


@pytest.mark.sqlite
async def test_every_hand_has_a_proof_without_a_tap_in_downloads_and_the_export(club):
    await club.directly.seat(club.people[:3])
    for _ in range(3):
        await club.directly.call_down()
        await club.wait(DELAYS.next_hand)
    hands = await download(club, club.ann, answer(await club.type(club.ann, "history")))
    assert [hand["_fair_deal"] for hand in hands] == [1, 2, 3]
    (club.data_dir / "all.phhs").write_text((await stud_dealer(club.data_dir, "export")).stdout, "utf-8")
    ran = await stud_dealer(club.data_dir, "verify", "all.phhs")
    assert (ran.returncode, ran.stdout.count("OK: all 21 known cards")) == (0, 3)


async def test_a_cut_that_misses_the_deal_is_not_used_and_shows_the_new_seal(club):
    await club.directly.seat([club.ann, club.bob])
    shown, older = await fair(club, club.ann), await fair(club, club.bob)
    missed, form = seals(shown)[0], await club.tap(club.ann, "Cut", shown)
    await club.directly.play("call", "fold")
    await club.wait(DELAYS.next_hand)
    await club.ann.submit_modal(form, {"cut": "late"})
    await club.tap(club.bob, "Cut", older)
    for message in (shown, older):
        assert "your cut was not used" in text(message)
        assert seals(message)[1] == missed != seals(message)[0]
    assert "✂️" not in text(club.panel())


async def test_a_cut_is_asked_for_again_if_the_cuts_change_while_it_is_typed(club):
    for member in (club.ann, club.bob):
        await club.directly.join(member)
    await cut(club, club.bob, "first")
    shown, older = await fair(club, club.ann), await fair(club, club.ann)
    kept, form = cut_hashes(shown), await club.tap(club.ann, "Cut", shown)
    bobs = await cut(club, club.bob, "second")
    await club.ann.submit_modal(form, {"cut": "mine"})
    await club.tap(club.ann, "Cut", older)
    for message in (shown, older):
        assert "The cuts have changed" in text(message)
        assert "Your cut" not in text(message)
        assert cut_hashes(message) == cut_hashes(bobs) != kept
    await club.ann.submit_modal(await club.tap(club.ann, "Cut", shown), {"cut": "mine"})
    assert "Cut by Bob and Ann\nYour cut: mine\n-#" in text(shown)
    assert "Someone has cut after you" in text(await fair(club, club.bob))
    (fingerprint,) = fingerprints(shown)
    await club.wait(0.1)
    assert fingerprints(club.panel()) == [fingerprint] != fingerprints(bobs)


async def test_who_may_cut_and_with_what(club):
    assert "no deck to cut" in text(nowhere := await fair(club, club.ann))
    assert buttons(nowhere) == []
    await club.type(club.ann, "join")
    assert "Press Join" in said(await club.tap(club.cas, "Cut", await fair(club, club.cas)))
    form = await club.tap(club.ann, "Cut", await fair(club, club.ann))
    assert "1 to 100 visible" in said(await club.ann.submit_modal(form, {"cut": "\u3164\u200b"}))


async def test_the_limit_on_luck_does_not_stop_a_cut(club):
    await club.directly.join(club.ann)
    for _ in range(Activity.LUCK.value[1]):
        await fair(club, club.ann)
    shown = await cut(club, club.ann, "still")
    assert "Your cut: still" in text(shown)
    assert "again in a minute" in text(shown)


async def test_a_cut_stays_text_and_goes_when_its_player_is_forgotten(club):
    await club.directly.join(club.cas)
    await cut(club, club.cas, '@everyone **hush** [a](b) <@1> `A♠` "\\')
    await club.directly.seat([club.ann, club.bob])
    await club.wait(DELAYS.stragglers)
    await club.directly.call_down()
    told = await history(club, club.ann, 1)
    assert "Cas: @\u200beveryone \\*\\*hush\\*\\* \\[a\\](b) \\<@\u200b1\\>" in markdown(told)
    await download(club, club.ann, told)
    mine = answer(await club.tap(club.cas, "Download my data", answer(await club.type(club.cas, "privacy"))))
    assert "hush" in json.loads(await mine.attachments[0].read())["cuts"][0]["text"]
    await club.directly.leave(club.cas)
    await forget(club, club.cas)
    assert "hush" not in repr(await everything_stored(club))
    told = await history(club, club.ann, 1)
    assert "Former player (no text)\n✅" in text(told)
    assert "⚠️ The last cut, by Former player, has no text" in text(told)
    await download(club, club.ann, told)


async def test_a_voided_hand_keeps_its_proof_and_its_secrets(club):
    await club.directly.seat([club.ann, club.bob])
    await club.directly.play("call", "call")
    seal = seals(await fair(club, club.ann))[1]
    await club.confirm(club.admin, await club.type(club.admin, "host void"))
    told = await history(club, club.ann, 1)
    assert "voided by Admin" in text(told)
    (hand,) = await download(club, club.ann, told)
    assert (hand["_fair_seal"], hand["_voided"], len(hand["_fair_salts"])) == (seal, True, 6)
    listed = answer(await club.type(club.ann, "history"))
    assert "Voided, with every bet returned: #1" in text(listed)
    assert await download(club, club.ann, listed) == [hand]
    await club.tap(club.ann, "#1", listed)
    assert "voided by Admin" in text(listed)
    assert "#1" not in said(await club.type(club.cas, "history"))


async def test_an_unsealed_hand_says_that_it_has_no_proof(club):
    await club.directly.deal(*HEADS_UP)
    await club.directly.call_down()
    assert "has no proof" in text(await history(club, club.ann, 1))


async def test_a_changed_deck_does_not_check_out_and_a_damaged_one_costs_only_the_proof(club):
    await club.directly.seat([club.ann, club.bob])
    await club.directly.call_down()
    (secret,) = await club.db.lookups.row("SELECT secret FROM sealed_decks")
    for changed, expected in ((secret[:32] + secret[:31:-1], "does not check out"), (b"", "has no proof")):
        await club.db.transaction(lambda db, new=changed: db.run("UPDATE sealed_decks SET secret = ?", new))
        assert expected in text(await history(club, club.ann, 1))
    club.expected_damage = ["sealed_decks"]


async def test_a_cut_at_practice_is_shown_until_its_hand_is_in_the_history_with_a_verdict(club):
    await club.type(club.ann, "practice", opponents=1)
    await club.wait(0.1)
    await club.directly.play_until(lambda view: view.hand_number == 2)
    shown = text(await cut(club, club.ann, "blåbær"))
    assert ("Your cut: blåbær" in shown, "Last practice hand" in shown, "Nobody cut" in shown) == (
        True,
        True,
        False,
    )
    await club.directly.play_until(lambda view: view.hand_number == 4)
    await club.restart()
    for number, told in ((3, "Your cut: blåbær\n-# Ann cut last"), (1, "Nobody cut before this hand")):
        listed = answer(await club.type(club.ann, "history"))
        await club.tap(club.ann, f"Seven-card Stud #{number}", listed)
        assert "✅ The cards that you saw match" in text(listed)
        assert told in text(listed)


async def test_a_practice_hand_keeps_no_other_players_cut(club):
    await club.type(club.ann, "practice", opponents=1)
    await club.directly.join(club.bob)
    await club.directly.ante(club.bob)
    await cut(club, club.bob, "bobs words")
    await club.directly.play_until(lambda view: view.hand_number == 4)
    kept = await own_hands.at_practice(
        club.db.reports, club.guild.id, await club.directly.player_id(club.ann)
    )
    assert [each.text for hand in kept for each in hand.proof.cuts] == [""]
    assert "⚠️" not in "".join(practice_verdict(Words(), hand) for hand in kept)


async def test_at_practice_the_last_hand_is_checked_in_fair_itself(club):
    await club.type(club.ann, "practice", opponents=1)
    await club.wait(0.1)
    seal = seals(await cut(club, club.ann, "mine"))[0]
    await club.directly.play_until(lambda view: view.hand_number == 3)
    await club.restart()
    shown = await fair(club, club.ann)
    assert "Last practice hand, #2 · ✂️ Cut by Ann\n✅" in text(shown)
    (hand,) = await download(club, club.ann, shown)
    assert (hand["_fair_seal"], hand["_fair_cuts"][0]["player"]) == (seal, "Ann")


async def test_at_a_tournament_with_a_void_on_the_way(club):
    await begin(club, 3, structure="no-limit")
    seal = seals(await cut(club, club.ann, "mine"))[0]
    await club.confirm(club.admin, await club.type(club.admin, "host void"))
    await shove_until(club, lambda: is_over(club))
    hands = await download(club, club.ann, answer(await club.type(club.ann, "history")))
    assert hands[0]["_voided"]
    assert (hands[1]["_fair_seal"], hands[1]["_fair_cuts"][0]["text"]) == (seal, "mine")
    assert "All-ins won" in text(await fair(club, club.ann))


@pytest.mark.sqlite
async def test_a_proof_adds_at_most_200_bytes_to_the_file(club):
    await club.directly.seat([club.ann, club.bob])
    await club.directly.call_down()
    deck, hands = (await sealed_decks.of_hands(club.db.lookups, club.guild.id, [1]))[1], 2000

    async def growth(db):
        before = await db.number("PRAGMA page_count")
        for number in range(hands):
            await sealed_decks.save(db, club.guild.id + number % 10, 1_000_000 + number, deck)
        return (await db.number("PRAGMA page_count") - before) * await db.number("PRAGMA page_size")

    assert await club.db.transaction(growth) / hands <= 200


async def test_the_last_to_cut_can_tell_that_no_earlier_cut_was_rewritten(club, capsys):
    for member in (club.ann, club.bob):
        await club.type(member, "join")
    await cut(club, club.bob, "first")
    (pinned,) = cut_hashes(await fair(club, club.ann))
    await cut(club, club.ann, "last")
    for member in (club.ann, club.bob):
        await club.type(member, "ante")
    await club.wait(0.1)
    await club.directly.play("call", "fold")
    await download(club, club.ann, await history(club, club.ann, 1))
    assert f"Cut 1 by Bob: first\n    Its hash is {pinned}" in capsys.readouterr().out
