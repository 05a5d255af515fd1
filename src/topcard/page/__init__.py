"""The client. Every host serves the same files."""

from __future__ import annotations

import json
from dataclasses import asdict
from pathlib import Path

from topcard.games import OPTIONS
from topcard.page.decks import deck_list
from topcard.page.languages import catalogue_files, with_languages

_FOLDER = Path(__file__).parent
_ONLY_FOR_DEVELOPERS = (".py", ".pyc", ".ts")


def shipped_files() -> dict[str, bytes]:
    """The page's files by name. Each language's catalogues come as one file, the options
    that the rules declare as `options.json`, and the built-in decks as `decks.json`."""
    files = {
        path.relative_to(_FOLDER).as_posix(): path.read_bytes()
        for path in sorted(_FOLDER.rglob("*.*"))
        if path.suffix not in _ONLY_FOR_DEVELOPERS
    }
    files["index.html"] = with_languages(files["index.html"].decode()).encode()
    files |= catalogue_files()
    options = {game: [asdict(each) for each in its.values()] for game, its in OPTIONS.items()}
    files["options.json"] = json.dumps(options).encode()
    files["decks.json"] = json.dumps(deck_list()).encode()
    return files
