"""The figures as text, each beside its target."""

from collections.abc import Callable, Mapping

from benchmarks.capacity.busy_person import Disturbance
from benchmarks.capacity.chatty import Chatty
from benchmarks.capacity.figures import Figures
from benchmarks.capacity.precedence import Precedence
from benchmarks.capacity.trials import FullLoad

_ROWS: dict[str, Callable[[Figures], str]] = {
    "clicks a second": lambda each: f"{each.clicks / each.seconds:.1f}",
    "hands a second": lambda each: f"{each.hands / each.seconds:.2f}",
    "late or unanswered": lambda each: f"{each.acknowledgement.unfinished} of {each.clicks}",
    "turns lost to the clock": lambda each: str(each.lost_turns),
    "click to acknowledgement, ms": lambda each: str(each.acknowledgement),
    "click to new panel, ms": lambda each: str(each.panel) if each.panel.waits else "-",
    "click to next prompt, ms": lambda each: str(each.prompt) if each.prompt.waits else "-",
    "requests for each click": lambda each: f"{len(each.calls) / each.clicks:.2f}",
    "  kB uploaded": lambda each: f"{each.kb_per_click:.1f}",
    "bot-token requests a second": lambda each: f"{each.requests / each.seconds:.1f}",
    "  in the busiest second": lambda each: str(each.busiest_second),
    "  answered with 429": lambda each: str(each.rate_limited),
    "CPU for each click, ms": lambda each: f"{each.cpu_per_click * 1000:.2f}",
    "CPU, share of a core": lambda each: f"{each.cpu:.0%}",
    "  the stand-in's": lambda each: f"{each.own_cpu:.0%}",
    "resident memory, MB": lambda each: f"{each.resident_kb / 1000:.1f}",
}


def side_by_side(columns: Mapping[str, Figures]) -> None:
    print(f"\n{'Waits are median / p99 / most':30}", *(f"{name:>24}" for name in columns))
    for title, cell in _ROWS.items():
        print(f"{title:30}", *(f"{cell(figures):>24}" for figures in columns.values()), flush=True)


def after_a_deal(title: str, found: Precedence) -> None:
    print(f"\n{title}: ms from the deal (inf: still waiting)")
    for name, spread in vars(found).items():
        print(f"  {name:12}{spread!s:>28}   {spread.unfinished} of {len(spread.waits)} still waiting")


def verdict(target: str, found: str, met: bool) -> None:
    print(f"{'met   ' if met else 'MISSED'}  {target}: {found}", flush=True)


def cost(few: Figures, real: Figures, floor: Figures) -> None:
    dearer, requests = real.cpu_per_click / floor.cpu_per_click, len(real.calls) / real.clicks
    verdict("CPU for each action at most 1.5 times the floor's", f"{dearer:.2f}", dearer <= 1.5)
    verdict("at most 5 requests for each action", f"{requests:.2f}", requests <= 5)
    slower = real.prompt.at(0.99) / few.prompt.at(0.99)
    verdict("p99 to the next prompt at most 3 times that at a tenth", f"{slower:.2f}", slower <= 3)


def chatty(found: Chatty) -> None:
    print(f"\n{len(found.prompt.waits)} actions, {found.follow_ups} follow-ups")
    print(f"click to next prompt, ms, median / p99 / most: {found.prompt}")
    verdict("the shared limit was reached", str(found.refused), found.refused > 0)
    verdict("no turn has to be played from the panel", str(found.from_the_panel), not found.from_the_panel)
    verdict("nobody loses a turn", str(found.lost_turns), not found.lost_turns)
    verdict("one seat each", str(found.most_seats), found.most_seats == 1)


def overload(figures: Figures) -> None:
    late = figures.acknowledgement.unfinished
    verdict("no interaction late", f"{late} of {figures.clicks}", not late)
    verdict("nobody loses a turn", str(figures.lost_turns), not figures.lost_turns)


def busy_person(found: Disturbance) -> None:
    side_by_side({"quiet": found.quiet, "with a busy person": found.busy})
    print("Messages to them with:", ", ".join(f"{name} {count}" for name, count in found.done.items()))
    slower = found.busy.panel.at(0.99) / found.quiet.panel.at(0.99)
    verdict("one busy person less than doubles the others' p99 to a panel", f"{slower:.2f}", slower < 2)


def verdicts(idle: Figures, few: Figures, full: FullLoad, extra_tables: int) -> None:
    many, typing = full.figures, full.typing
    late = many.acknowledgement.unfinished
    slower = many.acknowledgement.at(0.99) / idle.acknowledgement.at(0.99)
    cards, cosmetic = typing.hole_cards.at(0.99), typing.old_panel.at(0.5)
    dearer = many.cpu_per_click / few.cpu_per_click
    per_table = (many.resident_kb - few.resident_kb) / extra_tables
    print()
    verdict("no interaction late", str(late), not late)
    verdict("p99 to acknowledgement at most 3 times the do-nothing bot's", f"{slower:.2f}", slower <= 3)
    verdict(
        "under 50 bot-token requests in any second, also in overload",
        f"{full.busiest_second}, with {full.rate_limited} answered 429",
        full.busiest_second < 50,
    )
    verdict(
        "hole cards first",
        f"their p99 {cards:.2f} s, median cosmetic edit {cosmetic:.2f} s",
        cards < cosmetic,
    )
    verdict(
        "CPU for each action within 1.5 times that at a tenth of the tables", f"{dearer:.2f}", dearer <= 1.5
    )
    verdict("at most 200 kB for each table", f"{per_table:.0f} kB", per_table <= 200)
    connected, drawn = full.busy_restart
    found = f"buttons work after {connected:.1f} s, and the last panel is fresh after {drawn:.1f} s"
    verdict("playable within 10 s of a restart", found, drawn <= 10)
    print(f"        if nobody clicks, the last panel is fresh after {full.quiet_start[1]:.1f} s")
    verdict(
        "no interaction late after the restart", str(full.late_after_restart), not full.late_after_restart
    )


def memory(sizes: Mapping[int, float]) -> None:
    """Bounded caches fill during the first half. A leak of one small object a hand would pass unnoticed."""
    print("\nResident MB, by hands played:", ", ".join(f"{n}: {kb / 1000:.1f}" for n, kb in sizes.items()))
    counts = list(sizes)
    half, last = counts[len(counts) // 2 - 1], counts[-1]
    grown = sizes[last] / sizes[half] - 1
    per_hand = (sizes[last] - sizes[half]) * 1000 / (last - half)
    verdict(
        f"under 1% growth from hand {half} to {last}",
        f"{grown:.2%}, {per_hand:.0f} bytes a hand",
        grown < 0.01,
    )
