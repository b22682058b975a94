"""At a round's end, the turned-up hands are counted bone by bone."""

from collections.abc import Callable

from domino_desktop.ui.table.scene import TableScene

_BEAT, _LONGEST = 0.26, 1.9
"""Seconds for each bone, and for the longest hand."""


def count_hands(scene: TableScene, delay: float, sound: Callable[[str], object]) -> float:
    """All the seats count together. Returns the seconds that it takes after `delay`."""
    hands = {seat.number: seat.bones for seat in scene.state.seats if seat.running_count}
    most = max((len(bones or ()) for bones in hands.values()), default=0)
    if not most:
        return 0
    beat, shown = min(_BEAT, _LONGEST / most), [0]
    for bones in hands.values():
        for at, bone in enumerate(sorted(bones or (), reverse=True)):
            item, rest = scene.bones.items[bone], scene.bones.spots[bone].pose
            raised, begins = rest._replace(size=rest.size * 1.22), delay + 0.31 + at * beat
            path = [(0, item.pose), (0.3, rest), (begins, rest), (begins + 0.1, raised)]
            scene.bones.fly(bone, [*path, (begins + 0.26, rest)], high=False)

    def step(share: float) -> None:
        counted = min(most, 1 + int(share * most))
        if counted != shown[0]:
            shown[0] = counted
            scene.show_tallies({seat: min(counted, len(hands[seat] or ())) for seat in hands})

    scene.show_tallies(dict.fromkeys(hands, 0))
    scene.motion.run(count_hands, step, most * beat, delay + 0.35)
    for at in range(0, most, 1 if beat > 0.12 else 2):
        scene.motion.cue(lambda: sound("lift"), delay + 0.35 + at * beat)
    return 0.55 + most * beat
