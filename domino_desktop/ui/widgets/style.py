"""Turns a theme into the application's font, palette and style sheet.

A widget picks its look with the `role` property; `widgets.py` sets it.
"""

import re

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from domino_desktop.files import resource_path
from domino_desktop.ui.art.theme import TARGET, Theme, Type

_SPACING = re.compile(r"(padding|margin|border-radius| width| height):[^;]*")


def apply_theme(app: QApplication, theme: Theme) -> None:
    colours = theme.surround
    app.setFont(theme.font())
    palette = QPalette(QColor(colours.raised), QColor(colours.window))
    role = QPalette.ColorRole
    for colour, roles in (
        (colours.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (colours.panel, (role.Base, role.AlternateBase, role.ToolTipBase)),
        (colours.muted, (role.PlaceholderText,)),
        (colours.accent, (role.Highlight, role.Accent)),
        (colours.on_accent, (role.HighlightedText,)),
        (colours.accent_text, (role.Link, role.LinkVisited)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    app.setPalette(palette)
    app.setProperty("zoom", theme.zoom)
    app.setStyleSheet(
        _SPACING.sub(lambda found: _zoomed(found[0], theme.zoom), _style_sheet(theme))
    )


def _zoomed(rule: str, zoom: float) -> str:
    return re.sub(r"\d+(?=px)", lambda length: str(round(int(length[0]) * zoom)), rule)


def _style_sheet(theme: Theme) -> str:
    c, px = theme.surround, theme.px
    inner = max(round(TARGET * theme.zoom), px(32)) - 4
    chevron, tick = (
        resource_path("icons", f"{name}.svg").as_posix() for name in ("chevron", "tick")
    )
    letters = theme.text_scale / theme.zoom
    arrow, leading = round(16 * letters), 11 if letters <= 1.25 else 2
    hover = QColor(c.accent).lighter(112).name()
    return f"""
QLabel[role="display"] {{ font-size: {px(Type.DISPLAY)}px; font-weight: 700; }}
QLabel[role="title"] {{ font-size: {px(Type.TITLE)}px; font-weight: 700; }}
QLabel[role="heading"] {{ font-size: {px(Type.HEADING)}px; font-weight: 700; }}
QLabel[role="strong"] {{ font-weight: 700; }}
QLabel[role="muted"] {{ color: {c.muted}; }}
QLabel[role="caption"] {{ color: {c.muted}; font-size: {px(Type.CAPTION)}px; }}
QLabel[role="facts"] {{ color: {c.accent_text}; font-size: {px(Type.CAPTION)}px; }}
QLabel[role="topic"] {{
    color: {c.accent_text}; font-size: {px(Type.HEADING)}px; font-weight: 700;
}}
QLabel[role="idea"] {{ color: {c.accent_text}; font-weight: 700; }}
QLabel[role="good"] {{ color: {c.good}; font-weight: 700; }}
QLabel[role="bad"] {{ color: {c.bad}; }}
QLabel[role="points"] {{
    background: {c.accent}; color: {c.on_accent}; font-size: {px(Type.TITLE)}px; font-weight: 700;
    border-radius: 16px; padding: 0 12px;
}}
QFrame[role="card"] {{ background: {c.panel}; border: 1px solid {c.line}; border-radius: 14px; }}
QDialog {{ border: 1px solid {c.edge}; }}
QFrame[role="well"] {{ background: {c.raised}; border-radius: 10px; }}
QFrame[role="panel"] {{ background: {c.panel}; border-left: 1px solid {c.line}; }}
QFrame[role="toast"] {{
    background: {c.raised}; border: 2px solid {c.accent}; border-radius: 12px;
}}
QPushButton {{
    background: {c.raised}; color: {c.text}; border: 2px solid {c.line}; border-radius: 10px;
    min-height: {inner}px; padding: 0 14px; font-weight: 600; outline: none;
}}
QPushButton:hover {{ border-color: {c.edge}; }}
QPushButton:pressed {{ background: {c.line}; }}
QPushButton[role="quiet"], QPushButton[role="icon"], QPushButton[role="segment"] {{
    background: transparent; border-color: transparent;
}}
QPushButton[role="icon"] {{ padding: 0; min-width: {inner}px; }}
QPushButton[role="segment"] {{ padding: 0 7px; min-width: {inner - 14}px; }}
QPushButton[role="quiet"]:hover, QPushButton[role="icon"]:hover {{ background: {c.raised}; }}
QPushButton[role="segment"]:hover {{ border-color: {c.edge}; }}
QPushButton[role="primary"], QPushButton:checked {{
    background: {c.accent}; border-color: {c.accent}; color: {c.on_accent}; font-weight: 700;
}}
QPushButton[role="primary"]:hover {{ background: {hover}; border-color: {hover}; }}
QPushButton[role="unseen"] {{ background: transparent; border: none; min-height: 0; padding: 0; }}
QPushButton[role="card"] {{ background: {c.panel}; border-radius: 14px; padding: 0; }}
QPushButton[role="card"]:checked {{ background: {c.raised}; border: 3px solid {c.accent}; }}
QPushButton[role="danger"] {{ color: {c.bad}; }}
QPushButton:disabled {{ color: {c.edge}; }}
QPushButton[role="primary"]:disabled, QPushButton:checked:disabled {{
    background: {c.raised}; border-color: {c.line}; color: {c.muted};
}}
QLineEdit, QComboBox {{
    background: {c.window}; color: {c.text}; border: 2px solid {c.line}; border-radius: 10px;
    min-height: {inner}px; padding: 0 10px;
}}
QLineEdit {{ placeholder-text-color: {c.muted}; }}
QLineEdit:hover, QComboBox:hover {{ border-color: {c.edge}; }}
QLineEdit:focus, QComboBox:focus {{ border-color: {c.accent}; }}
QComboBox {{ combobox-popup: 0; }}
QComboBox:disabled, QLineEdit:disabled {{ color: {c.edge}; }}
QComboBox::drop-down {{ border: none; width: {round(30 * letters)}px; }}
QComboBox::down-arrow {{ image: url("{chevron}"); width: {arrow}px; height: {arrow}px; }}
QAbstractItemView, QTextEdit, QPlainTextEdit {{
    background: {c.panel}; color: {c.text}; border: none; outline: none;
    selection-background-color: {c.accent}; selection-color: {c.on_accent};
}}
QComboBox QAbstractItemView {{ border: 1px solid {c.edge}; }}
QListView::item {{ min-height: {inner + 4}px; padding: 0 8px; border-radius: 8px; }}
QListView#moves {{ font-size: {px(14)}px; }}
/* Qt wraps a row as if it had no padding, and then cuts it short. */
QListView#moves::item {{ padding: 0; }}
QListView::item:hover {{ background: {c.raised}; }}
QListView::item:selected {{ background: {c.accent}; color: {c.on_accent}; }}
QTreeView::item {{ min-height: {px(32)}px; }}
QToolButton {{ background: transparent; border: none; border-radius: 10px; }}
QToolButton:hover {{ background: {c.raised}; }}
QTableView {{ gridline-color: {c.line}; }}
QHeaderView, QTableCornerButton::section {{ background: {c.panel}; border: none; }}
QHeaderView::section {{
    background: {c.panel}; color: {c.muted}; border: none; border-bottom: 1px solid {c.line};
    padding: 8px; font-weight: 600;
}}
QScrollArea, QScrollArea > QWidget, QScrollArea > QWidget > QWidget[role="scrolled"] {{
    background: transparent; border: none;
}}
QScrollBar {{ background: transparent; border: none; }}
QScrollBar:vertical {{ width: 12px; }}
QScrollBar:horizontal {{ height: 12px; }}
QScrollBar::handle {{ background: {c.edge}; border-radius: 3px; margin: 3px; }}
QScrollBar::handle:vertical {{ min-height: 36px; }}
QScrollBar::handle:horizontal {{ min-width: 36px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
QSlider {{ min-height: {TARGET}px; }}
QSlider::groove:horizontal {{ height: 6px; background: {c.line}; border-radius: 3px; }}
QSlider::sub-page:horizontal {{ background: {c.accent}; border-radius: 3px; }}
QSlider::handle:horizontal {{
    background: {c.text}; width: 22px; margin: -8px 0; border-radius: 11px;
}}
QProgressBar {{ background: {c.raised}; border: none; border-radius: 4px; max-height: 8px; }}
QProgressBar::chunk {{ background: {c.accent}; border-radius: 4px; }}
QMenuBar {{ background: {c.window}; color: {c.muted}; font: {px(14)}px "{theme.font().family()}"; }}
QMenuBar::item {{ padding: 4px 11px; background: transparent; border-radius: 6px; }}
QMenuBar::item:selected {{ background: {c.raised}; color: {c.text}; }}
QMenu {{ background: {c.panel}; color: {c.text}; border: 1px solid {c.edge}; padding: 6px; }}
QMenu::item {{ padding: {leading}px 22px {leading}px 12px; border-radius: 6px; }}
QMenu::item:selected {{ background: {c.accent}; color: {c.on_accent}; }}
QMenu::item:disabled {{ color: {c.edge}; }}
QMenu::separator {{ height: 1px; background: {c.line}; margin: 5px 8px; }}
QMenu::indicator {{ width: 16px; height: 16px; left: 6px; }}
QMenu::indicator:checked {{ image: url("{tick}"); }}
QToolTip {{ background: {c.raised}; color: {c.text}; border: 1px solid {c.edge}; padding: 5px; }}
"""
