"""`python -m bot`, which is the same as `stud-dealer`."""

import sys

from bot.cli import main

sys.exit(main())
