"""The two lists in which a player chooses the game and the kind of puzzle to practise."""

from collections.abc import Callable

from domino_desktop.coach.ideas.catalogue import habits_for
from domino_desktop.coach.puzzles.practice import Topic
from domino_desktop.coach.puzzles.puzzle import Kind, kind_name, kinds_for
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.text import _
from domino_desktop.text.games import game_name
from domino_desktop.ui.widgets.controls import Picker


class TopicPickers:
    def __init__(self, topic: Topic, on_choice: Callable[[Topic], object]) -> None:
        self._topic, self._on_choice = topic, on_choice
        games = [(game, game_name(game)) for game in GAMES]
        self.games = Picker(games, topic.game, self.choose_game, _("Game"))
        self.kinds = Picker[Topic]([], topic, on_choice, _("Kind of puzzle"))

    def show(self, topic: Topic, missed_count: int) -> None:
        self._topic, game = topic, topic.game
        missed = _("Missed ones and my own blunders ({count})").format(count=missed_count)
        kinds = [(Topic(game, kind), kind_name(kind)) for kind in kinds_for(rules_for(game))]
        every = (Topic(game), _("A bit of everything"))
        self.games.set_value(game)
        ideas = [
            (Topic(game, Kind.BEST, idea=each.id), each.name)
            for each in habits_for(rules_for(game))
        ]
        self.kinds.set_choices([every, *kinds, (Topic(game, missed_only=True), missed), *ideas])
        self.kinds.set_value(topic)

    def choose_game(self, game: str) -> None:
        """The kind and the idea stay, if they suit that game."""
        rules, topic = rules_for(game), self._topic
        kind = topic.kind if topic.kind in kinds_for(rules) else None
        idea = topic.idea if any(each.id == topic.idea for each in habits_for(rules)) else ""
        self._on_choice(Topic(game, kind, idea=idea))
