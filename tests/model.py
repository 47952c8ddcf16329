"""The rules, written naively with sets, to judge the real ones by."""

from minesweeper.rules.moves import Action
from tests.boards import neighbours


class Model:
    def __init__(self, grid, mines):
        self.grid, self.mines = grid, mines
        self.opened = set()
        self.flags = set()
        self.questions = set()
        self.history = []

    @property
    def seen(self):
        return [set(self.opened), set(self.flags), set(self.questions)]

    @property
    def status(self):
        if self.opened & self.mines:
            return "lost"
        if len(self.opened) + len(self.mines) == self.grid.size:
            return "won"
        return "playing" if self.opened else "ready"

    def play(self, action, cell):
        before = self.seen
        if self.status in ("won", "lost"):
            return
        if action is Action.REVEAL and cell not in self.flags:
            self.open(cell, first=not self.opened)
        elif action is Action.CHORD and cell in self.opened:
            around = neighbours(self.grid, cell)
            if len(around & self.flags) == len(around & self.mines):
                for other in around:
                    self.open(other)
        elif action in (Action.FLAG, Action.CYCLE) and cell not in self.opened:
            self.mark(cell, cycling=action is Action.CYCLE)
        if self.opened and not before[0]:
            self.history = []
        elif self.seen != before:
            self.history.append(before)

    def open(self, cell, first=False):
        if cell in self.opened or (cell in self.flags and not first):
            return
        self.opened.add(cell)
        self.flags.discard(cell)
        self.questions.discard(cell)
        around = neighbours(self.grid, cell)
        if not (around | {cell}) & self.mines:
            for other in around:
                self.open(other, first)

    def mark(self, cell, cycling):
        if cell in self.flags:
            self.flags.remove(cell)
            if cycling:
                self.questions.add(cell)
        elif cycling and cell in self.questions:
            self.questions.remove(cell)
        elif len(self.flags) < len(self.mines):
            self.flags.add(cell)
            self.questions.discard(cell)

    def undo(self):
        if self.history and self.status != "won":
            self.opened, self.flags, self.questions = self.history.pop()

    def three_bv(self):
        safe = set(range(self.grid.size)) - self.mines
        clicks = 0
        for cell in sorted(safe, key=lambda cell: len(neighbours(self.grid, cell) & self.mines)):
            clicks += cell not in self.opened
            self.open(cell)
        return clicks
