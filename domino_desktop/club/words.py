"""Each challenge's title and task, and what its regular says before and after it."""

from domino_desktop.club.challenges import Challenge
from domino_desktop.club.goals import Goal
from domino_desktop.text import N_, _, ngettext

_TITLES_AND_LINES = {
    "rabbit-beat": (N_("Welcome to the club"), N_("Someone new! Just match an end. Ready? I am!")),
    "rabbit-feat": (N_("Seeing double"), N_("Doublets are the best bones. Show me yours!")),
    "rabbit-turn": (N_("The hare naps"), N_("I’m so far ahead, I might have a little lie-down.")),
    "duck-beat": (N_("A dry pond"), N_("No boneyard here. If nothing fits, you pass.")),
    "duck-feat": (N_("Sitting duck"), N_("Shut both ends, and the lighter hand wins. Try it!")),
    "duck-turn": (N_("Against the current"), N_("One more good round and I’m home and dry.")),
    "bear-beat": (N_("Five pots of honey"), N_("Add up the ends. Five, ten, fifteen: all sweet.")),
    "bear-feat": (N_("Little and often"), N_("A spoonful at a time still empties the pot.")),
    "bear-turn": (N_("Wake the bear"), N_("Wake me when I’ve won, would you?")),
    "sheep-beat": (N_("Join the flock"), N_("It’s nicer in pairs. Your partner sits opposite.")),
    "sheep-feat": (N_("After you"), N_("Leave open the numbers that your partner plays.")),
    "sheep-turn": (N_("The stray lamb"), N_("Oh dear, you two have fallen behind the flock.")),
    "frog-beat": (N_("Leapfrog"), N_("The first doublet opens four ways. More fives!")),
    "frog-feat": (N_("The big leap"), N_("A big doublet on an end counts both halves. Jump!")),
    "frog-turn": (N_("Out of the well"), N_("It’s a long way up from down there.")),
    "penguin-beat": (N_("A matching pair"), N_("Make both ends the same, and you score. So tidy.")),
    "penguin-feat": (
        N_("Dressed for dinner"),
        N_("Both ends alike, and one a doublet. Perfection."),
    ),
    "penguin-turn": (N_("On thin ice"), N_("Careful. One slip, and it’s all over.")),
    "dog-beat": (
        N_("Guard the henhouse"),
        N_("Every doublet needs three toes. Keep your score low!"),
    ),
    "dog-feat": (N_("Not a bone left"), N_("Give away all your bones? Who would want to?")),
    "dog-turn": (N_("Off the lead"), N_("I’ve got this match, and I’m not dropping it.")),
    "cat-beat": (N_("Lucky seven"), N_("We don’t match here, darling. We make sevens.")),
    "cat-feat": (N_("Cat and mouse"), N_("Me, dig in the boneyard? Only a blank could make me.")),
    "cat-turn": (N_("The ninth life"), N_("I do like to play with my food.")),
    "parrot-beat": (N_("A night in Havana"), N_("Up to nines! Up to nines! And no drawing!")),
    "parrot-feat": (N_("Knock, knock"), N_("If I pass on a number, play it again! Play it again!")),
    "parrot-turn": (N_("The last word"), N_("We’re winning! We’re winning!")),
    "pig-beat": (N_("All aboard"), N_("Build your own train, and unload the heavy bones.")),
    "pig-feat": (N_("The express"), N_("Plan your first turn well. It can be a very long train.")),
    "pig-turn": (N_("Running late"), N_("You’ll never make up the time with all that luggage.")),
    "raccoon-beat": (N_("On the scent"), N_("Leave a five lying about, and it’s mine.")),
    "raccoon-feat": (N_("Light fingers"), N_("Anyone can score once. A real thief keeps going.")),
    "raccoon-turn": (N_("Stop, thief!"), N_("These points? I found them. Finders keepers.")),
    "tortoise-beat": (N_("Who’s the goat?"), N_("The losers count their pips. No need to rush.")),
    "tortoise-feat": (N_("A heavy shell"), N_("Catch us with full hands? I’d like to see that.")),
    "tortoise-turn": (N_("Slow and steady"), N_("A few more pips, and you two are the goats.")),
    "tiger-beat": (N_("The crossroads"), N_("Four ways to run, and I am waiting on all of them.")),
    "tiger-feat": (N_("Without a scratch"), N_("Stumble once, and I pounce.")),
    "tiger-turn": (N_("By the tail"), N_("I have you cornered. Do struggle.")),
    "fox-beat": (N_("Pub night"), N_("Fives score, threes score, and you must finish exactly.")),
    "fox-feat": (N_("A fat purse"), N_("Fifteen on the ends is worth eight. I never said so.")),
    "fox-turn": (N_("Outfoxed"), N_("I always keep a way out. Do you?")),
    "owl-beat": (N_("Night school"), N_("Every pass tells me something. Do pass.")),
    "owl-feat": (N_("Extra credit"), N_("Make us all pass, or go out on both ends. Impress me.")),
    "owl-turn": (N_("The final exam"), N_("You may turn your paper over. It is not an easy one.")),
    "panda-beat": (N_("The top table"), N_("You have come a long way. Sit, and count in threes.")),
    "panda-feat": (N_("Bamboo bends"), N_("One round is luck. Two in a row is a habit.")),
    "panda-turn": (N_("The summit"), N_("The last step is the steepest. Breathe.")),
}
_AFTERWARDS = {
    "rabbit": (N_("You did it! That was so quick!"), N_("Again, again! You nearly had it.")),
    "duck": (N_("Well, that ruffled my feathers."), N_("Water off a duck’s back. Another go?")),
    "bear": (N_("Hmph. You’ve earned your honey."), N_("No honey today. Come back hungry.")),
    "sheep": (N_("What a lovely pair you make."), N_("Never mind, dear. Stick together.")),
    "frog": (N_("You jumped right over me!"), N_("Splash! Take a longer run-up.")),
    "penguin": (N_("Very neat. I couldn’t fault it."), N_("A little untidy. Shall we redo it?")),
    "dog": (N_("Good game! You get the treat."), N_("Throw it again! Throw it again!")),
    "cat": (N_("I let you, of course."), N_("How sweet of you to try.")),
    "parrot": (N_("Who’s a clever player, then?"), N_("Try again! Try again!")),
    "pig": (N_("Right on time. Here’s your medal."), N_("Missed it! There’s another along soon.")),
    "raccoon": (N_("I’ve been robbed!"), N_("Check your pockets on the way out.")),
    "tortoise": (N_("In a hundred years, few have done that."), N_("Patience. I have all day.")),
    "tiger": (N_("You have earned your stripes."), N_("Run along, and come back sharper.")),
    "fox": (N_("Now that was cunning."), N_("Nice try. I saw it coming.")),
    "owl": (N_("Full marks. I rarely give them."), N_("Review your moves, and sit it again.")),
    "panda": (N_("I have nothing left to teach you."), N_("The mountain will be here tomorrow.")),
}
"""When the player has met the challenge, and when not."""
_SINGLE_FEATS = {
    Goal.BLOCKS_WON: N_("Win a round by a block."),
    Goal.PARTNER_OUT: N_("Help your partner to go out."),
    Goal.TRIPLE_HEADERS: N_("Score a triple header."),
    Goal.GOING_OUT: N_("Be the one to go out in a round."),
    Goal.OUT_UNSTUCK: N_("Go out in a round without drawing or passing."),
    Goal.BONUSES: N_("Earn a bonus for a capicúa, or for making the others pass."),
}
"""Those that need doing only once."""


def title_of(challenge: Challenge) -> str:
    return _(_TITLES_AND_LINES[challenge.id][0])


def line_before(challenge: Challenge) -> str:
    return _(_TITLES_AND_LINES[challenge.id][1])


def line_after(challenge: Challenge, *, is_met: bool) -> str:
    return _(_AFTERWARDS[challenge.regular][not is_met])


def task_of(challenge: Challenge) -> str:
    if challenge.position:
        gap = abs(challenge.position.scores[0] - challenge.position.scores[1])
        return ngettext(
            "You are {count} point behind. Turn it round, and win.",
            "You are {count} points behind. Turn it round, and win.",
            gap,
        ).format(count=gap)
    if challenge.goal is Goal.WIN:
        return _("Win a short match.")
    if challenge.count == 1:
        return _(_SINGLE_FEATS[challenge.goal])
    return _counted_feat(challenge.goal, challenge.count).format(count=challenge.count)


def _counted_feat(goal: Goal, count: int) -> str:
    return {
        Goal.DOUBLETS_LAID: ngettext("Play {count} doublet.", "Play {count} doublets.", count),
        Goal.SCORING_PLAYS: ngettext(
            "Score with {count} bone.", "Score with {count} bones.", count
        ),
        Goal.POINTS_AT_ONCE: _("Score {count} or more with one bone."),
        Goal.RIVALS_DRAWS: ngettext(
            "Make your opponent draw {count} bone.", "Make your opponent draw {count} bones.", count
        ),
        Goal.RIVALS_PASSES: ngettext(
            "Make your opponents pass {count} time.",
            "Make your opponents pass {count} times.",
            count,
        ),
        Goal.BONES_IN_A_TURN: ngettext(
            "Play {count} bone in one turn.", "Play {count} bones in one turn.", count
        ),
        Goal.SCORING_RUN: ngettext(
            "Score with {count} bone in a row.", "Score with {count} bones in a row.", count
        ),
        Goal.PENALTY_GIVEN: _("Leave your opponents with {count} or more in one round."),
        Goal.POINTS_IN_A_ROUND: _("Score {count} or more in one round."),
        Goal.ROUNDS_RUNNING: ngettext(
            "Win {count} round in a row.", "Win {count} rounds in a row.", count
        ),
    }[goal]
