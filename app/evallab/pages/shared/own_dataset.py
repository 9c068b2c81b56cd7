"""What a page shows when the link names the visitor's own data, and there is none."""

from evallab.host.elements import current_link, heading, html, link_to, tag
from evallab.pages.shared.stored_dataset import MissingDataError


def explain_missing_data(error: MissingDataError) -> None:
    heading()
    links = (
        link_to("your-data", "Load your data", style="button primary"),
        link_to(current_link().route, "Show an example instead", style="button"),
    )
    html(tag("p", error, class_="notice", role="alert"), tag("div", *links, class_="row"))
