"""What the family chose: house rules and preferences, as plain values."""

from micropython import const

LOUD = const(0)
SOFT = const(1)
MUTE = const(2)
BRIGHTNESS_LEVELS = const(3)
CLOCK_CHOICES_S = const((30, 45, 60, 90, 120, 180))


class Settings:
    def __init__(self) -> None:
        self.language = "fr"
        self.sound = LOUD
        self.brightness = 1
        self.observation_s = 60
        self.drawing_s = 60
        self.auto_flip = False
        self.own_cards = False
        self.cousins = False
