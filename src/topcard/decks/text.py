"""Text as people save and type it."""

from __future__ import annotations

import os
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from topcard.core.errors import TopcardError

MOST_BYTES = 2**20

# Offered every encoding there is, the library misreads short files.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
# Colour and control codes, and the unseen marks that come along when text is pasted or that turn
# it round. Joiners are kept: emoji and some scripts need them.
_UNSEEN = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u206f"
    "\ud800-\udfff\ufeff\ufff9-\ufffb]"
)
# East Asian keyboards type wide forms of the Latin letters and digits.
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}
# Unicode's only rule of lower case that depends on the language and changes a letter.
_DOTLESS = dict.fromkeys(("tr", "az"), str.maketrans("I\u0130", "\u0131i"))


class Decoded(NamedTuple):
    text: str
    is_unicode: bool = True
    """If not, every letter beyond ASCII is a guess."""


def read_start(
    path: str | os.PathLike[str], error: type[TopcardError], most: int = MOST_BYTES
) -> bytes:
    """Enough of a file to tell whether it is over the limit, however large it is."""
    try:
        with Path(path).open("rb") as file:
            return file.read(most + 1)
    except OSError as cause:
        raise error(f"Cannot read {os.fspath(path)[:200]}: {cause.strerror}.") from None


def decoded(data: bytes) -> Decoded | None:
    """The text in a file of any usual encoding, or None if it is not text."""
    from charset_normalizer import from_bytes

    # The library ranks readings as prose, which ours are not. Their column names and separators
    # are ASCII, and a wrong reading has a smaller share of that.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100)
    texts = [Decoded(str(each), each.encoding != "cp1252") for each in readings]
    return max(filter(_could_be_text, texts), key=_ascii_share, default=None)


def _could_be_text(reading: Decoded) -> bool:
    # Almost any bytes can be read as UTF-16, but not so as to give lines or stacks.
    text = reading.text.rstrip("\0")
    return "\0" not in text and (text.isascii() or any(mark in text for mark in "\r\n/"))


def _ascii_share(reading: Decoded) -> float:
    return len(reading.text.encode("ascii", "ignore")) / (len(reading.text) or 1)


def decode(data: bytes) -> str | None:
    """The text of a record or a deal. A record may break off in the middle of a character."""
    found = decoded(data.rstrip(bytes(range(128, 256))) if b'"topcard"' in data[:20] else data)
    return found.text if found else None


def printable(text: object, stand_in: str = "\ufffd") -> str:
    """One line that cannot steer a terminal or turn other text round."""
    return _UNSEEN.sub(stand_in, str(text))


def tidy(text: str) -> str:
    """One line, with single spaces, whole accented letters and nothing unseen."""
    words = (printable(word, "") for word in text.split())
    seen = " ".join(word for word in words if word.strip("\u200c\u200d"))
    return unicodedata.normalize("NFC", seen)


def fold(text: str, language: str = "") -> str:
    """Lower case, a letter at a time, so that a letter's neighbours never change it."""
    plain = text.translate(_NARROW).translate(_DOTLESS.get(language.partition("-")[0], {}))
    return "".join(character.lower() for character in plain)


def quoted(text: str) -> str:
    """`text` for a message, cut short if need be."""
    return repr(text if len(text) <= 40 else f"{text[:37]}...")
