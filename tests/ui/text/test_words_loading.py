from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast

import bot
from bot.ui.text.words import LANGUAGES, LOCALES, Words, sources_in

FOLDERS = sorted({file.parent for file in Path(bot.__file__).parent.rglob("*.ftl")})


def entries(text):
    found = [
        each
        for each in FluentParser(with_spans=False).parse(text).body
        if not isinstance(each, ast.BaseComment)
    ]
    for each in found:
        each.comment = None
    return [each.to_json() for each in found]


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_messages_parsed_one_by_one_are_those_of_the_whole_files(folder):
    whole = [
        each for file in sorted(folder.glob("*.ftl")) for each in entries(file.read_text(encoding="utf-8"))
    ]
    assert [each for source in sources_in(folder).values() for each in entries(source)] == whole


def test_a_message_brings_those_that_it_refers_to(tmp_path):
    (tmp_path / "a.ftl").write_text(
        "outer = { $n ->\n    *[other] { inner }!\n}\n# A note\ninner = {-name}\n"
    )
    (tmp_path / "b.ftl").write_text("-name = Ann\nalias = { outer }")
    assert Words(extra=tmp_path)("alias", n=1) == "Ann!"
    assert Words(extra=tmp_path)("outer", n=2) == "Ann!"


@pytest.mark.parametrize("language", LANGUAGES)
def test_plain_messages_read_as_fluent_reads_them(language):
    plain = {key: source for key, source in sources_in(LOCALES / language).items() if "{" not in source}
    assert len(plain) > 500
    for key, source in plain.items():
        ((text,),) = [each["value"]["elements"] for each in entries(source)]
        assert key.startswith("-") or Words(language)(key) == text["value"]
