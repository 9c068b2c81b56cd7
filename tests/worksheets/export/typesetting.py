"""Tables compiled by a real LaTeX, and where their words stand in the PDF."""

import re
import subprocess
from typing import NamedTuple

_POINTS_IN_PDF = 72 / 72.27
_WORD = re.compile(r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>')
_DOCUMENT = r"""\documentclass[a4paper,%dpt]{article}
\usepackage{booktabs}
%s
\pagestyle{empty}
\begin{document}
\typeout{text block: \the\dimexpr 1in+\oddsidemargin\relax, \the\textwidth}
\input{tables}
\end{document}
"""


class Word(NamedTuple):
    page: int
    left: float
    top: float
    right: float
    bottom: float
    text: str


class Typeset:
    def __init__(self, folder, source, size=12, engine="pdflatex", preamble=""):
        self.source = source
        (folder / "tables.tex").write_text(self.source, encoding="utf-8")
        (folder / "thesis.tex").write_text(_DOCUMENT % (size, preamble), encoding="utf-8")
        command = [engine, "-interaction=nonstopmode", "-halt-on-error", "thesis"]
        run = subprocess.run(command, cwd=folder, capture_output=True, timeout=300)
        self.log = (folder / "thesis.log").read_text(encoding="utf-8", errors="replace")
        assert run.returncode == 0, self.log[-1500:]
        boxes = subprocess.check_output(["pdftotext", "-bbox", "thesis.pdf", "-"], cwd=folder)
        self.words = [
            Word(page, *map(float, edges), text)
            for page, content in enumerate(boxes.decode(errors="replace").split("<page "))
            for *edges, text in _WORD.findall(content)
        ]
        self.text = " ".join(word.text for word in self.words)

    def assert_fits(self):
        block = re.search(r"text block: (.+?)pt, ?(.+?)pt", self.log)
        left, width = (float(length) * _POINTS_IN_PDF for length in block.groups())
        assert min(word.left for word in self.words) > left - 0.5
        assert max(word.right for word in self.words) < left + width + 0.5
        assert not re.findall("Overfull.*|Float too large.*", self.log)

    def find(self, text):
        (word,) = [word for word in self.words if word.text == text]
        return word
