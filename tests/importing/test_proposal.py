import pytest

from evallab.importing import ReadingError
from tests.importing.loading import CLEAN, proposed, topics


def with_classes(*classes):
    return "label,score\n" + "".join(f"{name},0.{i}5\n" for i, name in enumerate(classes))


@pytest.mark.parametrize(
    ("classes", "positive"),
    [
        (("0", "1"), "1"),
        (("1.0", "-1.0"), "1"),
        (("FALSE", "TRUE"), "TRUE"),
        (("Yes", "No"), "Yes"),
        (("negative", "positive"), "positive"),
        (("N", "Y"), "Y"),
        (("fraud", "ok"), None),
        (("1", "2"), None),
        (("T", "N"), None),
        (("0", "1", "2"), None),
        (("-1", "0", "1"), None),
        (("positive", "neutral", "negative"), None),
    ],
)
def test_only_convention_settles_the_positive_class(classes, positive):
    reading = proposed(with_classes(*classes))
    assert topics(reading) == ["positive"] * (positive is None)
    assert positive in (None, reading.choices.positive)
    assert len(reading.classes) == len(classes)


def test_the_positive_class_is_found_in_any_spelling():
    assert proposed(with_classes("Fraud", "ok"), positive=" fraud").choices.positive == "Fraud"
    assert proposed(CLEAN, positive="0.0").choices.positive == "0"
    with pytest.raises(
        ReadingError, match=r'no class "spam". The classes are "0" \(2\), "1" \(2\)'
    ):
        proposed(CLEAN, positive="spam")


def test_a_title_line_can_name_the_positive_class():
    text = "positive: ok\n" + with_classes("fraud", "ok")
    assert proposed(text).choices.positive == "ok"
    assert proposed(text, positive="fraud").choices.positive == "fraud"


def test_spellings_of_yes_and_no_are_two_classes():
    assert proposed(with_classes("yes", "TRUE", "yes", "no", "0")).classes == {"no": 2, "yes": 3}


@pytest.mark.parametrize(
    ("text", "gold", "scores", "predictions"),
    [
        ("y_pred,y_true\n1,0\n0,0\n1,1\n", "y_true", (), ("y_pred",)),
        ("y_test,y_pred\n1,0.8\n0,0.3\n", "y_test", ("y_pred",), ()),
        ("label,actual\n1,0\n0,0\n1,1\n", "actual", (), ("label",)),
        ("gold,svm,tree\na,a,b\nb,b,b\n", "gold", (), ("svm", "tree")),
        ("y,svm,forest\n1,2.5,0.9\n0,-1.5,0.3\n", "y", ("svm", "forest"), ()),
        ("age,sex,y,prob,pred\n61,1,1,0.8,1\n45,1,0,0.3,0\n", "y", ("prob",), ("pred",)),
        ("reader,ill\n5,1\n1,0\n3,1\n2,0\n", "ill", ("reader",), ()),
        ("y,marker\n0,3\n0,8\n1,9\n1,14\n", "y", ("marker",), ()),
        ("y,model_0,model_1\n1,0.9,0.8\n0,0.2,0.4\n", "y", ("model_0", "model_1"), ()),
        ("y,pred,fold,correct\n1,1,1,1\n0,1,2,0\n", "y", (), ("pred",)),
        ("y,pred\n1,TRUE\n0,FALSE\n", "y", (), ("pred",)),
    ],
)
def test_columns_get_their_roles(text, gold, scores, predictions):
    reading = proposed(text)
    chosen = reading.choices
    assert (chosen.gold, chosen.scores, chosen.predictions) == (gold, scores, predictions)
    assert "truth" not in topics(reading) and "systems" not in topics(reading)


def test_a_guess_at_the_gold_column_and_unused_columns_are_said():
    reading = proposed("a,b,pred\n1,1,1\n0,1,0\n1,0,1\n0,0,0\n")
    assert reading.questions[0].text.endswith('It could be "a", or "b".')
    assert reading.notices == ['Columns not used: "b".']


def test_the_confidence_in_the_predicted_class_is_not_taken_for_a_score():
    text = "gold,pred,score\n1,1,0.99\n0,0,0.97\n1,0,0.6\n0,1,0.8\n"
    reading = proposed(text)
    assert reading.scores == []
    assert "confidence in its predicted class" in reading.notices[0]
    assert proposed(text, scores=["score"]).scores == ["score"]


def test_every_choice_can_be_overridden():
    text = "y,other,p,q\n1,a,0.9,3\n0,b,0.1,4\n"
    reading = proposed(text, gold="OTHER", scores=["4"], predictions=[], positive="b")
    assert (reading.choices.gold, reading.scores, reading.choices.positive) == ("other", ["q"], "b")


@pytest.mark.parametrize(
    ("text", "choices", "cause"),
    [
        (with_classes("1", "1.0"), {}, 'only one class, "1"'),
        (
            with_classes(*(f"c{i}" for i in range(51))),
            {},
            "50 classes. Does the column hold scores",
        ),
        ("a,b\n0.1,0.5\n0.2,0.7\n", {}, "no true classes"),
        (CLEAN, {"gold": "truth"}, 'no column "truth". The columns are "label", "score"'),
        (CLEAN, {"gold": "label", "scores": ["label"]}, "cannot be both"),
    ],
)
def test_refusals(text, choices, cause):
    with pytest.raises(ReadingError, match=cause):
        proposed(text, **choices)


def test_fifty_classes_are_allowed():
    assert len(proposed(with_classes(*(f"c{i}" for i in range(50)))).classes) == 50
