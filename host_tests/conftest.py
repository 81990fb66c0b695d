import os

import pytest
from hypothesis import HealthCheck, settings

from similarius.sim.hosted import importer

importer.install()

settings.register_profile(
    "ours", deadline=None, derandomize=True, suppress_health_check=list(HealthCheck)
)
settings.load_profile("ours")


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since many tests wait for a port or a browser."""
    return (yield) + 1


def pytest_sessionfinish(session):
    """CI sets SIMILARIUS_NO_SKIPS, so that a missing browser cannot pass for a green run."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("SIMILARIUS_NO_SKIPS") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nA test was skipped, which is a failure here.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
