"""Upload or paste predictions, check how they were read, and take them to the other pages."""

import streamlit as st

from evallab.importing import MAX_BYTES
from evallab.ui.bridge.leaving import drop_on_leaving
from evallab.ui.elements import heading, html, note, prose, section, show, tag
from evallab.ui.own_dataset import OWN_DATA, UPLOAD, offer_upload
from evallab.ui.pages.your_data import intake
from evallab.ui.pages.your_data.own_data import OwnData
from evallab.ui.pages.your_data.preview import show_preview
from evallab.ui.pages.your_data.results import show_results, suited_pages
from evallab.widgets.core.payload import Widget
from evallab.widgets.pasted_matrix.data import pasted_matrix

RECIPES = {
    "From scikit-learn": """\
scores = model.predict_proba(X_test)[:, 1]
results = pandas.DataFrame({"label": y_test, "score": scores})
results.to_csv("predictions.csv", index=False)""",
    "From R": """\
score <- predict(model, newdata = test, type = "response")
results <- data.frame(label = test$y, score = score)
write.csv(results, "predictions.csv", row.names = FALSE)""",
}

own: OwnData = st.session_state.setdefault(OWN_DATA, OwnData())
drop_on_leaving(OWN_DATA, UPLOAD, then=own.remove)
# The task first: an earlier run that ends it meanwhile has by then set the other two.
task, shown, kept = own.task, own.shown, own.kept
dataset = kept.dataset if kept else None
offer_upload(dataset)
if not task:
    own.unseen = ""

with heading():
    if shown:
        intake.uploader(own, "Another file")
if not shown:
    st.caption(
        "Bring a table with one row for each item: its true class, and your model's score or "
        "prediction."
    )
status = st.empty()

folded = f"folded-{own.tables_shown}"
other_ways = "Paste cells, or use the sample"
with st.expander(other_ways, key=folded, type="compact") if shown else st.container():
    with st.container(key="ways-in"):
        if not shown:
            intake.drop_zone(own)
        intake.paste_box(own)
        intake.sample(own)
    privacy = (
        "Only you can see your data. The server holds it in memory, never on disk, and lets it go "
        "when you close or reload this tab."
    )
    html(tag("p", privacy, class_="note"))

# Before the reading, so that the menu already leads to the new data.
suited = suited_pages(dataset) if dataset else []
state = {"routes": None if task else suited, "received": own.inputs_emptied, "mostBytes": MAX_BYTES}
show(Widget("ui/pages/your_data/moving-on", {**state, "isRefused": bool(own.refusal)}))

with status:
    if task:
        intake.finish_with_progress(own, task)
        st.rerun()
    if own.refusal:
        intake.show_refusal(own)

with st.container(key="loaded"):
    if own.matrix:
        with st.container(key="pasted"):
            show(pasted_matrix(own.matrix))
        if shown:
            st.button("Back to the earlier table", on_click=own.stop)
    elif shown:
        show_preview(own, shown)
        show_results(own, shown)

with (
    prose(),
    section(
        "Getting the table out of your model",
        "Scores may be any numbers: probabilities, logits, ratings or lab values. Add a column for "
        "each further system, or one for each class, such as p_cat and p_dog.",
    ),
):
    recipes = (
        tag("div", tag("h3", title), tag("pre", code), class_="stack")
        for title, code in RECIPES.items()
    )
    html(*recipes, style="columns recipes")
    note(
        "Predictions saved by Weka, Orange, KNIME, RapidMiner, PyCaret and H2O can be loaded as "
        "they are, and so can JSON lines and the input of conlleval."
    )

news = {"table": own.tables_shown, "refusal": own.refusal, "matrix": bool(own.matrix)}
show(Widget("ui/pages/your_data/drops-and-focus", news))
