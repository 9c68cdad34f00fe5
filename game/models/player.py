from django.contrib.auth.models import AbstractUser
from django.db import models


class Player(AbstractUser):
    preferences = models.JSONField(default=dict, blank=True)
