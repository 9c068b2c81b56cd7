"""Requests from the browser: plain functions, their one route, the upload store and the jobs."""
