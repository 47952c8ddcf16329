"""An explanation as pages of advice: each is one link, drawn on the board and said in words."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from minesweeper.logic.explanations import Explanation, Trial
from minesweeper.logic.limits import WHOLE_BOARD, Limit
from minesweeper.logic.patterns import Pattern
from minesweeper.rules.cells import Cells, cells_of, each, only
from minesweeper.rules.clues import Clues
from minesweeper.translations import _
from minesweeper.web.board.display import Mark
from minesweeper.web.coach import proof_marks, proof_words
from minesweeper.web.coach.advice import Advice


def whole_proof(why: Explanation, clues: Clues, flags: Cells) -> Advice:
    first, *later = _Pages(why, clues, flags).all()
    return first.prefaced(_("Step by step:"))._replace(later=tuple(later)) if later else first


def _is_plain_mine(inference: Limit) -> bool:
    return bool(inference.mined) and not (inference.shares or inference.is_count)


class _Pages:
    """It goes through the inferences in order, and keeps what they have found on the board."""

    def __init__(self, why: Explanation, clues: Clues, flags: Cells) -> None:
        self._why = why
        self._flags = flags
        self._shown = {number.cell: number.mines for number in clues.numbers}
        self._known = proof_marks.pattern(why)
        for cell in each(sum(inference.mined for inference in why.inferences) & ~flags):
            self._known.pop(cell, None)  # it appears with the inference that finds it

    def all(self) -> list[Advice]:
        # The mines that a number shows at a glance would take a page each, and drown the rest.
        inferences = self._why.inferences
        leading = inferences if self._why.trial else inferences[:-1]
        plain = list(takewhile(_is_plain_mine, leading))
        preface = self._plain_mines(plain)
        pages = list(self._inferences(inferences[len(plain) :]))
        if self._why.trial:
            pages += self._trial(self._why.trial)
        if not preface:
            return pages
        return [preface, *pages] if len(pages) > 1 else [pages[0].prefaced(*preface.sentences)]

    def _plain_mines(self, inferences: Sequence[Limit]) -> Advice | None:
        """They go without saying if the player has flagged them."""
        mines = sum(inference.mined for inference in inferences)
        self._known |= proof_marks.found(0, mines & ~self._flags)
        if self._why.match.pattern is Pattern.COUNT:
            # A count needs every flag on the board proven, and those numbers would bury the rest.
            only_flags = cells_of(
                inference.number.cell
                for inference in inferences
                if not inference.mined & ~self._flags
            )
            self._known |= proof_marks.in_the_background(only_flags)
        unflagged = (mines & ~self._flags).bit_count()
        return self._page([proof_words.plain_mines(unflagged)], {}) if unflagged else None

    def _inferences(
        self, inferences: Sequence[Limit], is_supposed: bool = False
    ) -> Iterator[Advice]:
        for inference in inferences:
            for link in inference.links():
                if link is inference:
                    self._known |= proof_marks.found(inference.safe, inference.mined, is_supposed)
                elif not link.shares:
                    continue  # it is said with the link that uses it
                marks = proof_marks.link(link, is_decisive=link is inference, flags=self._flags)
                sentences = proof_words.link(link, link is inference, self._shown)
                match = self._why.match
                if match.known_mines and link.shares and not inference.numbers & ~match.numbers:
                    sentences.insert(0, proof_words.reduced())
                yield self._page(sentences, marks)

    def _trial(self, trial: Trial) -> Iterator[Advice]:
        is_mine, cell = self._why.is_mine, self._why.cell
        if not trial.clash:
            yield self._page([proof_words.by_every_layout(self._why)], {})
            return
        supposed = (only(cell), 0) if is_mine else (0, only(cell))
        self._known |= proof_marks.found(*supposed, is_supposed=True)
        yield self._page([proof_words.supposing(is_mine)], {})
        yield from self._inferences(trial.inferences, is_supposed=True)
        marks = {} if trial.clash.cell == WHOLE_BOARD else {trial.clash.cell: proof_marks.circled()}
        yield self._page(proof_words.clash(trial.clash, is_mine, self._shown), marks)

    def _page(self, sentences: list[str], marks: dict[int, Mark]) -> Advice:
        why = self._why
        drawn = self._known | marks
        answer = proof_marks.answer(why.cell, why.is_mine, self._flags)
        # While the cell is shaded or supposed, that is drawn in place of the answer.
        sign = drawn.get(why.cell, answer)
        drawn[why.cell] = (
            answer if sign.sign in ("safe", "mine") else sign._replace(hint=answer.hint)
        )
        return Advice(sentences, drawn, why.match.pattern)
