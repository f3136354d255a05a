#include "ui/common/language.h"

#include <QCoreApplication>
#include <QEvent>
#include <QWidget>

namespace sanban::ui {
namespace {

class LanguageWatcher : public QObject {
public:
    LanguageWatcher(QWidget* widget, std::function<void()> setTexts)
        : QObject(widget), m_setTexts(std::move(setTexts)) {
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::LanguageChange)
            m_setTexts();
        return false;
    }

private:
    std::function<void()> m_setTexts;
};

auto findLanguage(const QString& id) {
    return std::ranges::find_if(languages(), [&](const LanguageInfo& language) { return id == language.id; });
}

} // namespace

const std::vector<LanguageInfo>& languages() {
    static const std::vector<LanguageInfo> table{
        {"ja", "日本語", "ja", {"qtbase_ja", "sanban_ja"}},
        {"ja-Hira", "ひらがな", "ja", {"qtbase_ja", "sanban_ja", "sanban_ja_Hira"}},
        {"en", "English", "en", {}},
    };
    return table;
}

bool Language::isSpoken(const QString& id) {
    return findLanguage(id) != languages().end();
}

QString Language::of(const QLocale& system) {
    for (const QString& name : system.uiLanguages()) {
        if (QString id = name.section(u'-', 0, 0); isSpoken(id))
            return id;
    }
    return "en";
}

void Language::use(const QString& id) {
    if (std::exchange(m_current, id) == id)
        return;
    const LanguageInfo& language = *findLanguage(id);
    QLocale::setDefault(QLocale(language.locale));
    m_translators.clear();
    for (const char* catalogue : language.catalogues) {
        if (QTranslator& translator = m_translators.emplace_back();
            translator.load(QString(":/translations/%1.qm").arg(catalogue)))
            QCoreApplication::installTranslator(&translator);
    }
}

void keepTranslated(QWidget* widget, const std::function<void()>& setTexts) {
    setTexts();
    new LanguageWatcher(widget, setTexts);
}

} // namespace sanban::ui
