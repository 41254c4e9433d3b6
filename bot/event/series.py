"""What a weekly event remembers of its earlier weeks."""

from dataclasses import dataclass

GAMES_REMEMBERED = 3
EMPTY_WEEKS_TO_PAUSE = 3
ASKING_SECONDS = 24 * 3600  # before the start, so that it comes at an hour when these people play
MOST_ASKED = 50  # who fit in one message


@dataclass(frozen=True, slots=True)
class Series:
    """It names events and no people, so that a forgotten player leaves nothing here."""

    games: tuple[int, ...] = ()  # the ids of its last events that were played, the latest first
    empty_weeks: int = 0  # since the last of those. A week that is skipped does not count.

    def after_a_game(self, event_id: int) -> "Series":
        return Series((event_id, *self.games)[:GAMES_REMEMBERED])

    def after_an_empty_week(self) -> "Series":
        return Series(self.games, self.empty_weeks + 1)

    @property
    def is_paused(self) -> bool:
        return self.empty_weeks >= EMPTY_WEEKS_TO_PAUSE

    def resumed(self) -> "Series":
        return Series(self.games)
