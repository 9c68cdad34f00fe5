from django import forms

from game.notation.errors import Unreadable
from game.notation.numbers import read_deal_number


class DealNumberForm(forms.Form):
    number = forms.Field(required=False)  # the reader has its own words for a blank

    def clean_number(self) -> int:
        try:
            return read_deal_number(self.cleaned_data["number"] or "")
        except Unreadable as error:
            raise forms.ValidationError(str(error)) from None
