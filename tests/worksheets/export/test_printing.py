import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from evallab.core.display.notation import SYSTEM_ROWS
from evallab.worksheets import freeze, load_sheet, open_library
from evallab.worksheets.export.edition import Edition, ExportError
from evallab.worksheets.export.printing import typeset
from tests.worksheets.export.sheets import (
    AWKWARD,
    EVERY_KIND,
    HANDOUT,
    NARROW,
    page_texts,
    small_sheet,
)

ONE = Edition()


def handout_pdf(sheet, edition, paper="a4", url=""):
    return typeset(sheet, edition, paper, url, is_key=False)


def key_pdf(sheet, edition):
    return typeset(sheet, edition, "a4", "", is_key=True)


def text_of(export):
    return " ".join(page_texts(export.content))


def pages(export):
    return PdfReader(BytesIO(export.content)).pages


def heights(export):
    """How far up the first page each run of text stands."""
    found = []
    pages(export)[0].extract_text(
        visitor_text=lambda text, cm, tm, *_: found.append((text.strip(), cm[5] + cm[3] * tm[5]))
    )
    return [(text, height) for text, height in found if text]


@pytest.mark.parametrize("name", [*open_library().sheets, None])
def test_every_question_is_printed_and_no_glyph_is_missing(name):
    sheet = open_library().sheets.get(name, EVERY_KIND)
    for export in (handout_pdf(sheet, ONE), key_pdf(sheet, ONE)):
        printed = text_of(export).replace(" ", "")
        for question in freeze(sheet).paper.questions:
            assert "".join(question.prompt.split()) in printed
        assert not [notice for notice in export.notices if "fonts" in notice]


def test_the_key_has_the_answers_and_the_handout_has_not():
    handout, key = text_of(handout_pdf(HANDOUT, ONE)), text_of(key_pdf(HANDOUT, ONE))
    for answer in ("0.700", "0.350", "0.038", "0.840", "0.0375", "0.884375", "is still found"):
        assert answer in key
        assert answer not in handout
    assert "Name" in handout
    assert "True positive rate" in handout


def test_a_fraction_is_stacked():
    runs = heights(key_pdf(small_sheet(), ONE))
    below = next(i for i, (text, _) in enumerate(runs) if text == "7 + 3")
    assert runs[below - 1][0].endswith("7")
    assert runs[below - 1][1] > runs[below][1] + 5


def test_a_withheld_sheet_prints_no_formulas_but_has_a_key():
    withheld = small_sheet(top="withhold = true")
    assert "Precision =" in text_of(handout_pdf(small_sheet(), ONE))
    assert "Precision =" not in text_of(handout_pdf(withheld, ONE))
    assert "0.700" in text_of(key_pdf(withheld, ONE))


def test_each_variant_starts_on_the_front_of_a_leaf():
    texts = page_texts(handout_pdf(HANDOUT, Edition(variants=3, seed=7)).content)
    fronts = [n for n, text in enumerate(texts) if "page 1 of" in text]
    assert [re.search(r"Variant (\d+)", texts[n])[1] for n in fronts] == ["7", "8", "9"]
    assert all(n % 2 == 0 and "Name" in texts[n] for n in fronts)
    assert len({texts[n].partition("Name")[2].partition("Variant")[0] for n in fronts}) == 3


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_paper_sizes(paper, size):
    box = pages(handout_pdf(small_sheet(), ONE, paper))[0].mediabox
    assert (round(box.width), round(box.height)) == size


def test_the_other_notation():
    text = text_of(key_pdf(small_sheet(), Edition(notation=SYSTEM_ROWS)))
    assert "Gold standard" in text
    assert "TP" not in text


def links(export):
    return {note["/A"]["/URI"] for page in pages(export) for note in page.annotations or ()}


def test_each_variant_links_to_itself_online():
    base = "https://example.org/lab/worksheets?sheet=small&seed="
    two = handout_pdf(small_sheet(), Edition(variants=2), url="https://example.org/lab/")
    assert links(two) == {f"{base}1", f"{base}2"}
    turned = handout_pdf(
        small_sheet(), Edition(notation=SYSTEM_ROWS), url="https://example.org/lab"
    )
    assert links(turned) == {f"{base}0&notation=system-rows"}
    assert links(handout_pdf(small_sheet(), ONE)) == set()


@pytest.mark.parametrize(
    "url", ["example.org", "ftp://example.org", "http://", "http://[", "http://a.org/?x=1"]
)
def test_a_bad_address_is_refused(url):
    with pytest.raises(ExportError, match="address"):
        handout_pdf(small_sheet(), ONE, url=url)


def test_an_address_on_this_machine_is_pointed_out():
    (notice,) = handout_pdf(small_sheet(), ONE, url="http://localhost:8501").notices
    assert "cannot reach" in notice


@pytest.mark.parametrize("edition", [Edition(501), Edition(0), Edition(2, seed=999_999_999)])
def test_too_many_variants_or_too_high_a_seed(edition):
    with pytest.raises(ExportError):
        handout_pdf(small_sheet(), edition)


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        (small_sheet(), "numbers are fixed"),
        (small_sheet(tp="{ from = 8, to = 9 }"), "only 2 different papers, not 3. Widen"),
    ],
    ids=["fixed", "narrow"],
)
def test_more_distinct_variants_than_there_are(sheet, words):
    with pytest.raises(ExportError, match=words):
        handout_pdf(sheet, Edition(3, distinct=True))


def test_handout_and_key_pass_over_the_same_seeds_in_either_notation():
    sheet = load_sheet(NARROW, "narrow.toml")
    handout = handout_pdf(sheet, Edition(6, distinct=True))
    key = key_pdf(sheet, Edition(6, notation=SYSTEM_ROWS, distinct=True))
    assert handout.seeds == key.seeds != tuple(range(1, 7))


def test_a_missing_character_is_named_with_its_place():
    question = '{ ask = "precision", text = "Größe? Ελληνικά, русский 😀" }'
    assert handout_pdf(small_sheet("The word 漢.", question), ONE).notices == (
        'The fonts lack "漢" (U+6F22 CJK UNIFIED IDEOGRAPH-6F22), which prints as a box in '
        "exercise 1.",
        'The fonts lack "😀" (U+1F600 GRINNING FACE), which prints as a box in question 1a.',
    )


def test_many_missing_characters_are_all_reported():
    characters = "".join(map(chr, range(0x4E00, 0x4E00 + 300)))
    notices = handout_pdf(small_sheet(characters), ONE).notices
    assert len(notices) == 13
    assert set(characters) <= set("".join(notices))


def test_authors_text_stays_text():
    text = text_of(key_pdf(AWKWARD, ONE))
    for written in (AWKWARD.title, '#read("/etc/hostname")', "*Bold* & <i>so</i>/on"):
        assert written in text
    assert "Truly 1/2, predicted x/y = 0" in text


def test_screen_questions_get_a_paper_form_or_are_listed():
    export = handout_pdf(AWKWARD, ONE)
    assert "0.91 0.73 0.42 0.17" in text_of(export)
    assert re.findall(r"Left out: question (\w+)", " ".join(export.notices)) == ["4b", "4c", "4d"]
    assert text_of(export).count("Skip it on paper") == 3


def test_the_file_is_the_same_every_time_and_uses_only_typsts_fonts():
    export = key_pdf(HANDOUT, ONE)
    assert export == key_pdf(HANDOUT, ONE)
    fonts = [font for page in pages(export) for font in page["/Resources"]["/Font"].values()]
    assert all(re.search("Libertinus|NewCM", font["/BaseFont"]) for font in fonts)
