"""Every profile, to choose, rename, merge or delete; and who has beaten whom."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from domino_desktop.career.profile_queries import head_to_head
from domino_desktop.career.ratings import RatingChange, rating_changes
from domino_desktop.career.store import Store
from domino_desktop.logic.sentences import solved_count
from domino_desktop.storage.entries import Profile
from domino_desktop.storage.progress import SolvedBoard
from domino_desktop.text import _
from domino_desktop.ui.art.portraits import portrait_label
from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.progress.cards import titled_card
from domino_desktop.ui.progress.profile_sheet import ProfileSheet
from domino_desktop.ui.progress.profile_words import profile_facts, profile_name
from domino_desktop.ui.progress.rating_words import family_name
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.widgets.basic import button, clear, column, frame, label, row
from domino_desktop.ui.widgets.cards import Tiles
from domino_desktop.ui.widgets.controls import Picker
from domino_desktop.ui.widgets.figure_table import figure_table
from domino_desktop.ui.widgets.one_line import OneLine
from domino_desktop.ui.widgets.scrolling import scrolled
from domino_desktop.ui.widgets.sheet import Sheet, confirm


@dataclass(frozen=True, slots=True)
class _Standing:
    profile: Profile
    steps: int
    boards: int
    ratings: list[RatingChange]


class Profiles(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._body = column(gap=GAP + 4)
        add = partial(ProfileSheet, self, shell, None)
        self._add = button(self.theme, _("New profile"), add, "primary", "plus")
        heading = self.header(_("Profiles"), self._add)
        self.setLayout(column(heading, scrolled(self._body), margin=2 * GAP))
        shell.profiles.changed.connect(self._reload)

    def entered(self) -> None:
        self._add.setFocus()
        self.shell.profiles.refresh()
        self._reload()

    def _reload(self) -> None:
        playing = Profile(self.shell.settings.profile)

        def look_up(store: Store) -> tuple[list[_Standing], dict[tuple[str, str], int]]:
            standings = []
            for each in store.profiles() or (playing,):
                changes = store.query(partial(rating_changes, profile=each.id, count=1))
                steps = len(store.lessons_done(each.id))
                boards = len(store.progress(SolvedBoard, each.id))
                ratings = [own[-1] for own in changes.values()]
                standings.append(_Standing(each, steps, boards, ratings))
            return standings, store.query(head_to_head)

        self.shell.controller.ask(self, look_up, lambda found: self._show(*found))

    def _show(self, standings: list[_Standing], wins: dict[tuple[str, str], int]) -> None:
        if (focus := self.focusWidget()) is not None and focus is not self._add:
            self._add.setFocus()
        clear(self._body)
        profiles = [each.profile for each in standings]
        cards = [self._card(each, profiles) for each in standings]
        self._body.addWidget(Tiles(cards, self.theme.px(390), (3, 2, 1)))
        if met := [each for each in profiles if any(each.id in pair for pair in wins)]:
            self._body.addWidget(self._head_to_head(met, wins))
        self._body.addStretch()

    def _card(self, standing: _Standing, profiles: list[Profile]) -> QFrame:
        shell, theme, profile = self.shell, self.theme, standing.profile
        name, others = profile_name(profile.name), [each for each in profiles if each != profile]
        facts = [*profile_facts(profile.matches, standing.steps)]
        facts += [solved_count(standing.boards)] * bool(standing.boards)
        heading = row(portrait_label(profile.picture, theme.px(64)), gap=12)
        heading.addLayout(
            column(OneLine(name, "heading"), *(label(each, "caption") for each in facts), gap=0), 1
        )
        inside = column(heading, margin=2 * GAP)
        inside.addWidget(label(_("Rating") if standing.ratings else _("No rating yet"), "caption"))
        for change in standing.ratings:
            line = row()
            line.addWidget(label(family_name(change.family), "muted"), 1)
            line.addWidget(label(str(change.after), "strong", wrap=False))
            inside.addLayout(line)
        is_playing = profile.id == shell.settings.profile
        choose = partial(shell.profiles.choose, profile.id)
        first = (
            label(_("Playing now"), "good") if is_playing else button(theme, _("Choose"), choose)
        )
        ratings = (f"{family_name(each.family)} {each.after}" for each in standing.ratings)
        told = ". ".join((name, *[_("Playing now")] * is_playing, *facts, *ratings))
        actions = row(gap=4)
        actions.addWidget(first, 1)
        for text, icon, action in (
            (_("Name and picture"), "edit", partial(ProfileSheet, self, shell, profile.id)),
            (_("Merge into another"), "merge", partial(self._ask_merge, profile, others)),
            (_("Delete"), "delete", partial(self._ask_delete, profile)),
        ):
            control = button(theme, text, action, "icon", icon)
            control.setAccessibleDescription(told if icon == "edit" else name)
            control.setEnabled(icon != "merge" or bool(others))
            actions.addWidget(control)
        first.setAccessibleDescription(name)
        inside.addStretch()
        inside.addLayout(actions)
        return frame(inside)

    def _head_to_head(self, profiles: list[Profile], wins: dict[tuple[str, str], int]) -> QFrame:
        title = _("Who has beaten whom")
        met = {each.id: profile_name(each.name) for each in profiles}

        def score(one: str, other: str) -> str:
            won, lost = wins.get((one, other), 0), wins.get((other, one), 0)
            return f"{won} – {lost}" if won or lost else ""

        rows = [[met[one], *(score(one, other) for other in met)] for one in met]
        headings = [_("Player"), *met.values()]
        table = figure_table(self.theme, title, headings, rows, named_rows=True)
        table.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        table.setWordWrap(False)
        row_height = table.verticalHeader().defaultSectionSize()
        table.setFixedHeight(row_height * (min(len(met), 8) + 1) + 2 * GAP)
        key = _("Each row has that player’s wins and losses against each of the others.")
        return titled_card(title, label(key, "caption"), table)

    def _ask_merge(self, profile: Profile, others: list[Profile]) -> None:
        text = _(
            "All the matches, lessons and puzzles of “{name}” will go to the profile chosen below, "
            "and “{name}” will be gone. This cannot be taken back."
        ).format(name=profile_name(profile.name))
        choices = [(each.id, profile_name(each.name)) for each in others]
        chosen = [others[0].id]
        picker = Picker(choices, chosen[0], chosen.append, _("Merge into another"))

        def merge() -> None:
            if profile.id == self.shell.settings.profile:
                self.shell.profiles.choose(chosen[-1])
            self._change(lambda store: store.merge_profiles(profile.id, chosen[-1]))

        sheet = Sheet(self, self.theme, _("Merge into another"), label(text), picker)
        sheet.setAccessibleDescription(text)
        sheet.add_button(_("Cancel"))
        sheet.add_button(_("Merge"), merge, "danger")
        sheet.open()
        picker.setFocus()

    def _ask_delete(self, profile: Profile) -> None:
        text = _(
            "“{name}” will be deleted, with its lessons, its puzzles, its matches against the "
            "computer, and any unfinished match that it is in. Other people keep their results."
        ).format(name=profile_name(profile.name))

        def delete() -> None:
            if profile.id == self.shell.settings.profile:
                self.shell.change_settings(profile="", profile_chosen=False)
            self._change(lambda store: store.delete_profile(profile.id))

        confirm(self, self.theme, _("Delete this profile?"), text, _("Delete"), delete)

    def _change(self, change: Callable[[Store], object]) -> None:
        self.shell.controller.ask(self, change)
        self.shell.profiles.refresh()
