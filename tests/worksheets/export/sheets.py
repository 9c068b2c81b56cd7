"""The sheets and hand-ins that the export tests share."""

import json
from io import BytesIO
from pathlib import Path

from pypdf import PdfReader

from evallab.worksheets import freeze, load_sheet
from evallab.worksheets.loading.library import sheet_from_argument

HERE = Path(__file__).parent
HANDOUT = sheet_from_argument("handout")
EVERY_KIND = sheet_from_argument(str(HERE.parent / "every-kind.toml"))
AWKWARD = sheet_from_argument(str(HERE / "awkward.toml"))
# So few draws are easy fractions that its variants soon repeat.
NARROW = """format = 1
title = "A spam filter"
[[exercise]]
id = "filter"
title = "One day's mail"
question = [{ ask = "precision" }, { ask = "recall" }]
[exercise.data]
kind = "counts"
tp = { value = 7, from = 5, to = 15 }
fp = { value = 3, from = 2, to = 8 }
fn = 13
tn = 77
"""


def small_sheet(text="A story.", question='{ ask = "precision" }', top="", tp=7):
    return load_sheet(
        f"""format = 1
        title = "Small"
        {top}
        [[exercise]]
        id = "a"
        title = "One"
        text = "{text}"
        data = {{ kind = "counts", tp = {tp}, fp = 3, fn = 13, tn = 77 }}
        question = [{question}]""",
        "small.toml",
    )


def hand_in(name, answers, sheet=HANDOUT, seed=0, **extra):
    prints = {question.id: question.fingerprint for question in freeze(sheet, seed).paper.questions}
    saved = {key: {"fingerprint": prints[key], "answer": answer} for key, answer in answers.items()}
    record = {"format": "evallab-hand-in", "version": 1, "name": name, "sheet": sheet.name}
    return json.dumps(record | {"seed": seed, "answers": saved} | extra).encode()


def page_texts(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(pdf)).pages]


def moodle_class(separator):
    """120 students, in either of Moodle's schemes. Three pairs sent files that are the same."""
    names = ["Anna", "Anna", "Wei", "Wei", "Tom", "Tom", *(f"S{n}" for n in range(114))]
    # A student with one name may be enrolled with a dot for the other.
    return {
        f"{'.' if n == 9 else name} Lee_{n}_assignsubmission_file{separator}handout.json": hand_in(
            name, {"a.precision": "0.7"}
        )
        for n, name in enumerate(names)
    }


def write_files(folder, files):
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
