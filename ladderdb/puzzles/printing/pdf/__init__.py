"""Printing a page as a PDF, through the browser that the user has."""
