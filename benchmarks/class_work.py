"""A lecturer's sheets, and a class's hand-ins for the bundled handout."""

import io
import json
import random
import zipfile
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

from evallab.worksheets import freeze
from evallab.worksheets.loading.library import sheet_from_argument

HANDOUT = (files("evallab_data") / "worksheets/handout.toml").read_text(encoding="utf-8")


def long_sheet(count: int) -> str:
    exercise = """
        [[exercise]]
        id = "e{}"
        title = "A filter"
        question = [{{ ask = "precision" }}, {{ ask = "recall" }}]
        data = {{ kind = "counts", tp = {{ from = 5, to = 15 }}, fp = 3, fn = 10, tn = 77 }}
    """
    return 'format = 1\ntitle = "Long"\n' + "".join(map(exercise.format, range(count)))


def write_sheets(folder: Path, count: int) -> None:
    folder.mkdir(exist_ok=True)
    for number in range(count):
        (folder / f"sheet-{number}.toml").write_text(HANDOUT, encoding="utf-8")


def hand_ins(count: int) -> Iterator[str]:
    """Each student has another variant, and about a quarter of the numbers are wrong."""
    sheet, chance = sheet_from_argument("handout"), random.Random(0)
    for student in range(count):
        variant, answers = freeze(sheet, 1_000 + student), {}
        for question in variant.paper.questions:
            answer = variant.keys[question.id].answer
            if isinstance(answer, str) and chance.random() < 0.25:
                answer = f"{chance.random():.3f}"
            answers[question.id] = {"fingerprint": question.fingerprint, "answer": answer}
        about = {"format": "evallab-hand-in", "version": 1, "sheet": sheet.name}
        yield json.dumps(
            about | {"name": f"Student {student}", "seed": variant.paper.seed, "answers": answers}
        )


def submissions_zip(count: int) -> bytes:
    """As Moodle's "Download all submissions" gives it."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for student, content in enumerate(hand_ins(count)):
            archive.writestr(f"Student {student}_{student}_assignsubmission_file/a.json", content)
    return file.getvalue()
