"""MicroPython runs this file at every start."""

from companion.device import mounts

mounts.install()

from companion.runner import Runner  # noqa: E402

runner = Runner()
if __name__ == "__main__":
    try:
        while True:
            runner.turn()
    finally:
        runner.hand_over()  # Ctrl-C from mpremote must get through, to a silent board
