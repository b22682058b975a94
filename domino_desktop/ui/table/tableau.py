"""The former names of `table_state`, until its callers have moved."""

from domino_desktop.ui.table.table_state import BONEYARD, Marks, Seat, icon_of
from domino_desktop.ui.table.table_state import TableState as Tableau
from domino_desktop.ui.table.table_state import table_state_of as tableau_of

__all__ = ["BONEYARD", "Marks", "Seat", "Tableau", "icon_of", "tableau_of"]
