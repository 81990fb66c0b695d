"""settings.sav"""

from companion.game.settings import BRIGHTNESS_LEVELS, MUTE, Settings
from companion.store.record import Reader, require, seal

NAME = "settings.sav"
_KIND = b"SS"


def encode(settings: Settings) -> bytes:
    values = (
        settings.sound,
        settings.brightness,
        settings.observation_s,
        settings.drawing_s,
        settings.auto_flip,
        settings.own_cards,
    )
    return seal(_KIND, settings.language.encode() + bytes(values))


def decode(data: bytes) -> Settings:
    reader = Reader(_KIND, data)
    settings = Settings()
    language = reader.take(2)
    require(language.isalpha())
    settings.language = language.decode()
    settings.sound, settings.brightness = reader.take(2)
    settings.observation_s, settings.drawing_s = reader.take(2)
    settings.auto_flip, settings.own_cards = (bool(flag) for flag in reader.take(2))
    require(settings.sound <= MUTE and settings.brightness < BRIGHTNESS_LEVELS)
    require(settings.observation_s and settings.drawing_s)
    return settings
