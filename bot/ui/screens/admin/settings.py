"""What admins are shown."""

from collections.abc import Collection

from bot.poker.cards import UNKNOWN, from_codes
from bot.poker.games import Game
from bot.sessions.admin.administration import Configured
from bot.storage.guilds import Policy
from bot.storage.settings import WHOLE_SERVER, GuildSettings
from bot.table.place import Place
from bot.table.seating import RETURN_MINUTES
from bot.table.seats import HANDS_TO_EARN_TIME, TIME_BANK_SECONDS
from bot.table.settings import Settings
from bot.table.views import TableView
from bot.ui.controls.admin import ResetChannel
from bot.ui.controls.table import MyCards
from bot.ui.picture.scene import Row, Standing, TableScene
from bot.ui.screens.help.rulebook import (
    HOUSE_RULES,
    dealt_now,
    house_rules_title,
    is_changing,
    rule_text,
    settings_text,
    stakes_line,
)
from bot.ui.screens.league.league_screen import league_text
from bot.ui.screens.message import Button, Divider, Picture, Screen, screen
from bot.ui.text.game_words import game_name
from bot.ui.text.markup import bold, dotted, escape, heading, lines, mentions, small
from bot.ui.text.narration import stakes_title
from bot.ui.text.times import zone_name
from bot.ui.text.words import Words


def economy_line(words: Words, policy: Policy) -> str:
    returning = words("policy-return", minutes=RETURN_MINUTES) if policy.return_with_stack else ""
    key = "policy-economy" if policy.top_up else "policy-economy-no-top-up"
    return lines(words(key, grant=policy.starting_grant, floor=policy.top_up), returning)


def channels_line(words: Words, policy: Policy) -> str:
    return (
        words("policy-channels", channels=policy.channel_mentions)
        if policy.channel_ids
        else words("policy-anywhere")
    )


def hosts_line(words: Words, policy: Policy) -> str:
    role = policy.host_role_id
    hosts = words("policy-hosts", role=f"<@&{role}>") if role else words("policy-no-hosts")
    return lines(hosts, words("policy-open-sit-and-gos") if policy.open_sit_and_gos else "")


def economy_warnings(words: Words, policy: Policy, settings: Settings) -> list[str]:
    least, grant, floor = settings.buy_in.least, policy.starting_grant, policy.top_up
    warnings = [
        words("check-small-grant", grant=grant, least=least) if grant < least else "",
        words("check-small-top-up", floor=floor, least=least) if 0 < floor < least else "",
    ]
    return [f"⚠️ {warning}" for warning in warnings if warning]


def settings_reach(words: Words, done: Configured) -> str:
    return lines(
        words("replaces-own-choices", channels=mentions(done.overruled_in)) if done.overruled_in else "",
        words("tournament-keeps-settings") if done.tournament_running else "",
    )


def settings_reset(words: Words, done: Configured, scope: Place, *, asking: bool) -> str:
    told = words("ask-reset" if asking else "done-reset", channel=f"<#{scope.channel_id}>")
    return lines(f"{lines(told, settings_reach(words, done))}\n", settings_text(words, done.saved.at(scope)))


def _changes(words: Words, now: Settings, options: Collection[str]) -> str:
    """The present value of each setting that these options of a command touch."""
    rules, buy_in = now.first_rules, now.buy_in
    language = Words(now.language)("language-name") if now.language else words("choice-language-server")
    time_bank = words("rules-time-bank", seconds=TIME_BANK_SECONDS, hands=HANDS_TO_EARN_TIME)
    by_options: dict[tuple[str, ...], str] = {
        ("game",): game_name(words, now.lineup),
        ("structure",): stakes_title(words, rules),
        ("small_bet", "big_bet", "ante", "bring_in_bet"): stakes_line(words, rules),
        ("min_bet",): words("changed-min-bet", amount=now.stakes.min_bet),
        ("small_bet", "min_buy_in", "buy_in", "max_buy_in"): words(
            "rules-buy-in", usual=buy_in.usual, least=buy_in.least, most=buy_in.most
        ),
        ("preset",): house_rules_title(words, now.house),
        **{(name,): rule_text(words, now.house, name) for name in HOUSE_RULES},
        ("list_folded",): words("rules-folded-listed" if now.list_folded else "changed-folded-not-listed"),
        ("seconds",): words("rules-clock", seconds=now.clock),
        ("time_bank",): time_bank if now.time_bank else words("changed-no-time-bank"),
        ("language",): words("rules-language", language=language),
    }
    return dotted(*(text for names, text in by_options.items() if any(each in options for each in names)))


def settings_changed(
    words: Words, done: Configured, options: Collection[str], scope: Place, here: Place, policy: Policy
) -> str:
    """The answer to a command that changed settings. `options` names those that the command was given."""
    if done.chosen.stakes:  # where `bring_in` is an amount, and not the house rule
        options = [f"{each}_bet" if each == "bring_in" else each for each in options]
    chosen, saved_settings = done.chosen, done.saved
    whole_server = scope.channel_id == WHOLE_SERVER
    saved = (
        words("saved-for-server")
        if whole_server
        else words("saved-for-channel", channel=f"<#{scope.channel_id}>")
    )
    differs = (
        small(words("saved-but-not-here"))
        if whole_server and saved_settings.at(here).under(chosen) != saved_settings.at(here)
        else ""
    )
    return lines(
        bold(_changes(words, saved_settings.at(scope), options)) if options else "",
        saved,
        settings_reach(words, done),
        differs,
        *(economy_warnings(words, policy, saved_settings.at(scope)) if chosen.buy_in else ()),
    )


def settings_overview(
    words: Words, saved_settings: GuildSettings, place: Place, policy: Policy, table: TableView | None = None
) -> Screen:
    has_its_own = bool(saved_settings.own(place.channel_id).chosen)
    reset = (Button(words("button-reset"), ResetChannel(place.channel_id)),) if has_its_own else ()
    source = words(
        "show-own-settings" if has_its_own else "show-server-settings", channel=f"<#{place.channel_id}>"
    )
    return screen(
        lines(heading(words("show-title")), small(source)),
        settings_text(words, saved_settings.at(place)),
        _at_the_table(words, table, saved_settings.at(place)) if table else "",
        reset,
        Divider(),
        lines(
            economy_line(words, policy),
            channels_line(words, policy),
            hosts_line(words, policy),
            words("policy-timezone", zone=escape(zone_name(policy.timezone))),
        ),
        lines(bold(words("show-league")), league_text(words, policy)),
    )


def _at_the_table(words: Words, table: TableView, chosen: Settings) -> str:
    own_game = (
        words("show-own-game", game=game_name(words, table.lineup)) if table.lineup != chosen.lineup else ""
    )
    now = dealt_now(words, table.rules, table.clock)
    changing = words("show-running-hand", now=now) if is_changing(table) else ""
    by_host = words("show-host-choices", now=dealt_now(words, table.next_rules, table.settings.clock))
    return lines(
        *(f"⚠️ {line}" for line in (own_game, by_host if table.host_choices.chosen else "", changing) if line)
    )


def trial_panel(words: Words, street: int) -> Screen:
    """The trial's panel, with a made-up hand that differs from street to street."""
    cards = (UNKNOWN, UNKNOWN, *from_codes("AsKhQd")[: street - 2])
    row = Row(words("trial-thread-name"), words.number(400), "", Standing.LIVE, cards)
    scene = TableScene(Game.STUD, words("street", street=street), words("pot", amount=10 * street), (row,))
    button = Button(words("button-my-cards"), MyCards(), disabled=True)
    return screen(words("trial-message"), Picture(scene, words("trial-message")), (button,))
