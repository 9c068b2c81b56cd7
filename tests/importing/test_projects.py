"""The files of term projects."""

import json

import numpy as np
import pandas as pd
import pytest

from evallab.core.data.dataset import NO_CLASS
from evallab.core.data.projects import Annotators
from evallab.importing import ReadingError, join, read_table
from tests.importing.loading import confirmed, load, proposed, topics

MOODS = ["positive", "negative", "neutral", "very positive"]


@pytest.mark.parametrize(
    ("classes", "answer", "meant"),
    [
        (MOODS, "The sentiment is **Positive**.", "positive"),
        (MOODS, "I would say very positive", "very positive"),
        (MOODS, "Negative. The writer did not like it.", "negative"),
        (MOODS, "It is not positive.", NO_CLASS),
        (MOODS, "It isn't positive", NO_CLASS),
        (MOODS, "positive or neutral", NO_CLASS),
        (MOODS, "Positive, but partly negative", NO_CLASS),
        (MOODS, "non-negative", NO_CLASS),
        (MOODS, "I cannot help with that.", NO_CLASS),
        (MOODS, "", NO_CLASS),
        (["spam", "not spam"], "This is not spam.", "not spam"),
        (["spam", "not spam"], "It isn't spam", "not spam"),
        (["spam", "not spam"], "Non-spam", "not spam"),
        (["yes", "no"], "No, it does not follow.", "no"),
        (["yes", "no"], "I have no idea", NO_CLASS),
        (["A", "B", "C"], "B) Paris", "B"),
        (["A", "B", "C"], "Answer: C", "C"),
        (["A", "B", "C"], "The correct answer is (B).", "B"),
        (["A", "B", "C"], "Option A", "A"),
        (["A", "B", "C"], "The answer is a bit unclear", NO_CLASS),
        (MOODS, "This is negative, not neutral", "negative"),
        (["A", "B", "C"], "That is a hard one", NO_CLASS),
        (["1", "2", "3", "4", "5"], "I give it 4 stars", "4"),
        (["1", "2", "3", "4", "5"], "4/5", NO_CLASS),
        (["1", "2", "3", "4", "5"], "about 3.5", NO_CLASS),
        (["0", "1", "2"], "-1", NO_CLASS),
    ],
)
def test_an_answer_is_the_one_class_that_it_names(classes, answer, meant):
    table = pd.DataFrame({"gold": [*classes * 2, classes[0]], "llm": [*classes * 2, answer]})
    dataset = load(table.to_csv(index=False)).dataset
    assert dataset.classes[dataset.labelling[0].predicted[-1]] == meant
    assert set(dataset.classes) - {NO_CLASS} == set(classes)


def test_an_answer_can_be_given_a_class_or_none():
    text = "gold,llm\ngood,good\nbad,bad\ngood,great\nbad,bad luck\n"
    assert proposed(text).answers["llm"][:2] == [("great", NO_CLASS, 1), ("bad luck", "bad", 1)]
    dataset = load(text, meanings={("llm", "Great"): "good", ("llm", "bad luck"): ""}).dataset
    said = [dataset.classes[code] for code in dataset.labelling[0].predicted]
    assert said == ["good", "bad", "good", NO_CLASS]


def test_many_answers_without_a_class_are_asked_about():
    text = "gold,llm\nhate,hate\nnot hate,not hate\nnot hate,fine\nnot hate,fine\n"
    assert proposed(text).choices.meanings == {("llm", "fine"): ""}
    dataset = load(text, meanings={("llm", "fine"): "not hate"}).dataset
    assert dataset.labelling[0].predicted.tolist() == dataset.gold.tolist()


def test_a_tag_that_no_token_has_is_a_tag_like_any_other():
    assert "I-LOC" in load("gold,pred\nB-PER,B-PER\nI-PER,I-LOC\nO,O\n").dataset.classes


def test_a_class_that_is_predicted_only_under_another_name_is_asked_about():
    reading = proposed("gold,pred\nsport,sport\ntech,technology\nart,art\ntech,sport\n")
    assert (topics(reading), reading.choices.meanings) == (
        ["classes"],
        {("pred", "technology"): "tech"},
    )


TRUE = [["art", "world news"], ["sport"], [], ["art", "sport"], ["world news"]]
SAID = [["art"], ["sport"], ["art"], ["sport", "art"], []]
LABELS = ["art", "sport", "world news"]


def marks(sets):
    return np.array([[int(label in each) for label in LABELS] for each in sets])


def wide(true, said):
    columns = [
        pd.DataFrame(marks(s), columns=[f.format(n) for n in LABELS])
        for s, f in ((TRUE, true), (SAID, said))
    ]
    return pd.concat(columns, axis=1).to_csv(index=False)


def in_cells(write):
    return pd.DataFrame(
        {"gold": map(write, TRUE), "pred": map(write, SAID), "id": range(5)}
    ).to_csv(index=False)


SETS = {
    "bars": in_cells("|".join),
    "lists": in_cells(str),
    "tuples": in_cells(lambda each: str(tuple(each))),
    "vectors": in_cells(lambda each: str(marks([each])[0])),
    "json": "\n".join(
        json.dumps({"labels": a, "preds": b}) for a, b in zip(TRUE, SAID, strict=True)
    ),
    "columns": wide("true_{}", "pred_{}"),
    "columns beside probabilities": wide("{}", "{}_prob"),
    "columns named as the labels": wide("{}", "{}_pred"),
}


@pytest.mark.parametrize("text", SETS.values(), ids=SETS)
def test_several_labels_an_item(text):
    dataset = load(text).dataset
    (system,) = dataset.labelling
    assert len(dataset.project.labels) == 3
    assert (dataset.gold.tolist(), system.predicted.tolist()) == (
        marks(TRUE).ravel().tolist(),
        marks(SAID).ravel().tolist(),
    )


def test_a_comma_in_a_cell_may_part_labels_or_be_in_a_name():
    text = in_cells(", ".join)
    assert confirmed(text, "labels").dataset.gold.tolist() == marks(TRUE).ravel().tolist()
    assert (
        "art, sport"
        in load(text, **vars(proposed(text, several_labels=False).choices)).dataset.classes
    )


@pytest.mark.parametrize("separator", [" ", ","])
def test_numbers_or_words_with_a_space_between_may_be_several_labels(separator):
    sets = ["0 1", "0 2", "1 2", "0 1 2", "1", "2"]
    rows = "".join(f'"{each}","{sets[0]}"\n'.replace(" ", separator) for each in sets)
    assert confirmed("gold,pred\n" + rows, "labels").dataset.project.labels == ("0", "1", "2")


def test_an_item_without_any_label_is_an_item():
    assert load("gold,pred\na|b,a\n,\nb,b\n,\n").dataset.items == 4
    assert load("id,gold,pred\nx,a|b,a\ny,b,b\n,,\nz,,\n```\n").dataset.items == 3


def test_intervals_are_classes():
    text = 'gold,pred\n"(0, 10]","(0, 10]"\n"(10, 20]","(0, 10]"\n"(10, 20]","(10, 20]"\n'
    assert load(text).dataset.classes == ("(0, 10]", "(10, 20]")


def test_a_score_for_each_label():
    table = pd.DataFrame(marks(SAID) * 0.6 + 0.2, columns=[f"p_{label}" for label in LABELS])
    (system,) = load(table.assign(labels=list(map(str, TRUE))).to_csv(index=False)).dataset.scored
    assert (system.scores >= system.threshold).tolist() == marks(SAID).ravel().tolist()


def test_a_sentences_tags_are_no_set_of_labels():
    rows = [(["B-PER", "O"], ["O", "O"]), (["O", "B-LOC", "O"], ["O", "B-LOC", "O"])]
    dataset = load("\n".join(json.dumps({"labels": a, "preds": b}) for a, b in rows)).dataset
    assert dataset.project.starts_sentence.tolist() == [True, False, True, False, False]
    assert (dataset.labelling[0].predicted == dataset.gold).sum() == 4
    with pytest.raises(ReadingError, match="one token on each line"):
        load(pd.DataFrame(rows, columns=["labels", "preds"]).to_csv(index=False))


def test_judgements_in_a_second_file_are_refused_as_their_join_would_drop_misses():
    run = read_table("qid,doc,score\n1,a,.9\n1,b,.2\n", "run.csv")
    with pytest.raises(ReadingError, match="every relevant document"):
        join(run, read_table("qid,doc,relevant\n1,a,1\n1,b,0\n1,c,1\n", "qrels.csv"))


def test_sentences_are_told_by_their_column_and_not_by_rows_that_are_left_out():
    text = "sentence_id,gold,pred\n1,B-X,B-X\n1,-100,O\n1,I-X,I-X\n2,I-X,O\n2,O,B-Y\n"
    dataset = load(text).dataset
    assert dataset.project.starts_sentence.tolist() == [True, False, True, False]
    assert dataset.classes == ("B-X", "B-Y", "I-X", "O")


def test_ranks_and_grades_of_a_search():
    text = "qid,doc,rank,relevance\n7,a,1,2\n7,b,2,0\n7,c,3,1\n9,a,1,0\n9,b,2,1\n9,d,3,0\n"
    dataset = confirmed(text, "positive").dataset
    assert (dataset.project.names, dataset.scored[0].lower_is_positive) == (("7", "9"), True)
    assert dataset.scored[0].is_positive.tolist() == [True, False, True, False, True, False]


def test_a_search_with_whole_numbers_as_scores():
    text = "topic,score,relevant\na,9,1\na,7,0\nb,4,0\nb,2,1\n"
    assert load(text).dataset.project.names == ("a", "b")


def test_annotators_are_found_by_name_unless_a_truth_stands_beside_them():
    rows = "a,a,a\nb,,b\nb,c,a\n"
    dataset = load("rater1,rater2,rater3\n" + rows).dataset
    assert (type(dataset.project), dataset.classes) == (Annotators, ("a", "b", "c", NO_CLASS))
    assert load("Lab 3\nrater1,rater2\na,a\na,b\nb,b\n").dataset.n == 3
    assert load("ann,bob,cy\n" + rows, annotators=["ann", "cy"]).dataset.n == 3
    assert proposed("gold,rater2,rater3\n" + rows).choices.annotators == ()
