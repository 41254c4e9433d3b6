"""What only a live table shows of the home games: DMs, computers, and tournaments."""

from bot.poker.cards import DECK, from_codes
from bot.poker.games import Game
from bot.storage.players import CardsByDm
from bot.table.requests import PickGame
from bot.table.settings import Lineup
from bot.tournament.state import Terms


async def test_an_extra_card_is_sent_by_dm(room):
    ann, bob = room.people[:2]
    top = from_codes("AcAd KcKd 8h7h Tc 6s4s 2s")
    room.shuffler.decks.append(top + tuple(card for card in DECK if card not in top))
    await room.prefer(ann, cards_by_dm=CardsByDm.ALWAYS)
    await room.seat([ann, bob], game="baseball")
    await room.play("call", "call")
    await room.wait(1)
    assert ["2♠" in dm.text for dm in room.dms(ann)] == [False, True]


async def test_a_computer_takes_its_turn_to_choose(room):
    ann = room.people[0]
    await room.practice(ann, game="choice", opponents=1, level="easy")
    await room.submit(ann, PickGame, Game.FIVE_CARD, 0)
    await room.play_until(lambda view: view.hand_number == 3)
    assert (room.view().hand_number, room.view().choice.player_id) == (3, -1)


def test_a_tournament_of_dealers_choice_rotates_its_menu_at_tables_that_fit_every_game():
    terms = Terms().dealing(Lineup.CHOICE, (Game.RAZZ, Game.BASEBALL))
    assert (terms.lineup, terms.games, terms.table_size) == (Lineup.ROTATION, (Game.RAZZ, Game.BASEBALL), 7)
    assert terms.dealing(Lineup.SOKO, (Game.BASEBALL,)).table_size == 8
