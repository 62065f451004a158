"""The nodes by category, with pictures, for dragging onto the canvas or the preview."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QDrag, QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QLineEdit, QListWidget, QListWidgetItem, QWidget

from shadergraph.authoring.catalogue import Offer
from shadergraph.authoring.searching import search
from shadergraph.editor import theme
from shadergraph.editor.controls.icons import LateIcons
from shadergraph.editor.controls.painting import paint_rounded, paint_text
from shadergraph.editor.controls.plain import column, label, tip
from shadergraph.editor.stock import Stock
from shadergraph.library.reading import CATEGORIES

_HEADINGS = {"color": "Colour", "math": "Maths", "pattern": "Patterns", "input": "Inputs", "vector": "Vectors"}


class Palette(QWidget):
    """One category is open at a time, so that every heading stays in sight."""

    chosen = Signal(object)

    def __init__(self, stock: Stock) -> None:
        super().__init__()
        self._stock, self._category = stock, CATEGORIES[0]
        self._query = QLineEdit(placeholderText="Search", clearButtonEnabled=True)
        self._query.setAccessibleName("Search")
        self._query.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.list, self._nothing = _Offers(stock), label("Nothing matches.", "dim")
        self._headings = {category: _Heading(category) for category in (*CATEGORIES, "this graph", "yours")}
        self._column = column(self._query, self._nothing, *self._headings.values(), self.list, margin=6, spacing=2)
        self._column.insertSpacing(1, 4)
        self.setLayout(self._column)
        for category, heading in self._headings.items():
            heading.hide()
            heading.clicked.connect(partial(self._open, category))
        self._nothing.hide()
        self._query.textChanged.connect(self._fill)
        self._query.returnPressed.connect(lambda: self._choose(0))
        self.list.itemDoubleClicked.connect(lambda item: self._choose(self.list.row(item)))
        stock.changed.connect(self._fill)
        stock.prepare()

    def _open(self, category: str, _checked: bool = False) -> None:
        self._category = category
        self._fill()

    def _fill(self) -> None:
        query, offers = self._query.text().strip(), self._stock.offers
        counts = Counter(offer.category for offer in offers)
        self._category = self._category if counts[self._category] else CATEGORIES[0]
        for category, heading in self._headings.items():
            heading.count, heading.is_open = counts[category], category == self._category
            heading.setVisible(bool(heading.count) and not query)
            heading.update()
        self._column.removeWidget(self.list)
        self._column.insertWidget(self._column.indexOf(self._headings[self._category]) + 1, self.list, 1)
        in_category = [offer for offer in offers if offer.category == self._category]
        self.list.fill(search(query, offers, lambda offer: offer.names) if query else in_category)
        self._nothing.setVisible(not self.list.count())

    def _choose(self, index: int) -> None:
        if offer := self.list.offer(index):
            self.chosen.emit(offer)


class _Heading(QAbstractButton):
    def __init__(self, category: str) -> None:
        super().__init__()
        self._category, self.count, self.is_open = category, 0, False
        self.setText(_HEADINGS.get(category, category.capitalize()))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFixedHeight(20)

    def paintEvent(self, event: QPaintEvent) -> None:
        box, color = QRectF(self.rect()), theme.category_color(self._category)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_rounded(painter, box, 4, color if self.is_open or self.underMouse() else theme.RAISED)
            painter.setBrush(color.lighter(190))
            painter.drawRoundedRect(QRectF(7, 6, 8, 8), 2, 2)
            painter.setFont(theme.canvas_font(12, bold=self.is_open))
            paint_text(painter, box.adjusted(22, 0, -24, 0), self.text(), theme.TEXT)
            painter.setFont(theme.canvas_font(11))
            paint_text(painter, box.adjusted(0, 0, -7, 0), str(self.count), theme.DIM, Qt.AlignmentFlag.AlignRight)


class _Offers(QListWidget):
    def __init__(self, stock: Stock) -> None:
        super().__init__()
        self._stock = stock
        self.keys: list[str] = []
        self.setIconSize(QSize(28, 28))
        self.setUniformItemSizes(True)
        self.setItemDelegate(LateIcons(self, self.icon, stock.pictures.arrived))
        self.setDragDropMode(QAbstractItemView.DragDropMode.DragOnly)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def fill(self, offers: list[Offer]) -> None:
        keys = [offer.key for offer in offers]
        scrolled = self.verticalScrollBar().value() if keys == self.keys else 0
        self.clear()
        self.keys = keys
        for offer in offers:
            QListWidgetItem(offer.title, self).setToolTip(tip(f"{offer.title}: {offer.definition.summary}"))
        self.verticalScrollBar().setValue(scrolled)

    def offer(self, index: int) -> Offer | None:
        return self._stock.offer(self.keys[index]) if 0 <= index < len(self.keys) else None

    def icon(self, index: int) -> QIcon:
        return self._stock.icon(offer) if (offer := self.offer(index)) else QIcon()

    def startDrag(self, actions: Qt.DropAction) -> None:
        if offer := self.offer(self.currentRow()):
            drag = QDrag(self)
            drag.setMimeData(self._stock.packed(offer))
            drag.setPixmap(self._stock.icon(offer).pixmap(QSize(36, 36), self.devicePixelRatioF()))
            drag.setHotSpot(QPoint(-8, -8))
            drag.exec(Qt.DropAction.CopyAction)
            self.clearSelection()
