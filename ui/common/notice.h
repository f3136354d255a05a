#pragma once

#include <QTimer>
#include <QVariantAnimation>
#include <QWidget>

namespace sanban::ui {

/// A short message in a pill, which fades by itself and never takes a click.
class Notice : public QWidget {
    Q_OBJECT

public:
    enum class Tone { Calm, News, Warning };

    explicit Notice(QWidget* parent = nullptr);

    QString text() const { return m_text; }
    void say(const QString& text, Tone tone);
    /// The same, but it stays until it is cleared or replaced.
    void hold(const QString& text, Tone tone);
    void clear();
    /// The room that a text needs within a width.
    QSize sizeFor(const QString& text, int width) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_text;
    Tone m_tone = Tone::Calm;
    QTimer m_lifetime;
    QVariantAnimation m_fade;
};

} // namespace sanban::ui
