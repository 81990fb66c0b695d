"""A fixed piece of work, to compare a real chip's speed with the benchmark's model."""


def calibration_loop() -> int:
    """Calls, indexing and arithmetic, like the firmware's own code. Changing it voids the model."""
    cells = bytearray(64)
    total = 0
    for index in range(2000):
        cells[index & 63] = _mixed(index, total)
        total = (total + cells[index >> 5]) & 0xFFFF
    return total


def _mixed(one: int, other: int) -> int:
    return (one ^ other) & 255
