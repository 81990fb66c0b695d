import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.game.cards import FEATURES
from companion.store import box_file, deck_file
from companion.ui.font import SMALL
from owner import samples
from similarius.owner import full_toml
from similarius.owner.portable import encoding, plain_toml
from similarius.owner.portable.load import flash_file
from similarius.words.build import vocabulary

both_readers = pytest.mark.parametrize(
    "reader", [plain_toml.parse, full_toml.parse], ids=["page", "command"]
)


def deck_sav(cards):
    packed = b"".join(bytes([*card["points"], FEATURES.index(card["star"])]) for card in cards)
    return deck_file.NAME, deck_file.encode(packed)


def box_of(text):
    return box_file.decode(flash_file("box.toml", text.encode(), full_toml.parse)[1])


@pytest.mark.parametrize("way", samples.SAME_DECK)
def test_a_deck_saved_another_way_is_the_same_deck(way):
    assert flash_file("deck.csv", samples.SAME_DECK[way]) == deck_sav(samples.CARDS)


@both_readers
@pytest.mark.parametrize("way", samples.SAME_BOX)
def test_a_box_file_saved_another_way_is_the_same_box(way, reader):
    expected = box_file.NAME, box_file.encode(samples.EXAMPLE_BOX)
    assert flash_file("box.toml", samples.SAME_BOX[way], reader) == expected


@both_readers
@pytest.mark.parametrize("case", samples.REFUSED, ids=lambda case: case[2])
def test_a_refusal_names_the_file_the_place_and_the_cause_in_both_languages(case, reader):
    name, data, beginning = case
    with pytest.raises(ValueError) as refusal:
        flash_file(name, data, reader)
    english, french = refusal.value.args
    assert english.startswith(f"{name}: {beginning}")
    assert french.startswith(f"{name} : ") and french.replace(" :", ":") != english
    assert (english + french).isprintable()


@given(
    cards=st.lists(
        st.fixed_dictionaries(
            {
                "points": st.lists(st.integers(0, 9), min_size=7, max_size=7),
                "star": st.sampled_from(FEATURES),
            }
        ),
        min_size=5,
        max_size=12,
    ),
    order=st.permutations(range(9)),
    separator=st.sampled_from(",;\t"),
    number=st.sampled_from(["{}", " {} ", "{},0", "{}.00"]),
    codec=st.sampled_from(["utf-8", "utf-8-sig", "cp1252", "utf-16"]),
    title=st.sampled_from(["", "Nos cartes, été; hiver\n\n"]),
)
def test_the_ways_of_saving_combine(cards, order, separator, number, codec, title):
    rows = [[*samples.FRENCH, "note"]]
    rows += [[*map(number.format, card["points"]), card["star"], "à revoir"] for card in cards]
    text = title + samples.saved([[row[column] for column in order] for row in rows], separator)
    assert flash_file("deck.csv", text.encode(codec)) == deck_sav(cards)


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\x1a\r`\ufeff\xa0\u202f")))
def test_any_text_survives_utf_8_and_utf_16(text):
    for codec in ("utf-8", "utf-16-le", "utf-16-be"):
        assert encoding.plain_text(("\ufeff" + text).encode(codec)) == text.encode()


def test_windows_1252_is_read_as_the_standard_codec_reads_it():
    text = bytes(range(0x80, 0x100)).decode("cp1252", "ignore").replace("\xa0", "")
    assert encoding.plain_text(text.encode("cp1252")) == text.encode()


@pytest.mark.parametrize("count", [5, 200])
def test_a_deck_at_the_limits_is_accepted(count):
    data = (samples.HEADER + samples.CARD * count).ljust(1_000_000).encode()
    assert flash_file("deck.csv", data) == deck_sav(samples.CARDS[:1] * count)


def test_reading_stops_at_the_first_card_too_many():
    with pytest.raises(ValueError, match="row 202: too many cards"):
        flash_file("deck.csv", (samples.HEADER + samples.CARD * 201 + '"').encode())


@pytest.mark.parametrize("words", [vocabulary("fr"), vocabulary("en")])
def test_the_screens_own_words_for_the_features_are_understood(words):
    rows = [[*words["FEATURES"], "★"]] + [[*range(7), star] for star in words["FEATURES"]]
    expected = [{"points": list(range(7)), "star": star} for star in FEATURES]
    assert flash_file("deck.csv", samples.saved(rows).encode()) == deck_sav(expected)


@pytest.mark.parametrize("name", ["notes.txt", "box.toml.txt", "stdin"])
def test_without_a_telling_extension_the_content_decides(name):
    assert flash_file(name, samples.DECK.encode())[0] == deck_file.NAME
    assert flash_file(name, samples.BOX.encode())[0] == box_file.NAME


@pytest.mark.parametrize(
    ("typed", "drawn"),
    [
        ("P’tit", "P'tit"),
        ("Sœur", "Soeur"),
        ("Aîne\u0301e", "Aînée"),
        ("Bleu\u2011gris", "Bleu-gris"),
        ("\\tLa  tata", "La tata"),
        ("★\ufe0f Rose", "★ Rose"),
        ("", ""),
    ],
)
def test_a_name_is_folded_into_the_font(typed, drawn):
    assert box_of(f'[seats]\n2 = "{typed}"').names == ("", drawn, "", "")


@given(st.text("WMailé -", min_size=5, max_size=20).map(lambda text: " ".join(text.split())))
def test_a_name_fits_48_pixels_or_the_error_offers_one_that_does(name):
    if SMALL.width(name) > 48:
        with pytest.raises(ValueError, match="shorten it") as refusal:
            box_of(f'seats = ["{name}"]')
        offered = refusal.value.args[0].split("'")[-2]
        assert offered and name.startswith(offered)
        name = offered
    assert box_of(f'seats = ["{name}"]').names[0] == name


def test_squares_that_are_not_listed_stay_unknown():
    box = box_of("[squares]\norange = [2]\nyellow = [70]")
    assert [box.colour(square) for square in (1, 2, 69, 70, 71)] == [0, 1, 0, 2, 0]
    assert box_of("[squares]\norange = []").squares == b""


def test_the_command_line_reads_all_of_toml():
    box = box_of('seats = {1 = """\nRose"""}\nsquares.orange = [0x2, 1_0]')
    assert box.names[0] == "Rose"
    assert [square for square in range(71) if box.colour(square)] == [2, 10]


@pytest.mark.parametrize(
    "item",
    ["true", "1.0", "[1]", "2020-01-01", "0x" + "F" * 5000, "9" * 5000, "[" * 5000],
    ids=lambda item: item[:10],
)
def test_other_toml_values_are_not_squares(item):
    with pytest.raises(ValueError, match=r"item 1 is not a square|too long or too deeply nested"):
        box_of(f"squares.orange = [{item}]")


@both_readers
def test_curly_quotes_are_named(reader):
    with pytest.raises(ValueError, match="use straight quotes"):
        flash_file("box.toml", "[seats]\n1 = « Rose »".encode(), reader)
