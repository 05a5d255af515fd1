"""The key of each entry. docs/records.md says what the entries hold."""

PLAYED = "played/"
CLASSES = "class/"


def played(code: str) -> str:
    return f"{PLAYED}{code}"


def school_class(id: str) -> str:
    return f"{CLASSES}{id}/"


def class_choice(id: str) -> str:
    return f"class-choice/{id}/"


def table(code: str) -> str:
    return f"table/{code}/"


def state(code: str) -> str:
    return f"table/{code}/state"


def choice(code: str) -> str:
    return f"table/{code}/choice"


def game(code: str, number: int) -> str:
    return f"table/{code}/game/{number:09}/"


def record(code: str, number: int) -> str:
    """Beneath this is each line of the record, in order."""
    return f"table/{code}/game/{number:09}/line/"


def line(code: str, number: int, place: int) -> str:
    """The header is at place 0, and the first step at 1."""
    return f"table/{code}/game/{number:09}/line/{place:09}"


def progress(code: str, number: int) -> str:
    return f"table/{code}/game/{number:09}/progress"


def is_in_a_game(key: str) -> bool:
    """Ordinary play erases these: a move that is taken back, or a table's oldest game."""
    return "/game/" in key
