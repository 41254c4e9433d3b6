"""What a table says when it closes."""

from bot.poker.best_hand import best_hand
from bot.poker.cards import label
from bot.table.views import TableView
from bot.ui.screens.message import Divider, Screen, screen
from bot.ui.screens.table.calls import pings_button
from bot.ui.screens.table.panel import channel_words
from bot.ui.text.markup import bold, heading, lines, player_name, small
from bot.ui.text.narration import hand_name

_PLAYERS_LISTED = 30


def recap_screen(view: TableView) -> Screen:
    words, recap = channel_words(view), view.recap
    names = {visit.player.id: bold(player_name(words, visit.player)) for visit in recap.visits}
    visits = sorted(recap.visits, key=lambda visit: visit.bought - visit.cashed)
    results = [
        words(
            "recap-player",
            name=names[each.player.id],
            net=words.signed(each.cashed - each.bought),
            bought=each.bought,
        )
        for each in visits[:_PLAYERS_LISTED]
    ]
    more = len(visits) - len(results)
    feats = [
        words(
            "recap-best-hand",
            name=names[shown.player_id],
            hand=hand_name(words, best),
            cards=label(*best.cards),
            half="low" if shown.ranking.ace_low else "high",
        )
        for shown in recap.best_hands
        if (best := best_hand(shown.ranking, shown.cards, shown.wild))
    ]
    winners = words.listed(names[player_id] for player_id in recap.biggest_winners)
    return screen(
        lines(
            heading(words("recap-title", hands=recap.hands)),
            small(words("practice-chips")) if view.format.traits.practice else "",
        ),
        lines(*results, words("and-more", count=more) if more else ""),
        Divider(),
        lines(words("recap-biggest-pot", name=winners, amount=recap.biggest_pot), *feats),
        (pings_button(words, on=True),) if view.format.traits.real_chips and not view.place.private else (),
    )
