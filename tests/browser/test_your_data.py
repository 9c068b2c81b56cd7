import csv
import io
import re

from playwright.sync_api import expect

from evalcore import Counts
from evallab.importing import MAX_BYTES, SAMPLE_FILE
from tests.browser.actions import (
    choose,
    expect_cells,
    grab,
    menu,
    metric,
    point_at,
    threshold_slider,
)
from tests.browser.harness import Server
from tests.browser.test_hosting import site  # noqa: F401
from tests.browser.uploading import explore, move_to, upload

MIXED = "label,a,b,pred\n1,0.9,0.8,1\n0,0.6,0.3,0\n1,0.4,0.7,0\n0,0.1,0.2,0\n"
LAB = "Diagnosis;Hb\nanaemic;9,1\nanaemic;10,4\nanaemic;12,6\nwell;11,8\nwell;13,5\nwell;14,9\n"
LABELS = ["$5 or $6", "**y**", "<b>x</b>", "=1+1"]
# Whether the browser was kept from opening the file itself.
DROP = """(node, [name, content]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([content], name));
  const options = { dataTransfer, bubbles: true, cancelable: true };
  return ["dragover", "drop"].every((type) => !node.dispatchEvent(new DragEvent(type, options)));
}"""


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value.path().read_text(encoding="utf-8-sig")


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


def test_each_way_in_and_refusals_that_leave_the_data(visit, tmp_path):
    page = visit("your-data")
    assert downloaded(page, "Download the sample") == SAMPLE_FILE.decode()
    page.get_by_role("button", name="Use the sample").press("Enter")
    expect(page.locator(".read h2")).to_be_focused()
    uploader = page.locator("input[type=file]")
    assert not uploader.get_attribute("accept")

    assert page.locator(".read h2").evaluate(DROP, ["dropped.csv", MIXED])
    expect(metric(page, "roc_auc")).to_have_text(["0.750", "1.000"])
    for content, cause in ((b"", "empty"), (bytes(range(256)), "binary")):
        upload(page, content, f"{len(content)}.csv")
        expect(page.locator(".refusal")).to_contain_text(cause)
    with (tmp_path / "huge.csv").open("wb") as huge:
        huge.truncate(MAX_BYTES + 1)
    uploader.set_input_files(huge.name)
    too_large = page.get_by_role("alert").filter(has_text="100.0MB or smaller")
    assert too_large.bounding_box()["height"] > 10
    choose(page, "Role of b", "Not used")
    expect(metric(page, "roc_auc")).to_have_text(["0.750"])
    expect(menu(page, "Role of b")).to_be_focused()

    page.get_by_role("button", name="Remove this data").click()
    expect(page.get_by_text("Drop a file here")).to_be_visible()
    upload(page, MIXED, "dropped.csv")


def test_an_upload_passes_nginx_before_and_after_a_replica_stops(visit, site):  # noqa: F811
    page = visit("your-data", on=site)
    # Past nginx's own limit of 1 MB.
    upload(page, MIXED + MIXED.partition("\n")[2] * 30_000)
    expect(page.locator(".results h2")).to_have_text("Results on 120,004 items")
    (theirs,) = site.replicas_used()
    theirs.kill()
    expect(page.get_by_text("Drop a file here")).to_be_visible()
    upload(page, MIXED)
    assert len(rows_of(downloaded(page, "Download the metrics"))) == 3


def test_markup_stays_as_typed(visit):
    page = visit("your-data", size=(390, 800))
    lines = [f"{label},{label},0.{i + 1}" for i, label in enumerate(LABELS)]
    upload(page, "\n".join(["gold,=pred,<i>score</i>", *lines]), "<u>_f_.csv")
    choose(page, "Positive class", "<b>x</b>")
    expect(page.locator(".results tbody th")).to_have_text(["<i>score</i>", "=pred"])
    assert page.locator(".stMain").evaluate("main => main.scrollWidth - main.clientWidth") == 0
    rows = rows_of(downloaded(page, "Download the metrics"))
    # The apostrophe is how a spreadsheet is told that a cell is text.
    assert [row["system"] for row in rows] == ["<i>score</i>", "'=pred"]
    assert {row["positive"] for row in rows} == {"<b>x</b>"}
    explore(page, "threshold")
    expect(page.locator(".results")).to_contain_text("<b>x</b>")
    (row,) = rows_of(downloaded(page, "Download these metrics"))
    assert (row["system"], row["positive"]) == ("<i>score</i>", "<b>x</b>")
    for route, texts in (
        ("compare", ["<i>score</i>"]),
        ("baselines", ["=pred"]),
        ("classes", LABELS),
    ):
        move_to(page, route)
        expect(menu(page, "Data")).to_have_value("Yours: <u>_f_.csv")
        for text in (*texts, "<u>_f_.csv"):
            expect(page.locator(".stMain")).to_contain_text(text)
        expect(page.locator(".stMain u")).to_have_count(0)


def test_a_proposal_takes_one_tap_on_a_phone_and_its_caveat_follows_the_data(visit):
    page = visit("your-data", size=(390, 664), has_touch=True, is_mobile=True)
    upload(page, "split,label,score\ntrain,1,0.1\ntest,1,0.9\ntest,0,0.6\ntest,1,0.4\ntest,0,0.1\n")
    expect(menu(page, "Rows")).to_have_value("Only split = test")
    expect(page.locator("[data-metric]")).to_have_count(0)
    page.get_by_role("button", name="Yes, show the results").tap()
    expect(metric(page, "roc_auc")).to_have_text("0.750")
    explore(page, "compare")
    (row,) = rows_of(downloaded(page, "Download"))
    assert row["caveats"] == 'Only rows with "test" in "split" are counted.'


def test_pasted_lab_values_where_lower_means_positive(visit):
    page = visit("your-data")
    page.get_by_label("Cells to read").fill(LAB.replace(";", "\t"))
    page.get_by_role("button", name="Read these cells").click()
    choose(page, "Positive class", "anaemic")
    expect(page.locator(".results .notice")).to_contain_text("below 0.5")
    page.get_by_text("Lower means positive").click()
    # Of the nine pairs, only 12.6 against 11.8 is the wrong way round.
    expect(metric(page, "roc_auc")).to_have_text("0.889")
    explore(page, "threshold")
    expect(metric(page, "roc_auc")).to_have_text("0.889")
    page.get_by_label("Exact value").fill("11.8")
    expect_cells(page.locator(".results"), Counts(tp=2, fp=1, fn=1, tn=2))
    strip = page.locator(".strip").first
    grab(threshold_slider(page), 0.5)
    point_at(strip, 0.25, steps=4)
    page.mouse.up()
    cut = float(page.get_by_label("Exact value").input_value())
    tp, fp = (sum(hb <= cut for hb in side) for side in ((9.1, 10.4, 12.6), (11.8, 13.5, 14.9)))
    assert cut != 11.8
    expect_cells(page.locator(".results"), Counts(tp=tp, fp=fp, fn=3 - tp, tn=3 - fp))


def test_a_lecturers_folder_joins_everyones_menu(visit, tmp_path):
    names = ("lab 1", "spam", "yours", "simulated")
    for name in names:
        (tmp_path / f"{name}.csv").write_text(MIXED)
    (tmp_path / "open.csv").write_text(LAB)
    (tmp_path / "broken.csv").write_text("")
    with Server("--datasets", tmp_path) as server:
        assert "broken.csv is left out: The file is empty." in server.log
        for name in ("spam", "yours", "simulated"):
            assert f"{name}.csv: 4 items, in links as data={name}.csv" in server.log
        assert "in links as data=open" in server.log
        assert "Note: Each class is offered as the positive one" in server.log
        (tmp_path / "lab 1.csv").unlink()
        page = visit("threshold?data=lab 1", on=server)
        expect(metric(page, "roc_auc")).to_have_text("0.750")
        menu(page, "Data").click()
        page.get_by_role("option", name="yours.csv", exact=True).click()
        expect(page).to_have_url(re.compile("data=yours.csv"))
        expect(page.locator(".lead")).to_contain_text("4 items from yours.csv")


def test_the_menu_opens_on_a_file_that_was_still_being_sent(visit):
    page = visit("your-data")
    upload(page, MIXED, "old.csv")
    expect_cells(page.locator(".st-key-first-matrix"), Counts(tp=1, fp=1, fn=1, tn=1))
    held = []
    page.route("**/upload_file/**", lambda route: held.append(route))
    file = {"name": "new.csv", "mimeType": "text/csv", "buffer": SAMPLE_FILE}
    with page.expect_request("**/upload_file/**"):
        page.locator("input[type=file]").set_input_files(file)
    page.locator('.masthead a[href*="/threshold"]').dispatch_event("click")
    expect(page.get_by_text("new.csv is still being sent")).to_be_visible()
    held[0].continue_()
    expect(menu(page, "Data")).to_have_value("Yours: new.csv")
    # It has no predictions, so that page keeps its own example.
    move_to(page, "your-data")
    expect(page.locator('.masthead a[href*="/classes"]')).not_to_have_attribute(
        "href", re.compile("yours")
    )
