"""The name of every game and set of ready-made house rules, and a sentence on what it is."""

from typing import NamedTuple

from domino_desktop.text import N_, _


class GameWords(NamedTuple):
    name: str
    summary: str
    note: str = ""
    """On its name, its players' words, or how it differs from a game that is like it."""


GAME_WORDS = {
    "Draw": GameWords(N_("Draw"), N_("The classic: match an end, and draw when you cannot.")),
    "Block": GameWords(
        N_("Block"), N_("No drawing, so shut the others out and keep your hand light.")
    ),
    "Muggins": GameWords(
        N_("Muggins"),
        N_("Score whenever the two ends add up to a multiple of five."),
        N_("Unlike Sniff and All Fives, it has no spinner, so there are only two ends."),
    ),
    "Sniff": GameWords(
        N_("Sniff"),
        N_("Score in fives, with a first doublet that opens four ways at once."),
        N_("Unlike Muggins it has a spinner, and unlike All Fives its four ends open at once."),
    ),
    "Matador": GameWords(
        N_("Matador"), N_("Halves must add up to seven, and four bones are wild.")
    ),
    "All Fives": GameWords(
        N_("All Fives"),
        N_("Score in fives around a spinner, as most apps play it."),
        N_(
            "Unlike Muggins it has a spinner, and unlike Sniff its two sides must be covered first."
        ),
    ),
    "All Threes": GameWords(
        N_("All Threes"), N_("Score whenever the two ends add up to a multiple of three.")
    ),
    "Partnership": GameWords(
        N_("Partnership"), N_("Two against two, with every bone dealt and none to draw.")
    ),
    "Cross": GameWords(
        N_("Cross"), N_("Cover all four faces of the first doublet, then play on four ends.")
    ),
    "Sebastopol": GameWords(
        N_("Sebastopol"),
        N_("Four players, no drawing, and a cross to build round the 6-6."),
        N_("It is also called the Fortress."),
    ),
    "Bergen": GameWords(
        N_("Bergen"), N_("Score by making both ends show the same number. First to 15 wins.")
    ),
    "Fives and Threes": GameWords(
        N_("Fives and Threes"),
        N_("The British pub game: peg your fives and threes, and finish on exactly 61."),
    ),
    "Kozel": GameWords(
        N_("Kozel"),
        N_("Russia’s courtyard game for pairs: whoever collects 101 is the goat."),
        N_("Kozel means goat. Its players call a block a fish, and a tied one eggs."),
    ),
    "Dominican": GameWords(
        N_("Dominican"),
        N_("Pairs play to 200, with 25 for a capicúa or for making everyone pass."),
        N_("A partner is a frente, a block a tranque, and a pass by everyone a pase corrido."),
    ),
    "Puerto Rican": GameWords(
        N_("Puerto Rican"),
        N_("Pairs play to 500, with big prizes for a capicúa, a chuchazo and early rounds."),
        N_("It is also called Quinientos. The chucha is the 0-0."),
    ),
    "Cuban": GameWords(
        N_("Cuban"),
        N_("Pairs play with the double-9 set, and fifteen bones stay asleep."),
        N_("Its players call a round a data, and a block a tranque."),
    ),
    "Jamaican": GameWords(
        N_("Jamaican"),
        N_("Pairs need six points with none against, or the score starts again."),
        N_("Its players call that win a six-love, and a capicúa the key bone."),
    ),
    "Brazilian": GameWords(
        N_("Brazilian"),
        N_("Pairs play to six, and the last bone is worth from one point to four."),
        N_("Its players call a doublet a carroça, and going out on both ends a lá-e-lô."),
    ),
    "Mexican Train": GameWords(
        N_("Mexican Train"), N_("Build your own train from the hub. The lowest score wins.")
    ),
    "Chicken Foot": GameWords(
        N_("Chicken Foot"), N_("Every doublet grows three toes. The lowest score wins.")
    ),
}
READY_MADE_NAMES = {
    "Draw": N_("Draw: highest doublet leads"),
    "Muggins": N_("Muggins: highest doublet leads"),
    "Muggins with claiming": N_("Muggins: call your own score"),
    "American All Fives": N_("American All Fives"),
    "Bergen": N_("Bergen: lowest doublet leads"),
    "Dominican": N_("Dominican: the lighter side wins a block"),
    "Venezuelan": N_("Venezuelan"),
    "Spanish": N_("Spanish"),
    "Mexican partners": N_("Mexican partners"),
    "Jamaican to six": N_("Jamaican: first to six"),
    "Jamaican cut-throat": N_("Jamaican cut-throat"),
    "Mexican Train, one bone first": N_("Mexican Train: no opening chain"),
    "Short Mexican Train": N_("Mexican Train: four rounds"),
    "Short Chicken Foot": N_("Chicken Foot: four rounds"),
}


def game_name(game: str) -> str:
    return _(GAME_WORDS[game].name) if game in GAME_WORDS else game


def game_summary(game: str) -> str:
    return _(GAME_WORDS[game].summary)


def game_note(game: str) -> str:
    """Empty for most games."""
    note = GAME_WORDS[game].note
    return note and _(note)


def ready_made_name(key: str) -> str:
    """For a key of `READY_MADE`."""
    return _(READY_MADE_NAMES[key])
