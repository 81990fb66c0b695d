"""What the self-test has found so far, in a form that outlives deep sleep."""

from companion.store.record import seal
from companion.store.record_reader import unseal

PARTS = ("keys", "panel", "buzzer", "battery", "storage", "counters", "light", "deep")
PASSED, FAILED, SKIPPED = "ok", "FAILED", "not checked"
START = "start"  # no part, but a measurement
_KIND = b"ST"


class Findings:
    """Each is a part, a verdict, the key of a remark, and the values that fill the remark."""

    def __init__(self) -> None:
        self.rows: list[list[str]] = []

    def add(self, part: str, verdict: str, remark: int, *values: object) -> None:
        self.rows.append([part, verdict, str(remark)] + [str(value) for value in values])

    def verdict(self, part: str) -> str:
        verdicts = [row[1] for row in self.rows if row[0] == part]
        return FAILED if FAILED in verdicts else PASSED if PASSED in verdicts else SKIPPED

    def failures(self) -> list[list[str]]:
        return [row for row in self.rows if row[1] == FAILED]


def encode(findings: Findings) -> bytes:
    return seal(_KIND, 1, "\n".join("\t".join(row) for row in findings.rows).encode())


def decode(data: bytes) -> Findings:
    reader, findings = unseal(_KIND, 1, data)[1], Findings()
    findings.rows = [line.split("\t") for line in reader.take(reader.left()).decode().split("\n")]
    return findings
