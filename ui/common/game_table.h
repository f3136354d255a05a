#pragma once

#include <QAbstractTableModel>
#include <QTableView>

#include <functional>

namespace sanban::ui {

/// A list of games that asks for a row only when it comes into sight, so any number opens at once.
class GameTable : public QTableView {
public:
    using RowMaker = std::function<QStringList(int)>;
    using IconMaker = std::function<QIcon(int row, int column)>;

    GameTable();

    void setRows(const QStringList& headers, int count, RowMaker rowAt);
    /// Icons too are asked for only when they come into sight.
    void setIcons(IconMaker iconAt) { m_rows.setIcons(std::move(iconAt)); }
    /// Asks for the rows again, and keeps the choice and the scrolling.
    void refreshRows() { m_rows.refresh(); }
    std::optional<int> chosenRow() const;

    /// Keeps each row just high enough for one line of text.
    void setDense();

protected:
    void changeEvent(QEvent* event) override;

private:
    void fitToText();

    class Rows : public QAbstractTableModel {
    public:
        void reset(const QStringList& headers, int count, RowMaker rowAt);
        void refresh();
        void setIcons(IconMaker iconAt) { m_iconAt = std::move(iconAt); }

        int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_count; }
        int columnCount(const QModelIndex& parent) const override {
            return parent.isValid() ? 0 : static_cast<int>(m_headers.size());
        }
        QVariant data(const QModelIndex& index, int role) const override;
        QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    private:
        QStringList m_headers;
        int m_count = 0;
        RowMaker m_rowAt;
        IconMaker m_iconAt;
        mutable QHash<int, QStringList> m_made;
    };

    Rows m_rows;
    bool m_isDense = false;
};

} // namespace sanban::ui
