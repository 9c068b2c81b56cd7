"""The sheet being worked on. All work starts from this text, and none looks a sheet up by name."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import BaseModel

from evallab.api.request import RefusedError
from evallab.worksheets import MAX_BYTES, SheetError, Worksheet, load_sheet
from evallab.worksheets.export.edition import ExportError

LONGEST_NAME = 200
TEMPLATE = Path(__file__).with_name("template.toml").read_text(encoding="utf-8")
FIRST_SHEET = Path(__file__).with_name("first-sheet.toml").read_text(encoding="utf-8")


@contextmanager
def refusing_faults() -> Iterator[None]:
    try:
        yield
    except SheetError:
        raise RefusedError("The sheet has an error. Fix it in the editor first.") from None
    except ExportError as error:
        raise RefusedError(str(error)) from None


class SheetFile(BaseModel):
    # Without ".toml".
    name: str
    text: str

    def model_post_init(self, context: object) -> None:
        """Refuses a bad name or size as the request is read, before a job is queued."""
        if not re.fullmatch(rf"[^/\\\x00-\x1f]{{1,{LONGEST_NAME}}}", self.name):
            message = (
                f"A sheet's file name must have 1 to {LONGEST_NAME} characters, and no / or \\."
            )
            raise RefusedError(message)
        if len(self.text.encode()) > MAX_BYTES:
            raise RefusedError("The file is larger than 1 MB, the limit for a sheet.")

    def load(self) -> Worksheet:
        """Raises SheetError. It can be slow, so only a worker calls it."""
        return load_sheet(self.text, f"{self.name}.toml")
