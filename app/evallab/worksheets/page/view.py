"""What a link to the worksheets shows: the list, one sheet, or endless practice."""

from evallab.api.encoding import Payload
from evallab.core.link import Link, whole_number
from evallab.worksheets.kinds import SKILL_NAMES
from evallab.worksheets.loading.library import Library
from evallab.worksheets.marking.form import FORM_RULE
from evallab.worksheets.page.data import PRACTISED, paper_payload, sheet_entry, sheet_payload
from evallab.worksheets.variants.practice import Tally, practice
from evallab.worksheets.variants.worksheet import MAX_SEED

_MOST_TRIES = 99


def _read_tally(text: str) -> dict[str, Tally]:
    entries = [entry.split(".") for entry in text.split(",")] if text else []
    if any(len(entry) != 3 or entry[0] not in SKILL_NAMES for entry in entries):
        raise ValueError("it must list skill.right.wrong, as in precision.2.0,recall.0.1")
    return {
        skill: Tally(*(whole_number(count, 0, _MOST_TRIES) for count in counts))
        for skill, *counts in entries
    }


def view(link: Link, library: Library) -> Payload:
    """The data of worksheets.js. `heading` is a title and a summary, or None for the list."""
    sheets = library.sheets
    wanted = link.parsed("sheet", str, "")
    name, missing = (wanted, "") if wanted in sheets else ("", wanted)
    if missing:
        link.notice(
            f"The sheet “{missing[:60]}” is not available here. "
            "If you answered it earlier, your answers are still in this browser."
        )
    # The browser writes `own`, and writes it anew if the link was another student's.
    is_own = library.gives_own_variant(name) and "seed" not in link.query
    is_own &= link.query.get("present") != "1"
    seed = link.integer("own" if is_own else "seed", 0, 0, MAX_SEED)
    draw = link.integer("practice", 0, 1, MAX_SEED)
    tally = link.parsed("skills", _read_tally, dict[str, Tally]())

    paper = heading = None
    if name:
        paper = sheet_payload(sheets[name], seed, link.notation)
        heading = paper["title"], paper["summary"]
    elif draw:
        try:
            drawn = practice(sheets.values(), draw, tally, link.notation)
        except ValueError as error:
            link.notice(str(error))
        else:
            paper, skill = paper_payload(drawn), SKILL_NAMES[drawn.paper.questions[-1].skill]
            heading = "Endless practice", f"{skill}, from “{drawn.paper.title}”."
    return {
        "heading": heading,
        "sheets": [
            sheet_entry(sheet, library.gives_own_variant(sheet.name)) for sheet in sheets.values()
        ],
        "isOwn": is_own,
        "paper": paper,
        "missing": missing,
        "practice": 0 if name else draw,
        "skills": PRACTISED,
        "formRule": FORM_RULE,
    }
