"""What can go wrong. Each message names the cause, and is fit to show to a user."""

from topcard.locales import Message


class TopcardError(ValueError):
    """Bad input of any kind. Nothing has changed when one is raised.

    One that can reach a page is made from a `Message`, which is also its English `str()`.
    """

    @property
    def message(self) -> Message:
        said = self.args[0] if self.args else None
        return said if isinstance(said, Message) else Message("common-fault", detail=str(self))


class RulesError(TopcardError):
    """Options that are out of range, contradict each other or do not fit the deck."""


class DeckError(TopcardError):
    """A deck that cannot be read or played."""


class DealError(TopcardError):
    """A deal that cannot be read, or does not fit the rules."""


class IllegalMoveError(TopcardError):
    """A move out of turn, or one that is not on offer."""


class RecordError(TopcardError):
    """A record that is damaged, or from a newer format."""
