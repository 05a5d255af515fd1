"""What every test shares: repeatable property tests, and one real browser."""

import asyncio
import inspect
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import HealthCheck, settings

from support.chromium import QUIET_FLAGS, SETTING, find_chromium

# These have their own set-up, under `make browsers` and `make deploy`.
collect_ignore = ["other_browsers", "deploy"]

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "repeatable", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


def pytest_pyfunc_call(pyfuncitem):
    """Run an async test on a thread, since the browser's event loop may be running in this one."""
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}
    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, test(**arguments)).result()
    return True


@pytest.fixture(scope="session")
def browser():
    """Headless Chromium. Without one the test fails, so that a green run means it was played."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        path = find_chromium(playwright)
        if path is None:
            pytest.fail(
                "Chromium was not found. `make test` installs it, "
                f"or set {SETTING} to a Chromium or Chrome program.",
                pytrace=False,
            )
        chromium = playwright.chromium.launch(executable_path=path, args=QUIET_FLAGS)
        yield chromium
        chromium.close()
