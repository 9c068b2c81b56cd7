"""What is in a saved chart's file. Places are read off the file's own axes, as a reader would."""

import io
import re
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageColor
from playwright.sync_api import expect

from evallab.core.display.palette import PALETTE
from tests.browser.harness import Server
from tests.your_data.browser_actions import explore, move_to, upload

ACCENT = ImageColor.getrgb(PALETTE["accent"][0])
WHITE = (255, 255, 255)
# The handout at 0.2 flags 12 of its 80 negatives and 18 of its 20 positives.
HANDOUT, ITS_POINT = "threshold?t=0.2", (12 / 80, 18 / 20)


def numbers(text):
    return [float(number) for number in re.findall(r"-?[\d.]+", text)]


def chart(page, title):
    return page.locator(".chart").filter(has=page.get_by_label(f"Save {title}", exact=True)).first


def saved(figure, kind):
    figure.locator("summary").click()
    with figure.page.expect_download() as download:
        figure.get_by_role("button", name=f"as {kind}").click()
    return download.value.path().read_bytes()


class Saved:
    """A chart's SVG, and its PNG to look at."""

    def __init__(self, figure):
        self.markup = saved(figure, "SVG").decode()
        self.root = ElementTree.fromstring(self.markup)
        self.png = Image.open(io.BytesIO(saved(figure, "PNG"))).convert("RGBA")
        self.width, self.height = numbers(self.root.get("viewBox"))[2:]
        self.texts = [text.text for text in self.root.iterfind(".//{*}text")]

    def place(self, *point):
        """In the SVG's units, between the ticks 0 and 1 of both axes."""
        layer = next(
            g for g in self.root.iterfind(".//{*}g[@transform]") if g.findall(".//{*}text")
        )
        place = numbers(layer.get("transform"))
        for i, axis in enumerate("xy"):
            ticks = {
                text.text: numbers(text.get("transform"))[i]
                for text in layer.iterfind(f".//*[@class='{axis}tick']/{{*}}text")
            }
            place[i] += ticks["0"] + point[i] * (ticks["1"] - ticks["0"])
        return place

    def colour(self, *point):
        scale = self.png.width / self.width
        return self.png.getpixel([round(each * scale) for each in self.place(*point)])[:3]

    def centres_of_discs(self):
        discs = [rect for rect in self.root.iterfind(".//{*}rect[@rx]") if float(rect.get("rx"))]
        return [[float(disc.get(axis)) + float(disc.get("rx")) for axis in "xy"] for disc in discs]

    def has_a_disc_at(self, *point):
        return any(np.allclose(at, self.place(*point), atol=1) for at in self.centres_of_discs())

    def assert_fit_for_a_report(self):
        assert not re.search(r"var\(|foreignObject|color\(|NaN|url\((?!#)", self.markup)
        assert (self.root.get("width"), self.png.width) == ("640", 1920)
        assert self.png.height > 1400
        pixels = np.asarray(self.png)
        for edge in (pixels[:12], pixels[-12:], pixels[:, :12], pixels[:, -12:]):
            assert (edge == 255).all()
        assert np.median(pixels[..., :3]) > 220
        for text in self.root.iterfind(".//{*}text[@textLength]"):
            x, y, length = (float(text.get(name)) for name in ("x", "y", "textLength"))
            assert 0 < x < x + length < self.width
            assert 0 < y < self.height


@pytest.mark.parametrize(
    ("link", "screen"),
    [
        (HANDOUT, {"size": (360, 740), "color_scheme": "dark", "has_touch": True}),
        (f"{HANDOUT}&present=1", {"size": (1920, 1080)}),
    ],
)
def test_the_roc_curve_keeps_its_point_and_swept_area_on_any_screen(visit, link, screen):
    page = visit(link, **screen)
    auc = page.locator('[data-metric="roc_auc"]').inner_text()
    roc = Saved(chart(page, "ROC curve"))
    roc.assert_fit_for_a_report()
    assert {"ROC curve", "AUC", auc, "Chance", "False positive rate"} <= set(roc.texts)
    assert roc.has_a_disc_at(*ITS_POINT)
    assert roc.colour(*ITS_POINT) == ACCENT
    assert roc.colour(0.1, 0.5) != WHITE
    assert roc.colour(0.3, 0.5) == WHITE
    assert any(text.startswith("Dot: threshold 0.2. Shaded") for text in roc.texts)


def test_pins_are_saved_while_the_server_is_away(visit):
    with Server() as server:
        page = visit("matrix?tp=7&fp=3&fn=13&tn=77&pins=15.40.5.40", on=server)
        page.locator(".main-svg").first.wait_for()
    space = Saved(chart(page, "ROC space"))
    assert "(FPR, TPR) = (0.038, 0.350)" in space.texts
    assert space.has_a_disc_at(3 / 80, 7 / 20)
    assert space.has_a_disc_at(40 / 80, 15 / 20)
    (number,) = [
        text for text in space.root.iterfind(".//{*}text[@textLength]") if text.text == "1"
    ]
    at = [float(number.get(axis)) for axis in "xy"]
    assert at == pytest.approx(space.place(40 / 80, 15 / 20), abs=6)


def test_the_dots_of_a_comparison_are_explained_once_unless_they_are_covered(visit):
    page = visit("compare")
    page.get_by_role("slider", name="recall of at least").press("ArrowRight")
    for title in ("ROC curves", "Precision–recall"):
        texts = Saved(chart(page, title)).texts
        assert texts.count("Dot: a system at a recall of at least 0.51") == 1
    covered = Saved(chart(visit("compare?cover=recall"), "ROC curves"))
    assert "Boosted trees" in covered.texts
    assert [text for text in covered.texts if "Dot" in text] == []


def test_many_long_names_wrap_and_stay_text(visit):
    names = [f"<b>R&amp;D</b> system number {i}" for i in range(7)] + ["w" * 75]
    rows = [",".join([str(row % 2), *(f"0.{row}{i}" for i in range(8))]) for row in range(1, 9)]
    page = visit("your-data")
    upload(page, "\n".join([",".join(["gold", *names]), *rows]))
    explore(page, "compare")
    for box in page.get_by_role("checkbox").all():
        box.check()
    curves = Saved(chart(page, "ROC curves"))
    curves.assert_fit_for_a_report()
    assert set(names[:-1]) <= set(curves.texts)
    # Of the 16 pairs of an odd row and an even one, the odd row is the later in 6.
    assert curves.texts.count("(AUC 0.375)") == len(names)
    pieces = [text for text in curves.texts if text.startswith("ww")]
    assert len(pieces) > 1
    assert "".join(pieces) == names[-1]
    heights = {text.text: float(text.get("y")) for text in curves.root.iterfind(".//{*}text[@y]")}
    assert heights["(AUC 0.375)"] >= heights[pieces[-1]], "The area stands after the whole name."


def test_own_systems_are_saved_with_their_intervals(visit):
    page = visit("your-data")
    upload(page, "gold,svm,forest\n" + "1,1,1\n0,0,1\n1,1,0\n0,0,0\n" * 5)
    expect(page.locator(".st-key-figure .point")).to_have_count(2)
    figure = chart(page, "Accuracy with 95% confidence intervals")
    assert Image.open(io.BytesIO(saved(figure, "PNG"))).width == 1920
    texts = " ".join(ElementTree.fromstring(saved(figure, "SVG")).itertext())
    assert "Accuracy with 95% confidence intervals" in texts
    # Wilson's interval of 10/20, from scipy.
    assert "forest" in texts
    assert "0.500 [0.299, 0.701]" in texts


@pytest.mark.parametrize("size", [(390, 844), (1366, 768)])
def test_long_names_stay_whole_above_their_own_intervals(visit, size):
    names = [f"pred_xlm_roberta_large_finetuned_multilingual_warmup500_seed{n}" for n in (1, 2)]
    names.append("pred_<b>svm</b>")
    page = visit("your-data", size=size)
    upload(page, f"gold,{','.join(names)}\n" + "1,1,1,0\n0,0,1,0\n1,1,0,1\n0,1,0,0\n" * 5)
    figure = chart(page, "Accuracy with 95% confidence intervals")
    labels, dots = page.locator(".annotation-text"), page.locator(".st-key-figure .point")
    expect(dots).to_have_count(3)
    expect(labels).to_contain_text(names)
    edges = []
    for label, dot in zip(labels.all(), dots.all(), strict=True):
        for box in (label.bounding_box(), dot.bounding_box()):
            assert box["x"] + box["width"] <= size[0]
            edges += [box["y"], box["y"] + box["height"]]
    assert edges == sorted(edges)
    texts = "".join(ElementTree.fromstring(saved(figure, "SVG")).itertext())
    assert [name for name in names if name not in texts] == []


def test_what_is_covered_is_not_in_the_file(visit):
    page = visit(f"{HANDOUT}&cover=roc_auc")
    auc = page.locator('[data-metric="roc_auc"]').text_content()
    roc = Saved(chart(page, "ROC curve"))
    assert "?" in roc.texts
    assert auc not in roc.texts

    page = visit("train-test?cover=test_accuracy")
    depths = Saved(page.locator(".chart.depths"))
    assert len(depths.root.findall(".//*[@class='js-line']")) == 1
    assert depths.root.findall(".//*[@class='point']") == []
    assert depths.centres_of_discs() == []


def test_every_chart_saves_the_words_and_marks_that_it_shows(visit):
    page = visit("costs", color_scheme="dark")
    seen = []
    for route in ("base-rates", "probability", "train-test", "baselines"):
        if seen:
            move_to(page, route)
        for figure in page.locator(".chart").all():
            figure.locator(".main-svg").first.wait_for()
            picture = Saved(figure)
            picture.assert_fit_for_a_report()
            words = figure.locator("figcaption, .overlay").all_inner_texts()
            assert set(" ".join(words).split()) <= set(" ".join(picture.texts).split())
            places = {tuple(np.round(centre)) for centre in picture.centres_of_discs()}
            assert len(places) >= (60 if "lottery" in picture.markup else 1)
            seen.append(figure)
    assert len(seen) == 6


def test_a_finger_finds_the_menu_and_moves_nothing(visit):
    page = visit(HANDOUT, size=(360, 740), has_touch=True)
    figure = chart(page, "Precision–recall")
    opener, png = figure.locator("summary"), figure.get_by_role("button", name="as PNG")
    expect(figure.locator(".save-menu")).to_have_css("opacity", "1")
    for target in (opener, png):
        box = target.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        target.tap()
    expect(png).to_be_hidden()
    assert page.url.endswith("t=0.2")
    opener.tap()
    page.locator("h1").tap()
    expect(png).to_be_hidden()
