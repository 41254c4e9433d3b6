"""A seal at a pure table: one deal each, through saving, voiding and upgrades."""

import json
from dataclasses import replace

import pytest

from bot.poker.actions import CALL
from bot.poker.refusal import Refusal
from bot.storage.saved_table import SavedTable, to_json
from bot.table.reasons import TableReason
from bot.table.requests import CutDeck, Forget, Join, Leave, Void
from bot.table.seal_view import seal_view
from bot.table.sealing import CUT_LENGTH, MOST_CUTS
from bot.table.seats import Player
from bot.table.views import table_view
from tests.fair.dealt import cut_and_dealt, deal, seal
from tests.table.game import Game


def refused(game, request):
    with pytest.raises(Refusal) as caught:
        game.do(request)
    return caught.value.reason


def test_a_shown_seal_is_saved_and_used_for_one_deal():
    game = Game.of(2)
    shown = seal(game)
    assert seal(game) == shown
    game.table = SavedTable.model_validate_json(to_json(game.table)).restore(game.table.settings)
    deal(game)
    assert game.table.deal.sealed.seal() == shown
    assert refused(game, CutDeck(1, shown, "late")) is TableReason.CUT_TOO_LATE
    game.do(Void(1))
    assert game.outcome.voided.sealed.seal() == shown
    assert seal(game) != shown
    assert game.outcome.voided is None
    assert refused(game, CutDeck(1, shown, "late")) is TableReason.CUT_TOO_LATE


def test_a_second_cut_replaces_the_first_and_goes_last():
    game = Game.of(2)
    shown = seal(game)
    for player_id, text in ((1, "a"), (2, "b"), (1, "c")):
        game.do(CutDeck(player_id, shown, text))
    assert [cut.text for cut in game.table.next_deck.cuts] == ["b", "c"]


def test_cuts_have_limits():
    game = Game.of(8)
    shown = seal(game)
    assert refused(game, CutDeck(9, shown, "a")) is TableReason.NOT_SEATED
    game.do(Join(Player(9, "Waiting"), None, 10**9))
    assert refused(game, CutDeck(9, shown, "a")) is TableReason.WAITING_TO_CUT
    for text in ("", "a" * (CUT_LENGTH + 1)):
        assert refused(game, CutDeck(1, shown, text)) is TableReason.CUT_LENGTH
    for player_id in range(1, MOST_CUTS + 1):
        game.do(CutDeck(player_id, shown, "a" * CUT_LENGTH))
        game.do(Leave(player_id))
        game.do(Join(Player(player_id + 9, "New"), None, 10**9))
    assert refused(game, CutDeck(MOST_CUTS + 1, shown, "a")) is TableReason.TOO_MANY_CUTS


def test_no_view_or_log_line_holds_a_key_a_salt_or_another_players_cut():
    game = cut_and_dealt(2, cuts=("hush",))
    game.do(CutDeck(1, seal(game), "hush"))
    shown = repr((game.table, table_view(game.table), seal_view(game.table, 2)))
    for deck in (game.table.deal.sealed, game.table.next_deck):
        assert not any(secret in shown for secret in ("hush", deck.key, *map(deck.salt, range(52))))


def test_a_forgotten_players_text_leaves_the_table_and_the_order_stays():
    game = cut_and_dealt(3, cuts=("hush",))
    game.do(CutDeck(1, seal(game), "hush"))
    game.call_down()
    order = game.table.next_deck.in_dealing_order()
    game.do(Leave(1))
    game.do(Forget(1))
    assert "hush" not in to_json(game.table)
    assert game.table.next_deck.in_dealing_order() == order


def test_a_hand_voided_by_an_upgrade_keeps_its_proof():
    game = cut_and_dealt(3)
    game.act(CALL)
    before, saved = game.table.deal, json.loads(to_json(game.table))
    saved["deal"]["events"][-1]["paid"] += 1
    game.table = SavedTable.model_validate_json(json.dumps(saved)).restore(game.table.settings)
    deal(game)
    voided = game.outcome.voided
    assert (voided.number, voided.sealed) == (1, before.sealed)
    assert voided.record.cards == tuple(seat.cards for seat in before.hand.seats)


def test_the_seal_covers_its_table_and_deal():
    sealed = cut_and_dealt(2).table.deal.sealed
    assert len({each.seal() for each in (sealed, replace(sealed, deal=2), replace(sealed, table_id=2))}) == 3
