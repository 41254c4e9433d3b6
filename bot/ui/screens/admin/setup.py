"""`/dealer setup`: the server's choices as menus, on two pages that each fit a phone."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from bot.poker.house_rules import PRESETS, BoardTie, BringInTie, preset_name
from bot.poker.rules import Structure
from bot.sessions.admin.administration import MAX_CHANNELS, Configured
from bot.storage.guilds import Policy
from bot.storage.settings import WHOLE_SERVER
from bot.table.configuring import StakesOptions, choose_stakes
from bot.table.place import Place
from bot.table.settings import Settings
from bot.ui.controls.admin import SetupPart, TrySetup, UseSetup
from bot.ui.screens.admin.settings import economy_warnings, settings_reach
from bot.ui.screens.admin.time_zones import zone_option
from bot.ui.screens.message import Button, Menu, Option, Screen, ServerMenu, Style, screen
from bot.ui.screens.table.game_menus import game_list_button, lineup_menu
from bot.ui.text.markup import bold, dotted, lines, mentions, small
from bot.ui.text.narration import stakes_title
from bot.ui.text.words import LANGUAGES, Words

# The values of options that are no setting.
AS_IT_IS, SERVERS_OWN, ELSEWHERE = "as-it-is", "server", "elsewhere"
_SMALL_BETS = (2, 4, 10, 20, 40, 100)
_CLOCKS = (20, 30, 45, 60, 90, 120, 300, 600)
_ZONES = (
    *(f"Europe/{city}" for city in ("London", "Amsterdam", "Brussels", "Oslo", "Berlin", "Helsinki")),
    *(f"America/{city}" for city in ("New_York", "Chicago", "Denver", "Phoenix", "Los_Angeles", "Sao_Paulo")),
    *(f"Asia/{city}" for city in ("Dubai", "Kolkata", "Bangkok", "Singapore", "Tokyo")),
    *("Africa/Johannesburg", "Australia/Perth", "Australia/Sydney", "Pacific/Auckland", "UTC"),
)
_LIKELIEST_ZONE = {"nl": "Europe/Amsterdam", "no": "Europe/Oslo"}
_LEAGUES = ("by-hand", "by-hand-reset", "monthly", "monthly-reset")


ON_ADVANCED_PAGE = tuple(SetupPart)[tuple(SetupPart).index(SetupPart.ADVANCED) :]


@dataclass(frozen=True, slots=True)
class Choices:
    """What is in force for the whole server."""

    settings: Settings
    policy: Policy
    names: Mapping[int, str]  # of the policy's channels and role, as far as Discord lists them
    now: float


def setup_screen(words: Words, choices: Choices, remark: str = "") -> Screen:
    settings, policy = choices.settings, choices.policy
    languages = {each: Words(each)("language-name") for each in LANGUAGES}
    league = ("monthly" if policy.season_month else "by-hand") + ("-reset" if policy.reset_wallets else "")
    clocks = {str(each): words("rules-clock", seconds=each) for each in sorted({*_CLOCKS, settings.clock})}
    role = (policy.host_role_id,) if policy.host_role_id else ()
    return screen(
        lines(bold(words("setup-title")), remark or small(words("setup-saved-at-once"))),
        _server_menu(words, SetupPart.CHANNEL, policy.channel_ids, choices.names),
        lineup_menu(words, UseSetup(SetupPart.GAME), settings, f"{words('setup-menu-game')}: "),
        _stakes_menu(words, settings),
        _menu(words, SetupPart.CLOCK, clocks, str(settings.clock)),
        _menu(
            words,
            SetupPart.LANGUAGE,
            {SERVERS_OWN: words("setup-servers-language"), **languages},
            settings.language or SERVERS_OWN,
        ),
        _zone_menu(words, policy.timezone, choices.now),
        _server_menu(words, SetupPart.HOSTS, role, choices.names),
        _league_menu(words, policy, league),
        (_button(words, SetupPart.ADVANCED), Button(words("button-setup-trial"), TrySetup(), Style.GO)),
    )


def advanced_screen(words: Words, choices: Choices, remark: str = "") -> Screen:
    settings, house = choices.settings, choices.settings.house
    presets = _worded(words, "choice-preset", PRESETS)
    if preset_name(house) is None:
        presets = {AS_IT_IS: words("rules-custom"), **presets}
    time_bank = {each: words("setup-time-bank-is", value=each) for each in ("yes", "no")}
    sit_and_gos = {each: words("setup-sit-and-gos-by", value=each) for each in ("no", "yes")}
    daily_post = {each: words("setup-daily-post-is", value=each) for each in ("yes", "no")}
    bring_in_ties = [
        Option(words("setup-bring-in-tie-by", value=each), each, words(f"choice-bring-in-tie-{each}"))
        for each in map(str, BringInTie)
    ]
    board_ties = [
        Option(words("setup-board-tie-by", value=each), each, words(f"choice-board-tie-{each}"))
        for each in map(str, BoardTie)
    ]
    return screen(
        lines(bold(words("button-setup-advanced")), remark or small(words("setup-saved-at-once"))),
        _menu(words, SetupPart.STRUCTURE, _worded(words, "choice-structure", Structure), settings.structure),
        _menu(words, SetupPart.PRESET, presets, preset_name(house) or AS_IT_IS),
        _labelled(words, SetupPart.BRING_IN_TIE, bring_in_ties, house.bring_in_tie)
        if house.bring_in
        else None,
        _labelled(words, SetupPart.BOARD_TIE, board_ties, house.board_tie),
        _menu(words, SetupPart.TIME_BANK, time_bank, "yes" if settings.time_bank else "no"),
        _menu(words, SetupPart.SIT_AND_GOS, sit_and_gos, "yes" if choices.policy.open_sit_and_gos else "no"),
        _menu(words, SetupPart.DAILY_POST, daily_post, "yes" if choices.policy.daily_post else "no"),
        small(words("setup-more-commands")),
        (_back(words), game_list_button(words, Place(0, WHOLE_SERVER))),
    )


def trial_screen(words: Words, text: str) -> Screen:
    return screen(lines(bold(words("trial-title")), text), (_back(words),))


def _back(words: Words) -> Button:
    return Button(words("button-back"), UseSetup(SetupPart.MAIN))


def _button(words: Words, part: SetupPart) -> Button:
    return Button(words(f"button-setup-{part}"), UseSetup(part))


def _worded(words: Words, prefix: str, values: Iterable[str]) -> dict[str, str]:
    return {str(value): words(f"{prefix}-{value}") for value in values}


def _menu(words: Words, part: SetupPart, labels: Mapping[str, str], chosen: str) -> Menu:
    return _labelled(words, part, [Option(label, value) for value, label in labels.items()], chosen)


def _labelled(words: Words, part: SetupPart, options: Iterable[Option], chosen: str) -> Menu:
    """A menu whose chosen option names its setting.

    A closed menu shows only its chosen option, so that names the setting. A caption would cost a line.
    """
    name = words(f"setup-menu-{part.replace('_', '-')}")
    marked = (
        replace(each, label=f"{name}: {each.label}", chosen=True) if each.value == chosen else each
        for each in options
    )
    return Menu(UseSetup(part), tuple(marked), name)


def _server_menu(words: Words, part: SetupPart, ids: tuple[int, ...], names: Mapping[int, str]) -> ServerMenu:
    found = tuple(each for each in ids if each in names)
    if not found:
        placeholder = words(f"setup-menu-{part}", state="gone" if ids else "none")
    else:
        key = "setup-channel-is" if part is SetupPart.CHANNEL else "setup-hosts-are"
        placeholder = words(key, names=", ".join(names[each] for each in found))
    return ServerMenu(
        UseSetup(part),
        "channel" if part is SetupPart.CHANNEL else "role",
        placeholder,
        found,
        least=0,
        most=MAX_CHANNELS if ids[1:] else 1,  # a menu of several takes one more tap to close
    )


def _stakes_menu(words: Words, settings: Settings) -> Menu:
    offered = {str(bet): settings.under(choose_stakes(settings, StakesOptions(bet))) for bet in _SMALL_BETS}
    chosen = next((value for value, each in offered.items() if each == settings), AS_IT_IS)
    options = (
        Option(
            stakes_title(words, each.first_rules),
            value,
            dotted(
                words("ante", amount=each.stakes.ante),
                words(
                    "rules-buy-in", usual=each.buy_in.usual, least=each.buy_in.least, most=each.buy_in.most
                ),
            ),
        )
        for value, each in (offered | {chosen: settings}).items()
    )
    return _labelled(words, SetupPart.STAKES, options, chosen)


def _zone_menu(words: Words, zone: str, now: float) -> Menu:
    zones = dict.fromkeys((zone, _LIKELIEST_ZONE.get(words.language, zone), *_ZONES))
    options = [zone_option(words, each, now) for each in zones]
    return _labelled(
        words, SetupPart.ZONE, [*options, Option(words("setup-elsewhere"), ELSEWHERE)], options[0].value
    )


def _league_menu(words: Words, policy: Policy, chosen: str) -> Menu:
    options = (
        Option(
            words(f"setup-league-{each}"),
            each,
            words("setup-wallets-reset", grant=policy.starting_grant)
            if each.endswith("reset")
            else words("setup-wallets-kept"),
        )
        for each in _LEAGUES
    )
    return _labelled(words, SetupPart.LEAGUE, options, chosen)


def setting_saved(words: Words, part: SetupPart, done: Configured, scope: Place, policy: Policy) -> str:
    """The remark after a table setting was chosen for the whole server."""
    changed = done.chosen.chosen.keys()
    apart = [
        at.channel_id for at, own in done.saved.scopes.items() if at != scope and own.chosen.keys() & changed
    ]
    said = lines(
        words("saved-for-server"),
        settings_reach(words, done),
        words("setup-channels-apart", channels=mentions(apart[:5])) if apart else "",
        *(economy_warnings(words, policy, done.saved.at(scope))[:1] if part is SetupPart.STAKES else []),
    )
    return lines(*map(small, said.splitlines()))
