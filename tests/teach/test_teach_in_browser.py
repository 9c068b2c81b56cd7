import json
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from evallab.worksheets import freeze, load_sheet
from tests.api.jobs import eventually, has_ended
from tests.browser.actions import choose, menu, wait_until_built
from tests.browser.harness import Server, Service, free_port
from tests.cli.test_mark_for_moodle import GERMAN, submissions, zipped
from tests.teach.test_teach import EDITED, QUIZ, RIGHT
from tests.worksheets.browser_actions import field, press, question, received_frames
from tests.worksheets.export.sheets import HANDOUT, hand_in, moodle_class, page_texts, write_files
from tests.worksheets.samples import sheet_text

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("private-folder")
    (folder / "quiz.toml").write_text(QUIZ)
    (folder / "broken.toml").write_text(sheet_text('ask = "SECRET"'))
    with Server("--worksheets", folder) as running:
        yield running


def editor(page):
    return page.get_by_label("Worksheet file")


def download(page, label):
    with page.expect_download(timeout=90_000) as saved:
        press(page, label)
    return saved.value.suggested_filename, Path(saved.value.path()).read_bytes()


def bring(page, section, files):
    page.locator(f".st-key-section-at-{section} input[type=file]").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
    )


def drop(page, *paths):
    """On the menu, far from any drop zone."""
    session = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": step, "x": 700, "y": 20, "data": data})


def expect_answer(page, name, text):
    expect(question(page, name).locator(".key summary")).to_have_text(f"Answer: {text}")


def test_edit_export_and_present(visit, server):
    page, saved = visit("teach"), []
    page.on("download", lambda file: saved.append(file.suggested_filename))
    expect_answer(page, "a.precision", "7/10 = 0.700")
    expect(field(question(page, "a.totals"), "n")).to_have_value("100")
    editor(page).fill(HANDOUT.text.replace('"fpr"', '"fprr"', 1))
    expect(page.locator(".lines > div:has(.fault)")).to_contain_text('{ ask = "fprr" }')
    expect(page.locator(".fault")).to_contain_text('Did you mean "fpr"?')
    press(page, "Line 33")
    expect(editor(page)).to_be_focused()

    # With no pause after the last change.
    editor(page).fill(EDITED)
    name, key = download(page, "Key (PDF)")
    assert (name, "0.750" in " ".join(page_texts(key))) == ("handout-key.pdf", True)
    expect(page.locator(".fault")).to_have_count(0)
    assert download(page, "Download the sheet") == ("handout.toml", EDITED.encode())
    press(page, "Next variant")
    expect_answer(page, "b.fpr", freeze(load_sheet(EDITED, "handout.toml"), 1).keys["b.fpr"].text)

    page.get_by_label("Variants", exact=True).fill("400")
    press(page, "Handout (PDF)")
    expect(page.locator(".view-exports .busy")).to_contain_text("of 400", timeout=90_000)
    with page.expect_response("**/jobs/cancel"):
        press(page, "Cancel")
    expect(page.locator(".view-exports .busy")).to_have_count(0)
    press(page, "Key (PDF)")
    page.get_by_label("Variants", exact=True).fill("501")
    expect(page.get_by_text("The export was stopped, because")).to_be_visible()
    press(page, "Use this server's address")
    expect(page.get_by_label("Address for the QR code")).to_have_value(f"{server.url}/")
    page.get_by_label("Variants", exact=True).fill("2")
    download(page, "Moodle XML")
    assert download(page, "Download it again")[0] == saved.pop()
    editor(page).fill(HANDOUT.text)
    expect(page.locator(".made")).to_have_count(0)
    assert saved == ["handout-key.pdf", "handout.toml", "handout-1-to-2-moodle.xml"]

    press(page, "Mark a class")
    expect(page.get_by_role("heading", name="Mark a class")).to_be_focused()
    page.get_by_role("link", name="Start the tour").first.click()
    expect(page.get_by_label("Guided tour")).to_contain_text("1 of")
    expect(page.locator("html")).to_have_attribute("data-present", "")


def test_a_draft_outlasts_other_sheets_pages_reloads_and_a_restart(visit, own_server):
    page = visit("teach?sheet=handout", on=own_server)
    editor(page).fill(EDITED)
    expect(menu(page, "Worksheet")).to_have_value("Your draft")
    choose(page, "Worksheet", HANDOUT.title)
    expect(editor(page)).to_have_value(HANDOUT.text)
    editor(page).press("Control+Home")
    editor(page).press_sequentially("# A second draft\n", delay=60)
    expect(editor(page)).to_have_value(f"# A second draft\n{HANDOUT.text}")
    menu(page, "Your drafts").select_option(index=2)
    expect(editor(page)).to_have_value(EDITED)
    page.reload()
    expect_answer(page, "a.precision", "9/12 = 0.750")
    bring(page, "mark", {"ada.json": hand_in("Ada", RIGHT)})
    expect(page.locator(".class-summary")).to_be_visible()

    own_server.kill()
    edited = EDITED.replace("value = 9,", "value = 12,")
    editor(page).fill(edited)
    expect(page.locator(".job:not([inert]) .class-summary")).to_have_count(0)
    expect(page.locator(".preview > .stack")).not_to_have_css("opacity", "1")
    own_server.start()
    expect_answer(page, "a.precision", "12/15 = 0.800")
    expect(page.get_by_text("The server no longer has your hand-ins.")).to_be_visible()

    page.goto(f"{own_server.url}/worksheets?sheet=handout")
    expect(question(page, "a.totals").locator('[data-place="tp"] .count')).to_have_text("7")
    page.get_by_role("link", name="Teach", exact=True).click()
    expect(editor(page)).to_have_value(edited)
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Delete this draft")
    expect_answer(page, "a.precision", "7/10 = 0.700")
    expect(menu(page, "Your drafts").locator("option:enabled")).to_have_count(1)


def test_a_draft_of_version_1_opens(visit, server):
    record = {"version": 1, "name": "old", "text": QUIZ, "at": 1}
    stored = [{"name": "evallab.draft.abc", "value": json.dumps(record)}]
    state = {"origins": [{"origin": server.url, "localStorage": stored}]}
    page = visit("teach?draft=abc", storage_state=state)
    expect(editor(page)).to_have_value(QUIZ)
    page.goto(f"{server.url}/teach?draft=gone")
    expect(page.get_by_text("is not saved in this browser")).to_be_visible()
    expect_answer(page, "a.precision", "7/10 = 0.700")


def test_hand_ins_are_chosen_or_dropped_and_outlast_another_page(visit, tmp_path):
    page = visit("teach?at=mark")
    bring(page, "mark", {f"{n}.json": b"{}" for n in range(1001)})
    expect(page.get_by_text("These files were not added")).to_be_visible()
    bring(page, "mark", {"huge.json": b" " * 3_000_000, "ada.json": hand_in("Ada", RIGHT)})
    expect(page.locator(".problems li")).to_contain_text("larger than 2 MB")
    (tmp_path / "class/Bo").mkdir(parents=True)
    (tmp_path / "class/Bo/work.json").write_bytes(hand_in("Bo", {"a.recall": "0.35"}))
    (tmp_path / "class/handout.toml").write_text(f"# Mine\n{HANDOUT.text}")
    drop(page, tmp_path / "class")
    expect(page.get_by_role("cell", name="class/Bo/work.json")).to_be_visible()
    expect(editor(page)).to_have_value(f"# Mine\n{HANDOUT.text}")

    page.get_by_role("link", name="evallab").click()
    expect(editor(page)).to_have_count(0)
    page.go_back()
    wait_until_built(page)
    summary = "Marked 2 hand-ins. The mean score is 1.5 out of 14."
    expect(page.locator(".class-summary")).to_have_text(summary)
    name, content = download(page, "Download the marks (CSV)")
    assert (name, b"Ada,ada.json,0,2,14" in content) == ("handout-marks.csv", True)
    assert "Ada" not in page.evaluate("JSON.stringify(localStorage)")


def test_hand_ins_outlast_a_reload_and_a_lost_connection(visit):
    sockets = []

    def connect(socket):
        sockets.append((socket, socket.connect_to_server()))

    page = visit("teach", prepare=lambda context: context.route_web_socket("**/stream", connect))
    bring(page, "mark", {"ada.json": hand_in("Ada", RIGHT)})
    summary = page.locator(".job:not([inert]) .class-summary")
    expect(summary).to_contain_text("2.0 out of 14")
    page.reload()
    expect(summary).to_contain_text("2.0 out of 14")

    page.context.set_offline(True)
    for end in sockets[-1]:
        end.close()
    editor(page).fill(EDITED)
    expect(page.locator(".marks .busy")).to_contain_text("Waiting for the server…")
    page.context.set_offline(False)
    expect(summary).to_contain_text("Marked 1 hand-in. The mean score is 0.0 out of 14.")
    expect(visit("teach").get_by_role("button", name="Clear 1 file")).to_have_count(0)
    press(page, "Clear 1 file")
    expect(summary).to_have_count(0)


def test_it_works_inside_another_sites_iframe(visit, server, tmp_path):
    course = tmp_path / "course.html"
    course.write_text(f'<iframe src="{server.url}/teach" width="1200" height="700"></iframe>')
    page = visit("glossary")
    page.goto(course.as_uri())
    frame = page.frame_locator("iframe")
    expect_answer(frame, "a.precision", "7/10 = 0.700")
    bring(frame, "mark", {"ada.json": hand_in("Ada", RIGHT)})
    with page.expect_download() as saved:
        press(frame, "Download the marks (CSV)")
    assert b"Ada,ada.json,0,2,14" in saved.value.path().read_bytes()


def test_a_late_preview_of_an_older_text_is_never_shown(visit):
    page, held = visit("teach"), []
    expect_answer(page, "a.precision", "7/10 = 0.700")
    page.route("**/teach/preview", lambda route: held.append(route))
    with page.expect_request("**/teach/preview"):
        editor(page).fill(EDITED)
    editor(page).fill(EDITED.replace("value = 9,", "value = 12,"))
    with page.expect_request(lambda sent: "value = 12," in (sent.post_data or "")):
        held[0].continue_()
    expect(page.locator(".preview.outdated")).to_contain_text("Answer: 7/10 = 0.700")
    held[1].continue_()
    expect_answer(page, "a.precision", "12/15 = 0.800")


def test_marks_and_exports_follow_the_menu_and_back(visit):
    page = visit("teach", size=(390, 844), has_touch=True, is_mobile=True)
    bring(page, "mark", {"ada.json": hand_in("Ada", RIGHT)})
    download(page, "Moodle XML")
    expect(page.locator(".class-summary")).to_be_visible()
    menu(page, "Worksheet").select_option(index=0)
    expect(page.get_by_text("No hand-in could be marked.")).to_be_visible()
    expect(page.locator(".made, .class-summary")).to_have_count(0)
    page.go_back()
    expect(page.locator(".class-summary")).to_contain_text("2.0 out of 14")


def test_a_dropped_folder_from_moodle_loses_no_student(visit, tmp_path):
    theirs = {"Eve_500_assignsubmission_file/handout.toml": EDITED.encode(), ".DS_Store": b""}
    write_files(tmp_path / "class", moodle_class("/") | theirs)
    page = visit("teach?at=mark")
    drop(page, tmp_path / "class")
    summary = "Marked 120 hand-ins. The mean score is 1.0 out of 14."
    expect(page.locator(".class-summary")).to_have_text(summary)
    expect(page.locator(".problems h3")).to_have_text("7 problems to check")
    expect(page.locator(".problems")).to_contain_text("handout.toml: damaged")
    expect(editor(page)).to_have_value(HANDOUT.text)


def test_a_sheet_in_a_drop_does_not_hide_that_it_is_too_much(visit, tmp_path):
    (tmp_path / "handout.toml").write_text(HANDOUT.text)
    write_files(tmp_path / "class", {f"{n}.json": b"{}" for n in range(1001)})
    page = visit("teach?at=mark")
    drop(page, tmp_path / "handout.toml", tmp_path / "class")
    expect(page.get_by_text("These files were not added")).to_be_visible()


def test_no_frame_holds_a_withheld_key_until_the_lecturer_brings_it(visit, own_server):
    page = visit("teach?sheet=quiz", on=own_server)
    frames = received_frames(page)
    expect(page.get_by_role("button", name="Download the sheet")).to_be_disabled()
    press(page, "Start from a template")
    page.get_by_label("File name").fill("quiz")
    expect_answer(page, "filter.recall", "7/20 = 0.350")
    seen = b"".join(frame for frame in frames if isinstance(frame, bytes))
    assert b"broken.toml" in seen
    assert [word for word in (b"SECRET", b"private-folder") if word in seen] == []

    bring(page, "edit", {"quiz.toml": QUIZ.replace("\n", "\r\n").encode("utf-8-sig")})
    expect_answer(page, "x.precision", "7/10 = 0.700")
    assert any(b"SECRET" in frame for frame in frames if isinstance(frame, bytes))
    bring(page, "edit", {"big.toml": b"#" * 1_000_001})
    expect(page.get_by_text("big.toml is larger than 1 MB")).to_be_visible()
    expect(editor(page)).to_have_value(QUIZ)


def children(server):
    listed = subprocess.run(["pgrep", "-P", str(server.process.pid)], capture_output=True)
    return set(listed.stdout.decode().split())


def test_under_streamlit_run_an_export_ends_with_its_tab_or_the_server(visit):
    port = free_port()
    run = (sys.executable, "-m", "streamlit", "run", ROOT / "app/streamlit_app.py")
    options = (f"--server.port={port}", "--server.address=127.0.0.1", "--server.headless=true")
    quiet = ("--browser.gatherUsageStats=false", "--logger.hideWelcomeMessage=true")
    with Service((*run, *options, *quiet), port) as server:

        def begin_export():
            page = visit("teach?variants=500", on=server)
            expect_answer(page, "a.precision", "7/10 = 0.700")
            idle = children(server)
            press(page, "Key (PDF)")
            expect(page.get_by_text("Key (PDF) is being made…")).to_be_visible()
            eventually(lambda: children(server) > idle)
            return page, idle

        page, idle = begin_export()
        page.close()
        eventually(lambda: children(server) <= idle)
        begin_export()
        workers = children(server)
    eventually(lambda: all(map(has_ended, workers)))


def test_moodles_zip_file_becomes_its_grading_worksheet(visit):
    def grades():
        with page.expect_download() as saved:
            page.get_by_role("link", name="Download the grades for Moodle").click()
        assert saved.value.suggested_filename == "handout-grades.csv"
        return saved.value.path().read_text("utf-8-sig")

    page = visit("teach")
    bring(page, "mark", {"all.zip": zipped(submissions())})
    assert "Participant 2,14.29,," in grades()
    page.get_by_label("Maximum grade in Moodle").fill("28")
    expect(page.get_by_text("The grades are out of 28.")).to_be_visible()
    page.reload()
    assert "Participant 2,4,," in grades()
    page.get_by_label("Maximum grade in Moodle").fill("")
    bring(page, "mark", {"Grades.csv": GERMAN.encode()})
    expect(page.get_by_text("filled in with grades out of 7.")).to_be_visible()
    assert "Teilnehmer/in2,Zoë Ng,4711,Abgegeben,1," in grades()
