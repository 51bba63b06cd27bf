// The Lookups page: the import's lookups and existences in a list, and the chosen one's values or source.
#include "core/edit/rule_edits.h"
#include "ui/common/row_table.h"
#include "ui/common/widgets.h"
#include "ui/define/pages/pages.h"
#include "ui/define/shared_files.h"
#include "ui/forms/form.h"
#include "ui/forms/glossary.h"

#include <QMenu>

namespace studio {
namespace {

class LookupsPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(LookupsPage)

public:
    LookupsPage(const FormContext& context, const QString& place)
        : m_document(context.document), m_form(new Form(context)),
          m_remove(iconButton(tr("Remove"), "edit-delete",
                              [this] { m_document.apply(removeCode(m_chosen->kind, m_chosen->index)); })) {
        m_list->actAsList(0);
        m_list->setEmptyText(tr("No lookups or existences yet."));
        QWidget* left =
            panel(column({m_list, row({addButton(CodeKind::Lookup, tr("Lookup")),
                                       addButton(CodeKind::Existence, tr("Existence")), nullptr, m_remove})}));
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
        CodeKind kind;
        int index;

        bool operator==(const Entry&) const = default;
    };

    WrittenImport written() const { return WrittenImport(m_document.json()); }

    QPushButton* addButton(CodeKind kind, const QString& text) {
        QPushButton* button = pushButton(text, "list-add", {});
        button->setObjectName(written().codeList(kind).path.place());
        button->setAccessibleName(tr("Add to %1").arg(written().codeList(kind).setting->label));
        button->setToolTip(plainTip(explanationOf(*written().codeList(kind).setting)));
        auto* menu = new QMenu(button);
        const auto offer = [&](const QString& label, CodeOrigin origin) {
            menu->addAction(label, this, [this, kind, origin] {
                m_document.apply(addCode(kind, origin));
                choose(written().codes(kind).back().path().place());
                m_name->setFocus();
            });
        };
        offer(tr("With values typed in here"), CodeOrigin::Values);
        offer(tr("From a file"), CodeOrigin::File);
        offer(tr("From an SQL query"), CodeOrigin::Sql);
        button->setMenu(menu);
        return button;
    }

    void refresh() {
        TableRowList rows;
        for (const CodeKind kind : allCodeKinds) {
            for (int index = 0; const WrittenCode& code : written().codes(kind))
                rows.push_back({{{code.name().value.toString(tr("(no name)"))},
                                 {kind == CodeKind::Lookup ? tr("lookup") : tr("existence"), Tone::Muted}},
                                Entry{kind, index++}});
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
            if (const auto* entry = m_list->subjectAt<Entry>(row);
                entry && place.startsWith(written().code(entry->kind, entry->index).path().place()))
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
            for (const CodeKind kind : allCodeKinds) {
                m_form->addSection(written().codeList(kind).setting->label);
                m_form->addWide(noteLabel(explanationOf(*written().codeList(kind).setting)));
            }
            return;
        }
        const WrittenCode code = written().code(chosen->kind, chosen->index);
        m_form->addWide(noteLabel(explanationOf(*written().codeList(chosen->kind).setting)));
        m_name = m_form->add(code.name());
        m_form->add(code.origins());
        m_form->addWide(faultLabel(m_document, code.path(), false));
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
