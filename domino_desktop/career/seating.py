"""Whose seats they are, in a match that comes to the table."""

from dataclasses import replace

from domino_desktop.career.store import Store
from domino_desktop.engine.match import Match, Player, people_seats
from domino_desktop.storage.entries import GUEST, UNNAMED, name_key


def seated(store: Store, match: Match, playing: str, *, dealing: bool) -> Match:
    """With today's names, and with each person a profile or a guest.

    A name in a record that was opened makes no profile, and gives a seat to none but whoever
    is `playing`.
    """
    people, players = people_seats(match.players), list(match.players)
    own, taken, open_seats = store.player(playing), set[str](), []
    for seat in people:
        player = players[seat]
        found = store.profile(player.profile) if player.profile else None
        if found and found.id not in taken:
            players[seat] = found.player
            taken.add(found.id)
        elif player.profile and store.knows(player.profile):
            # Its profile was deleted, or merged into that of another seat.
            players[seat] = Player(profile=GUEST)
            open_seats += [seat] * (len(people) == 1)
        elif not (dealing and player.name) or (player.profile == GUEST and len(people) == 1):
            open_seats.append(seat)
    for seat in open_seats:
        name, is_alone = players[seat].name, len(people) == 1
        if own.profile not in taken and (is_alone or name_key(name) == name_key(own.name)):
            keeps_name = not dealing and (name or match.is_over)
            players[seat] = Player(name if keeps_name else own.name, profile=own.profile or UNNAMED)
            taken.add(own.profile)
        else:
            players[seat] = Player(name, profile=GUEST)
    return replace(match, players=tuple(players))
