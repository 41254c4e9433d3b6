import re
import sys
from pathlib import Path

import pytest

from bot.ui.picture.text import font


def private_kb():
    return int(re.search(r"RssAnon:\s+(\d+)", Path("/proc/self/status").read_text())[1])


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_sizes_share_one_copy_of_the_font():
    font(20)
    before = private_kb()
    widths = [font(size).getlength("Ann") for size in range(101, 141)]
    assert widths[0] < widths[-1]
    assert private_kb() - before < 40 * 200
