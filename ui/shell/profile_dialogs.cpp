#include "ui/shell/profile_dialogs.h"

#include "ui/characters/characters.h"
#include "ui/characters/faces.h"
#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/tile_row.h"
#include "ui/common/widgets.h"
#include "ui/play/people.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QScrollArea>

namespace sanban::ui {

ProfileEditor::ProfileEditor(const Profiles& profiles, const Profile& profile, const QString& language,
                             QWidget* parent)
    : QDialog(parent), m_id(profile.id), m_name(new QLineEdit(profile.name)),
      m_pictures(new TileRow("picture", 52, Qt::ToolButtonIconOnly, 6)),
      m_languages(new TileRow("language", 0, Qt::ToolButtonTextOnly)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(m_id.isEmpty() ? tr("New player") : tr("Change the player"));
    m_name->setObjectName("name");
    m_name->setMaxLength(40);
    m_name->setMinimumHeight(34);
    m_name->setPlaceholderText(tr("Name"));
    m_name->setAccessibleName(tr("Name"));
    for (const ProfilePicture& picture : profilePictures())
        m_pictures->add(picture.face, picture.description, faceIcon(picture.face));
    m_pictures->choose(profile.picture);
    for (const LanguageInfo& info : languages())
        m_languages->add(info.id, info.name);
    m_languages->choose(language);

    QLabel* fault = plainLabel("fault");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    setPrimary(buttons->button(QDialogButtonBox::Ok));
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this,
            [this, fault, &profiles, hadNoName = profile.name.isEmpty()] {
                const QString name = this->profile().name;
                const auto hasThatName = [&](const Profile& other) {
                    return other.id != m_id && other.name == name;
                };
                // The first profile may stay nameless.
                if (name.isEmpty() && (m_id.isEmpty() || !hadNoName))
                    fault->setText(tr("Type a name first."));
                else if (std::ranges::any_of(profiles.all(), hasThatName))
                    fault->setText(tr("Somebody else has that name."));
                else
                    accept();
            });
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(fault, 1);
    bottom->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    for (QWidget* widget : QWidgetList{m_name, m_pictures, m_languages})
        column->addWidget(widget);
    column->addLayout(bottom);
    setMinimumWidth(480);
}

Profile ProfileEditor::profile() const {
    return {m_id, m_name->text().simplified(), m_pictures->chosen()};
}

QString ProfileEditor::language() const {
    return m_languages->chosen();
}

ProfilesDialog::ProfilesDialog(Profiles& profiles, std::function<QString()> language, QWidget* parent)
    : QDialog(parent), m_profiles(profiles), m_language(std::move(language)),
      m_list(scrollingArea(new QWidget)), m_add(pushButton("addProfile", this, [this] { add(); })),
      m_edit(pushButton("editProfile", this, [this] { edit(); })),
      m_remove(pushButton("removeProfile", this, [this] { remove(); })) {
    setAttribute(Qt::WA_DeleteOnClose);
    m_add->setIcon(iconOf(Icon::Plus));
    m_edit->setIcon(iconOf(Icon::Pencil));
    m_remove->setIcon(iconOf(Icon::Erase));
    QPushButton* close = pushButton("close", this, [this] { accept(); });
    setPrimary(close);
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {m_add, m_edit, m_remove})
        buttons->addWidget(button);
    buttons->addStretch();
    buttons->addWidget(close);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_list, 1);
    column->addLayout(buttons);
    connect(&profiles, &Profiles::changed, this, &ProfilesDialog::list);
    keepTranslated(this, [this, close] {
        setWindowTitle(tr("Who is playing?"));
        m_add->setText(tr("Add a player"));
        m_edit->setText(tr("Change"));
        m_remove->setText(tr("Remove"));
        close->setText(tr("Done"));
        list();
    });
    resizeToFitScreen(*this, {600, 320});
}

void ProfilesDialog::add() {
    const std::vector<ProfilePicture> pictures = profilePictures();
    const QString picture = pictures[m_profiles.all().size() % pictures.size()].face;
    auto* editor = new ProfileEditor(m_profiles, {{}, {}, picture}, m_language(), this);
    connect(editor, &QDialog::accepted, this, [=, this] {
        // Whoever was here first keeps the language that they have been using, even if they never chose it.
        m_profiles.settings().set(setting::language, m_language());
        m_profiles.select(m_profiles.add(editor->profile(), editor->language()));
    });
    editor->open();
}

void ProfilesDialog::edit() {
    auto* editor = new ProfileEditor(m_profiles, m_profiles.current(), m_language(), this);
    connect(editor, &QDialog::accepted, this,
            [=, this] { m_profiles.edit(editor->profile(), editor->language()); });
    editor->open();
}

void ProfilesDialog::remove() {
    const Profile profile = m_profiles.current();
    confirm(this,
            tr("Remove %1? Their games are kept, and they can be brought back here.").arg(shortName(profile)),
            tr("Remove"), [this, id = profile.id] { m_profiles.remove(id); });
}

void ProfilesDialog::list() {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 0, 0);
    auto* tiles = new TileRow("profiles", 72, Qt::ToolButtonTextUnderIcon, 4);
    for (const Profile& profile : m_profiles.all())
        tiles->add(profile.id, shortName(profile), faceIcon(profile.picture));
    tiles->choose(m_profiles.current().id);
    connect(tiles, &TileRow::picked, &m_profiles, &Profiles::select);
    column->addWidget(tiles);
    column->addStretch();
    for (const Profile& profile : m_profiles.removed()) {
        QPushButton* restore =
            pushButton("restoreProfile", this, [this, id = profile.id] { m_profiles.restore(id); });
        restore->setText(withoutMnemonics(tr("Bring back %1").arg(shortName(profile))));
        restore->setIcon(faceIcon(profile.picture));
        column->addWidget(restore, 0, Qt::AlignLeft);
    }
    // One of the old buttons may be in the middle of its own click.
    const bool hadFocus = m_list->isAncestorOf(focusWidget());
    m_list->takeWidget()->deleteLater();
    m_list->setWidget(content);
    if (hadFocus)
        tiles->findChild<QWidget*>(m_profiles.current().id)->setFocus();
    m_remove->setEnabled(m_profiles.all().size() > 1);
}

} // namespace sanban::ui
