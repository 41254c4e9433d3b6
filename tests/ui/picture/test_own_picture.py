import random
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from benchmarks.picture import worst_rows
from bot.poker.cards import DECK, from_codes
from bot.poker.games import Game
from bot.ui.picture.own_cards import draw_own_cards
from bot.ui.picture.scene import OwnScene, Row, Standing

OTHER = Row("Bo", "940", "", Standing.LIVE, from_codes("???? Ks Th"))
SCENE = OwnScene(Game.STUD, "Your cards", from_codes("Qs Qh 7d 7s"), "Hidden", "two pair", (OTHER,))


def grey(**changes):
    return Image.open(BytesIO(draw_own_cards(replace(SCENE, **changes)))).convert("L")


@pytest.mark.parametrize(
    "change",
    [
        {"cards": from_codes("Qs Qd 7d 7s")},
        {"hole_caption": "Skjult"},
        {"best_hand": "a pair"},
        {"common": DECK[0]},
        {"rule": "Lowest hand wins"},
        {"turn": "Your turn"},
        {"won": True},
    ],
)
def test_every_field_shows(change):
    assert grey(**change) != grey()


def test_a_seventh_card_is_marked_apart_from_a_common_card():
    six = DECK[:6]
    assert grey(cards=(*six, DECK[9])) != grey(cards=six, common=DECK[9])


@pytest.mark.parametrize("count", range(1, 8))
def test_the_last_board_shows(count):
    changed = replace(OTHER, cards=from_codes("???? Ks 9h"))
    assert grey(others=(OTHER,) * count) != grey(others=(*[OTHER] * (count - 1), changed))


@pytest.mark.parametrize("joint", [" / ", " or "])
def test_a_long_best_hand_wraps_instead_of_losing_its_end(joint):
    start = f"een full house, vrouwen vol met zevens voor hoog{joint}8-6-4-3-A voor "
    first, second = grey(best_hand=start + "laag", others=()), grey(best_hand=start + "low", others=())
    assert first != second
    assert first.height > grey(others=()).height


@pytest.mark.parametrize("count", [1, 7])
def test_long_words_stay_off_the_boards(count):
    rest = [OTHER] * (count - 1)
    long = replace(OTHER, name="W" * 99, stack="9" * 20, computer=True)
    plain = grey(others=(OTHER, *rest))
    door_card = ImageChops.difference(plain, grey(others=(replace(OTHER, cards=()), *rest))).getbbox()
    _, _, right, _ = ImageChops.difference(plain, grey(others=(long, *rest))).getbbox()
    assert right < door_card[0]
    left, *_ = ImageChops.difference(plain, grey(others=(replace(OTHER, note="W" * 99), *rest))).getbbox()
    assert left > door_card[2]


def test_the_fullest_picture_is_small_and_repeatable():
    scene = replace(
        SCENE, cards=DECK[30:37], best_hand="two pair " * 12, others=worst_rows(random.Random(1))[:7]
    )
    assert len(draw_own_cards(scene)) < 60_000
    assert draw_own_cards(scene) == draw_own_cards(scene)
