"""Shared by all the Python tests."""

import os

import pytest


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """On a user's machine a test may be skipped for want of a tool. In CI that is a failure."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"skipped in CI: {report.longrepr[-1]}"
    return report


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The tests of the browser app and of the firmware are beside them, under examples/."""
    for item in items:
        if item.nodeid.startswith("examples/"):
            item.add_marker(pytest.mark.e2e)
