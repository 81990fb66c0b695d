"""One pin map per board: plain constants, so that the host tools can read them too."""
