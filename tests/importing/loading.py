"""The three steps in one call, and tables that several tests share."""

import io

import openpyxl

from evallab.importing import Choices, build_dataset, propose, read_table

# Three of the four positive–negative pairs are in the right order.
CLEAN = "label,score\n1,0.875\n0,0.125\n1,0.25\n0,0.5\n"


def head(table, rows):
    return {name: cells[:rows].to_pylist() for name, cells in table.columns.items()}


def proposed(content, **choices):
    return propose(read_table(content, "test.csv"), Choices(**choices))


def topics(reading):
    return [question.topic for question in reading.questions]


def load(content, **choices):
    """For a table that must need no question."""
    table = read_table(content, "test.csv")
    reading = propose(table, Choices(**choices))
    assert reading.questions == []
    return build_dataset(table, reading)


def confirmed(content, topic, **choices):
    """For a table that must raise a question on this topic, whose proposal is then taken."""
    reading = proposed(content, **choices)
    assert topic in topics(reading)
    return load(content, **vars(reading.choices))


def accuracies(dataset):
    return {each.name: (each.predicted == dataset.gold).mean() for each in dataset.labelling}


def said(loaded):
    return "\n".join((*loaded.notices, *loaded.dataset.caveats))


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()
