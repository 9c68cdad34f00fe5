#!/usr/bin/env python
"""The `threecell` command, run from a checkout."""

from threecell_site.entry import main

if __name__ == "__main__":
    main()
