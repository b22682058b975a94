"""The tables and bone backs that medals earn. Their colours are in `resources/themes.json`."""

from typing import Literal, NamedTuple

from domino_desktop.text import N_


class Prize(NamedTuple):
    medals: int
    setting: Literal["theme", "back"]
    """The field of the settings that puts it to use."""
    value: str
    name: str


PRIZES = (
    Prize(1, "back", "paws", N_("Paw prints")),
    Prize(3, "theme", "meadow", N_("Meadow")),
    Prize(6, "back", "waves", N_("Waves")),
    Prize(10, "theme", "lagoon", N_("Lagoon")),
    Prize(15, "back", "honeycomb", N_("Honeycomb")),
    Prize(21, "theme", "tartan", N_("Tartan")),
    Prize(27, "back", "stars", N_("Shooting stars")),
    Prize(34, "theme", "midnight", N_("Midnight")),
    Prize(41, "back", "laurel", N_("Laurel")),
    Prize(48, "theme", "champion", N_("Champion")),
)


def next_prize(medals: int) -> Prize | None:
    return next((prize for prize in PRIZES if prize.medals > medals), None)


def prize_at(medals: int) -> Prize | None:
    """The one that comes with that very medal."""
    return next((prize for prize in PRIZES if prize.medals == medals), None)
