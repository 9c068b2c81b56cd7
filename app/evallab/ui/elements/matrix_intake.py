"""The button Paste a matrix, and the reading of what is pasted there or into a cell."""

from evallab.api.encoding import Payload
from evallab.importing import ReadingError
from evallab.importing.matrices import LONGEST_TEXT, read_pasted_matrix
from evallab.ui.bridge.live import asked, show
from evallab.widgets.core.payload import Widget
from evallab.widgets.pasted_matrix.data import pasted_matrix


def reply(request: object, *, as_many: bool) -> Payload:
    match request:
        case {"id": int(number), "text": str(text)}:
            try:
                # The browser may have cut a long text in the middle of a character.
                found = read_pasted_matrix(text.encode(errors="replace").decode())
            except ReadingError as cause:
                return {"id": number, "problem": str(cause)}
            return {"id": number, "matrix": pasted_matrix(found, as_many=as_many).data}
    return {}


def matrix_intake(*, as_many: bool = False) -> None:
    """With `as_many`, a matrix of two classes also leads to Many classes."""
    data = {"longest": LONGEST_TEXT, **reply(asked("matrix-intake"), as_many=as_many)}
    show(Widget("widgets/pasted_matrix/matrix-intake", data, asks=True))
