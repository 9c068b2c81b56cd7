"""Users' tables in, datasets out, in three steps.

    table = read_table(content, file_name)    # and join(table, truth), if that is another file
    reading = propose(table, choices)         # then ask its `questions`, if it has any
    loaded = build_dataset(table, reading)

Each step raises ReadingError. Messages, notices and names hold users' text: show them as text.
"""

from evallab.importing.assembly import Loaded, build_dataset
from evallab.importing.choices import Choices, Question
from evallab.importing.files import Folder, read_file, read_folder
from evallab.importing.formats import MatrixError, read_table
from evallab.importing.joining import join
from evallab.importing.limits import MAX_BYTES, MAX_CLASSES, MAX_ROWS, ReadingError
from evallab.importing.proposal import propose
from evallab.importing.reading import Reading
from evallab.importing.sample import SAMPLE_FILE, SAMPLE_NAME
from evallab.importing.table import Table
from evallab.importing.truth import NoTruthError

__all__ = [
    "MAX_BYTES",
    "MAX_CLASSES",
    "MAX_ROWS",
    "SAMPLE_FILE",
    "SAMPLE_NAME",
    "Choices",
    "Folder",
    "Loaded",
    "MatrixError",
    "NoTruthError",
    "Question",
    "Reading",
    "ReadingError",
    "Table",
    "build_dataset",
    "join",
    "propose",
    "read_file",
    "read_folder",
    "read_table",
]
