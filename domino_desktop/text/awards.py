"""Every point with its cause and its arithmetic, and why any was lost."""

from collections.abc import Sequence

from domino_desktop.engine.awards import Award, AwardCause, Loss
from domino_desktop.engine.choices import Multiples, Tally
from domino_desktop.engine.end_points import TRIPLE_HEADER
from domino_desktop.engine.rules import Rules
from domino_desktop.text import N_, _, ngettext
from domino_desktop.text.names import Names
from domino_desktop.text.words import points_words, sum_of, together

_WORDS = {
    AwardCause.ENDS: (N_("Ends"), N_("{points} from the ends")),
    AwardCause.MUGGINS: (N_("Muggins!"), N_("{points} by calling muggins")),
    AwardCause.ALL_PASS: (N_("Pase corrido!"), N_("{points} for making everyone pass")),
    AwardCause.LEAD_PASS: (N_("Pass on the lead!"), N_("{points} for a pass on the lead")),
    AwardCause.GOING_OUT: (N_("Domino!"), N_("{points} for going out")),
    AwardCause.BLOCK: (N_("Blocked"), N_("{points} for the block")),
    AwardCause.PENALTY: (N_("Left in hand"), N_("{points} for bones left in hand")),
    AwardCause.CAPICUA: (N_("Capicúa!"), N_("{points} for the capicúa")),
    AwardCause.CHUCHAZO: (N_("Chuchazo!"), N_("{points} for the chuchazo")),
    AwardCause.EARLY_ROUND: (N_("Early prize"), N_("{points} for an early round")),
    AwardCause.CARRIED: (N_("Carried over"), N_("{points} carried over")),
    AwardCause.WIPE: (N_("Back to 0"), N_("{points} wiped out")),
}
"""For each cause, its title and its share of a round's sum."""
_LAST_BONES = {
    1: (N_("Domino!"), N_("Going out is worth one point.")),
    2: (N_("Carroça!"), N_("A carroça: going out with a doublet is worth 2.")),
    3: (N_("Lá-e-lô!"), N_("Lá-e-lô: going out with a bone that fits both ends is worth 3.")),
    4: (N_("Cruzada!"), N_("A cruzada: going out with a doublet that fits both ends is worth 4.")),
}
_BONUSES = {
    AwardCause.MUGGINS: N_("The call catches a score that was missed."),
    AwardCause.ALL_PASS: N_("Pase corrido: making everyone pass is worth {points}."),
    AwardCause.CAPICUA: N_("Capicúa: a last bone that fits both ends is worth {points}."),
    AwardCause.CHUCHAZO: N_("Chuchazo: going out with the 0-0 is worth {points}."),
    AwardCause.EARLY_ROUND: N_("Going out this early in the match is worth {points}."),
}


def award_title(award: Award, rules: Rules | None = None) -> str:
    """Short, for a banner. With the rules, a header or a last bone gets its own name."""
    if rules is not None:
        if award.cause is AwardCause.GOING_OUT and rules.going_out is Tally.LAST_BONE:
            return _(_LAST_BONES[award.points][0])
        if award.cause is AwardCause.ENDS and rules.multiples is Multiples.HEADERS:
            return _("Triple header!") if award.points == TRIPLE_HEADER else _("Double header!")
        if _is_key_bone(award, rules):
            return _("Key bone!")
    return _(_WORDS[award.cause][0])


def award_label(award: Award, rules: Rules | None = None) -> str:
    """The title with the points, or with why they were lost."""
    if award.lost is Loss.MISSED:
        return _("Missed {points}").format(points=award.points)
    if award.lost is Loss.OVERSHOOT:
        return _("{points} is too many").format(points=award.points)
    if award.lost is Loss.BELOW_FIRST_SCORE:
        return _("{points} is too few to start").format(points=award.points)
    title = award_title(award, rules)
    return title if award.cause is AwardCause.WIPE else f"{title} +{award.points}"


def share_words(cause: AwardCause, points: int) -> str:
    """One part of a round's sum: "8 for going out"."""
    return _(_WORDS[cause][1]).format(points=points)


def award_sentences(
    awards: Sequence[Award], names: Names, scores: Sequence[int] | None = None
) -> list[str]:
    """For awards that were earned together: each one's cause, and then what came of them.

    With the `scores` as they stood before, an overshoot is shown as a sum.
    """
    sentences = []
    earned = [award for award in awards if award.cause is not AwardCause.WIPE]
    for side in dict.fromkeys(award.side for award in earned):
        missed = [each for each in earned if each.side == side and each.lost is Loss.MISSED]
        lump = [each for each in earned if each.side == side and each not in missed]
        sentences += [
            f"{cause_sentence(each, names)} {_('That was not called, so it does not count.')}"
            for each in missed
        ]
        sentences += [cause_sentence(award, names) for award in lump]
        if lump and (outcome := _outcome(lump, names, None if scores is None else scores[side])):
            sentences.append(outcome)
    if len(earned) < len(awards):
        sentences.append(_("Every side now has points, so the scores go back to 0."))
    return sentences


def cause_sentence(award: Award, names: Names) -> str:
    """What earned the award, with its arithmetic."""
    rules, points = names.rules, award.points
    match award.cause:
        case AwardCause.ENDS:
            return _ends(award, rules)
        case AwardCause.LEAD_PASS if len(award.terms) > 1:
            pattern = _("A pass on a lead that is not a doublet is worth {sum}.")
            return pattern.format(sum=sum_of(award.terms))
        case AwardCause.LEAD_PASS:
            return _("A pass on the lead is worth {points}.").format(points=points)
        case AwardCause.GOING_OUT if not award.terms:
            return _(_LAST_BONES[points][1])
        case AwardCause.BLOCK if not award.terms:
            return _("Winning a block is worth one point.")
        case AwardCause.GOING_OUT | AwardCause.BLOCK:
            tally = rules.blocked if award.cause is AwardCause.BLOCK else rules.going_out
            return _pips_counted(tally, rules).format(sum=_rounded_sum(award))
        case AwardCause.PENALTY:
            return names.say_side(
                award.side,
                _("You add the pips that you still hold: {sum}."),
                _("You and {partner} add the pips that you still hold: {sum}."),
                _("{name} adds the pips that are still in hand: {sum}."),
                _("{name} and {partner} add the pips that they still hold: {sum}."),
                sum=_rounded_sum(award),
            )
        case AwardCause.CARRIED:
            return ngettext(
                "{count} point was carried over from a tied block.",
                "{count} points were carried over from a tied block.",
                points,
            ).format(count=points)
    if _is_key_bone(award, rules):
        pattern = _("The key bone: a last bone that fits both ends is worth {points}.")
        return pattern.format(points=points)
    return _(_BONUSES[award.cause]).format(points=points)


def is_bare_sum(award: Award, names: Names) -> bool:
    """Whether the award's sentence says no more than what the ends add up to."""
    needs_more = names.rules.multiples in (Multiples.HEADERS, Multiples.FIVES_AND_THREES)
    return award.cause is AwardCause.ENDS and not award.lost and not needs_more


def _is_key_bone(award: Award, rules: Rules) -> bool:
    """Where rounds are counted one by one, that is the players' word for a capicua."""
    return award.cause is AwardCause.CAPICUA and rules.going_out is Tally.ONE


def _ends(award: Award, rules: Rules) -> str:
    if rules.multiples is Multiples.HEADERS:
        if award.points == TRIPLE_HEADER:
            pattern = _("A triple header: both ends show {number}, and one is a doublet.")
        else:
            pattern = _("A double header: both ends show {number}.")
        return pattern.format(number=award.terms[0])
    if rules.multiples is not Multiples.FIVES_AND_THREES:
        return _("The ends make {sum}.").format(sum=sum_of(award.terms))
    (fives, odd_five), (threes, odd_three) = (divmod(sum(award.terms), step) for step in (5, 3))
    parts = [ngettext("{count} five", "{count} fives", fives).format(count=fives)] * (not odd_five)
    parts += [ngettext("{count} three", "{count} threes", threes).format(count=threes)] * (
        not odd_three
    )
    pattern = _("The ends make {sum}, which is {parts}.")
    return pattern.format(sum=sum_of(award.terms), parts=together(parts))


def _pips_counted(tally: Tally, rules: Rules) -> str:
    if tally is Tally.DIFFERENCE:
        return _("The difference in pips comes to {sum}.")
    if tally is Tally.COMBINED:
        return _("The pips in all the hands come to {sum}.")
    if rules.players == 2:
        return _("The pips in the losing hand come to {sum}.")
    return _("The pips in the losing hands come to {sum}.")


def _rounded_sum(award: Award) -> str:
    words = sum_of([term for term in award.terms if term])
    if sum(award.terms) == award.points:
        return words
    return _("{sum}, rounded to {points}").format(sum=words, points=award.points)


def _outcome(lump: Sequence[Award], names: Names, score: int | None) -> str:
    """Empty for a plain penalty, whose cause has said it all."""
    rules, side, terms = names.rules, lump[0].side, [award.points for award in lump]
    if lump[0].lost is Loss.OVERSHOOT and score is not None:
        pattern = _("{sum} would go past {target}, so it does not count.")
        return pattern.format(sum=sum_of([score, *terms]), target=rules.target)
    if lump[0].lost is Loss.OVERSHOOT:
        return _("That would go past {target}, so it does not count.").format(target=rules.target)
    if lump[0].lost is Loss.BELOW_FIRST_SCORE:
        pattern = _("A first score must be at least {least}, so {sum} does not count.")
        return pattern.format(least=rules.first_score, sum=sum_of(terms))
    if rules.low_wins:
        return _("That makes {sum}.").format(sum=sum_of(terms)) if len(terms) > 1 else ""
    return names.say_side(
        side,
        _("You score {points}."),
        _("You and {partner} score {points}."),
        _("{name} scores {points}."),
        _("{name} and {partner} score {points}."),
        points=sum_of(terms) if len(terms) > 1 else points_words(terms[0]),
    )
