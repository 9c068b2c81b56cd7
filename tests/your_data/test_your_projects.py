import pytest

from tests.your_data.uploading import Visit

TAGS = b"Red B-ORG B-ORG\nCross I-ORG O\nmet O O\n\nBonn B-LOC B-LOC\nand O O\nUlm B-LOC O\n"
SETS = b"gold,pred,fold\na|b,a,1\nb,b,1\na,a|b,2\nb|a,a|b,2\n"
SEARCH = b"query,score,relevant\nq,9.1,1\nq,8.2,0\nq,7.3,1\nr,3.5,0\nr,2.1,1\nr,1.1,0\n"
PEOPLE = b"annotator_1,annotator_2\nyes,yes\nyes,no\nno,no\nno,no\n"


@pytest.mark.parametrize(
    ("content", "key", "value"),
    [
        (TAGS, "entity_precision", "0.500"),
        (SETS, "micro_f1", "0.833"),
        (SEARCH, "mean_average_precision", "0.667"),
        (PEOPLE, "accuracy", "0.750"),
    ],
)
def test_a_projects_main_result_comes_first_and_once(content, key, value):
    page = Visit(content)
    assert page.html.select_one("[data-metric]")["data-metric"] == key
    assert page.metric(key) == [value]


def test_a_caveat_stands_once_on_the_page_and_in_every_saved_file():
    rows = (f"{n % 2},{1 - n % 2},{n % 2},{n // 6},item number {n}\n" for n in range(12))
    page = Visit(("label,pred_a,pred_b,fold,text\n" + "".join(rows)).encode())
    assert page.html.get_text().count("far below chance") == 1
    files = page.downloads()
    stems = ("results", "tests", "parts", "classes", "misclassified")
    saved = ["metrics.csv", *(f"{stem}.{form}" for stem in stems for form in ("md", "tex", "csv"))]
    assert [name for name in saved if b"far below chance" not in files[name]] == []
