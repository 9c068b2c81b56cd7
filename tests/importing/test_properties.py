"""What holds for every table."""

import contextlib

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from evallab.importing import Choices, ReadingError, build_dataset, propose, read_table
from tests.importing.layouts import CELLS, frame
from tests.importing.loading import load, proposed

held = settings(deadline=None, derandomize=True, max_examples=150)
_NAMES = """label y_true gold score prob pred y_pred svm gpt_label human_label id fold split model
count repeat class sex x p0 p1 query rater_1 rater_2 text weight"""
NAMES = st.sampled_from(_NAMES.split())
TRUTHS = st.lists(st.integers(0, 1), min_size=4, max_size=30).filter(lambda t: len(set(t)) == 2)


def csv(header, *columns):
    rows = (",".join(f'"{cell}"' for cell in row) for row in zip(*columns, strict=True))
    return "\n".join([header, *rows])


@held
@given(st.lists(NAMES, min_size=3, max_size=3, unique=True), TRUTHS, st.data())
def test_what_is_named_is_taken_as_named(names, truth, data):
    said, scores = (
        data.draw(st.lists(values, min_size=len(truth), max_size=len(truth)))
        for values in (st.integers(0, 1), st.integers(0, 9))
    )
    gold, predicted, score = names
    text = csv(",".join(names), truth, said, scores)
    named = {"gold": gold, "predictions": [predicted], "scores": [score], "lower": {score: False}}
    dataset = load(text, **named).dataset
    assert dataset.gold.tolist() == truth
    assert [(each.name, each.predicted.tolist()) for each in dataset.labelling] == [
        (predicted, said)
    ]
    assert [(each.name, each.ranking.tolist()) for each in dataset.scored] == [(score, scores)]


@held
@given(TRUTHS, st.sampled_from(["score", "prob", "svm", "marker"]), st.data())
def test_a_column_of_numbers_is_never_respelled(truth, name, data):
    spellings = st.sampled_from(
        [".1", ".0", "1.", "0.", ".25", "+.5", "-.1", "1e-1", "0.10", "1.0"]
    )
    cells = [".1", *data.draw(st.lists(spellings, min_size=len(truth), max_size=len(truth)))[1:]]
    for named in ({}, {"scores": [name], "predictions": []}):
        (system,) = load(csv(f"label,{name}", truth, cells), **named).dataset.scored
        assert system.scores.tolist() == list(map(float, cells))


ANSWERS = {
    ("ham", "spam"): ["spam", "Ham.", "**spam**", "It is ham.", "not spam", "", "ham or spam", "A"],
    ("0", "1"): ["0", "1", "1.0", "LABEL_0", "yes", "No.", "-1", ".1", "2"],
    ("ill", "well"): ["0", "1"],
}


@held
@given(TRUTHS, st.sampled_from(list(ANSWERS)), st.sampled_from(["pred", "llm", "mine"]), st.data())
def test_how_a_cell_is_read_does_not_depend_on_the_truth_beside_it(truth, classes, name, data):
    cells = st.lists(st.sampled_from(ANSWERS[classes]), min_size=len(truth), max_size=len(truth))
    answers, read = data.draw(cells), []
    for order in (truth, data.draw(st.permutations(truth)), [1 - each for each in truth]):
        text = csv(f"gold,{name}", [classes[each] for each in order], answers)
        with contextlib.suppress(ReadingError):
            if not proposed(text, positive=classes[1]).questions:
                dataset = load(text, positive=classes[1]).dataset
                said = [dataset.classes[c] for each in dataset.labelling for c in each.predicted]
                read.append((said, [each.ranking.tolist() for each in dataset.scored]))
    assume(len(read) > 1)
    assert all(each == read[0] for each in read)


@held
@given(
    TRUTHS,
    st.sampled_from(["prob_{}", "p{}", "prob_dropout_{}", "score_{}", "svm_{}_prob", "P(y={})"]),
    st.sampled_from(["0", "1", "0.0", "0.5", "00", "-1"]),
    st.sampled_from(["0", "1"]),
    st.data(),
)
def test_a_digit_in_its_name_never_turns_a_column(truth, form, digit, positive, data):
    scores = data.draw(st.lists(st.integers(1, 99), min_size=len(truth), max_size=len(truth)))
    text = csv(f"label,{form.format(digit)}", truth, [each / 100 for each in scores])
    reading = proposed(text, positive=positive)
    assert reading.questions or not any(reading.choices.lower.values())


@settings(held, max_examples=400)
@given(st.dictionaries(NAMES, st.sampled_from(list(CELLS)), min_size=2, max_size=5), st.data())
def test_a_confirmed_proposal_raises_no_further_question(layout, data):
    rows = frame(",".join(f"{name}:{cells}" for name, cells in layout.items()))
    rows = rows.head(data.draw(st.sampled_from([6, 24, 200])))
    try:
        table = read_table(rows.to_csv(index=False), "a.csv")
        reading = propose(table)
    except ReadingError:
        assume(False)
    assume(reading.questions)
    again = propose(table, reading.choices)
    assert (again.questions, again.choices) == ([], reading.choices)
    with contextlib.suppress(ReadingError):
        build_dataset(table, again)


@pytest.mark.parametrize("header", ["label,score", "y_true,y_pred", "actual,predicted"])
@held
@given(TRUTHS, st.data())
def test_the_plain_layouts_need_no_question(header, truth, data):
    values = st.integers(0, 1) if "score" not in header else st.sampled_from([0.1, 0.4, 0.6, 0.9])
    output = data.draw(st.lists(values, min_size=len(truth), max_size=len(truth)))
    assert propose(read_table(csv(header, truth, output), "a.csv"), Choices()).questions == []
