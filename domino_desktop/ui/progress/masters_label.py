"""The sentence that says what Master made of a daily deal."""

from PySide6.QtWidgets import QLabel

from domino_desktop.play.masters_daily import MastersResult, masters_result
from domino_desktop.text import _
from domino_desktop.ui.shell.services import Services
from domino_desktop.ui.widgets.basic import label


def masters_sentence(result: MastersResult) -> str:
    if result.won:
        pattern = _("With the same bones in your seat, Master won {score} to {against}.")
    else:
        pattern = _("With the same bones in your seat, Master lost {score} to {against}.")
    return pattern.format(score=result.score, against=result.against)


def masters_label(shell: Services, match_id: str) -> QLabel:
    """It fills itself in, once Master has played."""
    words = label(_("Master is playing the same bones from your seat…"))

    def show(result: MastersResult | None) -> None:
        if result is None:
            words.hide()
            return
        words.setText(masters_sentence(result))
        if words.isVisible():
            shell.announce(words.text())

    shell.controller.ask(
        words,
        lambda store: masters_result(store, match_id),
        lambda job: shell.controller.work(words, job, show),
    )
    return words
