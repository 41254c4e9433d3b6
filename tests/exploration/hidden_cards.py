"""Checks the cards in each message, written or drawn, against the hands that were really dealt."""

import re
import sqlite3
from contextlib import closing, contextmanager
from unittest.mock import patch

from bot.daily.attempt import own_view
from bot.daily.days import SEAT
from bot.poker.cards import label
from bot.poker.redaction import seen_by
from bot.sessions.table.session import TableSession
from bot.storage.connection import FILE_NAME
from bot.storage.daily import attempts, days
from bot.ui.delivery.components import ALT_LENGTH
from bot.ui.screens.admin.settings import trial_panel
from bot.ui.screens.message import Picture
from bot.ui.text.markup import clip
from bot.ui.text.words import LANGUAGES, Words
from tests.exploration.checks import parts_of, text_in
from tests.simulation.monitor import cards_drawn, may_be_public

# The commands and controls whose private answers show cards that no table dealt.
WITH_EXAMPLES = {"/help", "/rules", "ShowHelp", "ShowHandRanks"}
# Not the card that a wild one stood for, which nobody need hold.
_CARD = re.compile(r"(?<![♣♦♥♠] as )(?<![♣♦♥♠] als )(?<![♣♦♥♠] som )(?:10|[2-9JQKA])[♣♦♥♠]")
# A game's rule in shorthand lists its wild ranks and then its wild cards, whoever holds them.
_WILD_IN_A_RULE = re.compile(r"; (?:wild|joker)(?: (?:10|[2-9JQKA])(?![♣♦♥♠]))*(?: J♥ J♠)?(?: Q♠)?(?: K♥)?")


class HiddenCards:
    def __init__(self, club):
        self._club = club
        self._deals = {}  # by table and hand number, as last saved
        self._user_ids = {}  # by player, also after they are forgotten
        self._drawn = {}  # the cards of the latest picture with each alt text
        self.shown_by_choice = set()  # tables and hand numbers

    @contextmanager
    def watching(self):
        publish, png = TableSession.publish, Picture.png
        of_the_trial = {trial_panel(Words(language), 3).picture.alt for language in LANGUAGES}

        def published(session, table):
            if table.deal:
                self._deals[table.id, table.hand_number] = table.deal
            publish(session, table)

        def drawn(picture):
            if picture.alt not in of_the_trial:
                self._drawn[clip(picture.alt, ALT_LENGTH)] = cards_drawn(picture.scene)
            return png(picture)

        with patch.object(TableSession, "publish", published), patch.object(Picture, "png", drawn):
            yield

    def leaked_in(self, message, reader_id):
        """The fewest cards that no hand explains. A message may also recall the hand before its own."""
        body = [{"content": message.content}, message.components, message.attachments]
        cards = set(_CARD.findall(_WILD_IN_A_RULE.sub("", re.sub("[`*\ufe0e]", "", text_in(body)))))
        cards = cards.union(*(self._drawn.get(part.get("description"), ()) for part in parts_of(body)))
        fewest, before = cards, {}
        for (table_id, number), deal in self._deals.items() if cards else ():
            allowed = self._visible(deal, reader_id, (table_id, number) in self.shown_by_choice)
            fewest = min(fewest, cards - allowed - before.get(table_id, set()), key=len)
            before[table_id] = allowed
        if fewest:
            fewest = min([fewest, *(cards - each for each in self._visible_in_daily(reader_id))], key=len)
        return fewest

    def _visible_in_daily(self, reader_id):
        """For each daily deal, the cards that its reader has been dealt, or may see in the day's results."""
        with closing(sqlite3.connect(self._club.data_dir / FILE_NAME)) as db:
            played = db.execute("SELECT day, ends_at, deals FROM daily_days").fetchall()
            tried = db.execute(
                "SELECT day, user_id, state FROM daily_attempts JOIN players USING (guild_id, player_id)"
                " WHERE state IS NOT NULL"
            ).fetchall()
        for day, ends_at, packed in played:
            deals = days.unpacked(packed)
            by_user = {user_id: attempts.unpacked(state) for at, user_id, state in tried if at == day}
            if own := by_user.get(reader_id):
                view = own_view(deals, own)
                yield set(map(label, view.cards + view.hand.seen_cards))
            if (own and own.finished) or ends_at <= self._club.env.now().timestamp():
                starts = {label(card) for deal in deals.deals for card in deal.cards[SEAT][:3]}
                for hands in (deals.by_expert, *(each.hands for each in by_user.values() if each.finished)):
                    for hand in hands:
                        yield starts | {label(card) for held in seen_by(hand, SEAT).cards for card in held}

    def _visible(self, deal, reader_id, shown):
        seats = zip(deal.players, deal.hand.seats, strict=True)
        own = (seat for player, seat in seats if reader_id and self._user_id(player) == reader_id)
        return may_be_public(deal, winner_chose_to_show=shown) | {label(c) for s in own for c in s.cards}

    def _user_id(self, player):
        if not (player.level or player.id in self._user_ids):
            with closing(sqlite3.connect(self._club.data_dir / FILE_NAME)) as db:
                self._user_ids = dict(db.execute("SELECT player_id, user_id FROM players")) | self._user_ids
        return self._user_ids.get(player.id)
