from django import template

from game.notation.speech import clock

register = template.Library()
register.filter(clock)
