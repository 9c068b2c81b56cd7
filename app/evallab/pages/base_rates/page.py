"""Hold a test's recall and specificity, drag the prevalence, and watch precision change."""

from evallab.host.elements import caption, current_link, heading, note, show, try_this, waits
from evallab.pages.base_rates.populations import tests_bulk, tests_by_letter
from evallab.pages.base_rates.prompts import prompts
from evallab.widgets.core.payload import Widget

heading()
link, real_tests = current_link(), tests_by_letter()
letter = link.choice("test", real_tests, "A")
own = {key: link.thousandths(key, 0, 1) for key in ("recall", "specificity")}
choice = {key: None if value is None else float(value) for key, value in own.items()}
prevalence = float(link.thousandths("prevalence", 0.001, 0.999) or 0.05)
link.choice("at", ["working"], "")

caption(
    "The test keeps its recall, which medicine calls sensitivity, and its specificity. Change "
    "only how common the condition is, and see how far a positive result can be trusted."
)
start = {
    "choice": {"test": letter, **choice},
    "population": {"prevalence": prevalence, "reviewer": int(link.flag("reviewer")) or None},
}
show(Widget("pages/base_rates/prevalence", start, tests_bulk()))

try_this(*prompts())
with waits("test"):
    note(
        real_tests[letter].story,
        " The intervals are Wilson's. A real test's dashed curves put both rates at the low ends "
        "of their intervals, then both at the high ends; they are not themselves a 95% interval. "
        "In practice the two rates can also differ between populations, as when cases are milder.",
    )
    note(real_tests[letter].credit)
