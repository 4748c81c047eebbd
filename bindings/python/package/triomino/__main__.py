"""The `triomino` command."""

import signal
import sys

from . import _core


def main() -> None:
    # The command sets its own handler, and Python's would only get in its way.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_core.main(["triomino", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
