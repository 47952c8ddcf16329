"""From the buttons going down and up to clicks, by the rules that Arbiter and its kin share.

The left button opens as it comes up, and the right one flags as it goes down. With both down, the
first to come up chords, and the other then does nothing.
"""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from minesweeper.formats.videos.video import Event, Mouse


class Kind(Enum):
    LEFT = auto()
    RIGHT = auto()
    DOUBLE = auto()


class Click(NamedTuple):
    kind: Kind
    event: Event
    follows_right: bool = False  # a double click whose right half has been given as a right click


def clicks_in(events: Iterable[Event]) -> Iterator[Click]:
    buttons = _Buttons()
    for event in events:
        if event.mouse is not Mouse.MOVE and (click := buttons.handle(event)):
            yield click


class _Buttons:
    def __init__(self) -> None:
        self._left = self._right = self._middle = False
        # Whether that button has been down alone, and no chord has used it since.
        self._left_is_click = self._right_was_click = False

    def handle(self, event: Event) -> Click | None:
        match self._resolved(event.mouse):
            case Mouse.LEFT_DOWN if not self._left:
                self._left, self._left_is_click = True, not self._right
            case Mouse.RIGHT_DOWN if not self._right:
                self._right, self._left_is_click = True, False
                self._right_was_click = not self._left
                return Click(Kind.RIGHT, event) if self._right_was_click else None
            case Mouse.BOTH_DOWN:
                self._left, self._right, self._left_is_click = True, True, False
            case Mouse.LEFT_UP if self._left:
                self._left = False
                if self._right:
                    return self._chord(event)
                return Click(Kind.LEFT, event) if self._left_is_click else None
            case Mouse.RIGHT_UP if self._right:
                self._right = False
                if self._left:
                    return self._chord(event)
                self._right_was_click = False
            case Mouse.MIDDLE_DOWN:
                self._middle = True
            case Mouse.MIDDLE_UP:
                self._middle = False
                return Click(Kind.DOUBLE, event)
            case Mouse.EARLY_FLAG:
                return Click(Kind.RIGHT, event)
        return None

    def _chord(self, event: Event) -> Click:
        follows_right, self._right_was_click = self._right_was_click, False
        return Click(Kind.DOUBLE, event, follows_right)

    def _resolved(self, mouse: Mouse) -> Mouse:
        match mouse:
            case Mouse.LEFT:
                return Mouse.LEFT_UP if self._left else Mouse.LEFT_DOWN
            case Mouse.RIGHT:
                return Mouse.RIGHT_UP if self._right else Mouse.RIGHT_DOWN
            case Mouse.MIDDLE:
                return Mouse.MIDDLE_UP if self._middle else Mouse.MIDDLE_DOWN
        return mouse
