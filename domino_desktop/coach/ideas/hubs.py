"""The ideas for Mexican Train and Chicken Foot."""

from domino_desktop.coach.ideas.idea import Proof, gives_up_nothing, idea, proof
from domino_desktop.coach.ideas.prospect import Prospect
from domino_desktop.engine.choices import Hub
from domino_desktop.engine.moves import Play, Stop, train_of
from domino_desktop.text import N_
from domino_desktop.text.words import bones_words


@idea(
    N_("Spare bones go elsewhere"),
    N_("This uses up the run while a spare bone could go."),
    N_("Lay the bones that are not in your run on other trains. Your own train will wait."),
)
def spare_bone(move: Prospect, other: Prospect) -> Proof | None:
    play = move.move
    if not isinstance(play, Play) or play.arm == train_of(move.view.seat) or not other.bone:
        return None
    if not len(other.run) < len(move.run) >= len(move.reading.run):
        return None
    words = (
        N_("Your run of {bones} doesn’t need the {bone}, so it goes on another train."),
        N_("{name}’s run of {bones} doesn’t need the {bone}, so it goes on another train."),
    )
    lit = (each.bone for each in move.run)
    return proof(words, lit, [play.arm], bone=play.bone, bones=bones_words(len(move.run)))


@idea(
    N_("Plan your train"),
    N_("This cuts short the run for the train."),
    N_("Line up the longest run that your hand can lay on your own train, and keep to it."),
)
def plan_the_train(move: Prospect, other: Prospect) -> Proof | None:
    is_longer = len(move.run) > (len(other.run) if other.bone else 1)
    if not (move.bone and is_longer and (other.bone or other.move == Stop())):
        return None
    words = (
        N_("After this, you still have a run of {bones} for your train."),
        N_("After this, {name} still has a run of {bones} to lay."),
    )
    lit, own = (each.bone for each in move.run), [train_of(move.view.seat)]
    return proof(words, lit, own, bones=bones_words(len(move.run)))


@idea(
    N_("Start a foot that you can fill"),
    N_("This passes up a good moment for a doublet."),
    N_("Lay a doublet when you hold more of its suit. You get a toe, and others may be stuck."),
)
def fill_the_foot(move: Prospect, other: Prospect) -> Proof | None:
    if move.rules.hub is not Hub.FEET or not move.bone or not gives_up_nothing(move, other):
        return None
    if not (move.lays_doublet and move.answered) or (other.lays_doublet and other.answered):
        return None
    words = (
        N_("Everyone must now play on the {bone}, and you hold a bone for one of its toes."),
        N_("Everyone must now play on the {bone}, and {name} holds a bone for one of its toes."),
    )
    return proof(words, (move.bone, *move.held_with(move.bone.high)), bone=move.bone)
