"""The words of a start time in each language, and the tokens that stand for them."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache

from babel import Locale

# Each entry is "tokens: spelling, spelling". Words that change nothing have no token.
_SHARED = """
    am: am, a m | pm: pm, p m, p | h: h | min: m, min, mins | sec: sec, secs | day: d | at: @ | -: - | t: t
    th: th | dot: dot | : ca
"""
_WORDS = {
    "en": """
    today: today | tomorrow: tomorrow, tmrw, tmr, tmw, tomorow, tommorow, tommorrow | yesterday: yesterday
    overmorrow: day after tomorrow | now: now, right now | today evening: tonight, tonite, this evening
    today morning: this morning | today afternoon: this afternoon | morning: morning, in the morning
    afternoon: afternoon, in the afternoon | evening: evening, eve, in the evening, night, at night
    noon: noon, midday | midnight: midnight | next: next | this: this, coming, this coming, upcoming
    every: every, each | every week: weekly | in: in, after | hence: from now, later, time | at: at | the: the
    oclock: o clock, oclock | past: past | to: to, till, til | until: until, through | and: and | a: a, an
    halfpast: half | quarter: quarter, quarters, quarter of | hour: hour, hours, hr, hrs | day: day, days
    min: minute, minutes | sec: s, second, seconds | week: week, weeks, w, wk
    wd1: tues | wd2: weds | wd3: thur, thurs | mo9: sept | 25: twenty five | 45: forty five
    40: forty | 50: fifty
    : on, of, from, start, starts, starting, sharp, about, around, ish, server time, till late, til late
    : until late
    """,
    "no": """
    today: i dag, idag | tomorrow: i morgen, imorgen, i morra, imorra, i morgon | yesterday: i gar, igar
    overmorrow: i overmorgen, overmorgen | now: na | today evening: i kveld, ikveld, i aften
    today night: i natt, inatt | today morning: i formiddag | today afternoon: i ettermiddag
    morning: formiddag, tidlig, om morgenen, pa morgenen, om formiddagen, pa formiddagen
    afternoon: ettermiddag, om ettermiddagen, pa ettermiddagen | evening: kveld, om kvelden, pa kvelden
    eithernight: natt, om natten, om natta, pa natta | nightbefore: natt til | midnight: midnatt | next: neste
    this: denne, forstkommende, kommende, na pa | every: hver | every week: ukentlig | in: om | hence: fra na
    at: kl, klokka, klokken, ved | the: den | past: over | onto: pa | until: til | and: og | a: en, ei, et
    halfto: halv | halfto hour: halvtime | 1.5: halvannen | quarter: kvart, kvarter | hour: time, timer
    min: minutt, minutter | sec: sek, sekund, sekunder | day: dag, dager, dogn | week: uke, uka, uken, uker
    wd1: tirs | wd3: tors | mo3: mar | mo9: sept | 7: syv | 20: tyve | 40: forti | 50: femti
    : fra, start, starter, presis, rundt, cirka, servertid, og utover
    """,
    "nl": """
    today: vandaag | tomorrow: morgen | overmorrow: overmorgen | yesterday: gisteren | now: nu
    today evening: vanavond | today night: vannacht | today morning: vanochtend, vanmorgen
    today afternoon: vanmiddag | morning: ochtend, vroeg, s ochtends, s morgens, in de ochtend
    afternoon: middag, namiddag, s middags, smiddags, in de middag | night: nacht, s nachts, snachts
    evening: avond, s avonds, savonds, in de avond | midnight: middernacht | next: volgende | the: de
    this: deze, aanstaande, komende, a s, as | every: elke, iedere | every week: wekelijks | in: in
    over: over | past: na | at: om | before: voor | until: tot, t / m | and: en | a: n | halfto: half, halve
    halfto hour: halfuur, halfuurtje | 1.5: anderhalf | quarter: kwart, kwartier, kwartiertje | uur: uur, u
    hour: uren, uurtje, uurtjes | min: minuut, minuten, minuutjes | sec: seconde, seconden | day: dag, dagen
    week: week, weken | mo9: sept | 40: veertig | 50: vijftig
    wd0: maa | wd1: din | wd2: woe, woens | wd3: don | wd4: vrij, vri | wd5: zat | wd6: zon
    : op, van, vanaf, start, begint, stipt, rond, ongeveer, servertijd, tot laat
    """,
}
# From 1 to 20, then 30.
_NUMBERS = {
    "en": """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty thirty""",
    "no": """ett to tre fire fem seks sju atte ni ti elleve tolv tretten fjorten femten seksten sytten atten
    nitten tjue tretti""",
    "nl": """een twee drie vier vijf zes zeven acht negen tien elf twaalf dertien veertien vijftien zestien
    zeventien achttien negentien twintig dertig""",
}
# What can follow a day's name in one word, as in "vrijdagavond" and "fredagskveld".
_ENDINGS = {
    "en": {"s": "every"},
    "no": {"er": "every", "skveld": "evening", "kveld": "evening", " morgen": "morning"},
    "nl": {"s": "every", "avond": "evening", "middag": "afternoon", "nacht": "night"}
    | dict.fromkeys(("ochtend", "morgen", " morgen"), "morning"),
}
_LONGEST_SPELLING = 3  # in words
# Digits stay joined by their marks, so that no phrase can end in the middle of "8-11" or "20.30".
_ATOM = re.compile(r"(?:\+|(?<= )-)?\d+(?:[:./-]\d+)*|[^\W\d_]+|[^\s.,;!?'\"`´’‘“”«»()\[\]·•|*_~]")  # noqa: RUF001
_RESPELLED = (
    (r"\b(\d),(5|25|75)\b", r"\1.\2"),
    (r"(?<=\d)(?:st|nd|rd|th|ste|de|e)\b", " th"),
    (r"(?<=\d)\.(?!\d)", " dot "),
    (r"(?<=\d)(?: : ?|: |;)(?=\d\d\b(?![:.]))", ":"),
    (r"(?<=[^\W\d])-(?=[^\W\d])", " "),
)


@dataclass(frozen=True, slots=True)
class Translation:
    language: str
    tokens: str
    unknown: tuple[str, ...]  # words of no language
    borrowed: int  # how many are words of another language


def plain(typed: str) -> str:
    """The text in lower case, with single spaces, plain dashes and no accents."""
    letters = unicodedata.normalize("NFKD", typed).casefold().replace("ø", "o").replace("æ", "ae")
    kept = "".join(each for each in letters if unicodedata.category(each) not in ("Mn", "Cf"))
    return " ".join(re.sub("[\u2010-\u2015\u2212]", "-", kept).split())


def translations(text: str) -> list[Translation]:
    """The text's tokens, in the languages that know most of its words.

    The language matters, since "half 8" is 8:30 in one and 7:30 in another.
    """
    for pattern, spelling in _RESPELLED:
        text = re.sub(pattern, spelling, text)
    found = [_translated(_ATOM.findall(text), language) for language in _WORDS]
    fewest = min(each.borrowed for each in found)
    return [each for each in found if each.borrowed == fewest]


def _translated(atoms: list[str], language: str) -> Translation:
    tokens, unknown, borrowed = [], [], 0
    while atoms:
        spellings = [" ".join(atoms[:length]) for length in range(_LONGEST_SPELLING, 0, -1)]
        known = (
            (each, source) for each in spellings for source in (language, *_WORDS) if each in _tokens(source)
        )
        spelling, source = next(known, (atoms[0], None))
        tokens.append(_tokens(source)[spelling] if source else spelling)
        borrowed += source not in (None, language)
        if source is None and not spelling[-1].isdigit():
            unknown.append(spelling)
        atoms = atoms[spelling.count(" ") + 1 :]
    return Translation(language, " ".join(filter(None, tokens)), tuple(unknown), borrowed)


@cache
def _tokens(language: str) -> dict[str, str]:
    """A language's tokens, by spelling. The weekdays are `wd0` to `wd6`, and the months `mo1` to `mo12`."""
    locale = Locale(language)
    tokens: dict[str, str] = {}
    for width in ("wide", "abbreviated"):
        for prefix, names in (("wd", locale.days), ("mo", locale.months)):
            tokens |= {
                plain(name).rstrip("."): f"{prefix}{at}" for at, name in names["format"][width].items()
            }
    days = {plain(name): f"wd{at}" for at, name in locale.days["format"]["wide"].items()}
    for day, token in (days | ({"morgen": "tomorrow"} if language == "nl" else {})).items():
        tokens |= {day + ending: f"{token} {meaning}" for ending, meaning in _ENDINGS[language].items()}
    tokens |= dict(zip(_NUMBERS[language].split(), map(str, (*range(1, 21), 30)), strict=True))
    for entry in filter(str.strip, re.split(r"[|\n]", _SHARED + _WORDS[language])):
        token, _, spellings = entry.partition(":")
        tokens |= dict.fromkeys(map(str.strip, spellings.split(",")), token.strip())
    return tokens
