"""What must hold after each restart, once the storm is over, and at the very end."""

import asyncio
from collections import Counter

from bot.poker.cards import label
from bot.poker.view import Phase
from bot.storage import players
from bot.storage.audit import audit
from bot.storage.records import hands
from bot.table.names import renamed
from bot.table.status import Ending
from bot.table.views import table_view
from bot.table.waits import WaitKind
from bot.ui.screens.message import Screen
from bot.ui.screens.table.panel import panel
from bot.ui.screens.table.seat_buttons import seat_buttons
from bot.ui.text.words import Words
from tests.simulation.fake_discord import controls_of
from tests.simulation.monitor import dealt_up
from tests.simulation.people import GUILD, People

_AT_REST = (WaitKind.IDLE, WaitKind.PAUSED)


async def nothing_lost(world, registry):
    # A crash can fall between a new name's commit and its table's, and the table must then catch up.
    names = await players.all_names(registry.services.db.lookups, GUILD)
    recovered = {session.view.id: session.view for session in registry.sessions()}
    for table in world.monitor.tables.values():
        if not table.closed:
            saved, found = table_view(renamed(table, names)), recovered.get(table.id)
            same = found and (found.hand, found.seats, found.waiting) == (
                saved.hand,
                saved.seats,
                saved.waiting,
            )
            world.monitor.expect(same, "a table did not come back as it was saved")


async def chips_add_up(world, db):
    """The ledger agrees with itself, and each player holds their grants, prizes and winnings."""
    expect = world.monitor.expect
    found = await audit(db.reports)
    expect(not (found.discrepancies or found.damaged), "the audit found a discrepancy")
    owed = Counter()
    for source, target, amount in await db.reports.run("SELECT source, target, amount FROM transfers"):
        if {source[:4], target[:4]} in ({"mint", "wall"}, {"pool", "wall"}):
            wallet, sign = (target, 1) if target.startswith("wallet") else (source, -1)
            owed[int(wallet.removeprefix("wallet:"))] += sign * amount
    for (table_id, _), deal in world.monitor.deals.items():
        if deal.hand.phase is Phase.OVER and world.monitor.tables[table_id].format == "cash":
            for player, before, after in zip(
                deal.players, deal.hand.starting_stacks, deal.hand.stacks, strict=True
            ):
                owed[player.id] += after - before
    held = await db.reports.run("SELECT player_id, SUM(balance) FROM accounts WHERE player_id > 0 GROUP BY 1")
    expect(Counter(dict(held)) == owed, "chips were made or lost")


async def panels_catch_up(world, registry):
    # Play goes on by the clock, so each table is given a moment in which nothing is on its way.
    for session in registry.sessions():
        wait, presenter = session.view.wait, world.presenters.of(session.view)
        at_rest = wait and (wait.kind in _AT_REST or wait.untimed)
        if at_rest and presenter.record.panel_id in world.deleted_panels:
            presenter.move_to_bottom()  # A bot is not told of a deletion, so this takes a /table.
        for _ in range(400):
            if session.view.closed or await _is_up_to_date(world, registry, session):
                break
            await asyncio.sleep(0.17)
        else:
            world.monitor.expect(False, "a panel or a DM never caught up")


async def _is_up_to_date(world, registry, session):
    view = session.view
    if view.place.channel_id in world.discord.deleted_channels:
        return True
    _, shown = world.discord.panel(view.place.channel_id)
    wanted = panel(view, ends_at=0, pictures=False, chances={})
    deal = world.monitor.tables[view.id].running
    members = await players.by_id(registry.services.db.lookups, GUILD, [player.id for player in view.players])
    owed = [
        (view.id, view.hand_number, player.id, label(card))
        for player, seat in (zip(deal.players, deal.hand.seats, strict=True) if deal else ())
        if not (seat.folded or player.level or members[player.id].user_id in world.discord.closed_dms)
        for card in set(seat.cards) - set(dealt_up(deal.hand.rules.game, seat.cards))
    ]
    return controls_of(shown) == controls_of(wanted) and world.monitor.dms.issuperset(owed)


async def seats_come_back(world, registry):
    """Whatever became of their old one, a command gives each player a true seat, below the panel."""
    for session in registry.sessions():
        channel_id = session.view.place.channel_id
        for user in world.users if channel_id not in world.discord.deleted_channels else ():
            player_id = max(world.player_ids[user.user_id], default=0)
            if not session.view.find(player_id):
                continue
            seats = world.discord.private[channel_id, user.user_id]
            left_over = set(seats)
            with People(world, registry).at_seat(channel_id, user) as answer:
                answer.player_id = player_id
            for _ in range(400):
                await asyncio.sleep(0.17)
                new = [
                    seats[each]
                    for each in set(seats) - left_over
                    if each > (world.discord.panel(channel_id)[0] or 0)
                ]
                seat, own = session.view.find(player_id), session.private_view(player_id)
                if not seat:
                    break
                shown = (Words(), session.view, seat, own)
                wanted = Screen(tuple(seat_buttons(*shown)))
                if len(set(seats) - left_over) == 1 and list(map(controls_of, new)) == [controls_of(wanted)]:
                    break
            else:
                world.monitor.expect(False, "a seat never caught up")


async def all_is_settled(world, registry):
    monitor, db = world.monitor, registry.services.db
    monitor.expect(
        not registry.sessions() and not await db.reports.run("SELECT 1 FROM tables"), "a table never ended"
    )
    await chips_add_up(world, db)
    for (table_id, number), deal in monitor.deals.items():
        table = monitor.tables[table_id]
        if deal.hand.phase is Phase.OVER:
            reachable = table.ending is not Ending.UNREACHABLE and not _was_cut_off(world, table, number)
            monitor.expect(
                (table_id, number) in monitor.results_shown or not reachable, "a result was never shown"
            )
            stored = await hands.find(db.reports, GUILD, number)
            monitor.expect(
                table.format == "practice" or stored.record.events == deal.hand.events,
                "history differs from play",
            )
    for decision, event in monitor.confirmed.items():
        survived = monitor.deals[decision.table_id, decision.hand].hand.events[decision.turn :][:1] == (
            event,
        )
        monitor.expect(survived, "a confirmed action was lost")
    keys = await db.reports.run("SELECT key FROM transfers WHERE purpose = 'adjustment'")
    monitor.expect(len(set(keys)) == len(keys), "an adjustment was applied twice")
    logged = {details for (details,) in await db.reports.run("SELECT details FROM admin_log")}
    monitor.expect(world.adjustments <= logged, "a confirmed adjustment was lost")


def _was_cut_off(world, table, number):
    """A closed table gives up its last message if the channel is gone, or stays locked."""
    channel_id = table.place.channel_id
    return number == table.hand_number and (
        channel_id in world.discord.deleted_channels or channel_id in world.long_locked
    )
