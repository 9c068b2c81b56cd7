import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evallab.importing import MAX_BYTES, MAX_ROWS, ReadingError, read_table
from tests.importing.loading import CLEAN, head, load, proposed, said, workbook

ITEMS = CLEAN.partition("\n")[2]
ROWS = [[1, 0.875], [0, 0.125], [1, 0.25], [0, 0.5]]
SAME_AS_CLEAN = {
    "clean": CLEAN.encode(),
    "pasted": CLEAN.replace(",", "\t").rstrip(),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "doubled cr": CLEAN.replace("\n", "\r\r\n").encode(),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "decimal commas, no header": ITEMS.replace(",", ";").replace(".", ","),
    "decimal commas and tabs, no header": ITEMS.replace(",", "\t").replace(".", ","),
    "quoted decimal commas": 'label,score\n1,"0,875"\n0,"0,125"\n1,"0,25"\n0,"0,5"\n',
    "pipes": CLEAN.replace(",", "|"),
    "aligned": "label   score\n    1   0.875\n    0   0.125\n    1    0.25\n    0     0.5\n",
    "stray spaces": CLEAN.replace(",", " , "),
    "trailing separators": CLEAN.replace("\n", ",,\n"),
    "empty first column": "".join(f",{line}\n" for line in CLEAN.split()),
    "no header": ITEMS,
    "no header, scores first": "0.875,1\n0.125,0\n0.25,1\n0.5,0\n",
    "no header, row numbers": "1,1,0.875\n2,0,0.125\n3,1,0.25\n4,0,0.5\n",
    "no header, TRUE": "TRUE,0.875\nFALSE,0.125\nTRUE,0.25\nFALSE,0.5\n",
    "title rows": "\ufeffWeek 4,\n,\ny_true,y_prob\n1,0.875\n0,0.125\n,\n1,0.25\n0,0.5\n,\n",
    "title with a comma": "Results, second try\n\n" + CLEAN,
    "title and unknown names": "Results, second try\nkrank,Wert\n" + ITEMS,
    "settings above": "model,forest\nthreshold,0.5\n\n" + CLEAN,
    "total below": CLEAN + "Mean,0.4375\n",
    "remark below": CLEAN + "\nExported on Monday\n",
    "joined files": "label,score\n1,0.875\n0,0.125\nlabel,score\n1,0.25\n0,0.5\n",
    "units": CLEAN.replace("score\n", "score\n-,-\n"),
    "a number for a name": "ill,2024\n" + ITEMS,
    "sep line": "sep=;\n" + CLEAN.replace(",", ";"),
    "percent": "Label\tScore\r\nyes\t87.5%\r\nno\t12.5%\r\nYes \t25%\r\nNO\t50%\r\n".encode(
        "utf-16"
    ),
    "pandas index": ",label,score\n7,1,0.875\n2,0,0.125\n9,1,0.25\n4,0,0.5\n",
    "pandas twice": "Unnamed: 0,label,m\n7,1,0.875\n2,0,0.125\n9,1,0.25\n4,0,0.5\n",
    "pandas without names": "0,1\n" + ITEMS,
    "ids": "patient_id,ill,m\n71,1,0.875\n25,0,0.125\n93,1,0.25\n44,0,0.5\n",
    "numpy savetxt": "# y p\n1.0e+00 8.75e-01\n0.0e+00 1.25e-01\n1.0e+00 2.5e-01\n0.0e+00 5e-01\n",
    "tensors": "y,p\ntensor(1),tensor(0.875)\ntensor(0),[0.125]\n1,np.float32(0.25)\n0,0.5\n",
    "write.csv": '"","y","p"\n"1",1,0.875\n"2",0,0.125\n"3",1,0.25\n"4",0,0.5\n',
    "write.csv2": '"";"y";"p"\n"1";1;0,875\n"2";0;0,125\n"3";1;0,25\n"4";0;0,5\n',
    "write.table": '"y" "p"\n"1" 1 0.875\n"2" 0 0.125\n"3" 1 0.25\n"4" 0 0.5\n',
    "xlsx": workbook(Sheet=[["label", "score"], *ROWS]),
    "xlsx with a cover": workbook(Cover=[["Lab"]], Data=[[], ["Lab"], ["y", "p"], *ROWS]),
}


@pytest.mark.parametrize("content", SAME_AS_CLEAN.values(), ids=SAME_AS_CLEAN)
def test_every_way_of_saving_gives_the_same_data(content):
    dataset = load(content).dataset
    (system,) = dataset.scored
    assert system.scores.tolist() == [0.875, 0.125, 0.25, 0.5]
    assert system.is_positive.tolist() == [True, False, True, False]
    assert (len(dataset.classes), dataset.labelling) == (2, ())
    assert system.sweep.roc_auc == 0.75


def test_windows_1252():
    text = "Klasse;Wert\r\nbösartig;0,875\r\ngutartig;0,125\r\nbösartig;0,25\r\ngutartig;0,5\r\n"
    loaded = load(text.encode("cp1252"), positive="bösartig")
    dataset = loaded.dataset
    assert "Windows-1252" in said(loaded)
    assert dataset.classes == ("bösartig", "gutartig")
    assert dataset.scored[0].sweep.roc_auc == 0.75


def test_lines_are_those_of_the_file():
    text = 'Title\n\nlabel,score,text\n1,0.9,"two\nlines"\n\n0,0.1,b\n1,0.4,c\n'
    table = read_table(text, "a.csv")
    assert table.lines.tolist() == [4, 7, 8]
    assert head(table, 1) == {"label": ["1"], "score": ["0.9"], "text": ["two\nlines"]}
    assert [notice[:7] for notice in table.notices] == ["Line 4:", "Line 1:"]


def test_a_sheets_rows_keep_their_numbers_and_another_sheet_can_be_named():
    content = workbook(A=[[], [], ["y", "p"], *ROWS], B=[["y", "q"], [True, 0.3], [False, 0.1]])
    table = read_table(content, "a.xlsx")
    assert (table.lines.tolist(), table.sheets) == ([4, 5, 6, 7], ("A", "B"))
    assert table.notices == ('evallab read the sheet "A". It did not read "B".',)
    assert head(read_table(content, "a.xlsx", sheet="B"), 1) == {"y": ["True"], "q": ["0.3"]}
    with pytest.raises(ReadingError, match='no sheet "C"'):
        read_table(content, "a.xlsx", sheet="C")


@pytest.mark.parametrize(
    "text",
    [
        "cat,dog\ndog,dog\ncat,cat\n",
        "class 1,class 2\nclass 2,class 2\nclass 1,class 1\n",
        "target,5\nother,2\nother,3\n",
    ],
)
def test_words_without_a_header_are_all_items(text):
    loaded = load(text, **vars(proposed(text).choices))
    assert loaded.dataset.n == 3
    assert "no header" in said(loaded)


def test_a_header_of_unknown_words_over_words_is_said_to_be_a_guess():
    loaded = load("Tier,Modell\ncat,dog\ndog,dog\ncat,cat\n")
    assert loaded.dataset.n == 3
    assert "Line 1 was read as the header" in said(loaded)


def test_columns_of_the_same_name_stay_apart():
    table = read_table("y,p,p\n1,0.9,0.2\n0,0.1,0.3\n", "a.csv")
    assert head(table, 1) == {"y": ["1"], "p": ["0.9"], "p (3)": ["0.2"]}


def test_progress_rises_to_one():
    shares = []
    table = read_table(CLEAN + ITEMS * 150_000, "a.csv", progress=shares.append)
    assert len(table) == 600_004
    assert len(shares) > 5
    assert (shares, shares[-1]) == (sorted(shares), 1)


def archive(name, content):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
        file.writestr(name, content)
    return saved.getvalue()


REFUSED = {
    "empty": (lambda: b"", "empty"),
    "blank": (lambda: b"\xef\xbb\xbf \r\n,,\n", "empty"),
    "header only": (lambda: b"label,score\n", "no rows"),
    "one word": (lambda: b"score\n", "No columns"),
    "picture": (lambda: b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR" + bytes(range(256)), "binary"),
    "zeros": (lambda: bytes(100), "binary"),
    "other archive": (lambda: archive("a.csv", CLEAN), "not xlsx"),
    "cut-off workbook": (lambda: workbook(A=ROWS)[:900], "damaged"),
    "empty workbook": (lambda: workbook(A=[]), "empty"),
    "open quote": (lambda: 'y,p,text\n1,0.9,a\n0,0.1,"b\n1,0.4,c\n', "Line 3 opens a quote"),
    "bare decimal commas": (lambda: CLEAN.replace(".", ","), "Line 2 has 3 cells"),
    "the same, no header": (lambda: ITEMS.replace(".", ","), "Line 1.*decimal comma"),
    "too large": (lambda: bytes(MAX_BYTES + 1), "100 MB"),
    "too large unpacked": (lambda: archive("a", bytes(MAX_BYTES + 1)), "unpacked.*100 MB"),
    "too many rows": (lambda: "1,0\n" * (MAX_ROWS + 100), "2 million"),
    "too many columns": (lambda: ("1," * 1200 + "\n") * 3, "more columns"),
    "far-off cell": (lambda: workbook(A=[*ROWS, *[[]] * 5000, {"XFD": 1}]), "column XFD"),
}


@pytest.mark.parametrize(("content", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_refusal_names_its_cause(content, cause):
    with pytest.raises(ReadingError, match=cause):
        read_table(content(), "a.csv")


CELLS = ["", "0", "1", "0.5", "0,5", "7%", "NA", "a", "b", "y", "pred", "p_a", "p_b", '"', "inf"]


@settings(deadline=None, derandomize=True)
@given(st.lists(st.lists(st.sampled_from(CELLS), min_size=2, max_size=3), max_size=6))
def test_any_table_is_refused_or_accounts_for_its_rows(rows):
    try:
        text = "\n".join(map(";".join, rows))
        loaded = load(text, **vars(proposed(text).choices))
    except ReadingError:
        return
    # One row may be the header. Any other that is not an item must be mentioned.
    assert loaded.dataset.n >= sum(map(any, rows)) - 1 or "Line" in said(loaded)
