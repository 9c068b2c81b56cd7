"""The course with no server: a static site and SCORM packages, with Python in the browser."""
