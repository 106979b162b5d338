"""Run the command line: `python -m logreg_pure`."""

import sys

from logreg_pure.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
