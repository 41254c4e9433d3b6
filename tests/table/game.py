"""A pure table, played without a database or a clock."""

import random

from bot.poker.actions import CALL
from bot.poker.cards import DECK
from bot.table.next_game import playable_games
from bot.table.place import Place
from bot.table.requests import Act, Expire, Join, PickGame, SetPlaying, StartHand
from bot.table.seats import Player
from bot.table.settings import Settings
from bot.table.state import Table
from bot.table.step import step
from bot.table.waits import current_wait, open_choice


class Game:
    def __init__(self, settings=None, seed=1):
        self.table = Table(1, Place(10, 20), settings or Settings())
        self.random = random.Random(seed)
        self.outcome = None

    @classmethod
    def of(cls, players, settings=None, *, seed=1, buy_ins=None, names=None):
        game = cls(settings, seed)
        for seat in range(players):
            name = names[seat] if names else f"Player {seat + 1}"
            game.do(Join(Player(seat + 1, name), buy_ins[seat] if buy_ins else None, 10**9))
            game.do(SetPlaying(seat + 1, playing=True))
        return game

    def do(self, request):
        self.outcome = step(self.table, request)
        self.table = self.outcome.table

    def deal(self, deck=None, key=""):
        if choice := open_choice(self.table):
            game = self.random.choice(playable_games(self.table))
            self.do(PickGame(choice.player_id, game, self.table.hand_number))
        deck = deck or tuple(self.random.sample(DECK, len(DECK)))
        self.do(
            StartHand(current_wait(self.table), self.table.hand_number + 1, self.table.settings, deck, key)
        )

    def act(self, action):
        """For whoever is on turn, or deal the next street of a run-out."""
        player = self.table.deal.on_turn
        self.do(
            Act(player.id, action, 0, self.table.decision) if player else Expire(current_wait(self.table))
        )

    def call_down(self):
        while self.table.running:
            self.act(CALL)
