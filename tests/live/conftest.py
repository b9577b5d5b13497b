"""Tests of live clusters start from the same people and clients as those of the pages."""

from tests.web.conftest import api, browser, editor, me, member, outsider, viewer  # noqa: F401
