"""The lessons of /learn: their text, their pictures, their page and their checks."""
