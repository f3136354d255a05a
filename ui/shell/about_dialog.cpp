#include "ui/shell/about_dialog.h"

#include "ui/common/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QPlainTextEdit>

namespace sanban::ui {

AboutDialog::AboutDialog(QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("About Sanban"));
    auto* icon = new QLabel;
    icon->setPixmap(QIcon(":/icons/app.png").pixmap(64));
    QLabel* name = headingLabel(1.6, "version");
    name->setText("Sanban (三盤) " + QApplication::applicationVersion());
    QLabel* notes = plainLabel("notes");
    notes->setText(QStringList{
        tr("Sanban is free software under the MIT licence. It uses Qt %1 (LGPL 3), spdlog and fmt (MIT), "
           "Boost.Beast (Boost Software License) and libqrencode (LGPL 2.1).")
            .arg(qVersion()),
        tr("“Othello” and “オセロ” are registered trademarks of MegaHouse."),
        tr("Dobutsu shogi is by Madoka Kitao. Its official art, by Maiko Fujita, is not free and is not used "
           "here: these animals and boards are Sanban's own.")}
                       .join("\n\n"));

    auto* files = new QComboBox;
    files->setAccessibleName(tr("Licences"));
    auto* text = new QPlainTextEdit;
    text->setReadOnly(true);
    text->setAccessibleName(tr("Licences"));
    connect(files, &QComboBox::currentTextChanged, text, [text](const QString& fileName) {
        if (QFile file(":/licences/" + fileName); file.open(QIODevice::ReadOnly))
            text->setPlainText(QString::fromUtf8(file.readAll()));
    });
    files->addItems(QDir(":/licences").entryList());
    files->setCurrentText("Sanban.txt");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* top = new QHBoxLayout;
    top->addWidget(icon);
    top->addWidget(name, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(top);
    for (QWidget* widget : QWidgetList{notes, files, text, buttons})
        column->addWidget(widget);
    resize(660, 520);
}

} // namespace sanban::ui
