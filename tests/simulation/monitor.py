"""Watches every commit and every message, and says when a promise is broken."""

import re

from bot.poker.cards import known, label, rank_of
from bot.poker.events import Acted
from bot.poker.view import Phase
from bot.table.seats import TIME_BANK_SECONDS
from bot.table.status import News
from bot.ui.screens.message import PlainMessage
from tests.simulation.fake_discord import DM_OFFSET, actions_on

# Not the card that a wild one stood for, which nobody need hold.
_CARD = re.compile(r"(?<![♣♦♥♠] as )(?:10|[2-9JQKA])[♣♦♥♠]")
_HAND_NUMBER = re.compile(r"Hand #(\d+)")


def text_of(message):
    texts = [message.text] if isinstance(message, PlainMessage) else message.texts
    return "\n".join([*texts, message.picture.alt if message.picture else ""])


def cards_drawn(scene):
    rows = (*getattr(scene, "rows", ()), *getattr(scene, "others", ()))
    drawn = [*getattr(scene, "cards", ()), *(card for row in rows for card in (*row.cards, *row.playing))]
    return set(map(label, known(drawn)))


def _cards_in(message):
    return {*_CARD.findall(text_of(message)), *cards_drawn(message.picture and message.picture.scene)}


def dealt_up(game, cards):
    """From the letters of the game's row, and not from the faces that the engine keeps."""
    cards, up = iter(cards), []
    letters = game.traits.deal.replace(" ", "")
    for count, (letter, card) in enumerate(zip(letters, cards, strict=False), 1):
        if letter == "U":
            up.append(card)
            if rank_of(card) == game.traits.extra_card_for and count < len(letters):
                next(cards)
    return up


def may_be_public(deal, *, winner_chose_to_show):
    """Worked out from the rules, and not from the flags that the views go by."""
    hand = deal.hand
    live = [seat for seat in hand.seats if not seat.folded]
    called = len(live) > 1 and (
        hand.phase is Phase.OVER or (hand.actor is None and not all(s.stack for s in live))
    )
    open_hands = live if called or winner_chose_to_show else []
    cards = [card for seat in hand.seats for card in dealt_up(hand.rules.game, seat.cards)] + [
        c for seat in open_hands for c in seat.cards
    ]
    return set(map(label, cards if hand.common is None else [*cards, hand.common]))


class Monitor:
    def __init__(self, world):
        self.world = world
        self.complaints = []
        self.tables = {}  # as last committed
        self.deals = {}  # by table and hand number, as last committed
        self.confirmed = {}  # the event, by decision
        self.results_shown, self.dms, self.asked_to_show = set(), set(), set()
        self._first_shown = {}
        self._saving = []

    def expect(self, holds, complaint):
        if not holds:
            self.complaints.append(complaint)

    def saving(self, table):
        self._saving.append(table)

    def rolled_back(self):
        self._saving.clear()

    def committed(self):
        for table in self._saving:
            before = self.tables.get(table.id)
            steps = table.version - (before.version if before else 0)
            # A tournament may ask several things of a table in one commit.
            self.expect(steps == 1 or (steps > 1 and table.tournament), "a step was lost or applied twice")
            if before and before.running:
                self._check_hand_goes_on(before, table)
            self.tables[table.id] = table
            if table.deal:
                self.deals[table.id, table.hand_number] = table.deal
        self._saving.clear()

    def _check_hand_goes_on(self, before, after):
        old = before.running
        if after.deal is None:
            voids = {notice.news for notice in after.notices} & {
                News.VOID_BY_HOST,
                News.VOID_BY_CLOSING,
                News.VOID_BY_FAULT,
            }
            self.expect(voids or after.format == "practice", "a hand vanished")
            return
        events = old.hand.events
        same_hand = after.deal.deck == old.deck and after.deal.hand.events[: len(events)] == events
        self.expect(same_hand, "a hand did not go on as it was")
        seat, now_seated = (
            old.on_turn and before.seat(old.on_turn.id),
            old.on_turn and after.find(old.on_turn.id),
        )
        if now_seated and now_seated.timeouts > seat.timeouts:
            shown_at = self._first_shown.get(before.decision, self.world.now)
            extra = TIME_BANK_SECONDS if old.extended_turn == before.decision.turn else 0
            full_clock = self.world.now - max(shown_at, self.world.started_at) >= old.clock + extra - 1e-3
            self.expect(full_clock, "a player timed out without a full clock in sight")
            unheard = self.world.silent_since <= shown_at and self.world.now < self.world.silent_until
            self.expect(not unheard, "a player timed out while no tap could arrive")

    def confirm(self, view, decision):
        event = view.hand.events[decision.turn]
        self.expect(isinstance(event, Acted) and decision not in self.confirmed, "a decision was taken twice")
        self.confirmed[decision] = event
        saved = self.deals[decision.table_id, decision.hand].hand.events
        self.expect(saved[decision.turn :][:1] == (event,), "an action was confirmed before it was saved")

    def shown(self, channel_id, message):
        number = _HAND_NUMBER.search(text_of(message))
        reader = self.world.player_ids.get(channel_id - DM_OFFSET, ()) if channel_id > DM_OFFSET else ()
        allowed = set()
        for (table_id, hand), deal in self.deals.items():
            place = self.tables[table_id].place.channel_id
            here = f"<#{place}>" in text_of(message) if reader else place == channel_id
            if here and (number is None or int(number[1]) == hand):
                allowed |= may_be_public(deal, winner_chose_to_show=(table_id, hand) in self.asked_to_show)
                allowed |= self._own_cards(table_id, hand, deal, reader, message)
                if not reader and number and " wins " in text_of(message):
                    self.results_shown.add((table_id, hand))
        self.expect(_cards_in(message) <= allowed, "a hidden card got out")
        for offered in actions_on(message):
            self._first_shown.setdefault(offered.decision, self.world.now)

    def seat_shown(self, channel_id, user_id, message):
        """A seat names no hand, so it must fit one that was dealt in its channel."""
        reader, cards = self.world.player_ids[user_id], _cards_in(message)
        fits = not cards
        for (table_id, hand), deal in self.deals.items():
            if self.tables[table_id].place.channel_id == channel_id:
                allowed = may_be_public(deal, winner_chose_to_show=(table_id, hand) in self.asked_to_show)
                own = (
                    seat
                    for player, seat in zip(deal.players, deal.hand.seats, strict=True)
                    if player.id in reader
                )
                fits |= cards <= allowed | {label(card) for seat in own for card in seat.cards}
        self.expect(fits, "a hidden card got out")
        for offered in actions_on(message):
            self._first_shown.setdefault(offered.decision, self.world.now)

    def _own_cards(self, table_id, hand, deal, reader, message):
        cards = set()
        for player, seat in zip(deal.players, deal.hand.seats, strict=True):
            if player.id in reader:
                cards |= set(map(label, seat.cards))
                self.dms |= {(table_id, hand, player.id, card) for card in _cards_in(message)}
        return cards
