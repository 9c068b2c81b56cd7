import csv
import io
import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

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
    wait_until_built,
)
from tests.browser.harness import Server
from tests.host.test_hosting_in_browser import replicas_used, site  # noqa: F401
from tests.your_data.browser_actions import explore, move_to, upload

MIXED = "label,a,b,pred\n1,0.9,0.8,1\n0,0.6,0.3,0\n1,0.4,0.7,0\n0,0.1,0.2,0\n"
LAB = "Diagnosis;Hb\nanaemic;9,1\nanaemic;10,4\nanaemic;12,6\nwell;11,8\nwell;13,5\nwell;14,9\n"
LABELS = ["$5 or $6", "**y**", "<b>x</b>", "=1+1"]
# Whether the browser was kept from opening the file itself.
DROP = """(node, [name, content, count = 1]) => {
  const dataTransfer = new DataTransfer();
  for (let n = 0; n < count; n++) dataTransfer.items.add(new File([content], name));
  const options = { dataTransfer, bubbles: true, cancelable: true };
  return ["dragover", "drop"].every((type) => !node.dispatchEvent(new DragEvent(type, options)));
}"""


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value.path().read_text(encoding="utf-8-sig")


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


COUNT_FILE_INPUTS = """
  window.mostInputs = 0;
  new MutationObserver(() => {
    mostInputs = Math.max(mostInputs, document.querySelectorAll("input[type=file]").length);
  }).observe(document, { subtree: true, childList: true });
"""


def test_each_kind_of_input_and_refusal_with_one_file_input_throughout(visit, tmp_path):
    page = visit("your-data", prepare=lambda context: context.add_init_script(COUNT_FILE_INPUTS))
    first_input = page.locator("input[type=file]").element_handle()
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
    expect(page.locator(".refusal")).to_contain_text("limit of 100 MB. You still have dropped.csv")
    page.locator(".read h2").evaluate(DROP, ["one.csv", MIXED, 2])
    expect(page.locator(".refusal")).to_contain_text("one file at a time")
    choose(page, "Role of b", "Not used")
    expect(metric(page, "roc_auc")).to_have_text(["0.750"])
    expect(menu(page, "Role of b")).to_be_focused()

    page.get_by_role("button", name="Remove this data").click()
    expect(page.get_by_text("Drop a file here")).to_be_visible()
    page.get_by_role("button", name="Read these cells").click()
    expect(page.locator(".refusal")).to_contain_text("The box is empty")
    upload(page, MIXED, "dropped.csv")
    assert first_input.evaluate("input => input.isConnected")
    assert page.evaluate("mostInputs") == 1


def test_an_upload_passes_nginx_before_and_after_a_replica_stops(visit, site):  # noqa: F811
    page = visit("your-data", on=site)
    # Past nginx's own limit of 1 MB.
    upload(page, MIXED + MIXED.partition("\n")[2] * 30_000)
    expect(page.locator(".results h2")).to_have_text("Results on 120,004 items")
    (theirs,) = replicas_used(site)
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
    expect(page.get_by_label("Cells to read")).to_have_value(LAB.replace(";", "\t"))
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
        assert "Note: Each class is offered as the positive class" in server.log
        (tmp_path / "lab 1.csv").unlink()
        page = visit("threshold?data=lab 1", on=server)
        expect(metric(page, "roc_auc")).to_have_text("0.750")
        menu(page, "Data").click()
        page.get_by_role("option", name="yours.csv", exact=True).click()
        expect(page).to_have_url(re.compile("data=yours.csv"))
        expect(page.locator(".lead").first).to_contain_text("4 items from yours.csv")


def test_the_menu_opens_on_a_file_that_was_still_being_sent(visit):
    page = visit("your-data")
    upload(page, MIXED, "old.csv")
    expect_cells(page.locator(".st-key-first-matrix"), Counts(tp=1, fp=1, fn=1, tn=1))
    held = []
    page.route("**/lab/uploads/*", lambda route: held.append(route))
    file = {"name": "new.csv", "mimeType": "text/csv", "buffer": SAMPLE_FILE}
    with page.expect_request("**/lab/uploads/*"):
        page.locator("input[type=file]").set_input_files(file)
    page.locator('.masthead a[href*="/threshold"]').dispatch_event("click")
    expect(page.get_by_text("Sending new.csv… The next page opens when")).to_be_visible()
    held[0].continue_()
    expect(menu(page, "Data")).to_have_value("Yours: new.csv")
    # It has no predictions, so that page keeps its own example.
    move_to(page, "your-data")
    expect(page.locator('.masthead a[href*="/classes"]')).not_to_have_attribute(
        "href", re.compile("yours")
    )


def test_the_buttons_open_the_file_chooser_for_a_table_and_for_its_true_classes(visit):
    page = visit("your-data")
    for button, name, rows in (
        ("Choose a file", "submission.csv", b"4,0\n3,0\n2,1\n1,0\n"),
        ("File of true classes", "solution.csv", b"1,0\n2,1\n3,1\n4,0\n"),
    ):
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name=button).click()
        file = {"name": name, "mimeType": "text/csv", "buffer": b"Id,Survived\n" + rows}
        chooser.value.set_files(file)
    expect(metric(page, "accuracy")).to_have_text("0.750")


def test_quick_choices_on_a_slow_connection_all_count_and_the_last_one_wins(visit):
    page = visit("your-data")
    upload(page, MIXED)
    held = []
    page.route("**/your-data/change", lambda route: held.append(route), times=1)
    for label, title in (
        ("a", "Not used"),
        ("b", "Not used"),
        ("pred", "Not used"),
        ("b", "Score"),
    ):
        choose(page, f"Role of {label}", title)
    expect(page.get_by_role("button", name="Download the metrics")).to_have_css("opacity", "0.3")
    expect(menu(page, "Role of a")).to_have_value("Not used")
    # The first request is lost, and is sent again.
    held[0].abort()
    expect(page.locator(".results tbody th")).to_have_text(["b"])
    expect(metric(page, "roc_auc")).to_have_text(["1.000"])
    expect(menu(page, "Role of b")).to_have_value("Score")


def test_a_file_can_be_stopped_or_break_off_and_the_data_stays(visit):
    page = visit("your-data")
    upload(page, MIXED, "old.csv")
    page.route("**/lab/uploads/*", lambda route: route.abort(), times=1)
    upload(page, LAB, "lost.csv")
    expect(page.locator(".refusal")).to_contain_text("The connection was lost")
    page.route("**/lab/uploads/*", lambda route: None)
    page.locator(".read h2").evaluate(DROP, ["slow.csv", LAB])
    page.get_by_role("button", name="Stop").click()
    expect(page.locator("html")).to_have_attribute("data-own-data", "ready")
    expect(page.locator(".reading, .refusal")).to_have_count(0)
    expect(page.locator(".read h2")).to_have_text("old.csv")


# Notes whatever a page shows, at any moment, in place of the visitor's data.
NOTE_STAND_INS = """
  window.standIns = new Set();
  new MutationObserver(() => {
    for (const node of document.querySelectorAll('p[role=alert], [data-metric="roc_auc"]')) {
      if (!["", "0.750"].includes(node.textContent)) standIns.add(node.textContent);
    }
  }).observe(document, { subtree: true, childList: true });
"""


def test_the_data_outlasts_a_reload_and_its_token_stays_out_of_addresses_and_cookies(visit, server):
    page, addresses = visit("your-data"), []
    page.on("request", lambda request: addresses.append(request.url))
    page.on("websocket", lambda socket: addresses.append(socket.url))
    upload(page, MIXED)
    explore(page, "threshold")
    page.add_init_script(NOTE_STAND_INS)
    page.reload()
    expect(metric(page, "roc_auc")).to_have_text("0.750")
    assert page.evaluate("[...standIns]") == []
    expect(visit("threshold?data=yours").get_by_text("no longer here")).to_be_visible()

    page.goto(f"{server.url}/matrix")
    wait_until_built(page)
    move_to(page, "compare")
    expect(menu(page, "Data")).to_have_value("Yours: mine.csv")
    token = page.evaluate("sessionStorage['/ evallab.tab-token']")
    assert token not in str([addresses, page.context.cookies(), server.log])


def test_a_visitor_without_an_upload_sends_no_request_for_one(visit):
    asked = []
    page = visit("your-data", prepare=lambda c: c.on("request", lambda r: asked.append(r.url)))
    page.reload()
    wait_until_built(page)
    assert [url for url in asked if "/lab/api/your-data" in url or "Plotly" in url] == []


def test_an_upload_works_inside_another_sites_frame(browser, server, tmp_path):
    ours = server.url.replace("127.0.0.1", "localhost")
    frame = f'<iframe src="{ours}/your-data" width="1200" height="700"></iframe>'
    (tmp_path / "index.html").write_text(frame)
    files = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as course, browser.new_context() as context:
        threading.Thread(target=course.serve_forever, daemon=True).start()
        page = context.new_page()
        page.goto(f"http://127.0.0.1:{course.server_port}/")
        course.shutdown()
        inside = page.frame_locator("iframe")
        upload(inside, MIXED)
        expect(metric(inside, "roc_auc")).to_have_text(["0.750", "1.000"])
        inside.locator('.page-links a[href*="/threshold"]').click()
        expect(menu(inside, "Data")).to_have_value("Yours: mine.csv")
