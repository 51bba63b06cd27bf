// The Lookups page: the import's lookups and existences in a list, and the chosen one's values or source.
#include "core/definition/schema.h"
#include "ui/common/row_table.h"
#include "ui/common/widgets.h"
#include "ui/define/pages.h"
#include "ui/define/shared_files.h"
#include "ui/forms/form.h"

#include <QMenu>

namespace studio {
namespace {

class LookupsPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(LookupsPage)

public:
    LookupsPage(const FormContext& context, const QString& place)
        : m_document(context.document), m_form(new Form(context)),
          m_remove(iconButton(tr("Remove"), "edit-delete",
                              [this] { m_document.remove(JsonPath() / m_chosen->list, m_chosen->index); })) {
        m_list->actAsList(0);
        m_list->setEmptyText(tr("No lookups or existences yet."));
        QWidget* left = panel(column({m_list, row({addButton("lookups", tr("Lookup")),
                                                   addButton("existences", tr("Existence")), nullptr, m_remove})}));
        left->setFixedWidth(290);
        m_side = left->layout();
        fill(this, row({left, scrolling(m_form)}), 0);
        layout()->setSpacing(2 * gap);
        connect(&m_document, &Document::changed, this, &LookupsPage::refresh);
        connect(m_list, &RowTable::currentCellChanged, this, &LookupsPage::showChosen);
        refresh();
        choose(place);
    }

    void addToSide(QWidget* widget) { m_side->addWidget(widget); }

private:
    struct Entry {
        QString list;
        int index;

        JsonPath path() const { return JsonPath() / list / index; }
        bool operator==(const Entry&) const = default;
    };

    QPushButton* addButton(const QString& list, const QString& text) {
        QPushButton* button = pushButton(text, "list-add", {});
        button->setObjectName(list);
        button->setAccessibleName(tr("Add to %1").arg(findSetting(importSettings(), list)->label));
        auto* menu = new QMenu(button);
        const auto offer = [&](const QString& label, const QString& key, const QJsonValue& start) {
            menu->addAction(label, this, [this, list, key, start] {
                const int index = m_document.append(JsonPath() / list, QJsonObject{{key, start}});
                choose(Entry{list, index}.path().place());
                m_name->setFocus();
            });
        };
        offer(tr("With values typed in here"), "values", list == "lookups" ? QJsonValue(QJsonObject()) : QJsonArray());
        offer(tr("From a file"), "file", "");
        offer(tr("From an SQL query"), "sql", "");
        button->setMenu(menu);
        return button;
    }

    void refresh() {
        TableRowList rows;
        for (const QString& list : QStringList{"lookups", "existences"}) {
            const QJsonArray entries = m_document.json()[list].toArray();
            for (int index = 0; index < entries.size(); ++index)
                rows.push_back({{{entries[index]["name"].toString(tr("(no name)"))},
                                 {list == "lookups" ? tr("lookup") : tr("existence"), Tone::Muted}},
                                Entry{list, index}});
        }
        const bool isRearranged = int(rows.size()) != m_list->rows().rowCount();
        m_list->refit();
        m_list->rows().setRows({tr("Name"), tr("Kind")}, std::move(rows));
        if (!m_list->currentIndex().isValid())
            m_list->selectRow(0);
        if (isRearranged || m_list->rows().rowCount() == 0)
            m_isStale = true;
        showChosen();
    }

    void choose(const QString& place) {
        for (int row = 0; row < m_list->rows().rowCount(); ++row) {
            if (const auto* entry = m_list->subjectAt<Entry>(row); entry && place.startsWith(entry->path().place()))
                m_list->selectRow(row);
        }
    }

    void showChosen() {
        const auto* entry = m_list->currentSubject<Entry>();
        const std::optional<Entry> chosen = entry != nullptr ? std::optional(*entry) : std::nullopt;
        if (chosen == m_chosen && !std::exchange(m_isStale, false))
            return;
        m_chosen = chosen;
        m_remove->setEnabled(chosen.has_value());
        m_form->clear();
        if (!chosen) {
            for (const char* list : {"lookups", "existences"}) {
                m_form->addSection(findSetting(importSettings(), list)->label);
                m_form->addWide(noteLabel(findSetting(importSettings(), list)->description));
            }
            return;
        }
        const Settings& settings = findSetting(importSettings(), chosen->list)->children;
        const QJsonObject json = m_document.at(chosen->path()).toObject();
        const bool hasSource = json.contains("values") || json.contains("sql") || json.contains("file");
        m_name = m_form->add(*findSetting(settings, "name"), chosen->path());
        for (const Setting& setting : settings) {
            if (setting.key != "name" && (json.contains(setting.key) || !hasSource))
                m_form->add(setting, chosen->path());
        }
        m_form->addWide(faultLabel(m_document, chosen->path(), false));
    }

    Document& m_document;
    RowTable* m_list = new RowTable(tr("Lookups and existences"));
    QLayout* m_side = nullptr;
    Form* m_form;
    QToolButton* m_remove;
    Control* m_name = nullptr;
    std::optional<Entry> m_chosen;
    bool m_isStale = true;
};

} // namespace

QWidget* lookupsEditor(const FormContext& context) {
    return new LookupsPage(context, {});
}

QWidget* lookupsPage(const PageContext& context) {
    auto* page = new LookupsPage(context.draft.context(), context.place);
    page->addToSide(pushButton(Text::tr("Shared by all imports…"), "document-edit",
                               [page, &draft = context.draft] { editSharedLookups(page, draft); }));
    return page;
}

} // namespace studio
