"""Places, points, prizes and bounties must follow from the hands that finished, and from nothing else."""

from collections import Counter

from bot.poker.view import Phase


def nobody_waits_while_others_play(world, progress):
    seated = {seat.player.id for table in progress.tables.values() for seat in table.seats}
    waiting = [each for each in progress.tournament.entrants if each.stack and each.player.id not in seated]
    for table in (outcome.table for outcome in progress.outcomes.values()):
        dealt = table.deal and (table.id, table.hand_number) not in world.monitor.deals
        world.monitor.expect(not (dealt and waiting), "a hand was dealt while someone had no table")


async def results_come_from_finished_hands(world, db, tournament):
    expect = world.monitor.expect
    hands = [deal for deal in world.monitor.deals.values() if deal.hand.phase is Phase.OVER]
    finishes = {key: rest for key, *rest in await db.run("SELECT player_id, place, prize FROM finishes")}
    paid = {purpose: Counter() for purpose in ("prize", "bounty", "refund", "entry")}
    for source, target, amount, purpose in await db.run(
        "SELECT source, target, amount, purpose FROM transfers"
    ):
        wallet = source if purpose == "entry" else target
        if purpose in paid and wallet.startswith("wallet:"):
            paid[purpose][int(wallet.removeprefix("wallet:"))] += amount
    if not hands or not finishes:
        expect(not (finishes or paid["prize"] or paid["bounty"]), "there is a result, and no finished hand")
        expect(not hands or tournament.conclusion == "cancelled", "hands were played for nothing")
        expect(paid["refund"] == paid["entry"], "someone was not refunded")
        return
    terms, total = tournament.terms, sum(paid["entry"].values())
    expect(finishes.keys() == paid["entry"].keys(), "someone has no place, or two")
    expect(not paid["refund"], "an entry was refunded after all")
    expect(paid["prize"] == +Counter({key: prize for key, (_, prize) in finishes.items()}), "a wrong prize")
    expect(paid["prize"].total() + paid["bounty"].total() == total + terms.added, "the pool was not paid out")
    stacks = {key: amount // terms.buy_in * terms.starting_stack for key, amount in paid["entry"].items()}
    _check_places(world, tournament, hands, stacks, finishes)
    _check_bounties(world, tournament, hands, paid["bounty"])


def _check_places(world, tournament, hands, stacks, finishes):
    for deal in hands:
        for player, before, after in zip(
            deal.players, deal.hand.starting_stacks, deal.hand.stacks, strict=True
        ):
            stacks[player.id] += after - before
    stayed = [key for key in stacks if not tournament.entrant(key).quit]
    for one in stayed:
        for other in (each for each in stayed if stacks[each] < stacks[one]):
            (place, prize), (lower, less) = finishes[one], finishes[other]
            world.monitor.expect(place < lower and prize >= less, "fewer chips gave a better place or prize")
    most = max(prize for _, prize in finishes.values())
    world.monitor.expect(most <= tournament.prizes[0], "someone got more than the first prize")


def _check_bounties(world, tournament, hands, paid):
    """Nobody gets more than their own, and those of the players whom they saw lose their last chips."""
    seen = Counter()
    for deal in hands:
        seen.update({player.id: deal.hand.stacks.count(0) for player in deal.players})
    bounty = tournament.terms.bounty
    world.monitor.expect(all(paid[key] <= bounty * (seen[key] + 1) for key in paid), "a bounty was made up")
    claimed = bounty * (tournament.entries - len(tournament.forfeits))
    world.monitor.expect(paid.total() == claimed, "a bounty was paid twice, or not at all")
