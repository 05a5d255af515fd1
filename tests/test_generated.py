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


def test_the_help_marks_every_ruling_and_links_only_to_its_own_headings():
    page = (ROOT / "src/topcard/page/rules.html").read_text("utf-8")
    anchors = [f"#{name}" for name in re.findall(r' id="(.*?)"', page)]
    links = set(re.findall(r' href="(.*?)"', page))
    assert {"#vowel-war", "#war-of-the-suits"} <= links <= set(anchors)
    assert len(anchors) == len(set(anchors))
    assert page.count('class="ruling"') == page.count("Ruling:") > 0
