from game import released

released.install()
