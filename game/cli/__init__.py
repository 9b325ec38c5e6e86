"""The `mazecarver` command. Each command's module is imported only when it runs, to start quickly."""

import errno
import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from types import FrameType
from typing import NoReturn

from game.cli.arguments import parse
from game.errors import InputError, MachineError

# These are the exit statuses.
SUCCESS = 0
MACHINE_FAILURE = 1
WRONG_INPUT = 2
ENDED_BY_SIGNAL = 128  # As in a shell, the signal's number is added to this.


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return the exit status."""
    if sys.platform == "win32" and (sys.stdout is None or sys.stderr is None):
        from game.cli.dialog import with_dialog

        return with_dialog(lambda: main(argv))
    _escape_what_the_console_cannot_show()
    _unwind_on_signals()
    try:
        _run_command(argv)
    except InputError as error:
        print(error, file=sys.stderr)
        return WRONG_INPUT
    except MachineError as error:
        print(error, file=sys.stderr)
        return MACHINE_FAILURE
    except KeyboardInterrupt:
        return ENDED_BY_SIGNAL + signal.SIGINT
    except OSError as error:
        _flush_or_discard_output()
        if _is_closed_pipe(error):
            return SUCCESS
        where = error.filename or "the output"
        cure = "check the disk's space and permissions"
        print(f"cannot use {where}: {error.strerror or error}; {cure}", file=sys.stderr)
        return MACHINE_FAILURE
    return SUCCESS


def _run_command(argv: Sequence[str] | None) -> None:
    arguments = parse(argv)
    module_name, function_name = arguments.handler.split(":")
    command = getattr(import_module(f"game.cli.{module_name}"), function_name)
    command(arguments)
    sys.stdout.flush()


def _escape_what_the_console_cannot_show() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _unwind_on_signals() -> None:
    """Make SIGTERM and SIGHUP unwind the stack as Ctrl+C does, which removes any half-written file."""
    for number in signal.Signals:  # Windows has no SIGHUP.
        # A signal that is being ignored, as under `nohup`, stays ignored.
        if number.name in ("SIGTERM", "SIGHUP") and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, _exit_on_signal)


def _exit_on_signal(number: int, _frame: FrameType | None) -> NoReturn:
    sys.exit(ENDED_BY_SIGNAL + number)


def _flush_or_discard_output() -> None:
    """Deliver what the command printed before it failed, unless standard output is what failed."""
    try:
        sys.stdout.flush()
    except OSError:
        # Python flushes standard output once more as it exits, and would report the same failure again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _is_closed_pipe(error: OSError) -> bool:
    """Say whether the reader of the output has stopped early."""
    if isinstance(error, BrokenPipeError):
        return True
    # Windows reports a closed pipe as a bare EINVAL. Python also gives that number to most failures of
    # Windows's own functions, but those have a `winerror` as well.
    return error.errno == errno.EINVAL and not error.filename and not getattr(error, "winerror", None)
