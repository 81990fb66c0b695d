"""The parts of the benchmark that run inside MicroPython."""
