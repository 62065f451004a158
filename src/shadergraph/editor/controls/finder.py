"""A search box with a list under it, for adding nodes and for running commands."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPersistentModelIndex, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFocusEvent, QIcon, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QFrame,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from shadergraph.authoring.searching import search
from shadergraph.editor import theme
from shadergraph.editor.controls.painting import paint_rounded
from shadergraph.editor.controls.plain import column

_SIZE = QSize(380, 340)


@dataclass(frozen=True)
class Choice:
    title: str
    detail: str
    icon: Callable[[], QIcon]
    """Asked for only when it is in sight."""
    names: Sequence[str]
    choose: Callable[[], object]


class Finder(QFrame):
    """It lies over its parent and goes when a choice is made, on Escape, or when the focus leaves it."""

    def __init__(self, parent: QWidget, at: QPoint, prompt: str, choices: Sequence[Choice]) -> None:
        super().__init__(parent)
        self.setObjectName("card")
        self._owner, self._choices = parent, choices
        self.shown: list[Choice] = []
        self._query, self._list = QLineEdit(), QListWidget()
        self._query.setPlaceholderText(prompt)
        self._query.installEventFilter(self)
        self._query.textChanged.connect(self._search)
        self._list.setItemDelegate(_TwoLines(self))
        self._list.setUniformItemSizes(True)
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.itemClicked.connect(self._choose)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocusProxy(self._query)
        self.setLayout(column(self._query, self._list, margin=8, spacing=6))
        self.resize(_SIZE.boundedTo(parent.size()))
        self.move(
            max(0, min(at.x(), parent.width() - self.width())), max(0, min(at.y(), parent.height() - self.height()))
        )
        self._search("")
        self.show()
        self._query.setFocus()

    def show_new_pictures(self) -> None:
        self._list.viewport().update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.lostFocus() and event.reason() != Qt.FocusReason.PopupFocusReason:
            self._dismiss()
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self._list.keyPressEvent(event)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose()
        elif event.key() == Qt.Key.Key_Escape:
            self._dismiss()
        else:
            return False
        return True

    def _search(self, query: str) -> None:
        self.shown = search(query, self._choices, lambda choice: choice.names)
        self._list.clear()
        for choice in self.shown or [Choice("Nothing matches", "Try another word.", QIcon, (), self._dismiss)]:
            QListWidgetItem(choice.title, self._list).setData(Qt.ItemDataRole.UserRole, choice)
        self._list.setCurrentRow(0 if self.shown else -1)
        needed = self._query.sizeHint().height() + self._list.sizeHintForRow(0) * self._list.count() + 26
        self.setFixedHeight(min(needed, _SIZE.height(), self._owner.height()))

    def _choose(self) -> None:
        if self.shown:
            self._dismiss()
            self.shown[self._list.currentRow()].choose()

    def _dismiss(self) -> None:
        self._query.removeEventFilter(self)
        if self._query.hasFocus():
            self._owner.setFocus()
        self.hide()
        self.deleteLater()


class _TwoLines(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(100, 2 * option.fontMetrics.height() + 10)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        box, metrics = option.rect, option.fontMetrics
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver):
            paint_rounded(
                painter, QRectF(box), 5, theme.CHOSEN if option.state & QStyle.StateFlag.State_Selected else theme.LINE
            )
        side = box.height() - 10
        choice: Choice = index.data(Qt.ItemDataRole.UserRole)
        choice.icon().paint(painter, QRect(box.left() + 5, box.top() + 5, side, side))
        lines = ((choice.title, theme.TEXT), (choice.detail, theme.DIM))
        for number, (text, color) in enumerate(lines):
            painter.setPen(color)
            elided = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width() - side - 20)
            painter.drawText(
                box.left() + side + 14, box.top() + 5 + metrics.ascent() + number * metrics.height(), elided
            )
