import pytest

from evallab.host.sitemap import read_own_pages


def test_a_files_name_gives_its_order_title_and_address(tmp_path):
    (tmp_path / "2_ROC_by_hand.py").write_text('"""Can you draw it?\n\nMore."""')
    (tmp_path / "1-odds.py").write_text("")
    (tmp_path / "_shared.py").write_text("")
    pages, problems = read_own_pages(tmp_path)
    assert [(page.route, page.title, page.question) for page in pages] == [
        ("odds", "Odds", ""),
        ("roc-by-hand", "ROC by hand", "Can you draw it?"),
    ]
    assert problems == {}


@pytest.mark.parametrize(
    ("name", "code", "cause"),
    [
        ("Matrix.py", "", "/matrix is taken"),
        ("static.py", "", "/static is taken"),
        ("猫.py", "", "needs a letter"),
        ("typo.py", "x = 1\nif x", "line 2"),
    ],
)
def test_a_script_that_cannot_be_a_page_is_left_out_with_its_cause(tmp_path, name, code, cause):
    (tmp_path / name).write_text(code)
    pages, problems = read_own_pages(tmp_path)
    assert pages == ()
    assert cause in problems[name]
