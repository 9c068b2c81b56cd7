"""The lists and matrices that the page offers."""

PROGRAMS = {
    "gold": "[1, 0, -1, 1, 1, 0, -1, 1]",
    "a": "[1, 0, -1, 1, 1, 0, 1, 1]",
    "b": "[1, 0, -1, 1, -1, 0, -1, 1]",
}
TRIAGE = {"names": "urgent,normal,spam", "cells": "8,5,3,10,60,30,1,50,200"}
# Each example is the link that opens it.
EXAMPLES = {
    "Two sentiment programs": PROGRAMS,
    "Four items": {"gold": "[1, 0, -1, -1]", "a": "[1, -1, 1, 0]"},
    "Three items": {"gold": "[1, 0, 1]", "a": "[0, 0, 1]"},
    "Five items": {"gold": '"f", "m", "u", "m", "f"', "a": '"m", "f", "u", "m", "f"'},
    "E-mail triage": TRIAGE,
    "Always neutral": {"names": "negative,neutral,positive", "cells": "0,4,0,0,90,0,0,6,0"},
}
