"""Runs virtual/test_traps.py here, on the little of pytest that it uses."""

import json
import sys


class Raises:
    def __init__(self, kind, match=""):
        self._kind, self._match = kind, match

    def __enter__(self):
        return self

    def __exit__(self, kind, error, _):
        assert isinstance(error, self._kind) and self._match in str(error), repr(error)
        return True


class Pytest:
    raises = Raises

    def __init__(self):
        self.mark = self
        self.cases = {}

    def fixture(self, autouse):
        return lambda function: function

    def parametrize(self, names, values):
        def remember(test):
            self.cases[test] = [(value,) if isinstance(names, str) else value for value in values]
            return test

        return remember


pytest = sys.modules["pytest"] = Pytest()
source, tests = json.loads(sys.stdin.read())["source"], {}
exec(source, tests)
ran, failed = [name for name in tests if name.startswith("test_")], []
for name in ran:
    for case in pytest.cases.get(tests[name], [()]):
        board = tests["board"]()
        try:
            tests[name](*((board,) if f"def {name}(board" in source else ()), *case)
        except BaseException as error:  # the board's own errors are not Exceptions
            failed.append(f"{name}{case}: {error!r}")
print(json.dumps({"ran": ran, "failed": failed}))
