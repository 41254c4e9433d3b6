"""`/dealer setup`: the server's choices as menus, on two pages that each fit a phone."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.poker.house_rules import PRESETS, BoardTie, BringInTie, preset_name
from bot.poker.rules import Structure
from bot.sessions.admin.administration import MAX_CHANNELS
from bot.storage.guilds import Policy
from bot.storage.settings import WHOLE_SERVER
from bot.table.configuring import StakesOptions, choose_stakes
from bot.table.place import Place
from bot.table.settings import Lineup, Settings
from bot.ui.interactions.custom_ids import Verb, custom_id
from bot.ui.screens.admin.time_zones import zone_option
from bot.ui.screens.message import Button, Menu, Option, Screen, ServerMenu, Style, screen
from bot.ui.screens.table.game_menus import game_list_button
from bot.ui.text.markup import bold, dotted, lines, small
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


class Control(StrEnum):
    """These are in the ids of posted menus and buttons."""

    CHANNEL = "channel"
    GAME = "game"
    STAKES = "stakes"
    CLOCK = "clock"
    LANGUAGE = "language"
    ZONE = "zone"
    HOSTS = "hosts"
    LEAGUE = "league"
    MAIN = "main"
    TRIAL = "trial"
    ADVANCED = "advanced"
    STRUCTURE = "structure"
    PRESET = "preset"
    BRING_IN_TIE = "bring_in_tie"
    BOARD_TIE = "board_tie"
    TIME_BANK = "time_bank"
    SIT_AND_GOS = "open_sit_and_gos"


ON_ADVANCED_PAGE = tuple(Control)[tuple(Control).index(Control.ADVANCED) :]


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
        _server_menu(words, Control.CHANNEL, policy.channel_ids, choices.names),
        _menu(words, Control.GAME, _worded(words, "game", Lineup), settings.lineup),
        _stakes_menu(words, settings),
        _menu(words, Control.CLOCK, clocks, str(settings.clock)),
        _menu(
            words,
            Control.LANGUAGE,
            {SERVERS_OWN: words("setup-servers-language"), **languages},
            settings.language or SERVERS_OWN,
        ),
        _zone_menu(words, policy.timezone, choices.now),
        _server_menu(words, Control.HOSTS, role, choices.names),
        _league_menu(words, policy, league),
        (_button(words, Control.ADVANCED), _button(words, Control.TRIAL, Style.GO)),
    )


def advanced_screen(words: Words, choices: Choices, remark: str = "") -> Screen:
    settings, house = choices.settings, choices.settings.house
    presets = _worded(words, "choice-preset", PRESETS)
    if preset_name(house) is None:
        presets = {AS_IT_IS: words("rules-custom"), **presets}
    time_bank = {each: words("setup-time-bank-is", value=each) for each in ("yes", "no")}
    sit_and_gos = {each: words("setup-sit-and-gos-by", value=each) for each in ("no", "yes")}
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
        _menu(words, Control.STRUCTURE, _worded(words, "choice-structure", Structure), settings.structure),
        _menu(words, Control.PRESET, presets, preset_name(house) or AS_IT_IS),
        _labelled(words, Control.BRING_IN_TIE, bring_in_ties, house.bring_in_tie) if house.bring_in else None,
        _labelled(words, Control.BOARD_TIE, board_ties, house.board_tie),
        _menu(words, Control.TIME_BANK, time_bank, "yes" if settings.time_bank else "no"),
        _menu(words, Control.SIT_AND_GOS, sit_and_gos, "yes" if choices.policy.open_sit_and_gos else "no"),
        small(words("setup-more-commands")),
        (_back(words), game_list_button(words, Place(0, WHOLE_SERVER))),
    )


def trial_screen(words: Words, text: str) -> Screen:
    return screen(lines(bold(words("trial-title")), text), (_back(words),))


def _back(words: Words) -> Button:
    return Button(words("button-back"), custom_id(Verb.SETUP, Control.MAIN))


def _button(words: Words, control: Control, style: Style = Style.PLAIN) -> Button:
    return Button(words(f"button-setup-{control}"), custom_id(Verb.SETUP, control), style)


def _worded(words: Words, prefix: str, values: Iterable[str]) -> dict[str, str]:
    return {str(value): words(f"{prefix}-{value}") for value in values}


def _menu(words: Words, control: Control, labels: Mapping[str, str], chosen: str) -> Menu:
    return _labelled(words, control, [Option(label, value) for value, label in labels.items()], chosen)


def _labelled(words: Words, control: Control, options: Iterable[Option], chosen: str) -> Menu:
    """A closed menu shows only its chosen option, so that names the setting. A caption would cost a line."""
    name = words(f"setup-menu-{control.replace('_', '-')}")
    marked = (
        replace(each, label=f"{name}: {each.label}", chosen=True) if each.value == chosen else each
        for each in options
    )
    return Menu(custom_id(Verb.SETUP, control), tuple(marked), name)


def _server_menu(
    words: Words, control: Control, ids: tuple[int, ...], names: Mapping[int, str]
) -> ServerMenu:
    found = tuple(each for each in ids if each in names)
    if not found:
        placeholder = words(f"setup-menu-{control}", state="gone" if ids else "none")
    else:
        key = "setup-channel-is" if control is Control.CHANNEL else "setup-hosts-are"
        placeholder = words(key, names=", ".join(names[each] for each in found))
    return ServerMenu(
        custom_id(Verb.SETUP, control),
        "channel" if control is Control.CHANNEL else "role",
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
    return _labelled(words, Control.STAKES, options, chosen)


def _zone_menu(words: Words, zone: str, now: float) -> Menu:
    zones = dict.fromkeys((zone, _LIKELIEST_ZONE.get(words.language, zone), *_ZONES))
    options = [zone_option(words, each, now) for each in zones]
    return _labelled(
        words, Control.ZONE, [*options, Option(words("setup-elsewhere"), ELSEWHERE)], options[0].value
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
    return _labelled(words, Control.LEAGUE, options, chosen)
