"""What the wheel holds."""

from email import message_from_bytes
from zipfile import ZipFile

import pytest

import topcard
from support.installing import ROOT

pytestmark = pytest.mark.more


@pytest.fixture(scope="module")
def contents(wheel):
    with ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def described(contents, name):
    return contents[f"topcard-{topcard.__version__}.dist-info/{name}"]


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("LICENSE", b"MIT License"),
        ("NOTICE", b"Andika"),
        ("src/topcard/page/fonts/OFL.txt", b"SIL OPEN FONT LICENSE"),
        ("src/topcard/page/pictures/LICENSE.txt", b"Microsoft"),
    ],
)
def test_each_licence_is_included_and_declared(contents, path, words):
    assert words in described(contents, f"licenses/{path}")
    assert path in message_from_bytes(described(contents, "METADATA")).get_all("License-File")


def test_it_holds_one_typed_package_for_any_platform(wheel, contents):
    assert wheel.name == f"topcard-{topcard.__version__}-py3-none-any.whl"
    assert {name.split("/")[0] for name in contents if ".dist-info/" not in name} == {"topcard"}
    assert "topcard/py.typed" in contents


def test_it_holds_every_module_and_nothing_compiled_on_this_machine(contents):
    modules = {path.relative_to(ROOT / "src").as_posix() for path in ROOT.glob("src/**/*.py")}
    # The app's host runs only in a browser.
    assert {name for name in modules if not name.startswith("topcard/app/")} == {
        name for name in contents if name.endswith(".py")
    }
    assert not [name for name in contents if "__pycache__" in name]
