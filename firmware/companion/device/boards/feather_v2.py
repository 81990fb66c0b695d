"""Pin map of the finished device: Adafruit ESP32 Feather V2, 1.3" panel, LiPo cell."""

NAME = "Adafruit ESP32 Feather V2"

# Each button joins its pin to the always-on 3.3 V. They must be RTC pins, to end deep sleep.
BUTTONS = {"1": 32, "2": 33, "3": 25, "4": 26, "all": 27, "ok": 4, "back": 14, "menu": 13}
BUZZER = 19

SDA = 22
SCL = 20
PANEL = "ssd1306"  # or "sh1106", if the panel shows one live strip above noise
UPSIDE_DOWN = False  # True gives the picture a half turn
PANEL_POWER: int | None = 2  # high switches the STEMMA supply on; None if always powered

BATTERY: int | None = 35  # None hides the gauge
BATTERY_DIVIDER = 2  # cell voltage over pin voltage

SLEEP = True  # False keeps the chip awake, for bring-up
