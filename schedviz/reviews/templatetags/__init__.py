"""Template tags that put reviews on other apps' pages."""
