from django import forms

from game.engine.games import THREECELL
from game.engine.rules import Rules
from game.services.play import eligibility
from game.solver.grading import Difficulty
from game.views.parts.parsing import rules_named


class MatchForm(forms.Form):
    key = forms.CharField(required=False, max_length=64)  # tells a repeated post from a new one
    rules = forms.CharField(required=False)
    difficulty = forms.ChoiceField(
        choices=[("", "Any"), *((level.value, level.capitalize()) for level in Difficulty)],
        required=False,
        error_messages={"invalid_choice": "Choose easy, medium or hard, or any difficulty."},
    )
    live = forms.ChoiceField(
        choices=[("yes", "A race"), ("no", "At leisure")],
        required=False,
        error_messages={"invalid_choice": "For a race, send live=yes."},
    )

    def clean_rules(self) -> Rules:
        rules = rules_named(self.cleaned_data["rules"] or THREECELL.key)
        eligibility.require_ranking(rules)
        return rules
