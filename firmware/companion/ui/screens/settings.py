"""The settings list. A key steps its row to the next value, which is saved at once."""

from companion.game.settings import BRIGHTNESS_LEVELS, CLOCK_CHOICES_S, MUTE
from companion.ui import tunes
from companion.ui.screens.lists import bound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.interface import Interface
    from companion.ui.screens.lists import Content, Item


def settings(ui: "Interface") -> "Content":
    now, words = ui.settings, ui.words

    def row(label: str, shown: str, name: str, choices: "tuple[int, ...] | range") -> "Item":
        return label, shown, bound(_step, ui, name, list(choices))

    brightness = f"{now.brightness + 1}/{BRIGHTNESS_LEVELS}"
    return words.SETTINGS, [
        (words.LANGUAGE_SETTING, words.LANGUAGE, ui.next_language),
        row(words.SOUND, words.SOUNDS[now.sound], "sound", range(MUTE + 1)),
        row(words.BRIGHTNESS, brightness, "brightness", range(BRIGHTNESS_LEVELS)),
        row(words.OWN_CARDS, words.CARD_SOURCES[now.own_cards], "own_cards", (False, True)),
        row(words.OBSERVATION_TIME, f"{now.observation_s} s", "observation_s", CLOCK_CHOICES_S),
        row(words.DRAWING_TIME, f"{now.drawing_s} s", "drawing_s", CLOCK_CHOICES_S),
        row(words.AUTO_FLIP, words.NO_YES[now.auto_flip], "auto_flip", (False, True)),
    ]


def _step(ui: "Interface", name: str, choices: list[int]) -> None:
    later = [choice for choice in choices if choice > getattr(ui.settings, name)]
    setattr(ui.settings, name, (later or choices)[0])
    ui.tune = tunes.TICK
    if name == "own_cards" and ui.table.in_progress():
        ui.status.say(ui.words.FROM_NEXT_GAME)
