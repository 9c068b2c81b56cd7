"""From Moodle's zip file to its grading worksheet. The handout has 14 marked questions."""

import csv
import io
import zipfile

import pytest
from click.testing import CliRunner

from evallab.cli import main
from evallab.worksheets import load_sheet
from tests.site.exporting import SHEET
from tests.worksheets.export.sheets import hand_in

TWO_RIGHT = {"a.precision": "7/10", "a.recall": "0.35"}
ENGLISH = (
    'Identifier,"Full name","Email address",Status,Grade,"Maximum grade","Grade can be changed",'
    '"Last modified (submission)","Last modified (grade)","Feedback comments"\n'
    '"Participant 2","Zoë Ng",z@example.org,Submitted,,70.00,Yes,"Monday, 4 May 2026, 9:15 AM",-,\n'
    '"Participant 9","Al Away",a@example.org,"No submission",3.00,70.00,Yes,-,-,"See me"\n'
)
GERMAN = (
    'ID,"Vollständiger Name",Matrikelnummer,Status,Bewertung,Bestwertung,"Bewertung kann geändert '
    'werden","Zuletzt geändert (Abgabe)","Zuletzt geändert (Bewertung)","Feedback als Kommentar"\n'
    'Teilnehmer/in2,"Zoë Ng",4711,Abgegeben,"7,00","7,00",Ja,"Montag, 4. Mai 2026, 09:15",-,\n'
)


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, each in files.items():
            archive.writestr(name, each)
    return content.getvalue()


def submissions(separator="/"):
    sent = [
        ("Zoë Ng_2", "handout.json", hand_in("Mickey Mouse", TWO_RIGHT)),
        ("Zoë Ng_2", "photo.pdf", b"%PDF"),
        ("Zoë Ng_3", "handout.json", hand_in("", {"a.precision": "7/20", "a.recall": "<b>"})),
        ("Bo Li_4", "scan.pdf", b"%PDF"),
        ("Cy Oz_5", "mine.zip", zipped({"Zoë Ng_2_assignsubmission_file/h.json": hand_in("", {})})),
    ]
    return {f"{who}_assignsubmission_file{separator}{name}": data for who, name, data in sent}


@pytest.fixture
def mark(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*options, files=None, worksheet=None, sheet="handout"):
        (tmp_path / "all.zip").write_bytes(zipped(files or submissions()))
        if worksheet:
            (tmp_path / "Grades.csv").write_bytes(worksheet)
        inputs = ["all.zip", *["Grades.csv"] * bool(worksheet)]
        result = CliRunner().invoke(main, ["mark", sheet, *inputs, *options, "-o", "out.csv"])
        if result.exit_code:
            assert not (tmp_path / "out.csv").exists()
            return None, result.stderr
        with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file)), result.stderr

    return run


@pytest.mark.parametrize("separator", "/_")
def test_each_participant_has_one_row_under_moodles_name(mark, separator):
    rows, _ = mark(files=submissions(separator))
    assert sorted((row["Participant"], row["Name"], row["Score"]) for row in rows) == [
        ("2", "Zoë Ng", "2"),
        ("3", "Zoë Ng", "0"),
        ("4", "Bo Li", ""),
        ("5", "Cy Oz", "0"),
    ]


def test_the_file_for_moodle_has_grades_and_names_the_mistakes(mark):
    rows, said = mark("--format", "moodle")
    assert list(rows[0]) == ["Identifier", "Grade", "Last modified (grade)", "Feedback comments"]
    by_number = {row["Identifier"].removeprefix("Participant "): row for row in rows}
    grades = {number: row["Grade"] for number, row in by_number.items()}
    assert grades == {"2": "14.29", "3": "0", "4": "", "5": "0"}
    comments = by_number["3"]["Feedback comments"].split("<br>")
    assert comments[0] == "Your score is 0 of 14, on variant 0."
    assert "You wrote 7/20. Precision and recall mixed up. 7/20 is recall" in comments[1]
    assert "You wrote &lt;b&gt;. No point: the answer could not be read." in comments[2]
    assert "could not be marked" in by_number["4"]["Feedback comments"]
    assert "you must give the grade: Bo Li" in said
    rows, _ = mark("--format", "moodle", "--out-of", "10.5")
    assert {row["Grade"] for row in rows} == {"1.5", "0", ""}


def test_open_questions_are_not_counted_as_wrong(mark, tmp_path):
    (tmp_path / "mine.toml").write_text(SHEET)
    answers = {"a.precision": "0.61", "a.recall": "61/80", "a.accuracy": "0.942", "a.open": "So."}
    file = hand_in("", answers, load_sheet(SHEET, "mine.toml"))
    files = {"A_7_assignsubmission_file_mine.json": file}
    (row,), said = mark("--format", "moodle", files=files, sheet="mine.toml")
    assert row["Grade"] == "75"
    assert row["Feedback comments"].endswith("1d.<br>Your lecturer will read these answers: 1e.")
    assert "open questions (1e) are not marked" in said


def test_of_two_hand_ins_the_better_one_counts_and_a_copy_is_flagged(mark):
    files = {
        "A_1_assignsubmission_file/old.json": hand_in("Ann", TWO_RIGHT | {"a.recall": "0.7"}),
        "A_1_assignsubmission_file/handout.json": hand_in("Ann", TWO_RIGHT),
        "B_2_assignsubmission_file/handout.json": hand_in("Ann", TWO_RIGHT),
    }
    rows, _ = mark(files=files)
    assert [(row["Score"], "Same file" in row["Check"]) for row in rows] == [("2", True)] * 2
    assert "They also sent old.json with a score of 1." in rows[0]["Check"]
    assert "B (participant 2) sent the same" in rows[0]["Check"]


@pytest.mark.parametrize(("seed", "is_flagged"), [(0, False), (482_913, True)])
def test_a_copy_under_another_name_shows_by_its_drawn_variant(mark, seed, is_flagged):
    files = {
        f"{name}_{number}_assignsubmission_file/h.json": hand_in(name, TWO_RIGHT, seed=seed)
        for number, name in enumerate("AB")
    }
    rows, _ = mark(files=files)
    assert ["Same file" in row["Check"] for row in rows] == [is_flagged] * 2


def test_a_mark_given_by_hand_stays_and_a_replaced_one_is_named(mark):
    worksheet = ENGLISH.replace("pant 9", "pant 4").replace("Submitted,,", "Submitted,1,")
    (zoe, bo), said = mark("--format", "moodle", "--out-of", "7", worksheet=worksheet.encode())
    assert (zoe["Grade"], bo["Grade"], bo["Feedback comments"]) == ("1", "3.00", "See me")
    assert "replaces the earlier grades and comments of Zoë Ng." in said
    assert "maximum is 70, so nobody can reach it" in said


def test_a_damaged_entry_costs_no_other_student_their_row(mark, tmp_path):
    content = zipped(submissions()).replace(b"Mickey", b"Donald")
    (tmp_path / "bad.zip").write_bytes(content)
    assert CliRunner().invoke(main, ["mark", "handout", "bad.zip", "-o", "o.csv"]).exit_code == 0
    rows = list(csv.DictReader((tmp_path / "o.csv").read_text("utf-8-sig").splitlines()))
    assert {row["Participant"]: row["Score"] for row in rows} == {
        "2": "",
        "3": "0",
        "4": "",
        "5": "0",
    }


def test_moodles_own_worksheet_is_filled_in_and_the_other_rows_stay(mark):
    (zoe, al), said = mark("--format", "moodle", worksheet=ENGLISH.encode("utf-8-sig"))
    assert (zoe["Grade"], zoe["Last modified (grade)"]) == ("10", "-")
    assert zoe["Feedback comments"].startswith("Your score is 2 of 14")
    assert al == list(csv.DictReader(ENGLISH.splitlines()))[1]
    assert "not among Moodle's participants: Bo Li, Cy Oz and Zoë Ng" in said


@pytest.mark.parametrize(
    ("delimiter", "encoding"), [(",", "utf-8-sig"), (";", "cp1252"), ("\t", "utf-16")]
)
def test_a_german_worksheet_however_it_was_saved(mark, delimiter, encoding):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(csv.reader(GERMAN.splitlines()))
    (row,), _ = mark("--format", "moodle", worksheet=text.getvalue().encode(encoding))
    assert (row["ID"], row["Bewertung"], row["Bestwertung"]) == ("Teilnehmer/in2", "1", "7,00")
    assert (row["Matrikelnummer"], row["Vollständiger Name"]) == ("4711", "Zoë Ng")
    assert row["Feedback als Kommentar"].startswith("Your score is 2 of 14")


@pytest.mark.parametrize("more", [",", ",Notes"])
def test_a_column_that_a_spreadsheet_has_added_does_not_get_the_comments(mark, more):
    worksheet = ENGLISH.replace("\n", f"{more}\n").encode()
    (zoe, _), _ = mark("--format", "moodle", worksheet=worksheet)
    assert zoe["Feedback comments"].startswith("Your score is 2 of 14")


def test_without_a_column_for_comments_no_other_is_overwritten(mark):
    lines = [line.rpartition(",")[0] for line in ENGLISH.splitlines()]
    (zoe, _), said = mark("--format", "moodle", worksheet="\n".join(lines).encode())
    assert (zoe["Grade"], zoe["Last modified (grade)"]) == ("10", "-")
    assert "Feedback comments off" in said


@pytest.mark.parametrize(
    ("options", "settings", "cause"),
    [
        (["--out-of", "71"], {"worksheet": ENGLISH.encode()}, "above its maximum of 70"),
        ([], {"worksheet": ENGLISH.replace("70.00", "Good").encode()}, "points, not a scale"),
        ([], {"worksheet": ENGLISH.replace("pant 2", "pant 8").encode()}, "another assignment"),
        ([], {"files": {"a.json": hand_in("A", TWO_RIGHT)}}, "Download all submissions"),
        ([], {"worksheet": f"Week 3\n{ENGLISH}".encode()}, "not a grading worksheet"),
        (["--out-of", "nan"], {}, "--out-of"),
    ],
)
def test_what_moodle_would_take_wrongly_is_refused(mark, options, settings, cause):
    rows, said = mark("--format", "moodle", *options, **settings)
    assert rows is None
    assert cause in said
