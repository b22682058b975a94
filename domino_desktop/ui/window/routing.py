"""The screen that each route leads to. It is imported when first opened, for a quick start."""

from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.screen import Screen, Shell


def screen_for(route: routes.Route, shell: Shell) -> Screen:
    match route:
        case routes.Home() if shell.settings.pupil_class:
            from domino_desktop.ui.screens.teacher.pupil_mode import PupilNames

            return PupilNames(shell)
        case routes.Home():
            from domino_desktop.ui.screens.home.home_screen import Home

            return Home(shell)
        case routes.Table():
            from domino_desktop.ui.screens.match.match_screen import MatchScreen

            return MatchScreen(shell, route)
        case routes.Chooser():
            from domino_desktop.ui.screens.chooser.chooser_screen import Chooser

            return Chooser(shell)
        case routes.HouseRules(choices):
            from domino_desktop.ui.screens.chooser.house_rules import HouseRules

            return HouseRules(shell, choices)
        case routes.Daily(day):
            from domino_desktop.ui.screens.daily.daily_screen import Daily

            return Daily(shell, day)
        case routes.Club():
            from domino_desktop.ui.screens.club.club_screen import Club

            return Club(shell)
        case routes.Logic(daily):
            from domino_desktop.logic.session import Session
            from domino_desktop.ui.screens.logic.logic_screen import LogicScreen

            return LogicScreen(shell, Session(daily))
        case routes.SetUp(start, use):
            from domino_desktop.ui.screens.set_up.set_up_screen import SetUp

            return SetUp.starting_from(shell, start, use)
        case routes.Review(match, match_id):
            from domino_desktop.coach.reviewed_match import ReviewedMatch
            from domino_desktop.ui.screens.review.review_screen import Review

            return Review(shell, ReviewedMatch(match, match_id))
        case routes.BackToReview(reviewed, at):
            from domino_desktop.ui.screens.review.review_screen import Review

            return Review(shell, reviewed, at)
        case routes.Course():
            from domino_desktop.ui.screens.learn.course import Course

            return Course(shell)
        case routes.Lesson(chapter, step, is_trial, pupil):
            from domino_desktop.ui.screens.learn.lesson import Lesson

            return Lesson(shell, chapter, step, is_trial=is_trial, pupil=pupil)
        case routes.Demonstration(rules):
            from domino_desktop.ui.screens.demonstration.demonstration_screen import (
                DemonstrationScreen,
            )

            return DemonstrationScreen(shell, rules)
        case routes.FirstGame():
            from domino_desktop.ui.screens.first_game.first_game_screen import FirstGame

            return FirstGame(shell)
        case routes.IdeaStep(idea):
            from domino_desktop.coach.ideas.catalogue import IDEAS
            from domino_desktop.ui.screens.puzzles.idea_step import IdeaStep

            return IdeaStep(shell, IDEAS[idea])
        case routes.Puzzles(game, idea):
            from domino_desktop.ui.screens.puzzles.puzzle_screen import PuzzleScreen

            return PuzzleScreen.on_idea(shell, game, idea) if idea else PuzzleScreen(shell)
        case routes.RuleBook(game):
            from domino_desktop.ui.screens.learn.rule_book import RuleBook

            return RuleBook(shell, game)
        case routes.PackCover(pack, pupil, picture, packs):
            from domino_desktop.ui.screens.teacher.pack_cover import PackCover

            return PackCover(shell, pack, pupil, picture, packs)
        case routes.PackEditor(draft):
            from domino_desktop.ui.screens.teacher.pack_editor import PackEditor

            return PackEditor(shell, draft)
        case routes.Teacher():
            from domino_desktop.ui.screens.teacher.teacher_screen import TeacherScreen

            return TeacherScreen(shell)
        case routes.ClassEditor(group):
            from domino_desktop.ui.screens.teacher.class_editor import ClassEditor

            return ClassEditor(shell, group)
        case routes.Marks(pack_id, class_id):
            from domino_desktop.ui.screens.teacher.marks_screen import MarksScreen

            return MarksScreen(shell, pack_id, class_id)
        case routes.AnswersOnTable(marks, question, pupil):
            from domino_desktop.ui.screens.teacher.answers_on_table import AnswersOnTable

            return AnswersOnTable(shell, marks, question, pupil)
        case routes.Print(document):
            from domino_desktop.ui.screens.print_preview.print_screen import PrintScreen

            return PrintScreen(shell, document)
        case routes.Statistics():
            from domino_desktop.ui.screens.stats.statistics_screen import Statistics

            return Statistics(shell)
        case routes.Trophies():
            from domino_desktop.ui.screens.trophies.trophies_screen import Trophies

            return Trophies(shell)
        case routes.Profiles():
            from domino_desktop.ui.screens.profiles.profiles_screen import Profiles

            return Profiles(shell)
        case routes.Settings():
            from domino_desktop.ui.screens.settings.settings_screen import SettingsScreen

            return SettingsScreen(shell)
        case routes.Shortcuts():
            from domino_desktop.ui.screens.help.shortcuts_screen import Shortcuts

            return Shortcuts(shell)
        case routes.About():
            from domino_desktop.ui.screens.help.about_screen import About

            return About(shell)
    raise LookupError(f"{type(route).__name__} leads to no screen")
