"""What the regulars say."""

from domino_desktop.play.reactions import Mood, Reaction
from domino_desktop.text import N_, _

_LINES = {
    Mood.GREETS: (N_("Good luck!"), N_("Let’s play!")),
    Mood.PLEASED: (N_("I’ll take that."), N_("Lovely!"), N_("Write that down!")),
    Mood.ADMIRES: (N_("Nice one."), N_("Ouch!"), N_("I didn’t see that coming.")),
    Mood.PRAISES_PARTNER: (N_("That’s it, partner!"), N_("What a team!")),
    Mood.DRAWS_ON: (N_("It must be in here somewhere…"), N_("Not that one either…")),
    Mood.TEASES: (N_("Oh, was that me?"), N_("None of those? What a pity.")),
    Mood.WORRIES: (N_("Only one left? Uh-oh."), N_("Not so fast!")),
    Mood.CAUGHT: (N_("Oops!"), N_("How did I miss that?")),
    Mood.WON_ROUND: (N_("That one’s mine."), N_("Just as I planned."), N_("Shuffle them up!")),
    Mood.LOST_ROUND: (N_("Well played."), N_("So close!"), N_("The next one’s mine.")),
    Mood.WON_MATCH: (N_("Good game!"), N_("Shall we play another?")),
    Mood.LOST_MATCH: (N_("You earned that one."), N_("I want a rematch!")),
}
_CRIES = {
    "duck": N_("Quack!"),
    "pig": N_("Oink!"),
    "sheep": N_("Baa!"),
    "frog": N_("Ribbit!"),
    "dog": N_("Woof!"),
    "bear": N_("Grr!"),
    "cat": N_("Meow."),
    "parrot": N_("Squawk!"),
    "owl": N_("Hoo-hoo."),
    "tiger": N_("Grr!"),
}
"""Those that have a cry give it as a match begins, and when they win it."""


def reaction_words(reaction: Reaction, regular: str) -> str:
    lines = _LINES[reaction.mood]
    line = _(lines[(reaction.variant + len(regular)) % len(lines)])
    cries = regular in _CRIES and reaction.mood in (Mood.GREETS, Mood.WON_MATCH)
    return f"{_(_CRIES[regular])} {line}" if cries else line
