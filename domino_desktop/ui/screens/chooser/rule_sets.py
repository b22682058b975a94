"""The named sets of house rules: the usual, the ready-made and the player's own."""

from contextlib import suppress

from domino_desktop.engine.conflicts import RulesError
from domino_desktop.engine.games import READY_MADE, house_rules, rules_for
from domino_desktop.engine.rules import Rules
from domino_desktop.play.match_draft import Draft
from domino_desktop.storage.settings import Settings
from domino_desktop.text import _
from domino_desktop.text.games import game_name, ready_made_name
from domino_desktop.text.names import isolated


def own_sets(settings: Settings) -> list[tuple[Rules, str]]:
    """With the names as stored. A set that cannot be read is left out, and stays in the file."""
    drafts = ((Draft.parse(header), name) for name, header in settings.rule_sets)
    return [(draft.rules, name) for draft, name in drafts if draft]


def ready_made_sets(rules: Rules) -> list[tuple[Rules, str]]:
    """Those of the same game come first, and keep its set and seats where they can."""
    sets = []
    for name, game in sorted(READY_MADE.items(), key=lambda pair: pair[1].name != rules.game):
        made = rules_for(game)
        if game.name == rules.game:
            with suppress(RulesError):
                made = rules_for(game, highest=rules.highest, players=rules.players)
        sets.append((made, ready_made_name(name)))
    return sets


def usual_set(rules: Rules) -> tuple[Rules, str]:
    usual = rules_for(rules.game, highest=rules.highest)
    with suppress(RulesError):
        usual = rules_for(rules.game, highest=rules.highest, players=rules.players)
    return usual, _("{game}: the usual rules").format(game=game_name(rules.game))


def name_of_rules(settings: Settings, rules: Rules) -> str:
    """Empty for rules that are no named set, or differ from their game's only in length."""
    own = [isolated(name) for each, name in own_sets(settings) if each == rules]
    by_length = rules.has_hub and house_rules(rules).keys() <= {"rounds", "highest", "players"}
    made = [name for each, name in ready_made_sets(rules) if each == rules and not by_length]
    return next(iter(own + made), "")
