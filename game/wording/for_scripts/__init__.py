"""What scripts say, by key. A page carries a table with the `script_words` tag.

Each module here has a function `words`, which static/js/shared/words.js reads.
"""
