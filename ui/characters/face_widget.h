#pragma once

#include "ui/characters/mood.h"

#include <QWidget>

namespace sanban::ui {

/// Shows one face. It is a still picture, so it costs nothing while the mood stays the same.
class FaceWidget : public QWidget {
public:
    /// The size is fixed at `side` pixels, until it is set otherwise.
    explicit FaceWidget(int side, QWidget* parent = nullptr);

    QString face() const { return m_face; }
    Mood mood() const { return m_mood; }
    /// Takes an id from characters.h.
    void setFace(const QString& face);
    void setMood(Mood mood);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_face;
    Mood m_mood = Mood::Calm;
};

} // namespace sanban::ui
