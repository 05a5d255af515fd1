"""What only the app can get wrong."""

import pytest

from support.site import AppDevice, Site


@pytest.fixture
def host():
    return "app"


@pytest.fixture
def own_site(site):
    """The same files, at an address never visited, on a server of the test's own."""
    with Site(site.folder) as own:
        yield own


@pytest.fixture
def newcomer(browser, own_site):
    device = AppDevice(browser, own_site.url, touch=False)
    device.page.emulate_media(reduced_motion="reduce")
    yield device
    device.context.close()
