#include "ui/shell/manual_dialog.h"

#include "ui/common/language.h"
#include "ui/common/widgets.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

namespace sanban::ui {
namespace {

constexpr int pageMargin = 16;

/// Shrinks each picture to the width that the dialog opened with, more smoothly than Qt's text engine would.
class PictureBrowser : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        constexpr int roomForFrameAndScrollBar = 60;
        const QImage picture = QImage::fromData(resource.toByteArray());
        const int width =
            std::min(picture.width(), window()->width() - 2 * pageMargin - roomForFrameAndScrollBar);
        QImage fitted = picture.scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation);
        // A frame tells a picture of buttons from real ones.
        fitted.convertTo(QImage::Format_ARGB32_Premultiplied);
        QPainter painter(&fitted);
        painter.setPen(QPen(palette().placeholderText(), 4 * devicePixelRatio()));
        painter.drawRect(fitted.rect());
        painter.end();
        fitted.setDevicePixelRatio(devicePixelRatio());
        return fitted;
    }
};

} // namespace

ManualDialog::ManualDialog(QWidget* parent)
    : QDialog(parent), m_label(new QLabel), m_sections(new QComboBox), m_text(new PictureBrowser) {
    setAttribute(Qt::WA_DeleteOnClose);
    m_sections->setMaxVisibleItems(25);
    m_text->document()->setDocumentMargin(pageMargin);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_sections, &QComboBox::activated, this, &ManualDialog::showSection);

    connect(m_text->verticalScrollBar(), &QScrollBar::valueChanged, this, &ManualDialog::followScrolling);

    m_label->setBuddy(m_sections);
    auto* contents = new QHBoxLayout;
    contents->addWidget(m_label);
    contents->addWidget(m_sections, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(contents);
    column->addWidget(m_text);
    column->addWidget(buttons);
    resizeToFitScreen(*this, {780, 700});
    keepTranslated(this, [this] { load(); });
    m_text->setFocus();
}

void ManualDialog::load() {
    setWindowTitle(tr("Manual"));
    m_text->setAccessibleName(windowTitle());
    m_label->setText(tr("Contents"));
    m_text->setSource(QString("qrc:/manual/%1.md").arg(languageOnScreen().locale));
    m_sections->clear();
    for (QTextBlock block = m_text->document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        const int level = format.headingLevel();
        if (level > 0)
            m_sections->addItem(QString(level > 2 ? 4 : 0, u' ') + block.text(), block.blockNumber());
        // Markdown gets no room above a heading from Qt, and little between paragraphs.
        format.setTopMargin(level > 1 ? 24 : 4);
        format.setBottomMargin(block.textList() != nullptr ? 4 : 10);
        QTextCursor(block).setBlockFormat(format);
    }
}

int ManualDialog::topOf(int section) const {
    const QTextDocument& document = *m_text->document();
    const QTextBlock heading = document.findBlockByNumber(m_sections->itemData(section).toInt());
    return qRound(document.documentLayout()->blockBoundingRect(heading).top());
}

void ManualDialog::showSection(int index) {
    // A screen reader goes on from the cursor.
    m_text->setTextCursor(
        QTextCursor(m_text->document()->findBlockByNumber(m_sections->itemData(index).toInt())));
    m_text->verticalScrollBar()->setValue(topOf(index));
    // The last sections cannot reach the top.
    m_sections->setCurrentIndex(index);
}

void ManualDialog::followScrolling() {
    int section = m_sections->count() - 1;
    while (section > 0 && topOf(section) > m_text->verticalScrollBar()->value())
        --section;
    m_sections->setCurrentIndex(section);
}

} // namespace sanban::ui
