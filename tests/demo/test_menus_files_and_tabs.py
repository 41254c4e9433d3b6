"""What simcord's page must still do under our changes to it, while it is redrawn for other news."""

import asyncio
from dataclasses import dataclass

from playwright.async_api import expect

from bot.ui.controls.control import Control, Right
from bot.ui.controls.table import More
from bot.ui.screens.message import Menu, Option, PlainMessage, ServerMenu, screen
from tests.browser import PATIENCE_MS, until_drawn
from tests.demo.phone import look, tap, visit
from tests.demo.visiting import become, press


@dataclass(frozen=True)
class Pick(Control, id="test:{of}", right=Right.ANYONE):
    of: str
    picked: tuple[str, ...] = ()


def menus(remark):
    return screen(
        remark,
        Menu(Pick("game"), (Option("Stud", "stud"), Option("Razz", "razz")), "Pick a game"),
        *(ServerMenu(Pick(of), of, f"Pick a {of}") for of in ("user", "role", "channel")),
    )


async def test_each_kind_of_menu_and_a_file_work_on_a_phone(tmp_path):
    async with visit(tmp_path) as (page, preview):
        guild, picked = preview.guild, []

        async def answer(reply, menu):
            picked.extend(menu.picked)
            if len(picked) == len(choices):
                await reply.send(PlainMessage("Results", files=(("results.csv", b"1,Ada\n"),)))
            else:
                await reply.show(menus(f"Picked: {len(picked)}"))

        async def more(reply, _):
            return menus("Picked: 0")

        choices = {"game": "Razz", "user": "Ada", "role": "Hosts", "channel": "tourney"}
        preview.env.bot.router.handlers |= {More: more, Pick: answer}
        await tap(page, "More")
        for count, (of, choice) in enumerate(choices.items()):
            await expect(page.get_by_text(f"Picked: {count}")).to_be_visible()
            await until_drawn(page)
            await page.get_by_text(f"Pick a {of}").last.click()
            async with preview.lock:
                await guild.friend.send(guild.cash, "Something happens elsewhere")
            await page.wait_for_timeout(300)
            await page.get_by_role("option").filter(has_text=choice).locator("visible=true").click()
        async with page.expect_download() as download:
            await page.get_by_label("Download results.csv").click()
        assert (await (await download.value).path()).read_bytes() == b"1,Ada\n"
        assert picked == ["razz", *(str(guild.ids_by_name[of][choices[of]]) for of in list(choices)[1:])]


async def test_a_dm_links_back_to_its_table_and_a_deleted_channel_is_left(tmp_path):
    async with visit(tmp_path) as (page, preview):
        tabs = page.locator("#demo-channels")
        await expect(tabs.get_by_text("@DMs")).to_have_attribute("data-pings", "1")
        await tabs.get_by_text("@DMs").click()
        await page.locator(".mention", has_text="#poker").click()
        await expect(tabs.locator("[aria-current=true]")).to_have_text("#poker")
        await expect(tabs.get_by_text("@DMs")).to_have_class("demo-dm")
        async with preview.lock:
            channel = preview.guild.handle.create_text_channel("short-lived")
            await preview.guild.friend.send(channel, "Hello")
        await tabs.get_by_text("#short-lived").click()
        await expect(page.get_by_text("Hello", exact=True)).to_be_visible()
        async with preview.lock:
            preview.env.backend.delete_channel(channel.id)
        await expect(tabs.locator("[aria-current=true]")).to_have_text("#poker")


async def test_menus_show_their_own_values_after_another_page_had_their_place(tmp_path):
    async with visit(tmp_path) as (page, _):
        await become(page, "Admin")
        await press(page, page, "Set up")
        values = page.locator(".select-value")
        await values.first.click()
        await page.get_by_role("option").filter(has_text="tourney").locator("visible=true").click()
        await until_drawn(page)
        await expect(values.first).to_have_text("tourney")  # not the placeholder, which names it too
        first_page = await values.all_inner_texts()
        await press(page, page, "Advanced")
        await expect(values.first).to_have_text("Betting: Fixed limit")
        await press(page, page, "‹ Back")
        await expect(values).to_have_text(first_page, use_inner_text=True)


async def test_a_choice_counts_though_the_menu_is_still_fetching_its_options(tmp_path):
    fetching, chosen = asyncio.Event(), asyncio.Event()

    async def hold_the_options(route):
        if route.request.post_data_json["kind"] == "browse_candidates":
            fetching.set()
            await chosen.wait()
        await route.continue_()

    async with visit(tmp_path) as (page, _):
        await become(page, "Admin")
        await press(page, page, "Set up")
        await page.route("**/api/action", hold_the_options)
        await page.locator(".select-value").first.click()
        async with asyncio.timeout(PATIENCE_MS / 1000):
            await fetching.wait()
        await page.get_by_role("option").filter(has_text="tourney").locator("visible=true").click()
        chosen.set()
        await expect(page.get_by_text("Saved.")).to_be_visible()


async def test_a_reload_keeps_the_channel_and_a_tap_far_up_is_followed_down(tmp_path):
    async with visit(tmp_path) as (page, _):
        current = page.locator("#demo-channels [aria-current=true]")
        for tab in ("@DMs", "#cash", "#poker"):
            await page.locator("#demo-channels").get_by_text(tab).click()
            await expect(current).to_have_text(tab)
            await page.reload()
            await expect(current).to_have_text(tab)
        await look(page)
        last = page.locator("#channel-message-list article").last
        await page.get_by_role("button", name="How to play").scroll_into_view_if_needed()
        await expect(last).not_to_be_in_viewport()
        seat = await last.get_attribute("data-message-id")
        await press(page, page, "How to play")
        await expect(last).not_to_have_attribute("data-message-id", seat)
        await expect(last).to_be_in_viewport()
