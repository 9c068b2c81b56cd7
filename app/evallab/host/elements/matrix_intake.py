"""The button Paste a matrix."""

from evallab.host.bridge.live import show
from evallab.importing.matrices import LONGEST_TEXT
from evallab.widgets.core.payload import Widget


def matrix_intake(*, as_many: bool = False) -> None:
    """With `as_many`, a matrix of two classes also leads to Many classes."""
    data = {"longest": LONGEST_TEXT, "asMany": as_many}
    show(Widget("widgets/pasted_matrix/matrix-intake", data))
