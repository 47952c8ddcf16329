"""All that a review finds in one game: its guesses, its pauses and its spare clicks."""

from typing import NamedTuple

from minesweeper.analysis import clicks, pace
from minesweeper.analysis.clicks import MissedChord
from minesweeper.analysis.pace import Pause
from minesweeper.formats.recording import Recording
from minesweeper.logic.budget import Budget
from minesweeper.logic.review import Appraisal, Grade, appraise, appraise_moves
from minesweeper.rules.game import Game, Status


class Analysis(NamedTuple):
    game: Game
    appraisals: list[Appraisal]
    pauses: list[Pause]
    unused_flags: list[int]
    fruitless_steps: list[int]
    missed_chords: list[MissedChord]
    clicks: int
    idle_count: int
    idle_steps: list[int]  # Not all have one: a click that was undone has no place in the game.

    @property
    def chord_steps(self) -> list[int]:
        return [chord.step for chord in self.missed_chords]

    @property
    def chord_saving(self) -> int:
        return sum(chord.saving for chord in self.missed_chords)


def analyse(recording: Recording) -> Analysis:
    """Only the page can count clicks. Without its count, it is the moves and the idle clicks."""
    game = recording.game
    useful = 1 + game.folded + len(game.moves)
    all_clicks = max(recording.clicks, useful + len(recording.idle_clicks))
    early_flags = 0 if game.folded else game.origin.flags.bit_count()
    budget = Budget()
    pauses = [pace.study_pause(game, *delay, budget) for delay in pace.longest_delays(game).items()]
    return Analysis(
        game=game,
        appraisals=appraise_all(game),
        pauses=pauses,
        unused_flags=clicks.unused_flags(game),
        fruitless_steps=clicks.fruitless_steps(game),
        missed_chords=list(clicks.missed_chords(game)),
        clicks=all_clicks,
        idle_count=max(all_clicks - useful - early_flags, len(recording.idle_clicks)),
        idle_steps=sorted(set(clicks.idle_steps(recording)) - {-1}),
    )


def appraise_all(game: Game) -> list[Appraisal]:
    """The move that lost the game matters most, even if time ran out before it was judged."""
    appraisals = appraise_moves(game)
    if game.status is Status.LOST and appraisals and appraisals[-1].judged.grade is Grade.UNKNOWN:
        *earlier, last = game.moves
        before = game.rewind(len(earlier))
        opened = before.position.targets(last, game.layout)
        appraisals[-1] = appraise(before, opened, Budget.untimed())
    return appraisals
