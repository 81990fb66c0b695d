"""The cell's voltage, read so that one bad reading decides nothing."""

from machine import ADC, Pin
from micropython import const

READ_EVERY_MS = const(5000)
LOW_MV = const(3650)
EMPTY_MV = const(3450)
SHORT_OF_A_GAME_MV = const(3700)
_BARS_MV = (LOW_MV, 3770, 3850, 4000)
_PLAUSIBLE_MV = (2900, 4500)  # outside this, the pin is not wired to a cell that runs the board
_NOISE_MV = const(50)  # a smaller rise is not a charge, and must not set the warning off again
_SAMPLES = const(4)
_GAUGE_READINGS = const(2)
_CUTOFF_READINGS = const(5)


class Battery:
    def __init__(self, gpio: int | None, divider: float) -> None:
        self._adc = None if gpio is None else ADC(Pin(gpio), atten=ADC.ATTN_11DB)
        self._divider = divider
        self._readings: list[int] = []
        self.millivolts: int | None = None

    def read_mv(self) -> int | None:
        """One averaged reading, plausible or not."""
        if self._adc is None:
            return None
        total = 0
        try:
            for _ in range(_SAMPLES):
                total += self._adc.read_uv() // 1000
        except OSError:  # a chip without calibration fuses
            return None
        return int(total * self._divider) // _SAMPLES

    def update(self) -> None:
        reading = self.read_mv()
        if reading is None or not is_plausible(reading):
            self._readings = []
            self.millivolts = None
        else:
            self._readings = self._readings[1 - _CUTOFF_READINGS :] + [reading]
            level, shown = max(self._readings[-_GAUGE_READINGS:]), self.millivolts
            if shown is None or not shown < level < shown + _NOISE_MV:
                self.millivolts = level

    def bars(self) -> int | None:
        level = self.millivolts
        return None if level is None else sum(level > floor for floor in _BARS_MV)

    def is_below(self, millivolts: int) -> bool:
        return self.millivolts is not None and self.millivolts <= millivolts

    def is_empty(self) -> bool:
        return len(self._readings) == _CUTOFF_READINGS and max(self._readings) <= EMPTY_MV


def is_plausible(millivolts: int) -> bool:
    return _PLAUSIBLE_MV[0] <= millivolts <= _PLAUSIBLE_MV[1]
