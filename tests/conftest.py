import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def reference_data():
    """The folder of other people's files and results, which is not part of the project."""
    folder = os.environ.get("ROADHOLD_REFERENCE_DATA")
    if not folder:
        pytest.skip("ROADHOLD_REFERENCE_DATA is not set")
    return Path(folder).resolve()


def pytest_sessionfinish(session):
    """With the reference data at hand, nothing has a reason to skip."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("ROADHOLD_REFERENCE_DATA") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
