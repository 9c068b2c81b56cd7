import csv
import io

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


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("quoted_row", [0, 499, 500, 1_700, 59_999])
def test_a_long_file_is_cut_alike_before_and_after_its_last_quote(separator, quoted_row):
    rows = [[f" é{at % 7}", str(at), "" if at % 5 else "x "] for at in range(60_000)]
    rows[quoted_row][0] = f"a{separator}\nb"
    rows[30_000:30_000] = [[], ["é1", "7"]]
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows([["gold", "score", "note"], *rows])

    table = read_table(file.getvalue(), "a.csv")

    expected = [[cell.strip() for cell in [*row, ""][:3]] for row in rows if row]
    columns = (cells.to_pylist() for cells in table.columns.values())
    assert list(map(list, zip(*columns, strict=True))) == expected
    assert table.lines[-1] == 60_003 + (quoted_row < 59_999)


def test_the_limits_hold_far_down_a_file_without_quotes():
    start = "gold,score\n" + "1,0.5\n" * 2_000
    with pytest.raises(ReadingError, match="more columns"):
        read_table(start + "1," * 1_000 + "1\n", "a.csv")
    with pytest.raises(ReadingError, match=r"Line 2002 .* 10,000,000 characters"):
        read_table(start + "1," + "5" * 11_000_000 + "\n0,0.5\n", "a.csv")
