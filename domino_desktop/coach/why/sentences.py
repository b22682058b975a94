"""A reason in a player's words, as it is said of the better move or of the worse."""

from dataclasses import replace
from typing import NamedTuple

from domino_desktop.coach.why.odds import tenths
from domino_desktop.coach.why.prospect import Prospect
from domino_desktop.coach.why.reasons import Kind, Reason
from domino_desktop.engine.moves import Draw, Lay, Lead, Move, Muggins, Partner, Stop
from domino_desktop.text import N_, _, ngettext
from domino_desktop.text.awards import cause_sentence
from domino_desktop.text.ends import lacked_words
from domino_desktop.text.names import Names
from domino_desktop.text.words import bones_words, pips_words, points_words

_Forms = str | tuple[str, str]
"""One sentence for anyone; or one for "you", and one for a `{name}`."""


class _Words(NamedTuple):
    of_better: _Forms = ""
    of_worse: _Forms = ""


def _either(forms: _Forms) -> _Words:
    """For a sentence that gives both moves' figures, its own first."""
    return _Words(forms, forms)


_WORDS = {
    Kind.WINS_MATCH: _Words(
        N_("This wins the match."), N_("This passes up a move that wins the match at once.")
    ),
    Kind.GOES_OUT: _Words(
        N_("This lays the last bone and wins the round."), N_("This passes up going out.")
    ),
    Kind.CALLS_MUGGINS: _Words(
        N_("This takes the {points} just missed, and keeps the turn."),
        N_("This lets a missed score go uncalled."),
    ),
    Kind.SURE_WIN: _Words(
        N_("No bone is hidden any more, and this wins the round against any defence."),
        N_("No bone is hidden any more, and this throws away a sure win of the round."),
    ),
    Kind.SCORES: _Words(
        N_("This scores {own_points}."),
        N_("This scores only {own_points}, when there is more to be had."),
    ),
    Kind.OVERSHOOT: _Words("", N_("The ends then make {points}, but that would go past {target}.")),
    Kind.SURE_MARGIN: _Words(
        N_("With best play on both sides, this ends the round {points} better than {rival}."),
        N_("With best play on both sides, this ends the round {points} worse than {rival}."),
    ),
    Kind.SHUTS_OUT: _Words(
        (
            N_("You are known to have no {needs}, so you cannot answer this."),
            N_("{name} is known to have no {needs}, so cannot answer this."),
        ),
        (
            N_("This lets you off, when another move leaves only what you are known to lack."),
            N_("This lets {name} off, when another move leaves only what they are known to lack."),
        ),
    ),
    Kind.SAVES_DOUBLET: _Words(
        N_("This saves the {doublet} from being stranded."),
        N_("After this, the {doublet} can never be played."),
    ),
    Kind.LONGER_RUN: _either(
        (
            N_("This leaves you a run of {own_bones} for your train, against {other} {rival}."),
            N_("This leaves {name} a run of {own_bones} for the train, against {other} {rival}."),
        )
    ),
    Kind.KEEPS_MATADOR: _Words(
        N_("This keeps the matador for when nothing else fits."),
        N_("This spends a matador when there is no need."),
    ),
    Kind.LIFTS_MARKER: _Words(
        N_("This takes the marker off, so the others lose that train."),
        N_("This leaves the marker on, so anyone may still use that train."),
    ),
    Kind.SURE_REPLY: _either(
        (
            N_("Your best reply then makes {own_points}, against {other} {rival}."),
            N_("{name}’s best reply then makes {own_points}, against {other} {rival}."),
        )
    ),
    Kind.REPLY_SCORES: _either(
        (
            N_("You then reply with at least {points} {odds}."),
            N_("{name} then replies with at least {points} {odds}."),
        )
    ),
    Kind.FOLLOW_UP_SCORES: _either(
        (
            N_("Your next bone then makes at least {points} {odds}."),
            N_("{name}’s next bone then makes at least {points} {odds}."),
        )
    ),
    Kind.NO_SCORING_REPLY: _Words(
        N_("No unseen bone can score on the ends that this leaves."),
        N_("Of the unseen bones, {number} would score on the ends that this leaves."),
    ),
    Kind.HOLDS_THE_REST: _Words(
        (
            N_("The ends then call for {number}s, and you hold every one that is left."),
            N_("The ends then call for {number}s, and {name} holds every one that is left."),
        )
    ),
    Kind.OPPONENT_LACKS: _Words(
        (
            N_("The ends then call for {number}s, which you are known to lack."),
            N_("The ends then call for {number}s, which {name} is known to lack."),
        ),
        (
            N_("This misses the chance to call for {number}s, which you are known to lack."),
            N_("This misses the chance to call for {number}s, which {name} is known to lack."),
        ),
    ),
    Kind.PARTNER_LACKS: _Words(
        (
            N_("This spares you, the partner, the {number}s that you are known to lack."),
            N_("This spares {name}, the partner, the {number}s that they are known to lack."),
        ),
        (
            N_("This leaves you, the partner, the {number}s that you are known to lack."),
            N_("This leaves {name}, the partner, the {number}s that they are known to lack."),
        ),
    ),
    Kind.KEEPS_A_PLAY: _Words(
        (
            N_("You then still have a bone that fits."),
            N_("{name} then still has a bone that fits."),
        ),
        (
            N_("You are then stuck: nothing in your hand fits the ends that this leaves."),
            N_("{name} is then stuck: nothing in that hand fits the ends that this leaves."),
        ),
    ),
    Kind.ANSWERS_EVERY_END: _Words(
        (N_("You keep an answer to every end."), N_("{name} keeps an answer to every end.")),
        (
            N_("You are then stuck on the {number}, with nothing that goes on it."),
            N_("{name} is then stuck on the {number}, with nothing that goes on it."),
        ),
    ),
    Kind.SHEDS_DOUBLET: _Words(
        N_("This gets rid of the {doublet} while it can be played."),
        N_("This keeps the {doublet}, and a doublet is hard to get rid of."),
    ),
    Kind.LONG_SUIT: _Words(
        (
            N_("The ends then call for {number}s, and you hold {own} of those."),
            N_("The ends then call for {number}s, and {name} holds {own} of those."),
        )
    ),
    Kind.SHEDS_PIPS: _either(N_("This takes {own_pips} out of the hand, against {other} {rival}.")),
    Kind.KEEPS_SUIT: _Words(
        N_("This keeps {number}s in the hand, and so more numbers to play on."),
        N_("This gives up the last {number} in the hand."),
    ),
    Kind.SHEDS_A_BONE: _Words(
        N_("This makes the hand one bone smaller."),
        N_("This adds a bone to the hand, when one could have left it."),
    ),
    Kind.WINS_MATCH_SOON: _either(
        (
            N_("You then win the match in this round {odds}."),
            N_("{name} then wins the match in this round {odds}."),
        )
    ),
    Kind.LOSES_MATCH_SOON: _either(
        (
            N_("You then lose the match in this round {odds}."),
            N_("{name} then loses the match in this round {odds}."),
        )
    ),
    Kind.OUT_FIRST: _either(
        (N_("You then go out first {odds}."), N_("{name} then goes out first {odds}."))
    ),
    Kind.WINS_BLOCK: _either(
        (N_("You then win by a block {odds}."), N_("{name} then wins by a block {odds}."))
    ),
    Kind.WINS_ROUND: _either(
        (N_("You then win the round {odds}."), N_("{name} then wins the round {odds}."))
    ),
    Kind.PIPS_LEFT: _either(
        (
            N_("On average you are then left with {own_pips}, against {other} {rival}."),
            N_("On average {name} is then left with {own_pips}, against {other} {rival}."),
        )
    ),
    Kind.ROUND_MARGIN: _Words(
        N_("On average the round then ends about {points} better than {rival}."),
        N_("On average the round then ends about {points} worse than {rival}."),
    ),
}
_STUCK = (Kind.OPPONENT_STUCK, Kind.MOVER_STUCK, Kind.PARTNER_STUCK)
_PASSES = _either((N_("You then have to pass {odds}."), N_("{name} then has to pass {odds}.")))
_DRAWS = _either((N_("You then draw or pass {odds}."), N_("{name} then draws or passes {odds}.")))
_PAIR_OUT_FIRST = _either(
    (N_("Your side then goes out first {odds}."), N_("{name}’s side then goes out first {odds}."))
)


def rival_words(move: Move, rival: Move | None) -> str:
    """Names the move that a sentence's figures are set against; with none, it is kept secret."""
    if rival is None:
        return _("with the best move")
    if isinstance(rival, Draw):
        return _("by drawing")
    if isinstance(rival, Stop):
        return _("by stopping")
    if isinstance(rival, Partner):
        return _("if the partner leads")
    if not isinstance(rival, Lay):
        return _("otherwise")
    if isinstance(move, Lay) and move.bone == rival.bone:
        return _("with the same bone played another way")
    halves = (rival.left, rival.right) if isinstance(rival, Lead) else (rival.inner, rival.outer)
    return _("with the {bone}").format(bone="-".join(map(str, halves)))


def reason_sentence(
    reason: Reason, prospect: Prospect, names: Names, rival: str, *, of_better: bool
) -> str:
    """Empty where the reason says nothing of that one of the two moves."""
    own, other = (reason.better, reason.worse) if of_better else (reason.worse, reason.better)
    forms = _forms(reason, prospect, of_better=of_better)
    if not forms:
        return ""
    if reason.kind is Kind.PARTNER_STUCK and names.you == prospect.view.seat:
        names = replace(names, seats=(_("Your partner"),) * len(names.seats))
    you, named = (forms, forms) if isinstance(forms, str) else forms
    sentence = names.say(
        reason.seat,
        _(you),
        _(named),
        number=reason.number,
        points=points_words(reason.number),
        doublet=f"{reason.number}-{reason.number}",
        own=round(own),
        own_points=points_words(round(own)),
        own_bones=bones_words(round(own)),
        own_pips=pips_words(round(own)),
        other=round(other),
        odds=_odds(tenths(own), tenths(other), rival),
        rival=rival,
        target=prospect.rules.target,
        needs=lacked_words(prospect.rules, prospect.ends_for(reason.seat)),
    )
    if reason.kind is Kind.SCORES and own and prospect.move != Muggins():
        return f"{sentence} {cause_sentence(prospect.awards[0], names)}"
    return sentence


def _forms(reason: Reason, prospect: Prospect, *, of_better: bool) -> _Forms:
    if reason.kind is Kind.SCORES and not of_better and not reason.worse:
        return N_("This scores nothing, when there are points to be had.")
    if reason.kind is Kind.SHEDS_A_BONE and prospect.move == Stop():
        return N_("This stops while another bone would still go on the train.")
    if reason.kind is Kind.LONGER_RUN and not of_better and not reason.worse:
        return N_("After this, no bone in the hand can go on with the train.")
    if reason.kind is Kind.OUT_FIRST and prospect.rules.partners:
        words = _PAIR_OUT_FIRST
    elif reason.kind in _STUCK:
        words = _DRAWS if prospect.view.drawable else _PASSES
    else:
        words = _WORDS[reason.kind]
    return words.of_better if of_better else words.of_worse


def _odds(own: int, other: int, rival: str) -> str:
    """From two shares in tenths: "about 7 times in 10, against 3 in 10 with the 6-4"."""
    if 0 < other < 10:
        pattern = _("{often}, against {count} in 10 {rival}")
        return pattern.format(often=_often(own), count=other, rival=rival)
    otherwise = _often(other) if other else _("almost never")
    pattern = _("{often}, but {otherwise} {rival}")
    return pattern.format(often=_often(own), otherwise=otherwise, rival=rival)


def _often(count: int) -> str:
    if count <= 0:
        return _("less than 1 time in 10")
    if count >= 10:
        return _("almost every time")
    pattern = ngettext("about {count} time in 10", "about {count} times in 10", count)
    return pattern.format(count=count)
