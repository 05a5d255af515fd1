"""Writes the files that are made from other files.

Run `python tools/generate.py` after changing help.ftl.
"""

import argparse
import sys
from pathlib import Path

from rules_page import manual_page

ROOT = Path(__file__).resolve().parent.parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if stale")
    check = parser.parse_args().check

    wanted = {
        ROOT / "docs/rules.md": manual_page(ROOT),
    }
    stale = [
        path for path in wanted if not path.exists() or path.read_text("utf-8") != wanted[path]
    ]
    if check and stale:
        names = " and ".join(path.name for path in stale)
        sys.exit(f"Out of date: {names}. Run `python tools/generate.py` and commit the result.")
    for path in stale:
        path.write_text(wanted[path], "utf-8", newline="\n")
        print(f"Wrote {path.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
