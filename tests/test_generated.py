"""The client's generated files are committed, so that installing needs no build step."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_the_generated_files_are_up_to_date():
    command = [sys.executable, ROOT / "tools/generate.py", "--check"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_every_language_has_the_same_headings_and_rulings():
    def marks(path):
        return re.findall(r"^ +(#+|>) ", path.read_text("utf-8"), re.MULTILINE)

    locales = ROOT / "src/topcard/locales"
    english = marks(locales / "en/help.ftl")
    assert english.count(">") == (ROOT / "docs/rules.md").read_text("utf-8").count("**Ruling:**")
    assert [path for path in locales.glob("*/help.ftl") if marks(path) != english] == []
