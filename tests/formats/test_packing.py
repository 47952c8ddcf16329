import pytest

from minesweeper.formats import packing
from minesweeper.rules.errors import InvalidInputError

REFUSALS = packing.Refusals("too long", "damaged", "newer")


def read(data):
    readers = {1: lambda data: ("first", data[1:]), 2: lambda data: ("second", data[1:])}
    return packing.read(packing.to_text(data), readers, 4, REFUSALS)


def test_each_version_has_its_own_reader():
    assert [read(b"\x01a"), read(b"\x02b")] == [("first", b"a"), ("second", b"b")]


@pytest.mark.parametrize(
    ("data", "cause"), [(b"\x03", "newer"), (b"\x00", "damaged"), (b"\x01abcd", "too long")]
)
def test_what_no_reader_takes_is_refused_with_its_cause(data, cause):
    with pytest.raises(InvalidInputError, match=cause):
        read(data)
