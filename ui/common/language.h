#pragma once

#include <QLocale>
#include <QTranslator>

#include <functional>
#include <map>
#include <memory>

class QWidget;

namespace sanban::ui {

struct LanguageInfo {
    const char* id;
    const char* name;   ///< In the language itself, so that anyone can find theirs.
    const char* locale; ///< For dates and numbers, Qt's own texts and the manual.
    /// Embedded `.qm` files. Each is laid over those before it, which give the texts that it lacks. Qt's own
    /// translation for the locale lies beneath them all.
    std::vector<const char*> catalogues;
    bool breaksOnlyAtSpaces = false; ///< Qt would otherwise break a line between any two kana.
    bool isForChildren = false;      ///< The launcher then leaves out the places that a child cannot use.
};

/// Every language that the program speaks. A new one needs a row here and a `.ts` file.
const std::vector<LanguageInfo>& languages();

/// Switches the whole program from one language to another, Qt's own texts included.
class Language final : private QTranslator {
public:
    /// Before the catalogues go, as another thread may be translating.
    ~Language() override;

    static bool isSpoken(const QString& id);
    /// The first of the system's languages that the program speaks, or else English.
    static QString of(const QLocale& system);

    QString current() const { return m_current; }
    /// Only a language that is spoken.
    void use(const QString& id);
    /// Runs `work` in another language, as for a guest in a browser. The window and other threads notice
    /// nothing.
    void borrow(const QString& id, const std::function<void()>& work);

private:
    /// The uppermost first.
    using Catalogues = std::vector<std::unique_ptr<QTranslator>>;

    const Catalogues& cataloguesOf(const QString& id);
    QString translate(const char* context, const char* source, const char* comment, int count) const override;
    bool isEmpty() const override { return false; }

    QString m_current;
    std::map<QString, Catalogues> m_loaded;
    const Catalogues* m_spoken = nullptr;
    const Catalogues* m_borrowed = nullptr;
};

/// The language on screen, for words that come from a data file and not from a `.ts` file.
const LanguageInfo& languageOnScreen();
/// Puts an invisible word joiner between the letters of each word, so that kana break only at spaces.
QString withWholeWords(const QString& text);

/// Runs `setTexts` now, and again whenever the language changes.
void keepTranslated(QWidget* widget, const std::function<void()>& setTexts);

} // namespace sanban::ui
