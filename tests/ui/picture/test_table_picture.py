import random
import zlib
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from itertools import combinations
from multiprocessing import get_context

import pytest
from PIL import Image, ImageChops

from benchmarks.picture import typical_rows, worst_rows
from bot.poker import hand as engine
from bot.poker.cards import DECK, UNKNOWN, from_codes
from bot.poker.games import Game
from bot.poker.redaction import public_view
from bot.poker.rules import Rules
from bot.table.seats import Player
from bot.ui.picture.layout import layout_for
from bot.ui.picture.scene import Row, Standing, TableScene
from bot.ui.picture.table import draw_table
from bot.ui.screens.table.boards import Boards
from bot.ui.text.words import Words

ROW = Row("Åse", "940", "Call 10", Standing.LIVE, from_codes("???? Ks Th 2c"))
SHOWN = replace(ROW, cards=from_codes("As Ad Ks Th 2c 7d 9h"))
AWKWARD = [
    "W" * 500,
    "🎉" * 40,
    "李小龍",
    "محمد علي " * 9,
    "שלום Bob " * 9,
    "Z" + "\u0337\u0489" * 90,
    "a\nb",
    "",
]
SIZES = [2, 5, 8]


def scene_of(row, players=5, **changes):
    return replace(TableScene(Game.STUD, "Stud", "Pot 63", (row, *[SHOWN] * (players - 1))), **changes)


def picture(row, players=5, **changes):
    return Image.open(BytesIO(draw_table(scene_of(row, players, **changes)))).convert("RGB")


def changed_box(first, second):
    return ImageChops.difference(first, second).getbbox()


def plainly_differ_in_grey(first, second):
    """By a good step of lightness, in a patch that is still there on a phone."""
    small = [image.convert("L").reduce(2) for image in (first, second)]
    return sum(ImageChops.difference(*small).histogram()[24:]) >= 20


@pytest.mark.parametrize("players", SIZES)
def test_standings_differ_without_colour(players):
    pictures = {standing: picture(replace(ROW, standing=standing), players) for standing in Standing}
    for first, second in combinations(Standing, 2):
        assert plainly_differ_in_grey(pictures[first], pictures[second]), (first, second)


@pytest.mark.parametrize("players", SIZES)
@pytest.mark.parametrize(
    "change",
    [
        {"computer": True},
        {"playing": frozenset(SHOWN.cards[:5])},
        {"stack": "2,175"},
        {"note": ""},
        {"name": "Bo"},
    ],
)
def test_every_field_of_a_row_shows(players, change):
    assert plainly_differ_in_grey(picture(SHOWN, players), picture(replace(SHOWN, **change), players))


def test_kinds_of_game_differ_without_colour_or_title():
    for first, second in combinations((Game.STUD, Game.RAZZ, Game.HI_LO, Game.CHICAGO, Game.FIVE_CARD), 2):
        assert plainly_differ_in_grey(picture(ROW, game=first), picture(ROW, game=second))


@pytest.mark.parametrize("players", [2, 6])
def test_a_wild_card_differs_without_colour(players):
    assert plainly_differ_in_grey(picture(ROW, players), picture(ROW, players, wild=(13,)))


@pytest.mark.parametrize("players", [2, 6])
def test_each_of_eleven_cards_shows(players):
    row = replace(SHOWN, cards=DECK[:11], playing=frozenset(), extra=4)
    whole, layout = (
        picture(row, players, game=Game.BASEBALL),
        layout_for(players, Game.BASEBALL).with_extra(4),
    )
    for place in range(11):
        other = replace(row, cards=(*DECK[:place], UNKNOWN, *DECK[place + 1 : 11]))
        left, _, right, _ = changed_box(whole, picture(other, players, game=Game.BASEBALL))
        assert (left, right - left) == (layout.left_of(place), layout.card[0])


def test_all_faces_and_the_back_differ_in_shape():
    def outline(card):
        grey = picture(replace(ROW, cards=(UNKNOWN, UNKNOWN, card)), 8).convert("L")
        return grey.point(lambda lightness: 255 * (lightness > 200), "1")

    left = layout_for(8).left_of(2)
    outlines = [outline(card).crop((left, 0, left + 60, 160)) for card in (*DECK, UNKNOWN)]
    for first, second in combinations(outlines, 2):
        assert ImageChops.logical_xor(first, second).histogram()[255] > 50


@pytest.mark.parametrize("players", SIZES)
def test_a_new_card_moves_nothing(players):
    layout = layout_for(players)
    dealt = replace(ROW, cards=ROW.cards + from_codes("9d"))
    left, _, right, _ = changed_box(picture(ROW, players), picture(dealt, players))
    assert (left, right) == (layout.left_of(5), layout.left_of(5) + layout.card[0])


def test_folded_up_cards_lie_on_the_board_with_or_without_hole_cards():
    folded = replace(ROW, standing=Standing.FOLDED)
    assert picture(folded) == picture(replace(folded, cards=ROW.cards[2:]))
    assert changed_box(picture(folded), picture(replace(folded, cards=())))[0] == layout_for(5).left_of(2)


def test_the_common_card_is_dimmed_only_where_it_does_not_play():
    (common,) = from_codes("Ac")
    row = replace(SHOWN, cards=SHOWN.cards[:6], playing=frozenset(SHOWN.cards[:4]))
    idle, plays = (
        picture(row, common=common),
        picture(replace(row, playing=row.playing | {common}), common=common),
    )
    left, top, _, bottom = changed_box(idle, plays)
    assert (left, bottom - top) == (layout_for(5).left_of(6), layout_for(5).card[1])


@pytest.mark.parametrize("players", SIZES)
@pytest.mark.parametrize("words", AWKWARD, ids=range(len(AWKWARD)))
def test_awkward_words_stay_off_the_cards_and_inside_the_plate(players, words):
    row = replace(SHOWN, standing=Standing.WINNER, computer=True)
    awkward = replace(row, name=words, note=words, stack="1,234,567,890")
    left, top, right, bottom = changed_box(picture(row, players), picture(awkward, players))
    layout = layout_for(players)
    assert left > 12
    assert right < (708 if layout.heading else layout.left_of(0))
    assert 62 <= top < bottom <= 62 + (layout.heading + 3 if layout.heading else layout.height)


def test_a_long_title_leaves_the_pot_alone():
    long = picture(ROW, title="W" * 200)
    pot_starts = changed_box(long, picture(ROW, title="W" * 200, pot="Lot 63"))[0]
    assert changed_box(picture(ROW), long)[2] < pot_starts


def test_the_fullest_table_is_small_and_about_square():
    for seed in range(10):
        rows = worst_rows(random.Random(seed))
        png = draw_table(
            TableScene(Game.RAZZ, "Razz · Seventh " * 5, "Pot 9,876,543,210", rows, DECK[0], "Common")
        )
        width, height = Image.open(BytesIO(png)).size
        assert len(png) < 60_000
        assert height < 1.12 * width


def test_threads_with_warm_caches_draw_the_same_as_a_fresh_process():
    chance = random.Random(5)
    scenes = [
        TableScene(Game.HI_LO, "Hi-Lo", "Pot", rows(chance)) for rows in (typical_rows, worst_rows) * 20
    ]
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(draw_table, scenes))
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        assert together[::-1] == list(fresh.map(draw_table, scenes[::-1]))


@pytest.mark.parametrize("players", SIZES)
@pytest.mark.parametrize("common", [None, DECK[0]])
def test_the_strips_join_into_one_stream_with_a_true_checksum(players, common):
    """Pillow stops reading before the checksum, but other decoders do not."""
    png = draw_table(scene_of(ROW, players, common=common))
    width, height = Image.open(BytesIO(png)).size
    start = png.index(b"IDAT") + 4
    pixels = png[start : start + int.from_bytes(png[start - 8 : start - 4])]
    assert len(zlib.decompress(pixels)) == (width + 1) * height
    Image.open(BytesIO(png)).verify()


@pytest.mark.parametrize("players", [5, 8])
def test_names_that_differ_only_late_are_told_apart(players):
    hand = public_view(engine.start(Rules(Game.STUD), [400, 400]))
    twins = (Player(1, "WWWWWWWWWWWWWWWW Ann"), Player(2, "WWWWWWWWWWWWWWWW Bob"))
    rows = Boards(Words(), hand, twins).rows
    assert changed_box(*(picture(row, players) for row in rows))
    assert not changed_box(*(picture(replace(row, differs_at=0), players) for row in rows))
