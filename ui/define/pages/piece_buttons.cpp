#include "ui/define/pages/piece_buttons.h"

#include "ui/common/widgets.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QMenu>

namespace studio {
namespace {

class PieceButton : public QPushButton {
    Q_DECLARE_TR_FUNCTIONS(PieceButton)

public:
    enum class Kind { Sheets, Members };

    PieceButton(Draft& draft, JsonPath path, Kind kind)
        : QPushButton(kind == Kind::Sheets ? tr("Pick sheets") : tr("Pick files in the archive")), m_draft(draft),
          m_path(std::move(path)), m_kind(kind) {
        setAutoDefault(false);
        setMenu(new QMenu(this));
        menu()->setStyleSheet("menu-scrollable: 1");
        connect(menu(), &QMenu::aboutToShow, this, &PieceButton::fillMenu);
        connect(&draft.document, &Document::suggestionsChanged, this, [this] { setVisible(names().size() > 1); });
        hide();
    }

private:
    QStringList names() const {
        QStringList all;
        for (const Suggestion& one : m_draft.context().suggest({.key = m_kind == Kind::Sheets ? "sheet" : "member"}))
            all << one.value;
        return all;
    }

    void fillMenu() {
        menu()->clear();
        if (m_kind == Kind::Sheets)
            addSheets(names());
        else
            addMembers(names());
    }

    void addEntry(const QString& text, bool isChecked, const QJsonValue& value) {
        QAction* entry =
            menu()->addAction(withoutMnemonic(text), this, [this, value] { m_draft.document.set(m_path, value); });
        entry->setCheckable(true);
        entry->setChecked(isChecked);
    }

    // A click adds a sheet to those that are named, or takes it away.
    void addSheets(const QStringList& sheets) {
        QStringList named = m_draft.document.at(m_path).toVariant().toStringList();
        addEntry(tr("The first that has the headers"), named.isEmpty(), QJsonValue::Undefined);
        addEntry(tr("All visible sheets"), named.removeAll("*") > 0, "*");
        menu()->addSeparator();
        for (const QString& sheet : sheets) {
            QStringList after = named;
            const bool isNamed =
                after.removeIf([&](const QString& one) { return one.compare(sheet, Qt::CaseInsensitive) == 0; }) > 0;
            if (!isNamed)
                after << sheet;
            addEntry(sheet, isNamed,
                     after.size() > 1  ? QJsonArray::fromStringList(after)
                     : after.isEmpty() ? QJsonValue(QJsonValue::Undefined)
                                       : after.front());
        }
    }

    void addMembers(const QStringList& members) {
        const QString chosen = m_draft.document.at(m_path).toString();
        QMap<QString, int> counts;
        for (const QString& member : members)
            ++counts[QFileInfo(member).suffix()];
        for (auto count = counts.begin(); count != counts.end(); ++count) {
            if (const QString pattern = "*." + count.key(); *count > 1 && !count.key().isEmpty())
                addEntry(tr("All %1 files, as one").arg(pattern), chosen == pattern, pattern);
        }
        menu()->addSeparator();
        for (const QString& member : members) {
            // A bare name would take its namesakes in folders too.
            const QString path = '/' + member;
            const bool hasNamesake =
                std::ranges::any_of(members, [&](const QString& one) { return one.endsWith(path); });
            addEntry(member, chosen == member || chosen == path, hasNamesake ? path : member);
        }
    }

    Draft& m_draft;
    JsonPath m_path;
    Kind m_kind;
};

} // namespace

QWidget* sheetsButton(Draft& draft, const JsonPath& path) {
    return new PieceButton(draft, path, PieceButton::Kind::Sheets);
}

QWidget* membersButton(Draft& draft, const JsonPath& path) {
    return new PieceButton(draft, path, PieceButton::Kind::Members);
}

} // namespace studio
