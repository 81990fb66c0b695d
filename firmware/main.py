"""MicroPython runs this file at every start."""

from companion.runner import Runner

runner = Runner()
try:
    while True:
        runner.turn()
finally:
    runner.hand_over()  # Ctrl-C from mpremote must get through, to a silent board
