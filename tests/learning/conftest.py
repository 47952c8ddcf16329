from tests.logic.conftest import _time_stands_still  # noqa: F401
