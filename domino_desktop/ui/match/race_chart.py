"""The old home of the score race."""

from domino_desktop.ui.race_chart import RaceChart as RaceChart
