"""What the table is told of a snapshot, under the player's settings."""

from dataclasses import replace

from domino_desktop.ai.bridge.beliefs import known_lacks
from domino_desktop.engine.choices import Multiples
from domino_desktop.engine.moves import Pass
from domino_desktop.play.forced_moves import has_claiming, moves_but_the_call
from domino_desktop.play.messages import Snapshot
from domino_desktop.text import _
from domino_desktop.text.names import Names
from domino_desktop.text.words import level_name
from domino_desktop.ui.screens.match.captions import caption_for
from domino_desktop.ui.shell.screen import Shell
from domino_desktop.ui.table.table_state import TableState, table_state_of


def table_to_show(
    snapshot: Snapshot,
    names: Names,
    shell: Shell,
    *,
    may_move: bool,
    covered: bool,
    counted: bool,
    question: str,
) -> TableState:
    """A `question` takes the place of the caption and of the sum of the ends."""
    view, settings, barred = snapshot.view, shell.settings, ""
    caption = question or caption_for(snapshot, names, covered=covered, counted=counted)
    if snapshot.looking_back:
        barred = _("This is an earlier move. Go back to the game to play.")
    elif question:
        barred = _("Answer the question first.")
    elif may_move and moves_but_the_call(view) == (Pass(),):
        barred = caption
    scores = view.scores if counted else view.scores_before_move
    # The table is not told of a miss, so nothing on it can give one away.
    state = table_state_of(
        replace(view, turn_state=replace(view.turn_state, missed=0)),
        names,
        active=may_move and not barred,
        covered=covered,
        hands=snapshot.open_hands,
        players=snapshot.players,
        notes=[level_name(each.level) if each.level else "" for each in snapshot.players],
        portraits=[shell.profiles.picture_of(each.name) for each in snapshot.players],
        prompt=caption,
        teaching=settings.classroom,
        barred=barred,
        bottom_seat=next(iter(snapshot.people), None),
        scores=scores if settings.panel_folded else (),
        lacks=known_lacks(view) if settings.aid_lacks and not covered else (),
        boneyard_bones=snapshot.boneyard,
        # Where scores must be called, a sum on show would do the player's counting.
        counted=not (has_claiming(view.rules) and view.turn is not None),
    )
    # Headers do not go by the sum of the ends.
    no_sum = question or view.rules.multiples is Multiples.HEADERS
    count = "" if no_sum else state.count
    return replace(state, count=count, result_on_table=settings.panel_folded)
