"""Exceptions that nothing expected. They are logged, and the editor carries on."""

import logging
import re
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices

from shadergraph.editor.banners import Banner
from shadergraph.files import user_folder
from shadergraph.problems import OUT_OF_MEMORY, OutOfMemory, ShadergraphError, is_out_of_memory

_LOG_BYTES = 1 << 20


def log_file() -> Path:
    return user_folder() / "errors.log"


def explained(error: BaseException) -> ShadergraphError:
    """The error in a form to show. An unexpected one is reported too."""
    if isinstance(error, ShadergraphError):
        return error
    if is_out_of_memory(error):
        return OutOfMemory(OUT_OF_MEMORY)
    sys.excepthook(type(error), error, error.__traceback__)
    return ShadergraphError(f"shadergraph ran into a fault of its own. {_summary(error)}")


@contextmanager
def carrying_on() -> Iterator[None]:
    """For a step whose failure must not stand between the artist and a save."""
    try:
        yield
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)


class Faults(QObject):
    happened = Signal(str)

    def __init__(self, banner: Banner) -> None:
        super().__init__(banner)
        self.banner = banner
        self._seen: set[object] = set()
        self.happened.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def take_over(self) -> None:
        """From now on, every thread's uncaught exceptions come here."""
        sys.excepthook = self._catch
        threading.excepthook = lambda it: self._catch(it.exc_type, it.exc_value, it.exc_traceback)
        sys.unraisablehook = lambda it: self._catch(it.exc_type, it.exc_value, it.exc_traceback)

    def _catch(self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None) -> None:
        place = kind, *[(frame.f_code, line) for frame, line in traceback.walk_tb(trace)][-1:]
        if error and place not in self._seen:  # A fault in painting comes again with every frame.
            self._seen.add(place)
            sys.__excepthook__(kind, error, trace)
            self.happened.emit(_summary(error))
            _log(error)

    def _show(self, summary: str) -> None:
        self.banner.say(
            "shadergraph ran into a fault of its own. You can still save your graph.",
            summary,
            {"Open the Log": lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(log_file()))},
        )


def _summary(error: BaseException) -> str:
    """PySide adds to the message each time that an exception passes through Qt."""
    return re.sub(r"Error calling Python override of \S+ ", "", f"{type(error).__name__}: {error}")


def _log(error: BaseException) -> None:
    from importlib.metadata import version
    from logging.handlers import RotatingFileHandler

    with suppress(OSError):
        log_file().parent.mkdir(parents=True, exist_ok=True)
        with closing(RotatingFileHandler(log_file(), "a", _LOG_BYTES, 1, "utf-8", errors="backslashreplace")) as log:
            log.setFormatter(logging.Formatter("%(asctime)s  %(message)s\n"))
            heading = f"shadergraph {version('shadergraph')} on {sys.platform}"
            log.handle(logging.makeLogRecord({"msg": f"{heading}\n{''.join(traceback.format_exception(error))}"}))
