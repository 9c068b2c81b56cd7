"""Accuracy on training items and on new items, for decision trees or for a spam filter."""

from evallab.core.data.reference import spam_runs, train_test_runs
from evallab.host.elements import current_link, heading, menu
from evallab.pages.train_test.spam import show_spam
from evallab.pages.train_test.trees import show_trees

trees = train_test_runs()
titles = {**{key: each.title for key, each in trees.items()}, "spam": spam_runs().title}
chosen = current_link().choice("data", titles, "credit-default")
with heading():
    menu("Data", "data", titles, chosen, resets=["at"])

if chosen in trees:
    show_trees(trees[chosen])
else:
    show_spam()
