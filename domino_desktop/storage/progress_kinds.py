"""Every kind of progress. One that is listed here is stored, backed up, restored and merged."""

from domino_desktop.storage.answer_progress import AnswerProgress
from domino_desktop.storage.logic_progress import BoardInPlay, SolvedBoard
from domino_desktop.storage.medal_progress import MedalProgress
from domino_desktop.storage.progress import LessonProgress, Progress, PuzzleProgress

KINDS: dict[str, type[Progress]] = {
    # The names are stored, and never change.
    "answer": AnswerProgress,
    "step": LessonProgress,
    "logic board": SolvedBoard,
    "logic board in play": BoardInPlay,
    "medal": MedalProgress,
    "puzzle": PuzzleProgress,
}
KIND_NAMES = {kind: name for name, kind in KINDS.items()}
