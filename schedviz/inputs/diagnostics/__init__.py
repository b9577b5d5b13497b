"""Warnings and errors about input that was probably not meant as written."""
