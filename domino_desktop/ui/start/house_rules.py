"""Every option in plain words, with the ready-made sets and the player's own."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from domino_desktop.engine.games import READY_MADE, house_rules, rules_for
from domino_desktop.engine.match import NAME_LIMIT
from domino_desktop.engine.rules import OPTIONS, Option, OptionValue, Rules, RulesError
from domino_desktop.text import _
from domino_desktop.text.options import (
    has_effect,
    option_name,
    ready_made_name,
    rule_sentence,
    value_name,
)
from domino_desktop.text.refusals import conflict_sentence
from domino_desktop.text.words import game_name
from domino_desktop.ui.look.cards import Tiles
from domino_desktop.ui.look.controls import Picker, Stepper
from domino_desktop.ui.look.scrolling import scrolled
from domino_desktop.ui.look.sheet import Sheet, confirm
from domino_desktop.ui.look.theme import GAP
from domino_desktop.ui.look.widgets import button, clear, column, frame, label, row
from domino_desktop.ui.screen import Screen, Shell
from domino_desktop.ui.start.draft import Draft, Sketch


class _OptionCard:
    def __init__(self, screen: "HouseRules", option: Option) -> None:
        self._field, name = option.field, option_name(option.field)
        change = partial(screen.set_option, option.field)
        self._title, self._rule = label(name, "strong"), label(role="caption")
        self.control: Stepper | Picker[OptionValue]
        if isinstance(option.values, range):
            step = 1 if len(option.values) < 100 else 25
            self.control = Stepper(screen.theme, option.values, step, change, name)
        else:
            choices = [(value, value_name(option.field, value)) for value in option.values]
            self.control = Picker(choices, option.values[0], change, name)
        self.control.setObjectName(option.field)
        self.widget: QWidget = frame(
            column(self._title, self.control, self._rule, None, gap=4, margin=12)
        )

    def show(self, rules: Rules) -> None:
        value, name = getattr(rules, self._field), option_name(self._field)
        self.control.set_value(value)
        changed = self._field in house_rules(rules)
        self._title.setText(_("{option} (changed)").format(option=name) if changed else name)
        matters = has_effect(rules, self._field) or self._field == "partners"
        idle = _("This makes no difference under the other rules.")
        self._rule.setText(rule_sentence(rules, self._field) if matters else idle)


class HouseRules(Screen):
    def __init__(self, shell: Shell, sketch: Sketch) -> None:
        super().__init__(shell)
        theme, self._sketch = self.theme, sketch
        self._cards = [_OptionCard(self, option) for option in OPTIONS]
        self._sets = row()
        self._done = button(theme, _("Done"), shell.back, "primary", "check")
        tiles = Tiles([card.widget for card in self._cards], theme.px(280))
        heading = self.header(_("House rules"), self._done)
        self.setLayout(column(heading, self._sets, scrolled(column(tiles, None)), margin=2 * GAP))

    def reopen(self) -> Screen:
        return HouseRules(self.shell, self._sketch)

    def entered(self) -> None:
        self._show(self._sketch.draft.rules)
        self._done.setFocus()

    def set_option(self, field: str, value: OptionValue) -> None:
        try:
            rules = self._sketch.draft.with_option(field, value).rules
        except RulesError as error:
            rules = self._sketch.draft.rules
            self.shell.notify(conflict_sentence(error.conflict))
        self._show(rules)

    def _show(self, rules: Rules) -> None:
        self._sketch.draft = replace(self._sketch.draft, rules=rules)
        for card in self._cards:
            card.show(rules)
        table = {
            "highest": rules.highest,
            "players": max(rules.players, rules_for(rules.game).players),
        }
        usual = _("{game}: the usual rules").format(game=game_name(rules.game))
        own = [(Draft.read(header).rules, name) for name, header in self.shell.settings.rule_sets]
        sets = [(rules_for(rules.game, **table), usual)]
        sets += [
            (rules_for(game, **table), ready_made_name(name)) for name, game in READY_MADE.items()
        ]
        had_focus = (
            isinstance(self.focusWidget(), Picker) and self.focusWidget().objectName() == "sets"
        )
        clear(self._sets)
        picker = Picker([*own, *sets], rules, self._show, _("Sets of rules"))
        picker.setObjectName("sets")
        picker.setPlaceholderText(_("{game}: your own rules").format(game=game_name(rules.game)))
        picker.set_value(rules)
        self._sets.addWidget(picker, 1)
        self._sets.addWidget(button(self.theme, _("Save these rules"), self._ask_name, icon="save"))
        for name in [name for each, name in own if each == rules][:1]:
            forget = partial(
                confirm,
                self,
                self.theme,
                _("Delete these rules?"),
                name,
                _("Delete"),
                partial(self._store, name, None),
            )
            self._sets.addWidget(button(self.theme, _("Delete"), forget, "icon", "delete"))
        if had_focus:
            picker.setFocus()

    def _ask_name(self) -> None:
        name = QLineEdit(placeholderText=_("A name for these rules"), maxLength=NAME_LIMIT)
        name.setAccessibleName(name.placeholderText())
        sheet = Sheet(self, self.theme, _("Save these rules"), name)
        sheet.add_button(_("Cancel"))
        header = self._sketch.draft.header

        def store() -> None:
            text = name.text().strip()
            keep = partial(self._store, text, header)
            if dict(self.shell.settings.rule_sets).get(text, header) == header:
                keep()
            else:
                title = _("Replace the saved rules of this name?")
                confirm(self, self.theme, title, text, _("Replace"), keep)

        save = sheet.add_button(_("Save"), store, "primary")
        save.setEnabled(False)
        name.textChanged.connect(lambda text: save.setEnabled(bool(text.strip())))
        sheet.open()
        name.setFocus()

    def _store(self, name: str, header: str | None) -> None:
        others = [pair for pair in self.shell.settings.rule_sets if pair[0] != name]
        self.shell.change_settings(rule_sets=(*([(name, header)] if header else []), *others))
        self._show(self._sketch.draft.rules)
