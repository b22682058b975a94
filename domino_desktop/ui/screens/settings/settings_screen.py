"""The settings. Each takes effect, and is saved, as it is changed."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from domino_desktop.storage.settings import Settings
from domino_desktop.text import _
from domino_desktop.text.catalogue import LANGUAGES
from domino_desktop.ui.art.bone_art import pips_names
from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.progress.cards import titled_card
from domino_desktop.ui.screens.settings.look_settings import bone_choices, preview, table_choices
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.shell.sounds import silence_sentence
from domino_desktop.ui.shell.voice import how_to_get_a_voice
from domino_desktop.ui.widgets.basic import button, column, label, row
from domino_desktop.ui.widgets.cards import Tiles
from domino_desktop.ui.widgets.controls import Picker, Slider, Switch
from domino_desktop.ui.widgets.local import percent_words
from domino_desktop.ui.widgets.scrolling import scrolled


class SettingsScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        theme = self.theme
        self._switches: dict[str, Switch] = {}
        paces = [("slow", _("Slow")), ("normal", _("Normal")), ("fast", _("Fast"))]
        surrounds = [("dark", _("Dark")), ("light", _("Light")), ("system", _("As the system"))]
        silence = [label(why, "bad") for why in [silence_sentence()] if why]
        self._no_voice = label(how_to_get_a_voice(), "bad")
        self._no_voice.hide()
        shell.voice.loaded.connect(self._show_lack_of_voice)
        choices = QWidget()
        choices.setLayout(
            column(
                label(_("Table"), "strong"),
                table_choices(shell),
                label(_("Bones"), "strong"),
                bone_choices(shell),
                button(theme, _("Prizes from the club"), partial(shell.command, "trophies")),
                self._picker("pips", _("Pips"), pips_names()),
                self._picker("surround", _("Surroundings"), surrounds),
                gap=6,
            )
        )
        look = titled_card(
            _("Look"), Tiles([preview(theme), choices], theme.px(400), (2, 1), 2 * GAP)
        )
        cards = [
            titled_card(
                _("At the table"),
                self._picker("pace", _("Pace"), paces),
                self._switch("reduced_motion", _("Reduced motion")),
                *silence,
                _titled(_("Volume"), self._volume()),
                self._switch("muted", _("Mute")),
                self._switch("quiet_regulars", _("Opponents keep quiet")),
            ),
            titled_card(
                _("Aids"),
                self._switch("mark_playable", _("Mark the bones that fit")),
                self._switch("auto_draw", _("Draw for me when nothing fits")),
                self._switch("aid_scores", _("Show what each end would score")),
                self._switch("aid_lacks", _("Show what opponents are known to lack")),
                self._switch("aid_blunders", _("Warn me before a blunder")),
            ),
        ]
        tiles = Tiles(cards, theme.px(400), (2, 1))
        copying = [
            button(theme, _("Back up"), partial(shell.command, "back_up"), icon="save"),
            button(theme, _("Restore a backup"), partial(shell.command, "restore"), icon="open"),
        ]
        data = titled_card(
            _("Your data"),
            label(_("One file holds your matches, lessons and settings."), "muted"),
            Tiles(copying, theme.px(260), (2, 1)),
        )
        self.setLayout(
            column(
                self.header(_("Settings")),
                scrolled(column(self._reading(), look, tiles, data, None, gap=GAP + 4)),
                margin=2 * GAP,
            )
        )

    def entered(self) -> None:
        super().entered()
        self._show_lack_of_voice()

    def settings_changed(self) -> None:
        self._show_lack_of_voice()
        for field, switch in self._switches.items():
            switch.setChecked(getattr(self.shell.settings, field))

    def _show_lack_of_voice(self) -> None:
        lacks = self.shell.settings.read_aloud and self.shell.voice.is_installed() is False
        if lacks and self._no_voice.isHidden():
            self.shell.announce(self._no_voice.text())
        self._no_voice.setVisible(lacks)

    def _reading(self) -> QWidget:
        """It comes first, because whoever needs it cannot yet read the rest."""
        sizes = [(size, percent_words(size / 100)) for size in (100, 125, 150, 175, 200)]
        languages = [("", _("As the system")), *LANGUAGES.items()]
        language, size = QWidget(), QWidget()
        is_stark = self.shell.settings.theme == "contrast"
        origin = label(_("Languages other than English are model-translated."), "caption")
        aloud = self._switch("read_aloud", _("Read lessons, captions and the coach aloud"))
        picker = self._picker("language", _("Language"), languages)
        language.setLayout(column(picker, origin, None, aloud, gap=0))
        size.setLayout(
            column(
                self._picker("text_scale", _("Text size"), sizes),
                Switch(self.theme, _("High contrast"), is_stark, self._set_contrast),
                self._switch("large_bones", _("Large bones")),
                gap=0,
            )
        )
        both = Tiles([language, size], self.theme.px(400), (2, 1), 2 * GAP)
        return titled_card(_("Reading"), both, self._no_voice)

    def _set_contrast(self, on: bool) -> None:
        self._set("theme", "contrast" if on else Settings().theme)

    def _set(self, field: str, value: object) -> None:
        self.shell.change_settings(**{field: value})
        if field == "read_aloud" and value:
            self.shell.speak(_("Hello! I will read to you."))

    def _picker(self, field: str, name: str, choices: Sequence[tuple[Any, str]]) -> QLayout:
        picker = Picker(
            choices, getattr(self.shell.settings, field), partial(self._set, field), name
        )
        picker.setObjectName(field)
        return _titled(name, picker)

    def _switch(self, field: str, text: str) -> Switch:
        on = getattr(self.shell.settings, field)
        switch = self._switches[field] = Switch(self.theme, text, on, partial(self._set, field))
        switch.setObjectName(field)
        return switch

    def _volume(self) -> Slider:
        def set_volume(volume: int) -> None:
            self._set("volume", volume)
            self.shell.sound("place")

        slider = Slider(_("Volume"))
        slider.setMaximum(100)
        slider.setSingleStep(5)
        slider.setTracking(False)
        slider.setValue(self.shell.settings.volume)
        slider.valueChanged.connect(set_volume)
        return slider


def _titled(name: str, control: QWidget) -> QLayout:
    line = row()
    line.addWidget(label(name), 2)
    line.addWidget(control, 3)
    return line
