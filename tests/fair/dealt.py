"""Sealed hands played at a pure table, and written as their players would download them."""

import random

from bot.fair.sealed_deck import shuffled
from bot.poker.actions import ALL_IN, CALL, FOLD, MIN_RAISE
from bot.poker.refusal import Refusal
from bot.poker.rules import Structure
from bot.storage.records.history import SeenHand
from bot.table.requests import CutDeck, SealDeck
from bot.table.seal_view import proved
from bot.table.sealing import last_deal
from bot.table.settings import Lineup, Settings
from bot.ui.interactions.downloads import as_phh
from bot.ui.text.words import Words
from tests.table.game import Game

CUTS = ("blåbær 🫐", 'it\'s "rigged" \\ = True', "[2] # ’x’")


def seal(game):
    deck = shuffled(game.random)
    game.do(SealDeck(deck.cards, deck.key))
    return game.table.next_deck.seal()


def deal(game):
    deck = shuffled(game.random)
    game.deal(deck.cards, deck.key)


def cut_and_dealt(players, seed=1, cuts=CUTS[:2], settings=None):
    game = Game.of(players, settings, seed=seed)
    shown = seal(game)
    for player_id, text in enumerate(cuts[:players], 1):
        game.do(CutDeck(player_id, shown, text))
    deal(game)
    return game


def played_at_random(seed, game=None):
    """Every third is a full table that seldom folds, so that the deck runs short."""
    pick = random.Random(seed)
    full = seed % 3 == 0
    lineup = Lineup(game) if game else list(Lineup)[seed % len(Lineup)]
    settings = Settings(lineup, pick.choice(list(Structure)))
    game = cut_and_dealt(8 if full else pick.randint(2, 8), seed, CUTS[: pick.randint(0, 3)], settings)
    while game.table.running:
        try:
            game.act(
                pick.choices([CALL, MIN_RAISE, FOLD, ALL_IN], (40, 0, 1, 0) if full else (24, 4, 4, 1))[0]
            )
        except Refusal:
            continue
    return game


def seen(game, reader_id):
    return proved(last_deal(game.table), reader_id)


def downloaded(game, reader_id):
    past = seen(game, reader_id)
    names = {player.id: player.name for player in past.players}
    return as_phh(
        Words(), SeenHand(past.number, 1_800_000_000, tuple(names), past.view, past.proof), names, 1
    )
