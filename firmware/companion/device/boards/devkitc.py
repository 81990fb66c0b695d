"""Pin map of the breadboard build: an ESP32 DevKitC and a 0.96" panel, on USB power."""

NAME = "ESP32 DevKitC"

BUTTONS = {"1": 32, "2": 33, "3": 25, "4": 26, "all": 27, "ok": 4, "back": 14, "menu": 13}
BUZZER = 19

SDA = 21
SCL = 22
PANEL = "ssd1306"
UPSIDE_DOWN = False
PANEL_POWER: int | None = None

BATTERY: int | None = None
BATTERY_DIVIDER = 2

SLEEP = True
