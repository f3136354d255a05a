#include "ui/shell/manual_dialog.h"

#include "ui/common/language.h"
#include "ui/common/widgets.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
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
        fitted.setDevicePixelRatio(devicePixelRatio());
        return fitted;
    }
};

} // namespace

ManualDialog::ManualDialog(QWidget* parent)
    : QDialog(parent), m_sections(new QComboBox), m_text(new PictureBrowser) {
    setAttribute(Qt::WA_DeleteOnClose);
    m_sections->setMaxVisibleItems(25);
    m_text->document()->setDocumentMargin(pageMargin);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_sections, &QComboBox::activated, this, &ManualDialog::showSection);

    auto* column = new QVBoxLayout(this);
    for (QWidget* widget : QWidgetList{m_sections, m_text, buttons})
        column->addWidget(widget);
    resizeToFitScreen(*this, {780, 700});
    keepTranslated(this, [this] { load(); });
    m_text->setFocus();
}

void ManualDialog::load() {
    setWindowTitle(tr("Manual"));
    m_text->setAccessibleName(windowTitle());
    m_sections->setAccessibleName(tr("Contents"));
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

void ManualDialog::showSection(int index) {
    const QTextDocument& document = *m_text->document();
    const QTextBlock heading = document.findBlockByNumber(m_sections->itemData(index).toInt());
    // A screen reader goes on from the cursor.
    m_text->setTextCursor(QTextCursor(heading));
    m_text->verticalScrollBar()->setValue(
        qRound(document.documentLayout()->blockBoundingRect(heading).top()));
}

} // namespace sanban::ui
