"""The lecturer's page: writing, publishing and exporting sheets and tours, and marking hand-ins."""
