"""constraints.txt decides every version that `make` installs. `make pins` rewrites it."""

import re

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from support.installing import PYPROJECT, ROOT, needed_for

LINES = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
PINS = [Requirement(line) for line in LINES if not line.startswith("#")]


def test_every_line_is_one_exact_version_from_no_particular_host():
    assert all(re.fullmatch(r"==[\w.]+", str(pin.specifier)) for pin in PINS)
    assert not any("://" in line for line in LINES)


def test_all_that_the_tests_install_is_pinned():
    project, groups = PYPROJECT["project"], PYPROJECT["dependency-groups"]
    extras = f"topcard[{','.join(project['optional-dependencies'])}]"
    tools = [each for each in groups["build"] + groups["dev"] if isinstance(each, str)]
    needed = set(map(canonicalize_name, needed_for([extras, *project["dependencies"], *tools])))
    pinned = {pin.name for pin in PINS if not pin.marker or pin.marker.evaluate()}
    assert needed - pinned == {"topcard"}


@pytest.mark.parametrize(
    ("machine", "python", "has_wheel"),
    [("x86_64", "3.13", True), ("x86_64", "3.14", False), ("arm64", "3.14", True)],
)
def test_a_mac_is_only_asked_for_a_numba_that_has_a_wheel_for_it(machine, python, has_wheel):
    mac = {"sys_platform": "darwin", "platform_machine": machine, "python_version": python}
    mac["python_full_version"] = f"{python}.0"
    extra = map(Requirement, PYPROJECT["project"]["optional-dependencies"]["sim"])
    asked = [each for each in (*extra, *PINS) if each.name == "numba" and each.marker.evaluate(mac)]
    assert len(asked) == (2 if has_wheel else 0)
    if machine == "x86_64":
        assert not any(each.specifier.contains("0.63.0") for each in asked)
