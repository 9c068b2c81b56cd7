import json

import pandas as pd
import pytest

from evallab.importing import MatrixError, ReadingError, read_table
from tests.importing.loading import head, load

FRAME = pd.DataFrame({"label": [1, 0, 1, 0], "score": [0.875, 0.125, 0.25, 0.5]})
RECORDS = FRAME.to_dict("records")
ARFF = """% saved by Weka
@RELATION 'lab data-weka.filters'
@attribute 'body mass' numeric
@attribute label {0,1}
@attribute score numeric

@data
?,1,0.875
% a comment
70,'0',0.125
81,1,0.25
64,0,0.5
"""
SAME_DATA = {
    **{
        orient: FRAME.to_json(orient=orient)
        for orient in ("records", "columns", "split", "index", "table")
    },
    "lines": FRAME.to_json(orient="records", lines=True),
    "lines from Windows": FRAME.to_json(orient="records", lines=True).replace("\n", "\r\n\r\n"),
    "from a chat": f"```json\n{json.dumps(RECORDS)}\n```",
    "indented": json.dumps(RECORDS, indent=2).encode("utf-8-sig"),
    "lists": json.dumps({"model": "svm", **FRAME.to_dict("list")}),
    "wrapped": json.dumps({"accuracy": 0.5, "predictions": RECORDS}),
    "by id": json.dumps(dict(zip("abcd", RECORDS, strict=True))),
    "nested": json.dumps(
        [{"label": r["label"], "output": {"score": [r["score"]]}} for r in RECORDS]
    ),
    "arff": ARFF,
    "remark beside": "Klasse;Wert;;\n1;0,875;;\n0;0,125;;Schwelle: 0,5\n1;0,25;;\n0;0,5;;\n",
    "remark after a gap": "y,p\n1,0.875\n0,0.125,,check this\n1,0.25\n0,0.5\n",
}


@pytest.mark.parametrize("content", SAME_DATA.values(), ids=SAME_DATA)
def test_every_format_gives_the_same_data(content):
    dataset = load(content).dataset
    (system,) = dataset.scored
    assert system.scores.tolist() == [0.875, 0.125, 0.25, 0.5]
    assert (dataset.gold.tolist(), dataset.labelling) == ([1, 0, 1, 0], ())


def test_a_list_of_logits_is_one_score_for_each_class():
    rows = [(0, [2, 1, -1]), (1, [0.5, 3, 1]), (2, [-1, 2, 1]), (2, [0, 0.5, 4])]
    text = "\n".join(json.dumps({"label": gold, "scores": scores}) for gold, scores in rows)
    dataset = load(text).dataset
    assert [system.positive for system in dataset.scored] == ["0", "1", "2"]
    assert dataset.labelling[0].predicted.tolist() == [0, 1, 1, 2]


def test_a_key_that_a_record_lacks_is_missing_on_its_line():
    loaded = load('{"y": true, "p": 0.9}\n\n{"y": false}\n{"y": false, "p": 0.1}\n')
    assert (loaded.dataset.n, loaded.notices) == (
        2,
        ('Line 3: left out, because "p" is missing there.',),
    )


def test_wekas_added_classification():
    declared = ["wet {no,yes}", "kind {ham,spam}", "classification {ham,spam}"]
    declared += ["distribution_ham numeric", "distribution_spam numeric"]
    rows = "no,spam,spam,.2,.8\nyes,ham,spam,.4,.6\nno,ham,ham,.9,.1\n"
    text = "@relation r\n" + "".join(f"@attribute {each}\n" for each in declared) + "@data\n" + rows
    dataset = load(text).dataset
    assert (dataset.gold.tolist(), dataset.labelling[0].predicted.tolist()) == (
        [1, 0, 0],
        [1, 1, 0],
    )
    assert dataset.scored[1].scores.tolist() == [0.8, 0.6, 0.1]


@pytest.mark.parametrize("space", [" ", "\t"])
def test_conllevals_columns_are_read_with_their_sentences(space):
    text = '-DOCSTART- -X- O O\n\n" X O O\n'
    text += "Ada N B-PER B-PER\nKing N I-PER O\n, X O O\n\nAyr N B-LOC B-PER"
    loaded = load(text.replace(" ", space))
    dataset = loaded.dataset
    assert (dataset.n, dataset.matrix(dataset.labelling[0]).accuracy) == (5, 0.6)
    assert dataset.class_sizes["B-LOC"] == 1
    assert dataset.project.starts_sentence.tolist() == [True, False, False, False, True]


@pytest.mark.parametrize("label", ["−1", "✓", "é", "½", "猫"])
def test_utf8_with_few_other_signs_is_not_garbled(label):
    table = read_table(f"gold,pred\n{label},0\n0,0\n".encode(), "a.csv")
    assert (head(table, 1)["gold"], table.notices) == ([label], ())


def test_rs_header_over_row_numbers_and_words():
    rows = "".join(f'"{n}","{"ab"[n % 2]}","{"ab"[n % 3 > 0]}"\n' for n in range(1, 30))
    table = read_table('"","biopsy","scan"\n' + rows, "a.csv")
    assert (len(table), list(table.columns)) == (29, ["column 1", "biopsy", "scan"])


def test_a_matrix_is_not_scored_as_items():
    with pytest.raises(MatrixError) as error:
        read_table("   \n     0  1\n  0 50 10\n  1  5 35\n", "a.txt")
    assert error.value.matrix.matrix("rows").accuracy == 0.85


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"y": 1, "p": 0.9}\n{"y": 0, "p": \n', "Line 2 is not valid JSON"),
        ("{'y': 1}\n{'y': 0}\n", "Line 1 is not valid JSON"),
        ('{"y": 1}\n[1, 2]\n', "Line 2 is not a record"),
        ('{"accuracy": 0.9, "f1": 0.8}', "holds no table"),
        ('{"y_true": [1, 0, 1], "y_pred": [1, 0]}', 'have different lengths: "y_true" has 3'),
        ('[{"a": ' + "[" * 200_000, "nested too deeply"),
        ('[{"a": "\\ud83d"}]', "incomplete character"),
        (ARFF.replace("81,1,", "81,"), "Line 11 has 2 values, but the file declares 3"),
        (ARFF.replace("81,1,0.25", "{1 1}"), "sparse"),
        (ARFF.partition("@data")[0], "no @data"),
    ],
    ids=range(10),
)
def test_refusals(text, cause):
    with pytest.raises(ReadingError, match=cause):
        load(text)
