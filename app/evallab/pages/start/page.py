"""The start page: the way into the course, a line to drag straight away, and every page."""

from evallab.core.data.bundled import bundled_datasets
from evallab.course.data import CONTENTS
from evallab.host.elements import current_link, heading, html, link_to, note, show, tag
from evallab.host.run import current_run
from evallab.host.sitemap import PAGES, TOPICS
from evallab.widgets.core.payload import Widget
from evallab.widgets.threshold.data import system_bulk

heading()
opening = (
    " is a program that sorts things, such as a spam filter. Every classifier makes mistakes. "
    "Here you learn how to count them."
)
html(tag("p", "A ", tag("b", "classifier"), opening), style="opening")
inbox = bundled_datasets()["inbox"]
data = {"t": current_link().number("t", 0.5), "lessons": CONTENTS}
show(Widget("pages/start/start", data, system_bulk(inbox, inbox.scored[0])))

routes, stages = current_run().routes, []
for group in (*TOPICS, "Practise"):
    pages = [page for page in PAGES if page.group == group and page.route in routes]
    links = (
        link_to(page.route, tag("b", page.title), tag("span", page.question)) for page in pages
    )
    if pages:
        stages.append(tag("li", tag("h2", group), *links))
html(tag("ol", *stages, class_="path columns section"))
if "teach" in routes:
    note(
        "Are you a lecturer? ",
        link_to("teach", "Teach"),
        " has guided tours, worksheets to print, Moodle quizzes and marking for a whole class.",
    )
