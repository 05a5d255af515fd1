"""What can go wrong with a simulation, apart from its rules."""

from topcard.core.errors import TopcardError


class SimulationError(TopcardError):
    """A checkpoint, a cluster or a report that cannot be used."""


class SlowerWarning(UserWarning):
    """The figures will be right, but will take far longer than usual."""


def missing_extra(what: str, extra: str) -> SimulationError:
    return SimulationError(f"{what} needs the extra `{extra}`. {how_to_install(extra)}")


def how_to_install(extra: str) -> str:
    return f'In Topcard\'s folder, run: pip install ".[{extra}]"'
