"""An explanation as pages of advice: each is one step, drawn on the board and said in words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from minesweeper.logic.explanations import Explanation, Trial
from minesweeper.logic.hints import find_provable
from minesweeper.logic.limits import Limit
from minesweeper.logic.patterns import Pattern
from minesweeper.rules.cells import Cells, cells_of, has, only
from minesweeper.rules.clues import Number
from minesweeper.web.board.display import Drawable, Mark
from minesweeper.web.coach import proof_words
from minesweeper.web.coach.advice import Advice
from minesweeper.web.coach.drawing import Drawing, marks, proof_numbers, safe_sign


def steps(why: Explanation, board: Drawable, known: Cells = 0) -> Advice:
    """Cells that an earlier proof has made `known` get no step again."""
    first, *later = _Steps(why, board, known).all()
    return first._replace(later=tuple(later))


def summed_up(claim: Advice, why: Explanation, board: Drawable) -> Advice:
    """The claim alone, with its proof behind "Why?"."""
    cited = claim._replace(marks=proof_numbers(why.numbers) | claim.marks)
    return cited.because(steps(why, board))


def _is_plain_mine(inference: Limit) -> bool:
    return bool(inference.mined) and not (inference.shares or inference.is_count)


def _less_flags(count: Limit, board: Drawable) -> Limit:
    """A count of mines as the counter has it: without the flags that are certainly right."""
    _safe, proven = find_provable(board.clues)
    flags = proven & board.flags

    def less(limit: Limit) -> Limit:
        cell, covered, mines = limit.number
        return replace(
            limit,
            number=Number(cell, covered & ~flags, mines - (covered & flags).bit_count()),
            cells=limit.cells & ~flags,
            mines=limit.mines - (limit.cells & flags).bit_count(),
        )

    shares = (less(share) for share in count.shares if share.cells & ~flags)
    return replace(less(count), shares=tuple(shares))


class _Steps:
    """It goes through the inferences in order, and keeps what they have found on the board."""

    def __init__(self, why: Explanation, board: Drawable, known: Cells) -> None:
        self._known = known
        self._why = why
        self._board = board
        self._flags = board.flags
        # A reduced pattern takes off some mines that no step needs to prove.
        unproven = why.match.known_mines & ~sum(inference.mined for inference in why.inferences)
        self._found = marks("found-mine", unproven & ~self._flags)

    def all(self) -> Iterator[Advice]:
        inferences, trial = self._why.inferences, self._why.trial
        plain = list(takewhile(_is_plain_mine, inferences if trial else inferences[:-1]))
        unflagged = [each for each in plain if each.mined & ~self._flags]
        for step in self._plain_mines(unflagged):
            yield step._replace(pattern=Pattern.FULL)
        yield from self._inferences(inferences[len(plain) :])
        if trial:
            yield from self._trial(trial)

    def _plain_mines(self, inferences: Sequence[Limit]) -> Iterator[Advice]:
        """Those that a number shows at a glance share a step, or they would drown the rest."""
        new = [each for each in inferences if each.mined & ~self._known]
        if len(new) < 2:
            yield from self._inferences(inferences)
            return
        mines = sum(inference.mined for inference in inferences) & ~self._flags
        drawing = Drawing(self._board)
        reason = proof_words.plain_mines(drawing, cells_of(each.number.cell for each in inferences))
        yield self._step(drawing, reason, proof_words.conclusion(drawing, 0, mines, self._flags))
        self._found |= marks("found-mine", mines)

    def _inferences(
        self, inferences: Sequence[Limit], is_supposed: bool = False
    ) -> Iterator[Advice]:
        for inference in inferences:
            if is_supposed or inference.decided & ~self._known:
                yield from self._links(inference, is_supposed)
            self._found |= marks("maybe-safe" if is_supposed else "found-safe", inference.safe)
            mines = inference.mined if is_supposed else inference.mined & ~self._flags
            self._found |= marks("maybe-mine" if is_supposed else "found-mine", mines)

    def _links(self, inference: Limit, is_supposed: bool) -> Iterator[Advice]:
        if inference.is_count and inference.decided & ~self._flags and not is_supposed:
            inference = _less_flags(inference, self._board)
        # A link without shares is said with the link that uses it.
        for link in inference.links():
            if link.shares or link is inference:
                yield self._link(link, link is inference, is_supposed)

    def _link(self, link: Limit, is_decisive: bool, is_supposed: bool) -> Advice:
        drawing, said = Drawing(self._board), []
        if is_supposed:
            cell = drawing.mark("guess", only(self._why.cell))
            said.append(proof_words.supposing(self._why, cell))
        if not is_decisive:
            return self._step(drawing, *said, *proof_words.link(drawing, link))
        digit = 0 if link.is_count else self._board.number(link.number.cell)
        said += proof_words.reasons(drawing, link, digit)
        if is_supposed:
            said.append(proof_words.consequence(drawing, link.safe, link.mined))
        else:
            said.append(proof_words.conclusion(drawing, link.safe, link.mined, self._flags))
        return self._step(drawing, *said)

    def _trial(self, trial: Trial) -> Iterator[Advice]:
        why = self._why
        yield from self._inferences(trial.inferences, is_supposed=True)
        drawing = Drawing(self._board)
        cell = drawing.mark("mine" if why.is_mine else "safe", only(why.cell))
        clash = proof_words.clash(drawing, why, trial.clash)
        yield self._step(drawing, proof_words.supposing(why, cell), clash, proof_words.so(why))

    def _step(self, drawing: Drawing, *sentences: str) -> Advice:
        why = self._why
        drawn = proof_numbers(why.numbers) | self._found
        for cell, mark in drawing.marks.items():
            drawn[cell] = mark._replace(is_in_proof=has(why.numbers, cell))
        if not why.is_mine:
            hint = safe_sign(self._board, why.cell)
            drawn[why.cell] = drawn.get(why.cell, Mark(""))._replace(hint=hint)
        return drawing.says(*sentences)._replace(marks=drawn, pattern=why.match.pattern)
