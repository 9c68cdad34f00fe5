from collections.abc import Iterable
from itertools import chain

from django.utils.translation import gettext as _

from game.engine.turns import score_of
from game.models import Game
from game.modes.puzzle import KEY, catalogue, ratings, showing
from game.modes.puzzle.storage import PuzzleStorage
from game.notation.history import History
from game.services import limits
from game.services.mode import Extras, Sharing
from game.services.play.set_pieces import SetPiece
from game.services.waiting import release_connection
from game.solver import runtime
from game.solver.puzzles.judging import WIN_NODES, judge, judge_escape
from game.solver.puzzles.puzzle import Goal
from game.solver.shortest import win_within
from game.solver.verdict import Answer, Verdict


class PuzzleMode(SetPiece):
    key = KEY
    is_exercise = True
    storage = PuzzleStorage()

    def name_of(self, game: Game) -> str:
        if number := catalogue.number_of(game):
            return _("Puzzle %(number)s") % {"number": number}
        # Translators: deal is a game's name, such as ThreeCell.
        return _("%(deal)s puzzle") % {"deal": game.deal.name}

    def sharing_of(self, win: Game) -> Sharing:
        if number := catalogue.number_of(win):
            headline = _("I solved Puzzle %(number)s") % {"number": number}
            path = catalogue.numbered(number).address
        else:
            # Translators: deal is a game's name, such as ThreeCell.
            headline = _("I solved a puzzle from %(deal)s") % {"deal": win.deal.name}
            path = win.get_absolute_url()
        return Sharing(headline, path, self.caveat_on(win))

    def status_after(self, game: Game, history: History) -> Game.Status:
        """A wrong move ends the game, so undo has nothing to take back but moves that were right.

        A solver that stays busy raises: the play isn't stored, and the browser sends it again.
        """
        puzzle = catalogue.entry_of(game).puzzle
        release_connection()
        with runtime.quick_searcher() as searcher:
            if puzzle.goal is Goal.WIN:
                progress = judge(searcher, puzzle, history.line)
            else:
                progress = judge_escape(searcher, puzzle, history.positions)
        return showing.STATUSES[progress.state]

    def warning_on_giving_up(self, game: Game) -> str:
        if showing.is_rated(game, catalogue.entry_of(game)):
            return _("It counts as a miss, so your rating will go down.")
        return _("Your rating won't change.")

    def line_to_goal(self, game: Game) -> Answer | None:
        """For a hint. Any win keeps an escape alive, but a Win in N needs one short enough."""
        puzzle = catalogue.entry_of(game).puzzle
        if puzzle.goal is not Goal.WIN:
            return None
        left = puzzle.length - score_of(chain.from_iterable(game.history.line))
        with limits.searcher() as searcher:
            answer = win_within(searcher, game.position, left, WIN_NODES)
        return answer if answer.moves else Answer(Verdict.UNKNOWN)

    def audit(self) -> Iterable[str]:
        return ratings.audit()

    def extras(self, game: Game) -> Extras:
        return showing.extras_of(game)
