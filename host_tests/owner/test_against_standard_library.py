"""The portable readers stand in for modules that MicroPython lacks, so they must agree."""

import csv
import io
import json
import tomllib
from decimal import Decimal

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from owner import samples
from similarius.owner.portable import plain_toml, spelling, splitter
from similarius.owner.portable.refusal import RefusalError

separators = st.sampled_from(",;\t")
csv_texts = st.text(',;\t"\n aé2', max_size=30)


def standard_rows(text, separator):
    rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    return [row or [""] for row in rows]


@settings(max_examples=1000)
@given(csv_texts, separators)
def test_any_text_splits_as_csv_splits_it_unless_a_quote_stays_open(text, separator):
    stays_open = standard_rows(text + "\nend", separator)[-1] != ["end"]
    try:
        rows = list(splitter.rows(text.encode(), separator.encode()))
    except RefusalError:
        assert stays_open
    else:
        assert not stays_open and rows == standard_rows(text, separator)


@given(st.lists(st.lists(csv_texts, min_size=1)), separators)
def test_what_csv_writes_is_read_back(rows, separator):
    text = samples.saved(rows, separator, lineterminator="\n", quoting=csv.QUOTE_ALL)
    assert list(splitter.rows(text.encode(), separator.encode())) == rows


@given(st.from_regex(r"[+-]?[0-9]{1,3}([.,][015]{0,3})?([eE][+-]?[0-9])?", fullmatch=True))
def test_numbers_are_read_as_decimal_reads_them(text):
    number = Decimal(text.replace(",", "."))
    assert spelling.whole_number(text) == (number if number == int(number) else None)


strings = st.text(st.characters(codec="utf-8", exclude_characters="\x7f"), max_size=8)
scalars = strings | st.integers(-999, 999)
keys = st.from_regex(r"[A-Za-z0-9_-]{1,6}", fullmatch=True)
sections = st.dictionaries(keys, scalars | st.lists(scalars, max_size=4), max_size=3)


@st.composite
def plain_documents(draw):
    line_ends = st.sampled_from(["\n", " \n\n\t", ' # a "note" [é]\n'])
    lines = []
    for name, section in draw(st.dictionaries(keys, sections, max_size=3)).items():
        lines.append(f"[{name}]")
        for key, value in section.items():
            gaps = ("," + draw(line_ends | st.just("")), ":")
            lines.append(f"{key} = {json.dumps(value, ensure_ascii=False, separators=gaps)}")
    return "".join(line + draw(line_ends) for line in lines)


@given(plain_documents())
def test_plain_toml_is_read_as_tomllib_reads_it(text):
    assert plain_toml.parse(text.encode()) == tomllib.loads(text)


@settings(max_examples=1000)
@given(st.data(), st.text("[]{}=,.#\"'\\\n\t\x01 u0_+-é", max_size=2), st.integers(0, 2))
def test_after_a_slip_of_the_hand_nothing_is_read_otherwise_than_by_tomllib(data, typed, erased):
    text = "a = +1\n[b]\n1 = \"c\\u00e9\\n\" # d\n'e' = [10, '', -2,\n]\n[c]\n"
    at = data.draw(st.integers(0, len(text)))
    text = text[:at] + typed + text[at + erased :]
    try:
        document = plain_toml.parse(text.encode())
    except RefusalError:
        document = None
    assume(document is not None)
    assert document == tomllib.loads(text)
