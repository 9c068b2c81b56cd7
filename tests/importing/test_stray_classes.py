"""One damaged true label is no class, and a rare class is."""

import pytest

from tests.importing.loading import accuracies, confirmed, load, proposed, topics


def with_row(row, a="ham", b="spam"):
    """Twenty items around this row, of which fifteen are predicted correctly."""
    half = f"{a},{a}\n" * 5 + f"{b},{b}\n" * 2 + f"{b},{a}\n" * 2
    return f"label,pred\n{half}{b},{b}\n{row}\n{half}{b},{a}\n"


@pytest.mark.parametrize(
    ("row", "classes", "cause"),
    [
        ("hamx,ham", (), '"hamx" may be a mistake for "ham"'),
        ("spam`,spam", (), 'a mistake for "spam"'),
        ("**spam**,spam", (), 'a mistake for "spam"'),
        ("<b>spam</b>&nbsp;,spam", (), 'a mistake for "spam"'),
        ("negatvie,negative", ("negative", "positive"), 'a mistake for "negative"'),
        ("#REF!,ham", (), '"#REF!" may be an error message'),
        ("0x,0", ("0", "1"), '"0x" is not a number'),
        ("LABEL,PRED", (), '"LABEL" may be a repeated header'),
        ("label,prediction", (), '"label" may be a repeated header'),
    ],
)
def test_a_damaged_true_label_is_asked_about(row, classes, cause):
    text = with_row(row, *classes)
    (question,) = proposed(text).questions
    assert question.text.startswith('In "label", ') and cause in question.text
    dataset = confirmed(text, "rows").dataset
    assert (len(dataset.classes), accuracies(dataset)) == (2, {"pred": 15 / 20})


def test_the_user_can_keep_it_as_a_class():
    assert load(with_row("hamx,ham"), all_rows=True).dataset.class_sizes["hamx"] == 1


def test_a_damaged_label_does_not_cost_the_scores():
    text = "label,score\n" + "0,0.2\n1,0.7\n" * 5 + "1q,0.1\n"
    assert topics(proposed(text)) == ["rows"]
    assert confirmed(text, "rows").dataset.scored[0].sweep.roc_auc == 1


@pytest.mark.parametrize(
    ("row", "classes"),
    [
        ("phishing,spam", ()),
        ("hams,hams", ()),
        ("rat,cat", ("cat", "dog")),
        ("unhappy,sad", ("happy", "sad")),
        ("very negative,negative", ("negative", "positive")),
        ("A+,A", ("A", "B")),
        ("10,1", ("1", "2")),
        ("class 10,class 1", ("class 1", "class 2")),
        ("category C,category A", ("category A", "category B")),
        ("I-LOCATION,O", ("O", "B-LOCATION")),
    ],
)
def test_a_rare_class_stays_a_class(row, classes):
    assert load(with_row(row, *classes)).dataset.class_sizes[row.split(",")[0]] == 1


@pytest.mark.parametrize(("row", "items"), [("\ufefflabel,pred", 20), ("\u200bham,ham", 21)])
def test_an_invisible_character_makes_no_class(row, items):
    dataset = load(with_row(row).encode()).dataset
    assert (dataset.classes, dataset.n) == (("ham", "spam"), items)
