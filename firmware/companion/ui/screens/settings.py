"""The settings list. A key steps its row to the next value, which is saved at once."""

from companion import words
from companion.game.commands import setup
from companion.game.settings import BRIGHTNESS_LEVELS, CLOCK_CHOICES_S, MUTE
from companion.ui import tunes
from companion.ui.screens.lists import ListScreen
from companion.words import say, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.screens.lists import Content, Item


class Settings(ListScreen):
    name = "settings"

    def content(self) -> "Content":
        now = self.engine.settings

        def row(label: str, shown: str, name: str, choices: "tuple[int, ...] | range") -> "Item":
            return label, shown, self._step, name, list(choices)

        brightness = f"{now.brightness + 1}/{BRIGHTNESS_LEVELS}"
        language = (setup.set_setting, "language", words.after(now.language))
        return say(word.SETTINGS), [
            (say(word.LANGUAGE_SETTING), say(word.LANGUAGE), self.do) + language,
            row(say(word.SOUND), say(word.SOUNDS + now.sound), "sound", range(MUTE + 1)),
            row(say(word.BRIGHTNESS), brightness, "brightness", range(BRIGHTNESS_LEVELS)),
            row(
                say(word.OWN_CARDS),
                say(word.CARD_SOURCES + now.own_cards),
                "own_cards",
                (False, True),
            ),
            row(
                say(word.OBSERVATION_TIME),
                f"{now.observation_s} s",
                "observation_s",
                CLOCK_CHOICES_S,
            ),
            row(say(word.DRAWING_TIME), f"{now.drawing_s} s", "drawing_s", CLOCK_CHOICES_S),
            row(say(word.AUTO_FLIP), say(word.NO_YES + now.auto_flip), "auto_flip", (False, True)),
        ]

    def _step(self, name: str, choices: list[int]) -> None:
        later = [choice for choice in choices if choice > getattr(self.engine.settings, name)]
        self.do(setup.set_setting, name, (later or choices)[0])
        self.status.tune = tunes.TICK
        if name == "own_cards" and self.engine.table.in_progress():
            self.status.tell(say(word.FROM_NEXT_GAME))
