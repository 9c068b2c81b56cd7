import numpy as np
import pytest

from tests.api.calling import call
from tests.pages.opening import Opened


def pasted(text, as_many=False):
    return call("matrix/read", {"text": text, "as_many": as_many}).json()


def test_the_link_names_the_classes():
    page = Opened("matrix?positive=spam&negative=+ham")
    assert page.data("matrix-editor")["classes"] == {"positive": "spam", "negative": "ham"}
    assert page.notices == []
    assert "different names" in Opened("matrix?positive=a&negative=a").notices[0]


def test_the_answers_to_try_this():
    page = Opened("matrix")
    idle, padded, lower = page.texts(".try-this details p")
    assert "Recall is 0.000, because it misses all 20 positives. F1 is 0.000" in idle
    # 1084/1100 and 3/1080.
    assert "from 0.840 to 0.985" in padded
    assert "from 0.038 to 0.003" in padded
    assert "Precision (0.700), recall (0.350) and F1 (0.467) stay" in padded
    assert "11 more positives, so recall rises from 0.350 to 0.900" in lower
    assert "9 more false alarms, so the false positive rate rises from 0.038 to 0.150" in lower
    assert "precision falls from 0.700 to 0.600" in lower
    opened = [Opened(a["href"][2:]).data("matrix-editor") for a in page.html.select(".try-this a")]
    assert [(each["counts"]["tp"], len(each["pins"])) for each in opened] == [
        (0, 0),
        (7, 0),
        (7, 1),
    ]


@pytest.mark.parametrize(
    ("truth", "positive", "counts"),
    [
        ("rows", 1, {"tp": 35, "fp": 10, "fn": 5, "tn": 50}),
        ("columns", 1, {"tp": 35, "fp": 5, "fn": 10, "tn": 50}),
        ("rows", 0, {"tp": 50, "fp": 5, "fn": 10, "tn": 35}),
        ("columns", 0, {"tp": 50, "fp": 10, "fn": 5, "tn": 35}),
    ],
)
def test_each_answer_about_a_pasted_matrix_leads_to_its_counts(truth, positive, counts):
    names = ["a&b", "<i>c</i>"]
    asked = pasted("\ta&b\t<i>c</i>\na&b\t50\t10\n<i>c</i>\t5\t35")
    assert (asked["truth"], asked["positive"]) == (None, None)
    shown = Opened(asked["links"][truth][positive]).data("matrix-editor")
    assert shown["counts"] == counts
    assert shown["classes"] == {"positive": names[positive], "negative": names[1 - positive]}


def test_more_classes_lead_to_many_classes_with_their_names():
    text = 'predicted,"a, b",c,d\n"a, b",8,10,1\nc,5,60,50\nd,3,30,200'
    asked = pasted(text)
    (link,) = asked["links"][asked["truth"]]
    shown = Opened(link).data("matrices")
    assert shown["classes"] == ["a, b", "c", "d"]
    assert shown["systems"][0]["rows"] == [[8, 5, 3], [10, 60, 30], [1, 50, 200]]


@pytest.mark.parametrize("size", [13, 50])
def test_a_matrix_too_large_to_edit_is_still_shown(size):
    rows = np.random.default_rng(1).integers(99, size=(size, size)).tolist()
    (link,) = pasted(str(rows))["links"]["rows"]
    page = Opened(link)
    shown = page.data("matrices")
    assert (shown["systems"][0]["rows"], shown["edited"], page.notices) == (rows, False, [])


def test_what_is_no_matrix_gets_a_message():
    assert "No confusion matrix" in pasted("hello \ufffd")["error"]
    assert "text" in pasted(None)["error"]
