#include "ui/network/scene_presenter.h"

#include "core/network/message_values.h"
#include "ui/board/board_picture.h"

#include <QBuffer>
#include <QPainter>

namespace sanban::ui {
namespace {

constexpr int boardPixels = 1100;
constexpr int spritePixels = 256;
constexpr int emblemPixels = 96;
/// With room round a piece for its shadow, as page.css expects.
constexpr qreal spriteSide = 1.16 * BoardScene::unit;
constexpr QRectF spriteArea(-spriteSide / 2, -spriteSide / 2, spriteSide, spriteSide);

QString dataUrlOf(const QImage& image) {
    QBuffer png;
    image.save(&png, "PNG");
    return "data:image/png;base64," + png.data().toBase64();
}

/// The part of a picture that lies in `area`.
QImage imageOf(const QPicture& picture, const QRectF& area, int longerSide) {
    QImage image(area.size().scaled(longerSide, longerSide, Qt::KeepAspectRatio).toSize(),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.scale(image.width() / area.width(), image.height() / area.height());
    painter.drawPicture(-area.topLeft(), picture);
    return image;
}

QPicture recordPiece(const BoardScene& scene, Piece piece) {
    QPicture picture;
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    scene.paintPiece(painter, piece);
    painter.end();
    return picture;
}

QJsonArray sharesOf(const QRectF& cell, const QRectF& board) {
    return {(cell.x() - board.x()) / board.width(), (cell.y() - board.y()) / board.height(),
            cell.width() / board.width(), cell.height() / board.height()};
}

} // namespace

ScenePresenter::ScenePresenter(const Presentation& presentation, ui::Language& language)
    : PagePresenter(presentation.game()), m_presentation(presentation), m_language(language) {}

QList<ScenePresenter::Language> ScenePresenter::languages() const {
    QList<Language> spoken;
    for (const LanguageInfo& language : ui::languages())
        spoken.insert(language.id == m_language.current() ? 0 : spoken.size(), {language.id, language.name});
    return spoken;
}

void ScenePresenter::speak(const QString& language, const std::function<void()>& work) const {
    m_language.borrow(language, work);
}

QFuture<QString> ScenePresenter::art(const State& state, Side near) const {
    const auto scene = stillScene(m_presentation, state);
    Diagram diagram = state.diagram();
    // A cell of a hand keeps its kind and its owner, which name it.
    for (Piece& piece : diagram.cells)
        piece.count = 0;
    scene->setNearSide(near);
    scene->show({diagram});

    QJsonArray cells;
    for (int cell = 0; cell < diagram.cellCount(); ++cell)
        cells += QJsonObject{{"name", m_presentation.cellName(diagram, cell)},
                             {"rect", sharesOf(scene->cellRect(cell), scene->sceneRect())}};
    QList<std::pair<QString, QPicture>> sprites(2 * m_presentation.game().editRules().pieceKinds);
    QList<QImage> emblems;
    for (const Side side : bothSides) {
        for (int kind = 0; 2 * kind < sprites.size(); ++kind) {
            const Piece piece = Piece::one(side, kind);
            sprites[network::spriteOf(piece)] = {m_presentation.pieceName(piece), recordPiece(*scene, piece)};
        }
        emblems += scene->iconOf(m_presentation.emblem(side), emblemPixels).toImage();
    }
    constexpr std::array gestures{"place", "aim", "carry"};
    QJsonObject keys{{"ratio", scene->width() / scene->height()},
                     {"gesture", gestures[static_cast<int>(scene->gesture())]},
                     {"cells", cells}};

    // Filling in the pixels and compressing them would stall the window, and needs no scene.
    return runOn(*m_pool, [=, board = scene->recordBoard(), area = scene->sceneRect()]() mutable {
        QJsonArray pieces;
        for (const auto& [name, picture] : sprites)
            pieces += QJsonObject{{"name", name},
                                  {"picture", dataUrlOf(imageOf(picture, spriteArea, spritePixels))}};
        keys["board"] = dataUrlOf(imageOf(board, area, boardPixels));
        keys["sprites"] = pieces;
        keys["emblems"] = QJsonArray{dataUrlOf(emblems[0]), dataUrlOf(emblems[1])};
        return network::wire::write("art", keys);
    });
}

QString ScenePresenter::stepName(const State& after, const LineEntry& entry, const Step& step,
                                 const std::array<QString, 2>& names) const {
    return m_presentation.stepName(after.diagram(), entry, step, names);
}

} // namespace sanban::ui
