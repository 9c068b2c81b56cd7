"""The button Paste a matrix."""

from evallab.host.run import current_run, show
from evallab.widgets.core.payload import Widget


def matrix_intake(*, as_many: bool = False) -> None:
    """With `as_many`, a matrix of two classes also leads to Many classes."""
    if not current_run().has_server:
        return
    # Imported late, since it needs pandas.
    from evallab.importing.matrices import LONGEST_TEXT

    data = {"longest": LONGEST_TEXT, "asMany": as_many}
    show(Widget("widgets/pasted_matrix/matrix-intake", data))
