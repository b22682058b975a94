"""Which board a game is played on."""

from domino_desktop.engine.choices import Hub
from domino_desktop.engine.rules import Rules
from domino_desktop.ui.table.board import Board


def board_type(rules: Rules) -> type[Board]:
    if not rules.has_hub:
        return Board
    # The tree loads NumPy, which the other games never wait for.
    from domino_desktop.ui.table.hub.lane_board import LaneBoard
    from domino_desktop.ui.table.hub.tree_board import TreeBoard

    return LaneBoard if rules.hub is Hub.TRAINS else TreeBoard
