"""The menus' commands that act on the match as a whole: undo, review, the score sheet, saving."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from domino_desktop.engine.match import Aid, Match
from domino_desktop.engine.view import SeatView
from domino_desktop.play.live_secrets import without_secrets
from domino_desktop.play.messages import Look, Redo, Snapshot, Undo, UseAid
from domino_desktop.play.race import Moment
from domino_desktop.text import _
from domino_desktop.text.names import Names
from domino_desktop.ui.screens.match.score_sheet import open_score_sheet
from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.screen import Screen
from domino_desktop.ui.table.view import TableView
from domino_desktop.ui.widgets.sheet import confirm


def match_commands(
    screen: Screen, table: TableView, snapshot: Snapshot
) -> dict[str, Callable[[], object]]:
    """Those that can be done just now."""
    shell, view = screen.shell, snapshot.view
    send, export = shell.controller.send, partial(shell.controller.export, screen)

    def latest() -> Snapshot:
        """The one that goes with an exported match. A command sent just before may change it."""
        return shell.controller.snapshot or snapshot

    def look_at(shown: SeatView) -> None:
        send(Look(Moment(shown.round_number, len(shown.events))))

    def show_scores(match: Match) -> None:
        table.motion.finish()
        rounds = [state.view(view.seat) for state in match.rounds]
        open_score_sheet(screen, rounds, Names.of(match.rules, match.players), look_at)

    def review(match: Match) -> None:
        match = without_secrets(match, hands_open=bool(latest().open_hands))
        if match.rounds:
            shell.open(routes.Review(match, latest().match_id if match.is_over else ""))

    def save(match: Match) -> None:
        if match.turn is None:
            shell.files.save_record(without_secrets(match))
        elif latest().open_hands or not latest().stored:
            save_with_hands(match)
        else:
            text = _(
                "In the middle of a round, the record shows every hand and the deals to come, "
                "so saving it counts as playing with open hands. Between rounds it is free."
            )
            action = partial(save_with_hands, match)
            confirm(screen, screen.theme, _("Save everyone’s bones?"), text, _("Save"), action)

    def save_with_hands(match: Match) -> None:
        if is_stored := latest().stored:
            match = replace(match, aids=match.aids | {Aid.HINTS})
        shell.files.save_record(match, partial(send, UseAid(Aid.HINTS)) if is_stored else None)

    finished = view.round_number > 1 or view.turn is None or bool(snapshot.open_hands)
    offered: dict[str, tuple[bool, Callable[[], object]]] = {
        "undo": (snapshot.can_undo, partial(send, Undo())),
        "redo": (snapshot.can_redo, partial(send, Redo())),
        "review": (finished, partial(export, review)),
        "score_sheet": (True, partial(export, show_scores)),
        "save": (True, partial(export, save)),
        "demonstration": (True, partial(shell.open, routes.Demonstration(view.rules))),
    }
    return {name: action for name, (possible, action) in offered.items() if possible}
