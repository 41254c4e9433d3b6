"""What each level notices, and how it likes to play."""

from dataclasses import dataclass

from bot.opponents.levels import Level


@dataclass(frozen=True, slots=True)
class Style:
    effort: float  # the part of the full number of run-outs that it looks at
    remembers_folds: bool  # whether the up-cards of folded hands count as dead
    reads_bets: bool  # whether a rival's play changes the hole cards they are given
    choosiness: float  # the strength by which a poor start must beat the pot odds to be played at all
    foresight: float  # the part of the later streets' bets that it counts in
    respect: float  # a surcharge on calls, for levels that do not read the bettor's range
    curiosity: float  # the part of an opening bet that it will give up to see what happens
    value_margin: float  # how far from an average hand to a sure one it must be to bet
    raise_margin: float  # how much of the remaining way each wager on the street adds to that
    steals: float  # how often it takes each kind of opening, when that looks profitable
    semi_bluffs: float
    bluffs: float
    pot_share: float  # the size of its wagers in pot limit and no limit


STYLES = {
    Level.EASY: Style(
        effort=0.3,
        remembers_folds=False,
        reads_bets=False,
        choosiness=-0.1,
        foresight=0.05,
        respect=0.15,
        curiosity=0.4,
        value_margin=0.3,
        raise_margin=0.45,
        steals=0.0,
        semi_bluffs=0.2,
        bluffs=0.08,
        pot_share=0.5,
    ),
    Level.MEDIUM: Style(
        effort=0.5,
        remembers_folds=True,
        reads_bets=False,
        choosiness=0.4,
        foresight=0.25,
        respect=0.25,
        curiosity=0.0,
        value_margin=0.16,
        raise_margin=0.35,
        steals=0.4,
        semi_bluffs=0.4,
        bluffs=0.15,
        pot_share=0.65,
    ),
    Level.HARD: Style(
        effort=1.0,
        remembers_folds=True,
        reads_bets=True,
        choosiness=0.2,
        foresight=0.25,
        respect=0.0,
        curiosity=0.0,
        value_margin=0.02,
        raise_margin=0.15,
        steals=0.9,
        semi_bluffs=0.9,
        bluffs=0.6,
        pot_share=0.75,
    ),
}
