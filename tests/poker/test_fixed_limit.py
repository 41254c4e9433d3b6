import pytest

from bot.poker.events import Returned
from bot.poker.refusal import HandReason, Refusal
from tests.poker.rigging import HI_LO, RAZZ, fifth_street, plain, rules, showing

DEEP = 500
BETS_OF_20 = rules(bet=10)  # on fifth street
PAIRED = ("2c2d 9h", "3cKs 8h", "4cQs 7h")


@pytest.mark.parametrize(("street", "size"), [(3, 20), (4, 20), (5, 40), (6, 40), (7, 40)])
def test_the_small_bet_on_third_and_fourth_street_and_the_big_bet_afterwards(street, size):
    assert plain(rules(), DEEP, DEEP).call_until(street).options.totals == (size,)


def test_one_bet_and_three_raises():
    game = plain(rules(), DEEP, DEEP, DEEP).call_until(5).play("40 80 120 160")
    assert (game.options.barred, game.options.cost) == (HandReason.CAPPED, 80)


def test_a_wrong_amount_is_refused_with_the_right_one():
    with pytest.raises(Refusal) as refused:
        plain(rules(), DEEP, DEEP).play("post 25")
    assert (refused.value.reason, refused.value.fields["amount"]) == (HandReason.WRONG_AMOUNT, 20)


def test_an_open_pair_lets_any_player_choose_the_small_or_the_big_bet():
    game = showing(rules(), *PAIRED).call_until(4)
    assert game.options.totals == (20, 40)
    assert game.play("check").options.totals == (20, 40)
    assert game.play("20").options.totals == (40, 60)


@pytest.mark.parametrize(("script", "total"), [("40", 80), ("20 60", 100)])
def test_after_a_big_wager_on_an_open_pair_all_raises_are_big(script, total):
    assert showing(rules(), *PAIRED).call_until(4).play(script).options.totals == (total,)


@pytest.mark.parametrize("game", [RAZZ, HI_LO])
def test_the_open_pair_is_for_stud_high_only(game):
    assert showing(rules(game), *PAIRED).call_until(4).options.totals == (20,)


def test_the_open_pair_is_for_fourth_street_only():
    assert showing(rules(), *PAIRED).call_until(5).options.totals == (40,)


def next_raise_and_reopening(game):
    """Seat 2 has yet to act, and seat 0 has acted."""
    (next_raise,) = game.options.totals
    offered = game.play("call").options
    assert offered.seat == 0
    assert offered.barred in (None, HandReason.NOT_REOPENED)
    return next_raise, offered.barred is None


@pytest.mark.parametrize(
    ("first", "all_in", "expected"),
    [
        pytest.param("check", 6, (20, False), id="check, all-in 6"),
        pytest.param("check", 15, (35, True), id="check, all-in 15"),
        pytest.param("20", 25, (40, False), id="bet 20, all-in 25"),
        pytest.param("20", 35, (55, True), id="bet 20, all-in 35"),
        pytest.param("20", 29, (40, False), id="just under half"),
        pytest.param("20", 30, (50, True), id="exactly half"),
    ],
)
def test_half_bet_rule(first, all_in, expected):
    game = fifth_street(BETS_OF_20, DEEP, all_in, DEEP).play(f"{first} {all_in}")
    assert next_raise_and_reopening(game) == expected


@pytest.mark.parametrize(
    ("all_in", "expected"),
    [
        pytest.param(7, (20, False), id="bring-in 5, all-in 7"),
        pytest.param(12, (32, True), id="bring-in 5, all-in 12"),
    ],
)
def test_half_bet_rule_over_the_bring_in(all_in, expected):
    game = plain(rules(), DEEP, all_in + 1, DEEP).play(f"post {all_in}")
    assert next_raise_and_reopening(game) == expected


def test_a_half_bet_all_in_counts_towards_the_cap_and_a_smaller_one_does_not():
    assert fifth_street(BETS_OF_20, DEEP, 30, DEEP).play("20 30 50 70").options.barred is HandReason.CAPPED
    assert fifth_street(BETS_OF_20, DEEP, 29, DEEP).play("20 29 40 60").options.totals == (80,)


def test_a_short_all_in_must_still_be_called():
    assert fifth_street(BETS_OF_20, DEEP, 25, DEEP).play("20 25 call").options.cost == 5


def test_short_all_ins_add_up():
    offered = fifth_street(BETS_OF_20, DEEP, 25, 31, DEEP).play("20 25 31 call").options
    assert (offered.seat, offered.totals) == (0, (51,))


def test_a_player_who_has_acted_needs_to_face_half_a_bet_more():
    offered = fifth_street(BETS_OF_20, DEEP, 25, DEEP, 31).play("20 25 call 31 call").options
    assert (offered.seat, offered.cost, offered.barred) == (2, 6, HandReason.NOT_REOPENED)


def test_the_rounds_first_full_wager_always_reopens():
    offered = plain(rules(post=15), DEEP, DEEP, DEEP).play("post call 20").options
    assert (offered.seat, offered.cost, offered.totals) == (0, 5, (40,))


def test_a_raise_is_full_size_even_if_nobody_can_cover_it_and_the_excess_comes_back():
    game = fifth_street(BETS_OF_20, 23, DEEP).play("20")
    assert game.options.totals == (40,)
    assert game.play("40 call").events(Returned) == [Returned(1, 17)]


def test_no_raise_is_offered_when_nobody_could_call_any_of_it():
    assert fifth_street(BETS_OF_20, 20, DEEP, 12).play("20").options.barred is HandReason.NOBODY_CAN_CALL
