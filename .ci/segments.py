"""Draw the seven-segment digits of the Classic skin's counters, as a font."""

from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

FONT = Path(__file__).parents[1] / "static" / "fonts" / "segments.woff"

_EM, _ADVANCE, _DESCENT = 1000, 640, 100
_LEFT, _RIGHT, _BOTTOM, _MIDDLE, _TOP = 130, 510, 0, 400, 800
_HALF_STROKE, _GAP = 65, 18

Outline = list[tuple[int, int]]


def _across(y: int) -> Outline:
    start, end, half = _LEFT + _GAP, _RIGHT - _GAP, _HALF_STROKE
    upper = [(start, y), (start + half, y + half), (end - half, y + half)]
    return [*upper, (end, y), (end - half, y - half), (start + half, y - half)]


def _upright(x: int, low: int, high: int) -> Outline:
    start, end, half = low + _GAP, high - _GAP, _HALF_STROKE
    left = [(x, start), (x - half, start + half), (x - half, end - half)]
    return [*left, (x, end), (x + half, end - half), (x + half, start + half)]


# By their usual letters: clockwise from the top, and then the middle.
_SEGMENTS = {
    "a": _across(_TOP),
    "b": _upright(_RIGHT, _MIDDLE, _TOP),
    "c": _upright(_RIGHT, _BOTTOM, _MIDDLE),
    "d": _across(_BOTTOM),
    "e": _upright(_LEFT, _BOTTOM, _MIDDLE),
    "f": _upright(_LEFT, _MIDDLE, _TOP),
    "g": _across(_MIDDLE),
    "/": [(110, -60), (420, 860), (530, 860), (220, -60)],
}
_DIGITS = ["abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"]
_LIT = {".notdef": "", "slash": "/"} | {f"digit{n}": lit for n, lit in enumerate(_DIGITS)}


def _glyph(lit: str) -> object:
    pen = TTGlyphPen(None)
    for start, *rest in (_SEGMENTS[name] for name in lit):
        pen.moveTo(start)
        for point in rest:
            pen.lineTo(point)
        pen.closePath()
    return pen.glyph()


def main() -> None:
    builder = FontBuilder(_EM)
    builder.setupGlyphOrder(list(_LIT))
    builder.setupCharacterMap({ord("/"): "slash"} | {ord(str(n)): f"digit{n}" for n in range(10)})
    builder.setupGlyf({name: _glyph(lit) for name, lit in _LIT.items()})
    glyphs = builder.font["glyf"]
    builder.setupHorizontalMetrics({name: (_ADVANCE, glyphs[name].xMin) for name in _LIT})
    builder.setupHorizontalHeader(ascent=_EM - _DESCENT, descent=-_DESCENT)
    builder.setupNameTable({"familyName": "Segments", "styleName": "Regular"})
    builder.setupOS2(usWinAscent=_EM - _DESCENT, usWinDescent=_DESCENT)
    builder.setupPost()
    builder.font.flavor = "woff"
    builder.save(FONT)


if __name__ == "__main__":
    main()
