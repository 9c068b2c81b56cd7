"""Upload or paste predictions, check how they were read, and take them to the other pages."""

import streamlit as st

from evallab.host.elements import heading, html, note, prose, section, show, tag
from evallab.host.run import current_run
from evallab.widgets.pasted_matrix.data import pasted_matrix
from evallab.your_data import intake
from evallab.your_data.controls import button
from evallab.your_data.own_data import own_data
from evallab.your_data.preview import show_preview
from evallab.your_data.results import show_results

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

own = own_data(current_run().token)
own.unseen = ""
shown = own.shown

with heading():
    if shown:
        intake.another_file()
# In the same place with or without a caption, or Streamlit would build the intake anew, and show
# the old file input beside the new one until the run ends.
introduction = st.empty()
if not shown:
    introduction.caption(
        "Upload a table with one row for each item. A row has the true class, and your model's "
        "score or prediction."
    )
intake.show_outcome(own)
intake.show_inputs(is_folded=bool(shown))

with st.container(key="loaded"):
    if own.matrix:
        with st.container(key="pasted"):
            show(pasted_matrix(own.matrix))
        if shown:
            html(button("Back to the earlier table", "stop"))
    elif shown:
        show_preview(own, shown)
        show_results(own, shown)

with (
    prose(),
    section(
        "How to get the table from your model",
        "Scores may be any numbers: probabilities, logits, ratings or lab values. To compare "
        "systems, add a column for each system. You can also give a score for each class, in "
        "columns such as p_cat and p_dog.",
    ),
):
    recipes = (
        tag("div", tag("h3", title), tag("pre", code), class_="stack")
        for title, code in RECIPES.items()
    )
    html(*recipes, style="columns recipes")
    note(
        "You can upload predictions from Weka, Orange, KNIME, RapidMiner, PyCaret and H2O without "
        "changing them. JSON lines and input files for conlleval also work."
    )
