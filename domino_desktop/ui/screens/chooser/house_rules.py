"""The options that can matter, in plain words, with the ready-made sets and the player's own."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from domino_desktop.engine.conflicts import RulesError
from domino_desktop.engine.games import house_rules
from domino_desktop.engine.match import NAME_LIMIT
from domino_desktop.engine.rule_changes import with_option
from domino_desktop.engine.rules import OPTIONS, Option, OptionValue, Rules, Topic
from domino_desktop.play.match_draft import Draft
from domino_desktop.text import N_, _
from domino_desktop.text.games import game_name
from domino_desktop.text.names import isolated
from domino_desktop.text.options import option_name, rule_sentence, value_name
from domino_desktop.text.refusals import conflict_sentence
from domino_desktop.ui.art.text_painting import width_of
from domino_desktop.ui.art.theme import GAP, Theme
from domino_desktop.ui.screens.chooser.match_options import step_for
from domino_desktop.ui.screens.chooser.rule_sets import own_sets, ready_made_sets, usual_set
from domino_desktop.ui.shell.game_choices import GameChoices
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.widgets.basic import button, column, frame, label, row
from domino_desktop.ui.widgets.cards import Tiles
from domino_desktop.ui.widgets.controls import Picker, Stepper
from domino_desktop.ui.widgets.scrolling import scrolled
from domino_desktop.ui.widgets.sheet import Sheet, confirm

_TOPICS = {
    Topic.TABLE: N_("The table and the deal"),
    Topic.LEAD: N_("The lead"),
    Topic.TURN: N_("A turn"),
    Topic.ENDS: N_("Points during play"),
    Topic.ROUND: N_("The end of a round"),
    Topic.BLOCK: N_("A blocked round"),
    Topic.MATCH: N_("Winning the match"),
}


class _OptionRow(QWidget):
    def __init__(
        self, theme: Theme, option: Option, on_change: Callable[[OptionValue], object]
    ) -> None:
        super().__init__()
        self.option, name = option, option_name(option.field)
        self._title, self._rule = label(name, "strong"), label(role="caption")
        self._control: Stepper | Picker[OptionValue]
        if isinstance(option.values, range):
            self._control = Stepper(theme, option.values, 1, on_change, name)
        else:
            choices = [(value, value_name(option.field, value)) for value in option.values]
            self._control = Picker(choices, option.values[0], on_change, name)
        self._control.setObjectName(option.field)
        self.setLayout(column(self._title, self._control, self._rule, None, gap=4))

    def show_rules(self, rules: Rules, *, is_changed: bool) -> None:
        field = self.option.field
        name = option_name(field)
        self._control.set_value(getattr(rules, field))
        if isinstance(self._control, Stepper):
            self._control.step = step_for(field, rules)
        self._title.setText(_("{option} (changed)").format(option=name) if is_changed else name)
        self._rule.setText(rule_sentence(rules, field))
        self._control.setAccessibleDescription(self._rule.text())


class _TopicCard:
    def __init__(self, screen: "HouseRules", topic: Topic, least: int) -> None:
        self._rows = [
            _OptionRow(screen.theme, option, partial(screen.set_option, option.field))
            for option in OPTIONS
            if option.topic is topic
        ]
        self._tiles = Tiles(self._rows, least, gap=2 * GAP)
        self.widget = frame(column(label(_(_TOPICS[topic]), "topic"), self._tiles, margin=2 * GAP))

    def show_rules(self, rules: Rules) -> None:
        idle = [each for each in self._rows if not each.option.matters(rules)]
        changed = house_rules(rules)
        for each in self._rows:
            if each not in idle:
                each.show_rules(rules, is_changed=each.option.field in changed)
        self._tiles.leave_out(idle)
        self.widget.setVisible(idle != self._rows)


class HouseRules(Screen):
    def __init__(self, shell: Shell, choices: GameChoices) -> None:
        super().__init__(shell)
        theme, self._choices = self.theme, choices
        lists = (option for option in OPTIONS if not isinstance(option.values, range))
        values = (value_name(each.field, value) for each in lists for value in each.values)
        least = round(max(width_of(text, theme.font()) for text in values)) + theme.px(64)
        self._topics = [_TopicCard(self, topic, max(least, theme.px(290))) for topic in _TOPICS]
        self._sets: Picker[Rules] = Picker([], self._rules, self._choose, _("Sets of rules"))
        self._sets.setObjectName("sets")
        self._delete = button(theme, _("Delete"), self._ask_to_delete, "icon", "delete")
        self._done = button(theme, _("Done"), shell.back, "primary", "check")
        sets = row()
        sets.addWidget(self._sets, 1)
        sets.addWidget(button(theme, _("Save these rules"), self._ask_name, icon="save"))
        sets.addWidget(self._delete)
        unread = [name for name, header in shell.settings.rule_sets if not Draft.parse(header)]
        kept = _("The saved rules “{name}” cannot be read. They are kept as they are.")
        notes = (label(kept.format(name=isolated(name)), "bad") for name in unread)
        page = scrolled(column(*notes, *(topic.widget for topic in self._topics), None))
        heading = self.header(_("House rules"), self._done)
        self.setLayout(column(heading, sets, page, margin=2 * GAP))

    @property
    def _rules(self) -> Rules:
        return self._choices.draft.rules

    def reopen(self) -> Screen:
        return HouseRules(self.shell, self._choices)

    def entered(self) -> None:
        self._show()
        self._done.setFocus()

    def set_option(self, field: str, value: OptionValue) -> None:
        before = self._rules
        try:
            rules = with_option(before, field, value)
        except RulesError as error:
            self.shell.notify(conflict_sentence(error.conflict))
            self._show()
            return
        self._choose(rules)
        chosen = house_rules(before).keys() | house_rules(rules).keys()
        gave_way = [
            rule_sentence(rules, each.field)
            for each in rules.options
            if each.field in chosen - {field}
            and getattr(rules, each.field) != getattr(before, each.field)
        ]
        if gave_way:
            self.shell.notify(" ".join([_("Other rules have changed to suit."), *gave_way]))

    def _choose(self, rules: Rules) -> None:
        self._choices.set_rules(rules)
        self._show()

    def _show(self) -> None:
        rules = self._rules
        for topic in self._topics:
            topic.show_rules(rules)
        own = [(each, isolated(name)) for each, name in own_sets(self.shell.settings)]
        self._sets.set_choices([*own, usual_set(rules), *ready_made_sets(rules)])
        self._sets.setPlaceholderText(
            _("{game}: your own rules").format(game=game_name(rules.game))
        )
        self._sets.set_value(rules)
        self._delete.setVisible(any(each == rules for each, _name in own))

    def _ask_to_delete(self) -> None:
        name = next(name for each, name in own_sets(self.shell.settings) if each == self._rules)
        delete = partial(self._store, name, None)
        confirm(self, self.theme, _("Delete these rules?"), isolated(name), _("Delete"), delete)

    def _ask_name(self) -> None:
        name = QLineEdit(placeholderText=_("A name for these rules"), maxLength=NAME_LIMIT)
        name.setAccessibleName(name.placeholderText())
        sheet = Sheet(self, self.theme, _("Save these rules"), name)
        sheet.add_button(_("Cancel"))
        header = Draft(self._rules).header

        def store() -> None:
            text = name.text().strip()
            keep = partial(self._store, text, header)
            if dict(self.shell.settings.rule_sets).get(text, header) == header:
                keep()
            else:
                title = _("Replace the saved rules of this name?")
                confirm(self, self.theme, title, isolated(text), _("Replace"), keep)

        save = sheet.add_button(_("Save"), store, "primary")
        save.setEnabled(False)
        name.textChanged.connect(lambda text: save.setEnabled(bool(text.strip())))
        sheet.open()
        name.setFocus()

    def _store(self, name: str, header: str | None) -> None:
        others = [pair for pair in self.shell.settings.rule_sets if pair[0] != name]
        self.shell.change_settings(rule_sets=(*([(name, header)] if header else []), *others))
        self._show()
