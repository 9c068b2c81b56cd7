"""Files into rows of cells: very long cells, and the rows that a spreadsheet hides."""

import io
import re
import zipfile

import openpyxl
import pytest

from evallab.importing.delimited import split_text
from evallab.importing.layout import arrange
from evallab.importing.limits import ReadingError
from evallab.importing.workbook import split_workbook
from tests.importing.loading import head

MANY_ROWS = "1,0.4,some words\n" * 20_000


def table_of(text):
    return arrange(split_text(text, lambda done: None), "a.csv")


@pytest.mark.parametrize("header", ["label,score,text\n", ""])
@pytest.mark.parametrize(
    "cell", ["x" * 140_000, "word " * 50_000 + "end", 'One, "two".\n' * 20_000 + "end"], ids=len
)
def test_a_very_long_cell_is_read(header, cell):
    written = '"' + cell.replace('"', '""') + '"' if "," in cell else cell
    table = table_of(f"{header}1,0.9,{written}\n0,0.1,short\n1,0.7,{written}\n")
    assert list(head(table, 5).values()) == [
        ["1", "0", "1"],
        ["0.9", "0.1", "0.7"],
        [cell, "short", cell],
    ]


@pytest.mark.parametrize(
    ("end", "cause"),
    [("", "is never closed"), ('0,0.2,"another\n1,0.3,c\n', "stays open until line 20004")],
)
def test_a_quote_left_open_in_a_large_file_is_reported_where_it_opens(end, cause):
    with pytest.raises(ReadingError, match=f"Line 3 opens a quote that {cause}"):
        table_of(f'y,p,text\n1,0.9,a\n0,0.1,"b\n{MANY_ROWS}{end}')


def test_an_open_quote_is_reported_before_it_has_taken_in_a_huge_file():
    with pytest.raises(ReadingError, match=r"Line 4 opens a quote .* 10,000,000 characters"):
        table_of(f'y,p,text\n1,0.9,"a\na"\n0,0.1,"b\n{MANY_ROWS * 40}')


def workbook(**hidden_rows):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, hidden in hidden_rows.items():
        sheet = book.create_sheet(name)
        for row in [["Lab"], ["label", "score"], *([n % 2, n / 10] for n in range(5))]:
            sheet.append(row)
        sheet.column_dimensions["D"].hidden = True
        for row in hidden:
            sheet.row_dimensions[row].hidden = True
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def rewritten(content, pattern, replacement):
    with zipfile.ZipFile(io.BytesIO(content)) as old:
        parts = {name: old.read(name) for name in old.namelist()}
    changed = {name: re.sub(pattern, replacement, part) for name, part in parts.items()}
    assert changed != parts
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as new:
        for name, part in changed.items():
            new.writestr(name, part)
    return saved.getvalue()


def hidden_in(content, sheet=None):
    table = arrange(split_workbook(content, sheet, lambda done: None), "a.xlsx")
    assert table.lines.tolist() == [3, 4, 5, 6, 7]
    return table.hidden.tolist()


def test_the_hidden_items_are_those_of_the_sheet_that_is_read():
    content = workbook(A=[1, 4, 7, 20], B=[], C=[3])
    assert [hidden_in(content, sheet) for sheet in (None, "B", "C")] == [[4, 7], [], [3]]
    swapped = rewritten(content, rb"(<sheet [^>]*>)(<sheet [^>]*>)", rb"\2\1")
    assert [hidden_in(swapped, sheet) for sheet in (None, "A")] == [[], [4, 7]]


@pytest.mark.parametrize(
    ("pattern", "replacement"),
    [
        (rb'hidden="1"', rb'hidden="true"'),
        (rb'<row r="3"', rb'<row r="3" hidden="false"'),
        (rb'<row r="\d+"', rb"<row"),
        (rb'<row (r="\d+") (hidden="1")', rb"<row \2 \1"),
        (rb'Target="/xl/', rb'Target="'),
    ],
)
def test_hidden_rows_are_found_however_a_program_writes_them(pattern, replacement):
    assert hidden_in(rewritten(workbook(A=[4, 7]), pattern, replacement)) == [4, 7]
