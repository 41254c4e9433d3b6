import pytest
from PIL import Image, ImageChops, ImageDraw

from bot.ui.picture.palette import Ink
from bot.ui.picture.text import font, legible, line, rasterise, visual_order


@pytest.mark.parametrize(
    ("written", "drawn"),
    [
        ("Åse Bjørgum", "Åse Bjørgum"),
        ("Дмитрий", "Дмитрий"),
        ("हिन्दी", "हिन्दी"),
        ("Rene\u0301e", "Renée"),
        ("\U0001d4d5\U0001d4ea\U0001d4f7 \uff22ob", "Fan Bob"),
        ("\U0001f171\U0001f17e\U0001f1e7", "BOB"),
        ("🎉 Bob 👨\u200d👩\u200d👧 Ross", "Bob Ross"),
        ("Z\u0337\u0322a\u0336\u035d", "Za"),
        ("ก" + "\u0e49" * 30, "ก\u0e49\u0e49"),
        ("a\nb\x00\u202ec\ud800", "a bc"),
        ("1\u202f000", "1 000"),
        ("李小龍", ""),
    ],
    ids=ascii,
)
def test_text_is_reduced_to_what_the_font_has(written, drawn):
    assert legible(written) == drawn


@pytest.mark.parametrize(
    "text", ["W" * 300, "i" * 60 + "W" * 60, "1,234,567,890", "محمد علي " * 9, "\ufdfa" * 32], ids=len
)
def test_a_line_fits_its_room(text):
    for room in range(4, 700, 23):
        assert line(text, 28, room, Ink.PAPER, Ink.PLATE).width <= room


def test_an_amount_shrinks_before_it_is_cut():
    first, second = (line(f"1,234,567,89{last}", 28, 140, Ink.PAPER, Ink.PLATE) for last in "01")
    assert first != second


def test_a_long_note_keeps_its_amount():
    first, second = (line(f"Completeert naar 1 00{last}", 22, 130, Ink.PAPER, Ink.PLATE) for last in "01")
    assert first != second


def test_letters_put_together_match_freetype():
    text, expected = "Bjørgum fjord 1,204", Image.new("L", (400, 60))
    ImageDraw.Draw(expected).text((5, 5), text, 255, font(32))
    ours, theirs = (mask.crop(mask.getbbox()) for mask in (rasterise(text, 32), expected))
    assert ours.size == theirs.size
    assert sum(ImageChops.difference(ours, theirs).histogram()[64:]) < 10


def test_right_to_left_runs_are_reversed_and_joined():
    assert visual_order("Bob שלום 12") == "Bob םולש 12"
    assert visual_order("محمد") == "\ufeaa\ufee4\ufea4\ufee3"
    assert visual_order("دار") == "راد"


def test_without_raqm_hebrew_still_starts_on_the_right(monkeypatch):
    monkeypatch.setattr("bot.ui.picture.text.can_shape", lambda: False)
    word, last = rasterise("שם", 30), rasterise("ם", 30)
    leftmost = (0, 0, last.width - 3, last.height)
    assert word.crop(leftmost) == last.crop(leftmost)
