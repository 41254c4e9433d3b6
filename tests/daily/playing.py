"""Playing the daily deal in a club, through its session and without the cost of taps."""

from bot.daily.days import DEALS
from bot.opponents.expert import policy
from bot.opponents.expert.network import Layer, Network
from bot.poker.actions import CALL, FOLD, MIN_RAISE
from bot.storage.daily import days
from bot.storage.daily.attempts import Channel


def fold(options):
    return FOLD if options.can_fold and options.cost else CALL


def call(_options):
    return CALL


def wager(options):
    return MIN_RAISE if options.totals else CALL


def use_network(monkeypatch, *, fold, stay, wager):
    """Gives the experts a network with these preferences, whatever the cards."""
    outputs = [fold, stay, wager, wager, wager, wager, 0]
    network = Network([], [], [Layer([[] for _ in outputs], outputs)])
    monkeypatch.setattr(policy, "shipped", lambda *_, **__: network)


def session(club):
    return club.env.bot.get_cog("Daily").play


async def play_daily(club, member, choose=fold, *, deals, here=True):
    """Plays until this many deals have ended."""
    play, user, channel = session(club), club.directly.user(member), Channel(club.channel.id, is_open=True)
    channel = channel if here else None

    async def playing():
        now = await play.open(user, channel)
        while len(now.nets) < deals:
            day, hand = now.day.number, now.own.hand
            if hand.options:
                now = await play.act(user, channel, day, now.number, len(hand.events), choose(hand.options))
            else:
                now = await play.next_deal(user, channel, day, now.number)
        return now

    return await club.directly.run(playing())


async def finish_daily(club, member, choose=fold):
    return await play_daily(club, member, choose, deals=DEALS)


async def today(club):
    return await days.latest(club.db.lookups, club.guild.id)


async def next_day(club):
    """Goes to just after the day's end, with the bot down meanwhile."""
    club.env.backend.advance_clock((await today(club)).ends_at + 30 - club.env.now().timestamp())
    await club.restart()
