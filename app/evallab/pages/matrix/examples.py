"""The matrices that the page offers."""

from evalcore import Counts

EXAMPLES = {
    "Classifier A": Counts(tp=7, fp=3, fn=13, tn=77),
    "Classifier B": Counts(tp=18, fp=12, fn=2, tn=68),
    "All negative": Counts(tp=0, fp=0, fn=20, tn=80),
    "All positive": Counts(tp=20, fp=80, fn=0, tn=0),
    "Perfect": Counts(tp=20, fp=0, fn=0, tn=80),
    "Uneven classes": Counts(tp=1, fp=4, fn=9, tn=986),
}
