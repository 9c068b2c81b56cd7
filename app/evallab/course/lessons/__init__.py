"""One module a lesson, beside the worksheet file of its closing questions."""
