import pytest

from bot.demo.typed_commands import Unreadable, find_command, read_options

IDS = {"user": {"Friend": 7}}


def option(name, kind, *, choices=None, **rest):
    listed = [{"name": shown, "value": value} for shown, value in (choices or {}).items()]
    limits = dict.fromkeys(("minValue", "maxValue", "minLength", "maxLength"))
    return (
        {"name": name, "type": kind, "required": False, "choices": listed, "autocomplete": False}
        | limits
        | rest
    )


COMMAND = {
    "path": ["dealer", "try"],
    "invocation": "dealer try",
    "options": [
        option("to", "integer", minValue=1, maxValue=1000, required=True),
        option("reason", "string", maxLength=12),
        option("game", "string", choices={"Stud Hi-Lo": "hilo", "Seven-card Stud": "stud"}),
        option("member", "user"),
        option("bank", "boolean"),
    ],
}


def read(text):
    return read_options(*find_command(text, [COMMAND]), IDS)


@pytest.mark.parametrize(
    ("text", "others"),
    [
        ("30", {}),
        ("to:30", {}),
        ("  TO: 030\n", {}),
        ("stud 30", {"game": "stud"}),
        ("Stud Hi-Lo 30 off", {"game": "hilo", "bank": False}),
        ("30 @friend well played", {"member": "7", "reason": "well played"}),
        ("reason: at 9:15 to:30 bank:True", {"reason": "at 9:15", "bank": True}),
    ],
)
def test_values_are_read_by_name_or_by_kind(text, others):
    assert read(f"/Dealer try {text}") == {"to": "30"} | others


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("razz 3 hard", {"game": "razz", "opponents": "3", "level": "hard"}),
        ("3 Follow the Queen", {"game": "Follow the Queen", "opponents": "3"}),
        ("Follow the Queen 3", {"game": "Follow the Queen", "opponents": "3"}),
        ("3 game:Hard Times 2", {"game": "Hard Times 2", "opponents": "3"}),
    ],
)
def test_a_suggested_name_leaves_other_options_their_values(text, values):
    options = [
        option("game", "string", autocomplete=True),
        option("opponents", "integer"),
        option("level", "string", choices={"Hard": "hard"}),
    ]
    assert read_options(COMMAND | {"options": options}, text, IDS) == values


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("", 'needs a value for "to"'),
        ("to:", "from 1 to 1,000"),
        ("0", "from 1 to 1,000"),
        ("to:1.5", "from 1 to 1,000"),
        ("30 member:Nobody", "one of: Friend"),
        ("30 bank:maybe", "one of: true, false"),
        ("30 far too long a reason", "too short or too long"),
    ],
)
def test_a_bad_value_is_named(text, refusal):
    with pytest.raises(Unreadable, match=refusal):
        read(f"/dealer try {text}")
