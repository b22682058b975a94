"""The menus' commands that act on the match as a whole: undo, review, the score sheet, saving."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from domino_desktop.engine.match import Match
from domino_desktop.engine.view import SeatView
from domino_desktop.play.messages import Look, Redo, Snapshot, Undo
from domino_desktop.play.race import Moment
from domino_desktop.text.names import Names
from domino_desktop.ui.screens.match.score_sheet import open_score_sheet
from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.screen import Screen
from domino_desktop.ui.table.view import TableView


def match_commands(
    screen: Screen, table: TableView, snapshot: Snapshot
) -> dict[str, Callable[[], object]]:
    """Those that can be done just now."""
    shell, view = screen.shell, snapshot.view
    send, export = shell.controller.send, partial(shell.controller.export, screen)

    def look_at(shown: SeatView) -> None:
        send(Look(Moment(shown.round_number, len(shown.events))))

    def show_scores(match: Match) -> None:
        table.motion.finish()
        rounds = [state.view(view.seat) for state in match.rounds]
        open_score_sheet(screen, rounds, Names.of(match.rules, match.players), look_at)

    def review(match: Match) -> None:
        """Never the round in play, while its hands are secret."""
        if match.turn is not None and not snapshot.open_hands:
            match = replace(match, rounds=match.rounds[:-1])
        shell.open(routes.Review(match, snapshot.match_id if match.is_over else ""))

    finished = view.round_number > 1 or view.turn is None or bool(snapshot.open_hands)
    offered: dict[str, tuple[bool, Callable[[], object]]] = {
        "undo": (snapshot.can_undo, partial(send, Undo())),
        "redo": (snapshot.can_redo, partial(send, Redo())),
        "review": (finished, partial(export, review)),
        "score_sheet": (True, partial(export, show_scores)),
        "save": (True, lambda: export(shell.files.save_record)),
        "picture": (True, lambda: shell.files.save_picture(table)),
    }
    return {name: action for name, (possible, action) in offered.items() if possible}
