"""Files for use elsewhere. Nothing here reads or writes a user's disk.

printing.py     typeset      (sheet, Edition, paper, url) -> Export
moodle.py       moodle_xml   (sheet, Edition) -> Export
class_marks.py  mark_class   (sheet, (file name, bytes) pairs) -> ClassMarks
gradebook.py    marks_csv    ClassMarks -> bytes
"""
