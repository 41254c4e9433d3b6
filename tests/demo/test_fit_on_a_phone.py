"""The fullest seats and the longest guide fit 390x720, in every language."""

import pytest

from bot.poker.games import Game
from bot.ui.text.words import LANGUAGES, Words
from tests.demo.phone import command, look, tap, visit

_SPARE_ABOVE = """() => {
  const last = [...document.querySelectorAll("article:has(.message-ephemeral-note):not([hidden])")].at(-1);
  const { top } = last.querySelector(".message-components").getBoundingClientRect();
  const height = last.getBoundingClientRect().bottom - top;
  return document.getElementById("channel-timeline").clientHeight - height;
}"""


@pytest.mark.parametrize(
    ("game", "language"), [(Game.HI_LO, "nl"), *((Game.QUEEN, each) for each in LANGUAGES)]
)
async def test_eight_players_a_rule_a_tournaments_line_and_a_hint_and_then_the_guide(
    game, language, tmp_path, monkeypatch
):
    words = Words(language)
    # Where it can have no thread, a practice tournament is dealt in the channel that the page shows.
    monkeypatch.setattr("bot.ui.interactions.permissions.why_no_threads", lambda _: "no threads")

    async def prepare(guild):
        guild.locales[guild.visitor.id] = "en-US" if language == "en" else language
        await guild.admin.slash(guild.channel, "dealer game", structure="no-limit")
        await guild.visitor.slash(guild.channel, "practice", game=game.value, opponents=7, tournament=True)

    async with visit(tmp_path, prepare=prepare) as (page, _):
        seat = await look(page)
        while words("own-your-turn") not in seat.text:
            seat = await look(page, seat)
        assert words("level", level=1) in seat.text
        assert seat.out_of_sight == []
        await tap(page, words("button-hint"))
        while "💡" not in seat.text:
            seat = await look(page, seat)
        assert seat.out_of_sight == []
        await command(page, "/help")
        await page.get_by_role("button", name=words("button-help-players")).wait_for()
        assert await page.evaluate(_SPARE_ABOVE) >= 0
