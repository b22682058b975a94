"""What the result's card says at the end of a round or a match, and what it offers next."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from domino_desktop.career.rewards import Rewards, Unrated
from domino_desktop.career.trophies import Trophy
from domino_desktop.club.challenges import Challenge, challenges
from domino_desktop.club.goals import Goal
from domino_desktop.club.prizes import prize_at
from domino_desktop.club.words import task_of, title_of
from domino_desktop.engine.view import SeatView
from domino_desktop.text import N_, _, ngettext
from domino_desktop.text.names import Names
from domino_desktop.text.results import RoundStory, match_verdict, place_sentence, round_story
from domino_desktop.text.words import read_aloud
from domino_desktop.ui.art.theme import Theme
from domino_desktop.ui.progress.cards import out_of_words
from domino_desktop.ui.progress.club_medals import (
    challenge_medal,
    medals_words,
    next_prize_sentence,
    prize_badge,
)
from domino_desktop.ui.progress.medal_art import MedalView
from domino_desktop.ui.progress.rating_words import change_sentence, unrated_sentence
from domino_desktop.ui.progress.trophy_list import MEDALS
from domino_desktop.ui.screens.match.play_again import offers_after_match
from domino_desktop.ui.screens.match.showing import Showing
from domino_desktop.ui.screens.match.table_talk import last_word
from domino_desktop.ui.shell.screen import Screen
from domino_desktop.ui.shell.services import Services
from domino_desktop.ui.widgets.prompt_box import Offer

TROPHY_TERMS = N_("Finish the match without undo or hints to keep it.")


class Tone(StrEnum):
    """How an ending feels to the people at the table."""

    WIN = "win"
    LOSE = "lose"
    EVEN = ""


class Prize(NamedTuple):
    picture: Callable[[int], QWidget]
    """Makes it, so many pixels across."""
    name: str
    reason: str


@dataclass(frozen=True, slots=True)
class Ending:
    title: str
    tone: Tone
    sentence: str
    """The one that matters."""
    next_step: Offer
    others: Sequence[Offer] = ()
    """They stand beside the table, and not on the card."""
    subtitle: str = ""
    footnote: str = ""
    remark: tuple[int, str] | None = None
    """A regular's seat, and its words."""
    prizes: Sequence[Prize] = ()

    @property
    def news(self) -> str:
        """For a screen reader, which has been told the title already."""
        prizes = (words for prize in self.prizes for words in (prize.name, prize.reason))
        return read_aloud([self.subtitle, self.sentence, self.footnote, *prizes])


def tone_of(winners: Collection[int], people_sides: Collection[int]) -> Tone:
    if not winners or not people_sides:
        return Tone.EVEN
    return Tone.WIN if any(side in people_sides for side in winners) else Tone.LOSE


def match_tone(showing: Showing) -> Tone:
    """A challenge's feat can be done in a match that is lost, and missed in one that is won."""
    snapshot = showing.snapshot
    if snapshot.challenge:
        return Tone.WIN if snapshot.meets_challenge else Tone.LOSE
    return tone_of(snapshot.view.standing.winners, showing.people_sides)


def round_tone(view: SeatView, people_sides: Collection[int]) -> Tone:
    if view.result is None:
        return tone_of(view.standing.winners, people_sides)
    return tone_of([] if view.result.winner is None else [view.result.winner], people_sides)


def ending_of(screen: Screen, showing: Showing, deal: Callable[[], object]) -> Ending:
    """For a snapshot in which play has stopped. `deal` begins the next round."""
    snapshot, view, names = showing.snapshot, showing.snapshot.view, showing.names
    story = round_story(view, names)
    remark = None if screen.shell.settings.quiet_regulars else last_word(snapshot)
    if not view.standing.over:
        tone, sentence = round_tone(view, showing.people_sides), _round_sentence(view, story)
        prizes = [trophy_prize(screen.theme, names, *each) for each in snapshot.new_feats]
        ending = Ending(story.headline, tone, sentence, Offer(_("Next round"), deal, primary=True))
        return replace(
            ending, remark=remark, prizes=prizes, footnote=_(TROPHY_TERMS) * bool(prizes)
        )
    ended, earned = showing.ended, showing.ended.earned if showing.ended else None
    offers = sorted(offers_after_match(screen, snapshot, ended), key=lambda each: not each.primary)
    ending = Ending(
        title=match_verdict(view, names),
        tone=match_tone(showing),
        sentence=story.headline,
        next_step=offers[0],
        others=offers[1:],
        subtitle=place_sentence(view, names),
        remark=remark,
    )
    ending = _with_earned(ending, earned, showing, screen.theme) if earned else ending
    if snapshot.challenge:
        return _as_challenge(ending, snapshot.challenge, showing, screen.shell)
    return ending


def _round_sentence(view: SeatView, story: RoundStory) -> str:
    """After a plain round, without what only repeats the points of the title."""
    result, details = view.result, story.details
    if result and not result.tied and len(result.awards) == 1:
        if result.went_out is None:
            details = details[:1]
        elif not (view.events[-1].awards or view.rules.low_wins or result.wiped):
            details = details[:-1] if result.awards[0].lost is None else details
    return " ".join(details)


def trophy_prize(theme: Theme, names: Names, seat: int, trophy: Trophy) -> Prize:
    medal = MEDALS[trophy]
    name = names.say(seat, "{trophy}", _("{name} earns “{trophy}”"), trophy=_(medal.name))
    return Prize(partial(MedalView, theme, medal), name, _(medal.task))


def _with_earned(ending: Ending, earned: Rewards, showing: Showing, theme: Theme) -> Ending:
    sentence, footnotes = ending.sentence, []
    if not isinstance(earned.rating, Unrated):
        sentence = change_sentence(earned.rating)
    elif earned.rating is not Unrated.COMPANY:
        footnotes.append(unrated_sentence(earned.rating))
    if earned.daily:
        footnotes = [sentence] * (sentence != ending.sentence)
        footnotes += [_streak_sentence(earned.streak)] * (earned.streak > 1)
        sentence = showing.masters_line or _("Master is playing the same bones from your seat…")
    prizes = [
        trophy_prize(theme, showing.names, seat, trophy)
        for seat, trophies in earned.trophies.items()
        for trophy in trophies
    ]
    return replace(ending, sentence=sentence, footnote=" ".join(footnotes), prizes=prizes)


def _as_challenge(
    ending: Ending, challenge: Challenge, showing: Showing, services: Services
) -> Ending:
    snapshot, ended = showing.snapshot, showing.ended
    is_met, is_feat = snapshot.meets_challenge, challenge.goal is not Goal.WIN
    medal, prizes, footnote = ended.medal if ended else 0, [], ""
    sentence = ending.sentence
    if is_feat:
        reached = out_of_words(snapshot.challenge_progress, challenge.count)
        sentence = f"{task_of(challenge)} {reached * (challenge.count > 1 and not is_met)}".strip()
    if medal:
        picture = partial(challenge_medal, services.theme, challenge, earned=True)
        name = _("You win a medal")
        prizes.append(Prize(picture, name, medals_words(medal, len(challenges()))))
        if prize := prize_at(medal):
            kind = _("You win a new table") if prize.setting == "theme" else _("You win new backs")
            prizes.append(
                Prize(partial(prize_badge, services.settings, prize), kind, _(prize.name))
            )
        else:
            footnote = next_prize_sentence(medal)
    elif is_met and snapshot.aids:
        footnote = _("Do it again without undo or hints, and the medal is yours.")
    missed = _("Not this time") if is_feat else ending.title
    return replace(
        ending,
        title=_("Challenge won!") if is_met else missed,
        subtitle=title_of(challenge),
        sentence=sentence,
        footnote=footnote,
        prizes=[*prizes, *ending.prizes],
    )


def _streak_sentence(days: int) -> str:
    return ngettext(
        "You have played the daily deal {count} day in a row.",
        "You have played the daily deal {count} days in a row.",
        days,
    ).format(count=days)
