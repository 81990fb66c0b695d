"""The self-test. It is imported only when it runs, so it costs a game no memory."""

from companion.selftest.program import SelfTest

__all__ = ["SelfTest"]
