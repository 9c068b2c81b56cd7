import csv

import pytest
from sklearn.metrics import confusion_matrix

from evallab.core.data.bundled import bundled_datasets
from evallab.pages.threshold.downloads import metrics_csv, table_csv
from tests.pages.opening import Opened

HANDOUT = bundled_datasets()["handout"]


def rows(file):
    return list(csv.DictReader(file.decode("utf-8-sig").splitlines()))


def test_the_menus_change_the_link_and_drop_what_does_not_carry_over():
    page = Opened("threshold?t=0.1&notation=system-rows").choose("Data", "Spam messages")
    assert page.query == {"data": "spam", "notation": "system-rows"}
    page.choose("System", "Naive Bayes")
    bayes = bundled_datasets()["spam"].scored[1]
    _, fp, _, tp = confusion_matrix(bayes.is_positive, bayes.scores >= 0.5).flat
    assert page.data("threshold")["row"].items() >= {"t": 0.5, "tp": tp, "fp": fp}.items()


def test_the_link_wins_over_what_a_menu_last_showed():
    page = Opened("threshold").choose("Data", "Spam messages").follow({"data": "fraud"})
    assert page.chosen("Data") == "fraud"


def test_items_in_the_link_stay_until_other_data_is_chosen():
    page = Opened("threshold?gold=1,0,1&scores=0.9,0.6,0.2")
    assert page.bulk("threshold")["auc"]["result"] == "0.500"
    assert page.choose("Data", HANDOUT.title).query == {"data": "handout"}


def test_the_files_hold_the_handouts_numbers():
    (row,) = rows(metrics_csv(HANDOUT, HANDOUT.scored[0], 0.2))
    assert (row["tp"], row["precision"]) == ("18", "0.6")
    table = rows(table_csv(HANDOUT, HANDOUT.scored[0]))
    assert (table[0]["recall"], table[-1]["precision"]) == ("1.0", "")


@pytest.mark.parametrize("route", ["threshold", "compare", "classes", "baselines"])
def test_no_other_data_stands_in_for_a_lost_upload(route):
    page = Opened(f"{route}?data=yours")
    assert "no longer here" in page.texts("[role=alert]")[0]
    assert [message for message in page.messages if "module" in message] == []
    assert (page.texts("[data-metric]"), page.texts("[data-download]")) == ([], [])
