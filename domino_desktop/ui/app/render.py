"""The `render` command: the real window with a record open, drawn without a display."""

import argparse
import re
import tempfile
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from pathlib import Path

from PySide6.QtCore import QBuffer, QEvent, QPoint, QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication

from domino_desktop.career.store import Store
from domino_desktop.cli.arguments import BONE_LOOKS, add_bones_option
from domino_desktop.cli.batch import CommandError, Report, batch_parser, parse_batch, run_batch
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.match import Match
from domino_desktop.play.match_runner import MatchRunner
from domino_desktop.play.messages import Snapshot, TableUpdate
from domino_desktop.record.reader import Annotated
from domino_desktop.storage.files import out_of_memory, write_file
from domino_desktop.storage.notices import unwritten_sentence
from domino_desktop.storage.settings import Settings, peek_settings
from domino_desktop.text.catalogue import set_language
from domino_desktop.ui.app.application import application
from domino_desktop.ui.screens.match.match_screen import MatchScreen
from domino_desktop.ui.shell import routes
from domino_desktop.ui.table.end_badges import badge_box
from domino_desktop.ui.window.language import apply_language
from domino_desktop.ui.window.main_window import MainWindow
from domino_desktop.ui.window.window_fit import SMALLEST

_LARGEST = QSize(8192, 8192)


def main(arguments: list[str]) -> int:
    parser = batch_parser("render", "Draw the window with a record open.")
    parser.add_argument("--size", type=_size, default=QSize(1366, 768), help="default: 1366x768")
    parser.add_argument(
        "--output",
        type=_picture,
        metavar="PICTURE",
        help="a .png or .svg file; for several records, NAME-1.png, NAME-2.png and so on",
    )
    add_bones_option(parser, "as in Settings")
    options = parse_batch(parser, arguments)
    application(offscreen=True)
    stored = peek_settings()
    looks = ("theme", "bones", "surround", "pips", "language")
    settings = Settings(muted=True, **{name: getattr(stored, name) for name in looks})
    if options.bones:
        settings = replace(settings, pips=BONE_LOOKS[options.bones])
    with tempfile.TemporaryDirectory() as folder:
        window = MainWindow(settings, Path(folder))
        window.resize(options.size)
        window.fit_to_size()
        window.show()
        numbers = count(1)

        def speak_to_programs() -> None:
            """The picture is in the player's language, and all that `--json` says in English."""
            if options.json:
                set_language("en")

        def report(record: Annotated) -> Report:
            apply_language(application(), settings.language)
            screen = _opened(window, record.match)

            def draw() -> bytes:
                try:
                    return _picture_of(window, screen, options.output.suffix)
                finally:
                    speak_to_programs()

            if output := options.output:
                numbered = output.with_stem(f"{output.stem}-{next(numbers)}")
                _write(numbered if len(options.files) > 1 else output, draw)
            speak_to_programs()
            return Report(_boxes(window, screen), "")

        try:
            return run_batch(options, report)
        finally:
            window.shut()


def _size(text: str) -> QSize:
    found = re.fullmatch(r"(\d{1,5}) ?[x×X] ?(\d{1,5})", text.strip())
    size = QSize(int(found[1]), int(found[2])) if found else QSize()
    if size != size.expandedTo(SMALLEST).boundedTo(_LARGEST):
        raise argparse.ArgumentTypeError("give a size like 1366x768, from 800x520 to 8192x8192")
    return size


def _picture(text: str) -> Path:
    if Path(text).suffix.lower() not in (".png", ".svg"):
        raise argparse.ArgumentTypeError("the picture's name must end in .png or .svg")
    return Path(text)


def _opened(window: MainWindow, match: Match) -> MatchScreen:
    """The controller's own snapshot, on a screen that never tells it to proceed."""
    shown: list[TableUpdate] = []
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder))
        MatchRunner(store, shown.append).open(match, dealing=False)
        store.close()
    assert isinstance(shown[0], Snapshot)
    window.stack.keep(1)
    window.open(routes.Table(shown[0], frozen=True))
    screen = window.stack.top
    assert isinstance(screen, MatchScreen)
    for _pass in range(3):
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.processEvents()
        screen.table.settle()
    return screen


def _boxes(window: MainWindow, screen: MatchScreen) -> dict[str, object]:
    scene, corner = screen.table.table_scene, QPointF(screen.table.mapTo(window, QPoint()))
    state, plan = scene.state, scene.plan

    def box(rect: QRectF) -> list[float]:
        return [rect.x() + corner.x(), rect.y() + corner.y(), rect.width(), rect.height()]

    def held(bone: Bone) -> dict[str, object]:
        return {"bone": str(bone), "box": box(scene.bones.items[bone].pose.box)}

    def laid(bone: Bone) -> dict[str, object]:
        corners = (point + corner for point in scene.bones.items[bone].pose.corners)
        return {**held(bone), "corners": [[point.x(), point.y()] for point in corners]}

    folded = plan.arrangement.folded
    return {
        "table": [laid(each.bone) for at, each in enumerate(state.layout.laid) if at not in folded],
        "hand": [held(bone) for bone in scene.order],
        "folded": len(folded),
        "ends": [{"end": end.arm, "box": box(badge_box(plan, end))} for end in state.layout.ends],
        "seats": [
            {"seat": seat + 1, "box": box(plan.area_of(seat).plate)}
            for seat in range(state.rules.players)
        ],
    }


def _picture_of(window: MainWindow, screen: MatchScreen, suffix: str) -> bytes:
    """Raises `OSError` if memory ran out."""
    if suffix.lower() == ".png":
        return _png_of(window.grab().toImage())
    screen.table.use_vectors()
    buffer = QBuffer()
    svg = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    svg.setOutputDevice(buffer)
    svg.setTitle(window.windowTitle())
    svg.setSize(window.size())
    svg.setResolution(96)
    svg.setViewBox(QRect(QPoint(), window.size()))
    with QPainter(svg) as painter:
        window.render(painter, QPoint())
    picture = bytes(buffer.data().data())
    if not picture.rstrip().endswith(b"</svg>"):
        raise out_of_memory()
    return picture


def _write(path: Path, draw: Callable[[], bytes]) -> None:
    """The file is left as it was unless the whole picture is made."""
    try:
        write_file(path, draw())
    except (OSError, MemoryError) as error:
        text = unwritten_sentence(path, error if isinstance(error, OSError) else out_of_memory())
        raise CommandError(text) from None


def _png_of(image: QImage) -> bytes:
    """Raises `OSError` if memory ran out, which Qt shows only by an empty image or a refusal."""
    buffer = QBuffer()
    try:
        if not image.isNull() and QImageWriter(buffer, b"png").write(image):
            return bytes(buffer.data().data())
    except MemoryError:
        pass
    raise out_of_memory()
