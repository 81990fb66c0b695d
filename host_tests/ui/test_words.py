import re
import shutil

import pytest

from companion import words
from companion.game import outcomes, people, plays, sheet
from companion.ui.font import SMALL
from companion.words import Language, word
from similarius.builders.words import build
from support import ROOT

SOURCE = "\n".join(path.read_text() for path in (ROOT / "firmware").rglob("*.py"))


def test_the_committed_words_are_what_their_sources_build():
    for name, source in build.sources().items():
        assert (build.TARGET / name).read_bytes() == source, "run `make art`"


@pytest.mark.parametrize("language", build.languages())
def test_each_key_gives_its_own_words(language):
    words.speak(language)
    for name, entry in build.vocabulary(language).items():
        texts = build.texts(entry)
        assert [words.say(getattr(word, name) + at) for at in range(len(texts))] == texts


def test_every_word_is_used():
    names = build.vocabulary("fr")
    unused = [name for name in names if not re.search(rf"word\.{name}\b", SOURCE)]
    assert [name for name in unused if not name.startswith("WHY_")] == []


def test_every_refusal_has_its_own_words_and_is_given():
    reasons = {
        name: n for name, n in vars(outcomes).items() if name.isupper() and name != "REFUSED"
    }
    reasons = {name: n for name, n in reasons.items() if outcomes.REFUSED <= n < outcomes.QUESTION}
    keys = {name[4:]: n for name, n in vars(word).items() if name.startswith("WHY_")}
    assert keys == {name: word.WHY_NOT_NOW + n - outcomes.REFUSED for name, n in reasons.items()}
    assert [name for name in reasons if f"outcomes.{name}" not in SOURCE] == []


@pytest.mark.parametrize("language", build.languages())
def test_a_refusal_gives_the_real_limit(language):
    limits = {
        "WHY_LIST_FULL": people.MOST_PEOPLE,
        "WHY_BAD_NAME": people.LONGEST_NAME,
        "NAME_IS_FULL": people.LONGEST_NAME,
        "WHY_TOO_MANY_PLAYERS": sheet.MOST_PLAYERS,
        "WHY_TOO_FAR": plays.LARGEST_MOVE,
    }
    spoken = Language(language)
    for name, limit in limits.items():
        assert re.search(rf"\b{limit}\b", spoken.say_once(getattr(word, name))), name
    assert spoken.parts == {}


@pytest.mark.parametrize("language", build.languages())
def test_every_line_fits_the_panel_and_can_be_drawn(language):
    known = build.vocabulary(language)  # the self-test has words for its printed report too
    entries = [known[name] for name in known if not name.startswith("TEST_")]
    lines = [line for entry in entries for text in build.texts(entry) for line in text.split("\n")]
    lines = [re.sub(r"{.*?}", "9", line) for line in lines]
    assert [line for line in lines if SMALL.width(line) > 128] == []
    assert [line for line in lines if not all(map(SMALL.has, line))] == []


@pytest.mark.parametrize("wrong", ['ROUND = "Round {}"', 'ROUNDS = "Round {}/{}"'])
def test_a_missing_word_or_value_stops_the_build(wrong, tmp_path, monkeypatch):
    shutil.copytree(build._SOURCE, tmp_path, dirs_exist_ok=True)
    english = tmp_path / "en/game.toml"
    english.write_text(re.sub(r"(?m)^ROUND = .*", wrong, english.read_text()))
    monkeypatch.setattr(build, "_SOURCE", tmp_path)
    with pytest.raises(ValueError, match="en and fr differ in ROUND"):
        build.sources()
