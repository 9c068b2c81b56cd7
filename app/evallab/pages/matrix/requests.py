"""Reads a matrix that was pasted on this page or on Many classes."""

from pydantic import BaseModel

from evallab.api.encoding import Payload
from evallab.api.request import SLOW, RefusedError, Request
from evallab.importing import ReadingError
from evallab.importing.matrices import LONGEST_TEXT, read_pasted_matrix
from evallab.widgets.pasted_matrix.data import pasted_matrix


class _Pasted(BaseModel):
    text: str
    as_many: bool = False


def read(body: _Pasted) -> Payload:
    try:
        return pasted_matrix(read_pasted_matrix(body.text), as_many=body.as_many).data
    except ReadingError as cause:
        raise RefusedError(str(cause)) from None


# JSON writes a character in up to six bytes.
REQUESTS = {"matrix/read": Request(read, most_bytes=7 * LONGEST_TEXT, queue=SLOW)}
