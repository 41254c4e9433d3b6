"""Makes the expert's networks and measures how far they can be exploited. The bot does not import it."""

import os

# The matrices are too small to gain from threads, and one thread makes a seed repeat.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
