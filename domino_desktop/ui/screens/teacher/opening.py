"""Opens any number of packs, class lists and pupils' work at once, and says what came of it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from domino_desktop.teaching import CLASS_SUFFIX, PACK_SUFFIX, WORK_SUFFIX
from domino_desktop.teaching.class_list import ClassList
from domino_desktop.teaching.gathering import Gathered, admit, gathering
from domino_desktop.teaching.shelf import Shelf
from domino_desktop.teaching.work import Work
from domino_desktop.text import _, ngettext
from domino_desktop.text.names import isolated
from domino_desktop.ui.screens.teacher.marks_screen import MarksScreen
from domino_desktop.ui.screens.teacher.pupil_mode import ask_for_teacher
from domino_desktop.ui.screens.teacher.pupil_mode_sheet import offer_pupil_mode
from domino_desktop.ui.screens.teacher.shelf_calls import change_shelf
from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.screen import Screen
from domino_desktop.ui.widgets.basic import Part, clear, column, label
from domino_desktop.ui.widgets.controls import Picker, Switch
from domino_desktop.ui.widgets.scrolling import reading
from domino_desktop.ui.widgets.sheet import Sheet, tell

InView = Callable[[], Screen]
"""Gives the screen in view, which may change while files are being read."""


def choose_files(in_view: InView) -> None:
    kinds = f"{_('Lesson packs and class lists')} (*{PACK_SUFFIX} *{CLASS_SUFFIX})"
    opening = partial(open_files, in_view, suffix=PACK_SUFFIX)
    in_view().shell.files.choose_many(_("Open a file"), f"{kinds};;{_('All files')} (*)", opening)


def choose_work(in_view: InView) -> None:
    title = _("Choose the folder with the pupils’ work")
    in_view().shell.files.choose_folder(title, lambda folder: open_files(in_view, [folder]))


def open_files(in_view: InView, paths: Sequence[Path], suffix: str = WORK_SUFFIX) -> None:
    """A file whose name does not say what it is, is read as one with that `suffix`."""
    shell, window = in_view().shell, in_view().window()
    seated = shell.settings.pupil_class
    shown = paths[0] if len(paths) == 1 else paths[0].parent

    def read() -> None:
        show = partial(_show, in_view, seated)
        shell.files.read(
            window, shown, lambda store: gathering(Shelf(store.folder), paths, suffix), show
        )

    if paths[0].suffix.lower() == CLASS_SUFFIX:
        # The work is most likely to be collected on the stick that brought the list.
        shell.change_settings(folder=str(paths[0].absolute().parent))
    if seated:
        ask_for_teacher(in_view(), _("Set new work"), read)
    else:
        read()


def _show(in_view: InView, seated: str, gathered: Gathered) -> None:
    """`seated` is the class whose pupil mode was ended to open the files, if any."""
    shell = in_view().shell
    if shell.settings.pupil_class:
        return
    class_id = gathered.classes[0].id if gathered.classes else seated
    if work := [*gathered.taken, *gathered.strangers, *gathered.repeated]:
        ids = (each.id for each in gathered.known_classes if work[0].pupil.id in each.pupil_ids)
        is_news = gathered.taken or gathered.strangers or len(work) == 1
        _show_marks(in_view(), *((work[0].pack_id, next(ids, "")) if is_news else ("", "")))
    elif class_id or len(gathered.packs) > 1:
        shell.command("teacher")
        in_view().entered()
        if class_id and (seated or gathered.packs) and not gathered.remarks:
            is_pack_chosen = not gathered.classes
            packs = (
                [each.id for each in gathered.packs] if is_pack_chosen else gathered.new_pack_ids
            )
            offer_pupil_mode(in_view(), class_id, tuple(packs))
    elif gathered.packs:
        shell.open(routes.PackCover(gathered.packs[0]))
    if len(gathered.remarks) == 1 and not (work or gathered.packs or gathered.classes):
        tell(in_view(), shell.theme, _("The file cannot be opened"), gathered.remarks[0])
    elif gathered.remarks:
        _Report(in_view, gathered).open()
    elif work:
        shell.notify(_count_sentence(len(gathered.taken)))


def _show_marks(screen: Screen, pack_id: str, class_id: str) -> None:
    if isinstance(screen, MarksScreen):
        screen.turn_to(pack_id, class_id)
    else:
        screen.shell.open(routes.Marks(pack_id, class_id))


def _count_sentence(count: int) -> str:
    if not count:
        return _("No new work was gathered.")
    sentence = ngettext(
        "{count} piece of work was gathered.", "{count} pieces of work were gathered.", count
    )
    return sentence.format(count=count)


class _Report(Sheet):
    """It names each file that was not simply taken, and asks about pupils who are on no list."""

    def __init__(self, in_view: InView, gathered: Gathered) -> None:
        screen, asking = in_view(), column(gap=0)
        theme, groups = screen.theme, gathered.known_classes or [ClassList(_("My class"))]
        parts: list[Part] = [label(each) for each in gathered.remarks]
        if gathered.strangers:
            names = [(each, isolated(each.name)) for each in groups]
            picker = Picker(names, groups[0], self._ask_about, _("Class"))
            parts += [8, label(_("Should their work count in this class?"), "strong"), picker]
        area = reading(column(*parts, asking, None), _("Please check these files"))
        has_work = gathered.taken or not (gathered.packs or gathered.classes)
        summary = [label(_count_sentence(len(gathered.taken)), "strong")] * bool(has_work)
        super().__init__(screen.window(), theme, _("Please check these files"), *summary, area)
        self.setAccessibleDescription(" ".join(gathered.remarks))
        self._in_view, self._strangers, self._asking = in_view, gathered.strangers, asking
        self._ask_about(groups[0])
        self.add_button(_("OK"), self._admit, "primary").setFocus()
        self.fit_scrolled(area)

    def _ask_about(self, group: ClassList) -> None:
        self._group = group
        self._switches: list[tuple[Switch, Work]] = []
        clear(self._asking)
        for work in self._strangers:
            is_listed = group.named(work.pupil.name)
            text = (
                _("This is the {name} who is on the list")
                if is_listed
                else _("Add {name} to the list")
            )
            switch = Switch(self._theme, text.format(name=isolated(work.pupil.name)), False, id)
            self._switches.append((switch, work))
            self._asking.addWidget(switch)

    def _admit(self) -> None:
        chosen = [work for switch, work in self._switches if switch.isChecked()]
        group, screen = self._group, self._in_view()
        if chosen:
            change_shelf(
                screen,
                lambda shelf: admit(shelf, group, chosen),
                lambda _none: _show_marks(screen, chosen[0].pack_id, group.id),
            )
