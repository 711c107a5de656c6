"""This module makes the screen for each route.

Each screen is imported when it is first shown, so that Home comes sooner.
"""

from chromafall_app.ui import routes
from chromafall_app.ui.app import App
from chromafall_app.ui.widgets.menu import Screen


def make_screen(app: App, route: routes.Route) -> Screen:
    match route:
        case routes.Home() if app.store.is_first_start:
            from chromafall_app.screens.settings.first_page import FirstPage

            return FirstPage(app, route)
        case routes.Home():
            from chromafall_app.screens.home.screen import HomeScreen

            return HomeScreen(app, route)
        case routes.Modes():
            from chromafall_app.screens.options.modes import ModesScreen

            return ModesScreen(app, route)
        case routes.Options():
            from chromafall_app.screens.options.screen import OptionsScreen

            return OptionsScreen(app, route)
        case routes.Play():
            from chromafall_app.screens.play.opening import new_game

            return new_game(app, route)
        case routes.Resume():
            from chromafall_app.screens.play.opening import saved_game

            return saved_game(app, route)
        case routes.Guide():
            from chromafall_app.screens.lessons.guide import GuideScreen

            return GuideScreen(app, route)
        case routes.Lesson():
            from chromafall_app.screens.lessons.screen import LessonScreen

            return LessonScreen(app, route)
        case routes.Library():
            from chromafall_app.screens.library.screen import LibraryScreen

            return LibraryScreen(app, route)
        case routes.Analysis():
            from chromafall_app.screens.analysis.screen import AnalysisScreen

            return AnalysisScreen(app, route)
        case routes.PositionEditor():
            from chromafall_app.screens.position_editor.screen import PositionEditorScreen

            return PositionEditorScreen(app, route)
        case routes.Exercises():
            from chromafall_app.screens.exercises.screen import ExercisesScreen

            return ExercisesScreen(app, route)
        case routes.Progress():
            from chromafall_app.screens.progress.screen import ProgressScreen

            return ProgressScreen(app, route)
        case routes.Settings():
            from chromafall_app.screens.settings.screen import SettingsScreen

            return SettingsScreen(app, route)
        case routes.PaletteEditor():
            from chromafall_app.screens.palette_editor.screen import PaletteEditorScreen

            return PaletteEditorScreen(app, route)
        case routes.FindColours():
            from chromafall_app.screens.palette_editor.find_colours import FoundColoursScreen, SightTestScreen

            finished = route.test and route.test.finished
            return FoundColoursScreen(app, route) if finished else SightTestScreen(app, route.test)
        case routes.About():
            from chromafall_app.screens.about.screen import AboutScreen

            return AboutScreen(app)
    raise LookupError(f"no screen shows {type(route).__name__}: add it to shell/screens.py")
