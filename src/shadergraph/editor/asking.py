"""The editor's questions: which file, and whether to go on."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

Button = QMessageBox.StandardButton


def ask_for_file(parent: QWidget, title: str, pattern: str, folder: Path, new_name: str = "") -> Path | None:
    """With a name to suggest, it asks where to write."""
    dialog = QFileDialog(parent, title, str(folder), pattern)
    if new_name:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(new_name).suffix)
        dialog.selectFile(new_name)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path


def tell(parent: QWidget, heading: str, detail: str, buttons: Button, default: Button = Button.NoButton) -> int:
    box = QMessageBox(QMessageBox.Icon.Warning, "shadergraph", f"{heading}\n\n{detail}", buttons, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDefaultButton(default)
    answer = box.exec()
    box.deleteLater()
    return answer


def may_replace(parent: QWidget, what: str, *more: str) -> bool:
    what += f" and {len(more):,} more" if more else ""
    return tell(parent, f"Replace {what}?", "What is there now is lost.", Button.Yes | Button.Cancel) == Button.Yes
