"""A worksheet that an LMS hosts: the package, and the page that saves to the LMS."""
