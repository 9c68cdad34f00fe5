"""A lifeline on the page: its picture, its summary and the words for each turn."""
