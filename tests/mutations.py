"""Damaged copies of good data, for fuzzing."""

from hypothesis import strategies as st


@st.composite
def mutations(draw, originals):
    data = bytearray(draw(st.sampled_from(originals)))
    for _ in range(draw(st.integers(0, 3))):
        at = draw(st.integers(0, len(data)))
        new = draw(st.binary(max_size=3))
        data[at : at + draw(st.sampled_from([len(new), len(new), 0, 1000]))] = new
    return bytes(data)
