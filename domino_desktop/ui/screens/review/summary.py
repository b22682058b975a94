"""How each seat played and what luck did, with the turning points that a review opens on."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial

from domino_desktop.coach.grades import Grade, grade_name
from domino_desktop.coach.ideas.catalogue import IDEAS
from domino_desktop.coach.ideas.idea import Idea
from domino_desktop.coach.playing_well import GAME_OF, game_for_puzzles
from domino_desktop.coach.review import Findings
from domino_desktop.engine.moves import Draw
from domino_desktop.text import _, ngettext
from domino_desktop.text.names import Names
from domino_desktop.text.words import together
from domino_desktop.ui.art.theme import GAP, Theme
from domino_desktop.ui.screens.review.luck_words import (
    DEALS,
    DRAWS,
    THIS_DEAL,
    THIS_DRAW,
    luck_sentence,
)
from domino_desktop.ui.shell import routes
from domino_desktop.ui.widgets.basic import Part, column, frame, label
from domino_desktop.ui.widgets.cards import Tiles
from domino_desktop.ui.widgets.local import percent_words
from domino_desktop.ui.widgets.wrapping_button import WrappingButton


def summary_lines(findings: Findings, names: Names, seat: int) -> list[str]:
    """Accuracy first, and then the faults and the luck."""
    return [
        _accuracy(findings, names, seat),
        *_faults(findings, seat),
        *_luck(findings, names, seat),
    ]


def own_summary(
    theme: Theme,
    findings: Findings,
    names: Names,
    seat: int,
    tried: Collection[int],
    try_point: Callable[[int], object],
    open_route: Callable[[routes.Route], object],
) -> list[Part]:
    """`tried` and `try_point` know a turning point by its place in the frames."""
    accuracy, *lines = summary_lines(findings, names, seat)
    words = column(label(accuracy, "strong"), *map(label, lines), gap=3, margin=GAP + 2)
    parts: list[Part] = [frame(words, "well")]
    points = findings.turning_points(seat)
    if points:
        heading = ngettext(
            "{count} turning point. Can you find a better move?",
            "{count} turning points. Can you find better moves?",
            len(points),
        )
        parts.append(label(heading.format(count=len(points)), "caption"))
    first = next((at for at in points if at not in tried), None)
    for at in points:
        state, verdict = findings.frames[at].state, findings.verdict_at(at)
        place = _("Round {round}, move {move}").format(
            round=state.number, move=len(state.events) + 1
        )
        text = f"{place} · {grade_name(verdict.grade)}" if verdict else place
        text = f"\N{CHECK MARK} {text}" if at in tried else text
        parts.append(WrappingButton(theme, text, partial(try_point, at), primary=at == first))
    return [*parts, *_idea_cards(theme, findings, names, seat, open_route)]


def idea_lines(findings: Findings, names: Names, seat: int) -> list[tuple[Idea, str]]:
    """The idea that the seat missed most and then the one that it used best, if it has them."""
    counts, lines = findings.ideas(seat), []
    missed = [name for name in counts if counts[name].missed]
    worst = max(missed, key=lambda name: (counts[name].missed, -counts[name].used), default="")
    used = [name for name in counts if counts[name].used > counts[name].missed and name != worst]
    best = max(used, key=lambda name: counts[name].used - 2 * counts[name].missed, default="")
    if worst:
        lines.append(
            (
                IDEAS[worst],
                names.say(
                    seat, _("The idea that you missed most"), _("The idea that {name} missed most")
                ),
            )
        )
    if best:
        lines.append(
            (
                IDEAS[best],
                names.say(
                    seat, _("The idea that you used best"), _("The idea that {name} used best")
                ),
            )
        )
    return lines


def _idea_cards(
    theme: Theme,
    findings: Findings,
    names: Names,
    seat: int,
    open_route: Callable[[routes.Route], object],
) -> Iterator[Part]:
    for idea, heading in idea_lines(findings, names, seat):
        used, missed = findings.ideas(seat)[idea.id]
        found = ngettext(
            "Used in {used} of {count} chance", "Used in {used} of {count} chances", used + missed
        ).format(used=used, count=used + missed)
        practise = routes.Puzzles(game_for_puzzles(idea, names.rules.game), idea.id)
        ways: list[tuple[str, routes.Route]] = [(_("Puzzles"), practise)]
        if idea.id in GAME_OF:
            ways.insert(0, (_("Learn it"), routes.IdeaStep(idea.id)))
        buttons = [WrappingButton(theme, text, partial(open_route, route)) for text, route in ways]
        for each in buttons:
            each.setAccessibleDescription(idea.name)
        words = label(heading, "caption"), label(idea.name, "idea"), label(found, "caption")
        yield frame(
            column(*words, 2, Tiles(buttons, theme.px(110), (2, 1), 6), gap=2, margin=GAP + 2),
            "well",
        )


def others_summary(findings: Findings, names: Names, seats: Sequence[int]) -> list[Part]:
    return [
        label(" ".join((_accuracy(findings, names, seat), *_faults(findings, seat))), "caption")
        for seat in seats
    ]


def luck_at(findings: Findings, at: int, names: Names, seat: int) -> list[str]:
    """Of a deal that has just been made, for the seat; and of a draw that comes next."""
    here, following = findings.frames[at : at + 2]
    side_of, lines = names.rules.side_of, []
    if here.luck and not here.state.events:
        lines.append(luck_sentence(THIS_DEAL, here.luck[side_of(seat)], names, seat))
    if following.luck and (drawer := here.state.turn) is not None:
        lines.append(luck_sentence(THIS_DRAW, following.luck[side_of(drawer)], names, drawer))
    return lines


def _accuracy(findings: Findings, names: Names, seat: int) -> str:
    accuracy = findings.accuracy(seat)
    if accuracy is None:
        return names.say(seat, _("You never had a choice."), _("{name} never had a choice."))
    you, other = _("You played with {share} accuracy."), _("{name} played with {share} accuracy.")
    return names.say(seat, you, other, share=percent_words(accuracy / 100))


def _faults(findings: Findings, seat: int) -> list[str]:
    verdicts = findings.verdicts(seat)
    counts = Counter(verdict.grade for verdict in verdicts)
    blunders, mistakes, slips = (
        counts[each] for each in (Grade.BLUNDER, Grade.MISTAKE, Grade.INACCURACY)
    )
    faults = [
        pattern.format(count=count)
        for count, pattern in (
            (blunders, ngettext("{count} blunder", "{count} blunders", blunders)),
            (mistakes, ngettext("{count} mistake", "{count} mistakes", mistakes)),
            (slips, ngettext("{count} inaccuracy", "{count} inaccuracies", slips)),
        )
        if count
    ]
    if not faults:
        return [_("No move was a mistake.")] if verdicts else []
    pattern = ngettext(
        "In {count} choice, the coach finds {faults}.",
        "In {count} choices, the coach finds {faults}.",
        len(verdicts),
    )
    return [pattern.format(count=len(verdicts), faults=together(faults))]


def _luck(findings: Findings, names: Names, seat: int) -> list[str]:
    side = names.rules.side_of(seat)
    lines = [luck_sentence(DEALS, findings.luck(side, of_deals=True), names, seat)]
    moves = (each.state.events[-1].move for each in findings.frames if each.state.events)
    if any(isinstance(move, Draw) for move in moves):
        lines.append(luck_sentence(DRAWS, findings.luck(side, of_deals=False), names, seat))
    return lines
