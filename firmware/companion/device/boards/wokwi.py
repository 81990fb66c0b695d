"""Pin map of the Wokwi diagram: the breadboard build, with a potentiometer as the cell."""

NAME = "Wokwi ESP32 DevKitC"

BUTTONS = {"1": 32, "2": 33, "3": 25, "4": 26, "all": 27, "ok": 4, "back": 14, "menu": 13}
BUZZER = 19

SDA = 21
SCL = 22
PANEL = "ssd1306"
UPSIDE_DOWN = False
PANEL_POWER: int | None = None

BATTERY: int | None = 35
BATTERY_DIVIDER = 2

SLEEP = False  # Wokwi promises nothing about sleep
