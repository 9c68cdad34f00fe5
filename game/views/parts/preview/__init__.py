"""The pictures that go with a shared link. `python -m tests.support.artwork` makes their parts."""
