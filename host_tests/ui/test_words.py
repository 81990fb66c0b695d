import re
import shutil

import pytest

from companion import words
from companion.words import word
from similarius.words import build
from support import ROOT

SOURCE = "\n".join(path.read_text() for path in (ROOT / "firmware").rglob("*.py"))


def test_the_committed_words_are_what_their_sources_build():
    for name, source in build.sources().items():
        assert (build.TARGET / name).read_text() == source, "run `make art`"


@pytest.mark.parametrize("language", build.languages())
def test_each_key_gives_its_own_words(language):
    words.speak(language)
    for name, entry in build.vocabulary(language).items():
        texts = build.texts(entry)
        assert [words.say(getattr(word, name) + at) for at in range(len(texts))] == texts


def test_every_word_is_used():
    names = build.vocabulary("fr")
    assert [name for name in names if not re.search(rf"word\.{name}\b", SOURCE)] == []


@pytest.mark.parametrize("wrong", ['ROUND = "Round {}"', 'ROUNDS = "Round {}/{}"'])
def test_a_missing_word_or_value_stops_the_build(wrong, tmp_path, monkeypatch):
    shutil.copytree(build._SOURCE, tmp_path, dirs_exist_ok=True)
    english = tmp_path / "en/game.toml"
    english.write_text(re.sub(r"(?m)^ROUND = .*", wrong, english.read_text()))
    monkeypatch.setattr(build, "_SOURCE", tmp_path)
    with pytest.raises(ValueError, match="en and fr differ in ROUND"):
        build.sources()
