"""One damaged true label is no class, and a rare class is."""

import pytest

from tests.importing.loading import accuracies, confirmed, load, proposed, topics


def with_row(row, a="ham", b="spam"):
    """Twenty items around this row, of which fifteen are predicted correctly."""
    half = f"{a},{a}\n" * 5 + f"{b},{b}\n" * 2 + f"{b},{a}\n" * 2
    return f"label,pred\n{half}{b},{b}\n{row}\n{half}{b},{a}\n"


@pytest.mark.parametrize(
    ("row", "classes"),
    [
        ("hamx,ham", ()),
        ("spma,spam", ()),
        ("spam`,spam", ()),
        ("**spam**,spam", ()),
        ("<b>spam</b>&nbsp;,spam", ()),
        ("negatvie,negative", ("negative", "positive")),
        ("#REF!,ham", ()),
        ("0x,0", ("0", "1")),
        ("11,1", ("0", "1")),
        ("LABEL,PRED", ()),
        ("label,prediction", ()),
    ],
)
def test_a_damaged_true_label_is_asked_about(row, classes):
    text = with_row(row, *classes)
    (question,) = proposed(text).questions
    assert question.text.startswith(f'In "label", only one row has "{row.split(",")[0]}".')
    dataset = confirmed(text, "rows").dataset
    assert (len(dataset.classes), accuracies(dataset)) == (2, {"pred": 15 / 20})


def test_the_user_can_keep_it_as_a_class():
    assert load(with_row("hamx,ham"), all_rows=True).dataset.class_sizes["hamx"] == 1


def test_a_damaged_label_does_not_cost_the_scores():
    text = "label,score\n" + "0,0.2\n1,0.7\n" * 10 + "1q,0.1\n"
    assert topics(proposed(text)) == ["rows"]
    assert confirmed(text, "rows").dataset.scored[0].sweep.roc_auc == 1


@pytest.mark.parametrize(
    ("rows", "classes"),
    [
        ("hams,hams", ()),
        ("card_unlock,card_lock\ncard_unlock,card_lock", ("card_lock", "pin")),
        ("Sorbian,Serbian\nManx,Irish\nManx,Irish", ("Serbian", "Irish")),
        ("rat,cat\nbat,cat\nhog,dog", ("cat", "dog")),
        ("I-LOCATION,O", ("O", "B-LOCATION")),
    ],
    ids=["predicted", "two rows", "beside other rare ones", "many of one row", "a tag"],
)
def test_a_rare_class_stays_a_class(rows, classes):
    assert rows.split(",")[0] in load(with_row(rows, *classes)).dataset.classes


@pytest.mark.parametrize(("row", "items"), [("\ufefflabel,pred", 20), ("\u200bham,ham", 21)])
def test_an_invisible_character_makes_no_class(row, items):
    dataset = load(with_row(row).encode()).dataset
    assert (dataset.classes, dataset.n) == (("ham", "spam"), items)
