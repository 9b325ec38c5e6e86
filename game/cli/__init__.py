"""The `mazecarver` command. Each command's module is imported only when it runs, to start quickly."""

import errno
import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli.arguments import parse
from game.errors import InputError, MachineError

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    if sys.platform == "win32" and None in (sys.stdout, sys.stderr):
        from game.cli.dialog import with_dialog

        return with_dialog(lambda: main(argv))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    for number in signal.Signals:
        # Unwinding, as for Ctrl+C, takes a half-written file away. `nohup` may have set one to be ignored.
        if number.name in ("SIGTERM", "SIGHUP") and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda number, _: sys.exit(128 + number))
    try:
        arguments = parse(argv)
        module, function = arguments.handler.split(":")
        getattr(import_module(f"game.cli.{module}"), function)(arguments)
        sys.stdout.flush()
    except InputError as error:
        print(error, file=sys.stderr)
        return 2
    except MachineError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes standard output once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # The second is what Windows makes of a closed pipe.
        if isinstance(error, BrokenPipeError) or (error.errno == errno.EINVAL and not error.filename):
            return 0
        where = error.filename or "the output"
        print(
            f"cannot use {where}: {error.strerror}; check the disk's space and permissions", file=sys.stderr
        )
        return 1
    return 0
