"""The failures that the command reports in one line, without a traceback."""


class ToolError(Exception):
    """Something outside the input went wrong: the network, a board, a runtime."""

    status = 1


class BadInputError(ToolError):
    """Its message names the file, the place and the cause."""

    status = 2
