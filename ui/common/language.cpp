#include "ui/common/language.h"

#include <QCoreApplication>
#include <QEvent>
#include <QLibraryInfo>
#include <QScopedValueRollback>
#include <QThread>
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

class WordJoiningTranslator : public QTranslator {
public:
    QString translate(const char* context, const char* source, const char* comment,
                      int count) const override {
        return withWholeWords(QTranslator::translate(context, source, comment, count));
    }
};

/// The application holds the language's id under this name, as it holds the translators.
constexpr const char* languageProperty = "language";

/// Qt's own dialog buttons, named here so that a language which Qt lacks can translate them.
[[maybe_unused]] constexpr std::array standardButtons{
    QT_TRANSLATE_NOOP("QPlatformTheme", "OK"),      QT_TRANSLATE_NOOP("QPlatformTheme", "Cancel"),
    QT_TRANSLATE_NOOP("QPlatformTheme", "Close"),   QT_TRANSLATE_NOOP("QPlatformTheme", "Save"),
    QT_TRANSLATE_NOOP("QPlatformTheme", "Discard"), QT_TRANSLATE_NOOP("QPlatformTheme", "Open")};

auto findLanguage(const QString& id) {
    return std::ranges::find_if(languages(), [&](const LanguageInfo& language) { return id == language.id; });
}

} // namespace

const std::vector<LanguageInfo>& languages() {
    static const std::vector<LanguageInfo> table{
        {"ja", "日本語", "ja", {"sanban_ja"}},
        {"ja-Hira", "ひらがな", "ja", {"sanban_ja", "sanban_ja_Hira"}, true, true},
        {"en", "English", "en", {}},
    };
    return table;
}

Language::~Language() {
    QCoreApplication::removeTranslator(this);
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
    qApp->setProperty(languageProperty, id);
    QLocale::setDefault(QLocale(language.locale));
    QCoreApplication::removeTranslator(this);
    m_spoken = &cataloguesOf(id);
    QCoreApplication::installTranslator(this);
}

void Language::borrow(const QString& id, const std::function<void()>& work) {
    const QScopedValueRollback borrowing(m_borrowed, &cataloguesOf(id));
    work();
}

const Language::Catalogues& Language::cataloguesOf(const QString& id) {
    const auto [entry, isNew] = m_loaded.try_emplace(id);
    Catalogues& catalogues = entry->second;
    if (!isNew)
        return catalogues;
    const LanguageInfo& language = *findLanguage(id);
    // Qt's translations are under the GPL, so they stay separate files and are never embedded.
    if (auto qt = std::make_unique<QTranslator>();
        qt->load(QLocale(language.locale), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        catalogues.push_back(std::move(qt));
    for (const char* catalogue : language.catalogues) {
        // Only the last catalogue is the language's own. Texts from those beneath it have no spaces to break
        // at.
        const bool joinsWords = language.breaksOnlyAtSpaces && catalogue == language.catalogues.back();
        auto translator =
            joinsWords ? std::make_unique<WordJoiningTranslator>() : std::make_unique<QTranslator>();
        if (translator->load(QString(":/translations/%1.qm").arg(catalogue)))
            catalogues.insert(catalogues.begin(), std::move(translator));
    }
    return catalogues;
}

QString Language::translate(const char* context, const char* source, const char* comment, int count) const {
    const bool isBorrowed = QThread::currentThread() == thread() && m_borrowed != nullptr;
    for (const auto& catalogue : isBorrowed ? *m_borrowed : *m_spoken) {
        if (QString text = catalogue->translate(context, source, comment, count); !text.isNull())
            return text;
    }
    return {};
}

const LanguageInfo& languageOnScreen() {
    const auto found = findLanguage(qApp->property(languageProperty).toString());
    return found != languages().end() ? *found : *findLanguage("en");
}

QString withWholeWords(const QString& text) {
    constexpr QChar wordJoiner(0x2060);
    const auto isKana = [](QChar letter) { return letter.unicode() > 0x3000; };
    QString joined;
    for (const QChar letter : text) {
        if (!joined.isEmpty() && !joined.back().isSpace() && !letter.isSpace() &&
            (isKana(letter) || isKana(joined.back())))
            joined += wordJoiner;
        joined += letter;
    }
    return joined;
}

void keepTranslated(QWidget* widget, const std::function<void()>& setTexts) {
    setTexts();
    new LanguageWatcher(widget, setTexts);
}

} // namespace sanban::ui
