"""Refusals as HTTP responses."""

from __future__ import annotations

from msgspec.json import encode
from starlette.responses import Response

from topcard.core.errors import TopcardError
from topcard.table import refusals
from topcard.table.protocol.replies import Problem

_STATUS: dict[type, int] = {
    TopcardError: 400,
    refusals.ForbiddenError: 403,
    refusals.NotFoundError: 404,
    refusals.RefusedError: 409,
    refusals.TooLargeError: 413,
    refusals.LimitError: 429,
    refusals.StorageError: 507,
}


def problem(error: TopcardError, status: int | None = None) -> Response:
    status = status or next(_STATUS[kind] for kind in type(error).__mro__ if kind in _STATUS)
    return Response(encode(Problem(error.message)), status, media_type="application/json")
