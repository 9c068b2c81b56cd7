import pytest

from evallab.importing import ReadingError, read_table
from tests.importing.loading import head

# Each file, and the cells of its column "y".
FILES = {
    "commas in labels": ("y;p\ncat, big;0,9\ndog, small;0,1\n", ["cat, big", "dog, small"]),
    "quoted commas": ('y,p\n"cat, big",0.9\n"dog, small",0.1\n', ["cat, big", "dog, small"]),
    "semicolons in labels": ("y,p\na;b,0.9\nc;d,0.1\n", ["a;b", "c;d"]),
    "sentences of one length": (
        "Week 4 of 9\ny,p\na b c d,0.9\ne f g h,0\n",
        ["a b c d", "e f g h"],
    ),
    "spaces and decimal commas": ('"y" "p"\n"1" "a b" 0,9\n"2" "c" 0,1\n', ["a b", "c"]),
    "single quotes": ("y,p\n'ill',0.9\n'well',0.1\n", ["ill", "well"]),
    "doubled single quotes": ("y,p\n'Crohn''s',0.9\nnone,0.1\n", ["Crohn's", "none"]),
    "apostrophes": ("y,p\n'tis,0.9\ndogs',0.1\n", ["'tis", "dogs'"]),
    "escaped quotes": ('y,p\n"a \\"b\\" c",0.9\n"d",0.1\n', ['a "b" c', "d"]),
    "escaped separators": ("y,p\na\\,b,0.9\nc,0.1\n", ["a,b", "c"]),
    "backslashes": ('y,p\n"C:\\a\\",0.9\nC:\\b\\,0.1\n', ["C:\\a\\", "C:\\b\\"]),
}


@pytest.mark.parametrize(("text", "cells"), FILES.values(), ids=FILES)
def test_cells_are_cut_where_their_writer_joined_them(text, cells):
    assert head(read_table(text, "a.csv"), 9)["y"] == cells


def test_text_that_only_happens_to_hold_commas_is_no_table():
    with pytest.raises(ReadingError, match="No columns"):
        read_table('("y": 1, "p": 0.9)\n("y": 0, "p": 0.1)\n', "a.txt")
