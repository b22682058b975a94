"""The regulars' names, and a line about how each one plays."""

from domino_desktop.text import N_, _

_WORDS = {
    "rabbit": (N_("Clover"), N_("Can’t wait to put a doublet down.")),
    "duck": (N_("Waddle"), N_("Sits on doublets as if they might hatch.")),
    "bear": (N_("Bruno"), N_("Hates carrying weight, so the heavy bones go first.")),
    "sheep": (N_("Molly"), N_("Nibbles at the light bones and leaves the heavy ones.")),
    "frog": (N_("Hopper"), N_("Leaps at any chance to make the ends add up to fives.")),
    "penguin": (N_("Pebble"), N_("Likes things tidy, with the same number at each end.")),
    "dog": (N_("Biscuit"), N_("Guards the ends, and wags when you have to pass.")),
    "cat": (N_("Pearl"), N_("Keeps a little of every number, and lands on her feet.")),
    "parrot": (N_("Mango"), N_("Picks a favourite number and repeats it, and repeats it.")),
    "pig": (N_("Truffle"), N_("Roots out the heaviest bones and gets rid of them.")),
    "raccoon": (N_("Bandit"), N_("Makes off with every five left lying about.")),
    "tortoise": (N_("Mossy"), N_("Is in no hurry, and slowly shuts every door.")),
    "tiger": (N_("Rajah"), N_("Pounces early with his doublets.")),
    "fox": (N_("Rusty"), N_("Holds on to many numbers, so there is always a way out.")),
    "owl": (N_("Minerva"), N_("Remembers every pass, and leaves you nothing to play.")),
    "panda": (N_("Bao"), N_("Finds his longest suit and calmly chews through it.")),
}


def regular_name(regular: str) -> str:
    return _(_WORDS[regular][0])


def regular_line(regular: str) -> str:
    return _(_WORDS[regular][1])
