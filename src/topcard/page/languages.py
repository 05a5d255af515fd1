"""The page's languages: one for each folder of catalogues."""

from __future__ import annotations

import json
import re
from html import escape
from pathlib import Path

_FOLDER = Path(__file__).parent.parent / "locales"


def language_tags() -> list[str]:
    """English first. The switch shows them in this order, whichever is in use."""
    tags = [path.parent.name for path in _FOLDER.glob("*/common.ftl")]
    return sorted(tags, key=lambda tag: (tag != "en", tag))


def catalogue_files() -> dict[str, bytes]:
    return {
        f"locales/{tag}.ftl": b"\n".join(map(Path.read_bytes, sorted(_FOLDER.glob(f"{tag}/*.ftl"))))
        for tag in language_tags()
    }


def with_languages(html: str) -> str:
    """Give index.html their list, and the words that it needs if no script or catalogue comes."""
    common = {tag: _plain_messages(_FOLDER / tag / "common.ftl") for tag in language_tags()}
    known = [
        {
            "tag": tag,
            "name": words["common-language"],
            "modelMade": words["common-translator"] == "model",
            "notLoaded": words["common-not-loaded"],
        }
        for tag, words in common.items()
    ]
    no_script = "".join(
        f'<p lang="{tag}" dir="auto">{escape(words["common-no-script"])}</p>'
        for tag, words in common.items()
    )
    return html.replace("LANGUAGES", escape(json.dumps(known))).replace("NO_SCRIPT", no_script)


def _plain_messages(path: Path) -> dict[str, str]:
    """Those of one line with no arguments. A server has no other need of Fluent's parser."""
    return dict(re.findall(r"^([a-z-]+) = (.+)$", path.read_text("utf-8"), re.MULTILINE))
