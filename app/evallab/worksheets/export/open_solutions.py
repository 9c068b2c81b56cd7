"""Warns that a paper's or a quiz's solutions are open to students."""

from evallab.worksheets.loading.library import Library, open_copies
from evallab.worksheets.model.metric_text import listing
from evallab.worksheets.variants.worksheet import Worksheet


def solutions_notices(sheet: Worksheet, served: Library) -> list[str]:
    same = served.sheets.get(sheet.name)
    shown = [*([same] if same and not same.withhold else []), *open_copies(sheet, served)]
    if shown:
        names = listing([f"“{each.name}”" for each in shown])
        return [
            f"Students can see the solutions, for every variant: evallab serves {names} with "
            "them. For marks, publish a sheet of your own with withhold = true."
        ]
    if not sheet.withhold:
        return [
            "If you serve or publish this sheet, students can see its solutions, for every "
            "variant. To prevent that, set withhold = true."
        ]
    return []
