"""How a round or a match ended, and where the scores stand."""

from collections import Counter
from dataclasses import dataclass

from domino_desktop.engine.awards import Award, AwardCause, scores_after
from domino_desktop.engine.blocks import DOUBLE_BLANK, compared_seats
from domino_desktop.engine.bones import pips_of
from domino_desktop.engine.choices import BlockWonBy, Finish, TiedBlock
from domino_desktop.engine.goal import target_reached
from domino_desktop.engine.result import Result
from domino_desktop.engine.rules import Rules
from domino_desktop.engine.view import SeatView
from domino_desktop.text import N_, _, ngettext
from domino_desktop.text.awards import award_sentences, share_words
from domino_desktop.text.names import Names
from domino_desktop.text.words import pips_words, points_words, together

_PLACES = (N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"), N_("6th"), N_("7th"), N_("8th"))


@dataclass(frozen=True, slots=True)
class RoundStory:
    title: str
    headline: str
    """Who won and how: "You went out. +17"."""
    details: tuple[str, ...]
    """How a block was decided, and each of the last points with its cause."""
    sides: tuple[str, ...]
    """By side: all that the round brought it."""


def round_title(view: SeatView) -> str:
    result = view.result
    if result is None:
        return _("Target reached")
    if result.went_out is not None:
        return _("Domino!")
    return _("Tied block") if result.winner is None else _("Blocked")


def round_story(view: SeatView, names: Names) -> RoundStory:
    """For a view in which play has stopped."""
    result = view.result
    if result is None:
        headline = names.say_side(
            view.standing.leaders[0],
            _("You reached the target."),
            _("You and {partner} reached the target."),
            _("{name} reached the target."),
            _("{name} and {partner} reached the target."),
        )
        details = [*_last_lump(view, names), _("That ends the match, so no hands are counted.")]
    else:
        headline = _headline(result, names)
        details = [*_how_blocked(view, result, names), *_double_blank(view, result)]
        details += [] if view.rules.low_wins else _last_lump(view, names)
        details += _left_over(view, result)
    sides = (_whole_round(view, side, names) for side in range(view.rules.sides))
    details += closing_remarks(view, names)
    return RoundStory(round_title(view), headline, tuple(details), tuple(sides))


def details_tell_all(view: SeatView) -> bool:
    """Nothing was scored in play, so a story's `sides` would only repeat its `details`."""
    return view.result is not None and view.awards == view.result.awards and not view.rules.low_wins


def result_lines(view: SeatView, names: Names) -> list[str]:
    """The whole story, with its title first."""
    story = round_story(view, names)
    return [story.title, story.headline, *story.details, *story.sides]


def match_verdict(view: SeatView, names: Names) -> str:
    """Empty while the match goes on."""
    winners = view.standing.winners
    if len(winners) == 1:
        return names.say_side(
            winners[0],
            _("You win!"),
            _("You and {partner} win!"),
            _("{name} wins the match."),
            _("{name} and {partner} win the match."),
        )
    others = [names.sides[side] for side in winners if not names.is_your_side(side)]
    if len(others) < len(winners):
        return _("You share the match with {names}.").format(names=together(others))
    return _("{names} share the match.").format(names=together(others)) if others else ""


def places_of(view: SeatView) -> list[int]:
    """By side, from 1. Sides with the same score share a place."""
    ranked = sorted(view.scores, reverse=not view.standing.low_wins)
    return [1 + ranked.index(score) for score in view.scores]


def place_name(place: int) -> str:
    return _(_PLACES[place - 1])


def place_sentence(view: SeatView, names: Names) -> str:
    """Empty where the verdict says it all."""
    sides = view.rules.sides
    place = 1 if names.you is None else places_of(view)[view.rules.side_of(names.you)]
    if place == 1 or sides == 2:
        return ""
    return _("You came {place} of {count}.").format(place=place_name(place), count=sides)


def scores_sentence(view: SeatView, names: Names) -> str:
    forms = (
        _("You have {points}."),
        _("You and {partner} have {points}."),
        _("{name} has {points}."),
        _("{name} and {partner} have {points}."),
    )
    scores = enumerate(view.scores)
    each = (names.say_side(side, *forms, points=points_words(score)) for side, score in scores)
    return " ".join((*each, f"{goal_words(view.rules)}."))


def goal_words(rules: Rules) -> str:
    if rules.has_hub:
        return ngettext(
            "Lowest score after {count} round wins",
            "Lowest score after {count} rounds wins",
            rules.rounds,
        ).format(count=rules.rounds)
    if rules.rounds == 1:
        return _("One round, and the best score wins")
    if rules.rounds:
        return ngettext(
            "{goal}, for at most {count} round", "{goal}, for at most {count} rounds", rules.rounds
        ).format(goal=target_words(rules), count=rules.rounds)
    return target_words(rules)


def target_words(rules: Rules) -> str:
    if rules.low_wins:
        pattern = _("Stay under {target}")
    else:
        pattern = {
            Finish.TARGET: _("First to {target}"),
            Finish.EXACT: _("First to exactly {target}"),
            Finish.LOVE: _("First to {target} with none against"),
        }[rules.finish]
    return pattern.format(target=rules.target)


def _headline(result: Result, names: Names) -> str:
    if result.winner is None:
        return _("The block is tied, so nobody wins the round.")
    if result.went_out is not None:
        words = names.say(result.went_out, _("You went out."), _("{name} went out."))
    else:
        words = names.say_side(
            result.winner,
            _("You won the block."),
            _("You and {partner} won the block."),
            _("{name} won the block."),
            _("{name} and {partner} won the block."),
        )
    gained = (
        0 if result.wiped else scores_after([0] * len(result.pips), result.awards)[result.winner]
    )
    return f"{words} +{gained}" if gained and not names.rules.low_wins else words


def _how_blocked(view: SeatView, result: Result, names: Names) -> list[str]:
    rules = view.rules
    if result.went_out is not None:
        return []
    if rules.block_won_by is BlockWonBy.SIDE or rules.players == 2:
        least, *others = sorted(result.pips)
        pattern = _("Nobody could play. The pips left were {least} against {others}.")
        found = [pattern.format(least=least, others=together([*map(str, others)]))]
    elif rules.block_won_by is BlockWonBy.BLOCKER:
        own, following = (result.weights[seat] for seat in compared_seats(rules, result.last_seat))
        you = _("You blocked it holding {pips}, against the next player’s {other}.")
        other = _("{name} blocked it holding {pips}, against the next player’s {other}.")
        found = [names.say(result.last_seat, you, other, pips=pips_words(own), other=following)]
    elif result.winning_seat is None or result.tied:
        pattern = _("Nobody could play, and the lightest hands were equal, with {pips} each.")
        found = [pattern.format(pips=pips_words(min(result.weights)))]
    else:
        you = _("Nobody could play, and you held the lightest hand: {pips}.")
        other = _("Nobody could play, and {name} held the lightest hand: {pips}.")
        found = [names.say(result.winning_seat, you, other, pips=pips_words(min(result.weights)))]
    if result.tied and result.winner is not None:
        to_leader = rules.tied_block is TiedBlock.LEADER
        found.append(
            _("A tie goes to the side that led.")
            if to_leader
            else _("A tie goes to the side that blocked.")
        )
    return found


def _double_blank(view: SeatView, result: Result) -> list[str]:
    hands = zip(view.shown_hands or (), result.weights, strict=False)
    extras = (weight - pips_of(hand) for hand, weight in hands if DOUBLE_BLANK in hand)
    return [_("The 0-0 counts {count}.").format(count=extra) for extra in extras if extra]


def _last_lump(view: SeatView, names: Names) -> list[str]:
    """A last bone's points for the ends are one lump with the round's own."""
    result = view.result
    with_move = view.events and (result is None or result.went_out is not None)
    lump: tuple[Award, ...] = view.events[-1].awards if with_move else ()
    lump += result.awards if result else ()
    before = scores_after(view.opening_scores, view.awards[: len(view.awards) - len(lump)])
    return award_sentences(lump, names, before)


def _left_over(view: SeatView, result: Result) -> list[str]:
    if result.carried_on:
        pattern = ngettext(
            "{count} point is carried over to the next round that is won.",
            "{count} points are carried over to the next round that is won.",
            result.carried_on,
        )
        return [pattern.format(count=result.carried_on)]
    if result.winner is not None and not result.awards and not view.rules.low_wins:
        return [_("The win itself is worth no points.")]
    return []


def _whole_round(view: SeatView, side: int, names: Names) -> str:
    awards = [each for each in view.awards if each.side == side]
    if view.rules.low_wins and awards:
        return " ".join(award_sentences(awards, names))
    shares: Counter[AwardCause] = Counter()
    for award in awards:
        shares[award.cause] += award.gained
    shares = +shares
    if not shares:
        return names.say_side(
            side,
            _("You took no points this round."),
            _("You and {partner} took no points this round."),
            _("{name} took no points this round."),
            _("{name} and {partner} took no points this round."),
        )
    parts = together([share_words(cause, points) for cause, points in shares.items()])
    if len(shares) > 1:
        parts = _("{total} in all: {parts}").format(total=shares.total(), parts=parts)
    return names.say_side(
        side,
        _("This round you made {parts}."),
        _("This round you and {partner} made {parts}."),
        _("This round {name} made {parts}."),
        _("This round {name} and {partner} made {parts}."),
        parts=parts,
    )


def closing_remarks(view: SeatView, names: Names) -> list[str]:
    """What the game's own players say at the end of a match."""
    rules = view.rules
    if not target_reached(rules, view.scores):
        return []
    if rules.finish is Finish.LOVE and rules.target == 6:
        return [_("That is a six-love!")]
    if not rules.low_wins:
        return []
    forms = (
        _("You reached {target}, which makes you the goat."),
        _("You and {partner} reached {target}, which makes you the goats."),
        _("{name} reached {target}, and is the goat."),
        _("{name} and {partner} reached {target}, and are the goats."),
    )
    goats = (side for side, score in enumerate(view.scores) if score == max(view.scores))
    losers = [side for side in goats if side not in view.standing.winners]
    return [names.say_side(side, *forms, target=rules.target) for side in losers]
