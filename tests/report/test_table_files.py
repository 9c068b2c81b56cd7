"""Tables of results as files. LaTeX's are compiled, and measured in the PDF."""

import io
import re
from dataclasses import replace
from itertools import combinations

import pandas as pd
import pytest
from click.testing import CliRunner

from evalcore import Interval, Undefined
from evallab.cli import main
from evallab.core.display.result_table import Estimate, PValue, ResultTable
from evallab.report.latex_tables import as_latex
from evallab.report.table_files import as_csv, as_markdown
from tests.cli import thesis
from tests.worksheets.export.typesetting import Typeset

NOTES = ["Each interval is a 95% interval, and takes the rows as independent items."] * 5
CAVEAT = "Counted by entity, with 12 items left out."
METRICS = ["Accuracy", "Precision", "Recall", "F1", "AUC", "Average precision"]
SHARE = Estimate("f1", 0.812, Interval(0.701, 0.904))


def compiled(folder, tables, *settings, **named):
    return Typeset(folder, as_latex(tables), *settings, **named)


def model_names(count, length):
    stem = "xlm_roberta_large_finetuned_WWM_multilingual_warmup500_lr2e5_"
    return [f"{stem[: length - 6]}seed{number:02}" for number in range(count)]


def results(names):
    rows = [[name, "score ≥ 0.5", *[SHARE] * 5, Estimate("ap", 0.7)] for name in names]
    rows[-1][2:4] = Estimate("f1", Undefined("")), Estimate("f1", 1.0, Undefined(""))
    return ResultTable("Results on 300 items", ["System", "Threshold", *METRICS], rows, NOTES)


def paired(names):
    heads = ["A", "B", "Verdict", "A − B", "Only A correct", "Only B correct", "p", "Adjusted p"]
    numbers = [Estimate("accuracy", -0.123), 1234, 12345, PValue(1e-9), PValue(0.04)]
    rows = [[a, b, f"{b} is better", *numbers] for a, b in combinations(names, 2)]
    return ResultTable("Accuracy compared", heads, rows, NOTES, [CAVEAT])


def by_fold(names):
    rows = [[name, str(fold), 60, *[SHARE] * 6] for name in names for fold in range(1, 4)]
    return ResultTable("Results by “fold”", ["System", "fold", "Items", *METRICS], rows, NOTES)


def matrix(classes, system):
    rows = [
        [name, *range(1000 + 100 * i, 1000 + 100 * i + len(classes))]
        for i, name in enumerate(classes)
    ]
    return ResultTable(f"Confusion matrix of “{system}”", ["Gold ↓ System →", *classes], rows)


def mistakes(texts):
    rows = [[text, "negative", "positive", "0.123457", line] for line, text in enumerate(texts, 2)]
    return ResultTable("Mistakes", ["Text", "True class", "Predicted", "Score", "Line"], rows)


def report(names):
    classes = [f"Diseases of the {part} system, not classified elsewhere" for part in "ABCDEFGHI"]
    texts = [
        "Not bad at all. " * 62,
        "W" * 1000,
        "好" * 1000,
        "https://example.org/" + "a1" * 90,
        "",
    ]
    return [
        *(table(names) for table in (results, paired, by_fold)),
        matrix(classes, names[0]),
        matrix(["misinformation", "M" * 60, "m" * 200], "W" * 60),
        mistakes(texts),
        mistakes([]),
    ]


@pytest.mark.parametrize(
    ("size", "preamble"), [(10, ""), (11, ""), (12, ""), (12, r"\usepackage[T1]{fontenc}")]
)
@pytest.mark.parametrize(("systems", "length"), [(3, 8), (3, 30), (12, 60)])
def test_every_table_fits_an_a4_page(tmp_path, size, preamble, systems, length):
    compiled(tmp_path, report(model_names(systems, length)), size, preamble=preamble).assert_fits()


@pytest.mark.parametrize("size", [10, 12])
@pytest.mark.parametrize("length", [30, 60])
@pytest.mark.parametrize(
    ("frame", "flag"), [(thesis.results, "--predicted"), (thesis.scores, "--score")]
)
def test_the_commands_own_tables_fit(tmp_path, size, length, frame, flag):
    names, path = model_names(3, length), tmp_path / "thesis.csv"
    frame().rename(columns=dict(zip(thesis.MODELS, names, strict=True))).to_csv(path, index=False)
    flags = [f"{flag}={name}" for name in names]
    run = CliRunner().invoke(main, ["report", str(path), *flags, "--by=fold", "--format=latex"])
    assert run.exit_code == 0, run.output
    Typeset(tmp_path, run.stdout, size).assert_fits()


@pytest.mark.parametrize("length", [8, 30, 60])
def test_the_usual_tables_stay_in_one_piece(length):
    names = model_names(3, length)
    assert as_latex([results(names), paired(names)]).count(r"\begin{table}") == 2


def test_a_name_is_broken_between_its_parts():
    cells = re.findall(
        r"^ +(\S+) & ", as_latex([paired(["GradientBoosting_tuned", "x" * 30])]), re.M
    )
    assert cells[-3:] == ["Gradient", r"Boosting\_", "tuned"]


def test_a_large_matrix_keeps_every_count_and_any_number_of_tables_compiles(tmp_path):
    typeset = compiled(tmp_path, [matrix([f"class {n}" for n in range(50)], "svm")] * 6)
    typeset.assert_fits()
    assert typeset.source.count(r"\begin{table}") > 52
    counts = [f"{1000 + 100 * i + j:,}" for i in range(50) for j in range(50)]
    assert sorted(re.findall(r"\d,\d{3}", typeset.text)) == sorted(counts * 6)


def test_a_text_taller_than_a_page_is_kept_whole(tmp_path):
    typeset = compiled(tmp_path, [mistakes(["W" * 1000])])
    assert typeset.text.count("W") == 1000


def test_an_interval_stands_right_under_its_value_beside_a_wrapped_name(tmp_path):
    first, second = (Estimate("f1", n / 10, Interval(n / 10 - 0.05, 0.99)) for n in (3, 6))
    rows = [[f"{'very_long_' * 20} end", first], ["next", second]]
    typeset = compiled(tmp_path, [ResultTable("Results", ["System", "F1"], rows)])
    value, interval, end, below = map(typeset.find, ["0.300", "[0.250,", "end", "next"])
    assert 0 < interval.bottom - value.bottom < 13
    assert interval.bottom < end.bottom < below.top


def test_every_piece_names_its_rows(tmp_path):
    heads = ["System", "fold", *(f"Metric {n}" for n in range(20))]
    rows = [["svm", fold, *[SHARE] * 20] for fold in ("first", "second")]
    source = as_latex([ResultTable("Results", heads, rows)])
    assert source.count("svm & second & ") == source.count(r"\begin{table}") > 1


@pytest.mark.parametrize("engine", ["pdflatex", "lualatex"])
def test_no_character_stops_latex(tmp_path, engine):
    codes = [*range(0x500), *range(0x1E00, 0x2300), *range(0xFFF0, 0x10002), 0xD800, 0xFE0F, 0xFEFF]
    signs = "".join(map(chr, codes)) + "😀👩‍👩‍👧"
    texts = [signs[at : at + 40] for at in range(0, len(signs), 40)]
    table = replace(mistakes(texts), title="Mistakes of “😀ж&#ą”", caveats=["好" * 50])
    compiled(tmp_path, [table], engine=engine).assert_fits()


def test_a_caption_with_an_emoji_can_go_into_the_list_of_tables(tmp_path):
    table = replace(mistakes(["fine"]), title="Mistakes of 😀ąα")
    for _ in range(2):
        typeset = compiled(tmp_path, [table], preamble=r"\AtBeginDocument{\listoftables}")
    assert typeset.text.count("Mistakes") == 2


def test_pdflatex_shows_the_number_of_a_character_that_it_lacks(tmp_path):
    typeset = compiled(tmp_path, [mistakes(["good 😀", "α"])])
    assert typeset.find("good").right < typeset.find("1F").left
    assert typeset.find("1F").bottom < typeset.find("600").bottom
    assert "α" in typeset.text


def test_lualatex_keeps_other_scripts(tmp_path):
    font = r"\usepackage{fontspec}\setmainfont{DejaVu Serif}"
    typeset = compiled(tmp_path, [mistakes(["очень καλά"])], engine="lualatex", preamble=font)
    assert "очень καλά" in typeset.text


def test_caveats_stand_in_the_caption_of_every_piece():
    captions = re.findall(r"\\caption\[.*?\]\{(.*)\}", as_latex([paired(model_names(12, 30))]))
    assert len(captions) > 1
    assert all(CAVEAT in caption for caption in captions)
    assert f"{CAVEAT} Each interval" in captions[0]


def test_caveats_come_before_the_notes_in_markdown():
    table = replace(results(["svm"]), caveats=["Without *any* repeats."])
    assert "|\n\nWithout \\*any\\* repeats. Each interval" in as_markdown([table])


def test_caveats_are_a_column_of_plain_rows_in_csv():
    plain = results(["svm", "forest"])
    with_caveats = replace(plain, caveats=[CAVEAT, 'Only "test" rows.'])
    before, after = (pd.read_csv(io.StringIO(as_csv([table]))) for table in (plain, with_caveats))
    assert after.pop("note").tolist() == [f'{CAVEAT} Only "test" rows.'] * 2
    assert after.equals(before)
    assert as_csv([plain, with_caveats]).count(CAVEAT) == 2
