#include "ui/define/preview/preview_pane.h"

#include "core/preview/rule_trial.h"
#include "ui/common/raw_text.h"
#include "ui/common/widgets.h"
#include "ui/common/wording.h"
#include "ui/define/preview/preview_rows.h"

#include <QButtonGroup>
#include <QHeaderView>
#include <QScrollBar>
#include <QSplitter>

namespace studio {
namespace {

enum PreviewView { SourceView, ResultView };
constexpr int editPauseMilliseconds = 150;
constexpr int firstPollMilliseconds = 10;
constexpr int pollMilliseconds = 100;
constexpr int fewestPreviewRows = 10;

QToolButton* switchButton(const QString& text, const QString& tip) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setToolTip(tip);
    button->setCheckable(true);
    // In the dark look, a pressed button differs too little from the others.
    button->setFont(boldFont());
    button->setMinimumWidth(button->sizeHint().width());
    button->setFont({});
    QObject::connect(button, &QToolButton::toggled, button,
                     [button](bool isOn) { button->setFont(isOn ? boldFont() : QFont()); });
    return button;
}

} // namespace

PreviewPane::PreviewPane(Draft& draft)
    : m_draft(draft), m_views(new QButtonGroup(this)),
      m_rawSwitch(switchButton(tr("Raw text"), tr("Show the file's text beside its rows"))),
      m_counts(new ElidedLabel(mutedRole)), m_ahead(plainLabel()),
      m_previous(iconButton(tr("Previous problem (Shift+F8)"), "go-up",
                            [this] { jumpTo(m_shown->previousProblem(m_table->currentIndex().row())); })),
      m_next(iconButton(tr("Next problem (F8)"), "go-down",
                        [this] { jumpTo(m_shown->nextProblem(m_table->currentIndex().row())); })),
      m_raw(new RawText), m_cell(new ElidedLabel) {
    m_views->addButton(switchButton(tr("Source"), tr("The fields as the file has them")), SourceView);
    m_views->addButton(switchButton(tr("Result"), tr("The columns as the table would get them")), ResultView);
    m_views->button(ResultView)->setChecked(true);
    m_previous->setShortcut(Qt::SHIFT | Qt::Key_F8);
    m_next->setShortcut(Qt::Key_F8);
    QBoxLayout* views = row({m_views->button(SourceView), m_views->button(ResultView)});
    views->setSpacing(0);
    auto* splitter = new QSplitter;
    splitter->addWidget(m_table);
    splitter->addWidget(m_raw);
    splitter->setSizes({600, 400});
    splitter->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_raw->hide();
    m_table->setMinimumHeight((fewestPreviewRows + 1) * m_table->verticalHeader()->defaultSectionSize() +
                              m_table->horizontalScrollBar()->sizeHint().height() + gap);
    QBoxLayout* layout =
        column({row({headingLabel(tr("Preview")), views, m_rawSwitch, m_counts, m_ahead, m_previous, m_next}), splitter,
                m_cell});
    layout->setSpacing(gap / 2);
    fill(this, layout, 0);

    m_pause.setSingleShot(true);
    m_pause.setInterval(editPauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &PreviewPane::restart);
    connect(&m_poll, &QTimer::timeout, this, &PreviewPane::poll);
    connect(&draft.document, &Document::changed, &m_pause, qOverload<>(&QTimer::start));
    const auto startOver = [this] {
        m_table->rows().clear();
        m_asked = {};
        restart();
    };
    connect(&draft, &Draft::entryChanged, this, startOver);
    connect(&draft, &Draft::sampleChanged, this, startOver);
    connect(&draft, &Draft::sharedFileChanged, this, startOver);
    connect(&draft.document, &Document::faultChanged, this, &PreviewPane::showCounts);
    connect(m_views, &QButtonGroup::idClicked, this, &PreviewPane::showRows);
    connect(m_rawSwitch, &QToolButton::toggled, this, [this](bool isOn) {
        m_raw->setVisible(isOn);
        showCell();
    });
    connect(m_table, &RowTable::currentCellChanged, this, [this] {
        showCell();
        showCounts();
    });
    showCell();
    restart();
}

void PreviewPane::restart() {

    const QJsonValue asked = m_draft.written().rowRules();
    if (std::exchange(m_asked, asked) == asked && !m_state.ruleError)
        return;
    if (m_draft.sample().isEmpty()) {
        m_filling.abandon();
        m_poll.stop();
        m_shown = m_coming = nullptr;
        m_state = {};
        m_table->rows().clear();
        m_table->setEmptyText(m_draft.whyNoSample());
        return showCounts();
    }
    m_table->setEmptyText(tr("Reading…"));
    m_coming = std::make_shared<Preview>();
    m_comingColumns = m_draft.file().columns();
    m_filling.start(
        [preview = m_coming, whole = m_draft.previewRequest()](const Job& job) {
            PreviewRequest request = whole;
            request.definition = withoutFaultyTests(request.workspace, request.definition);
            preview->fill(request, job);
        },
        [this](const Result<void>&) { poll(); });
    m_poll.start(firstPollMilliseconds);
    showCounts();
}

// The old rows stay until the new ones have come as far, so that an edit does not lose the place.
void PreviewPane::poll() {
    const PreviewState state = m_coming->state();
    const int lastInView = std::max(0, m_table->rowAt(m_table->viewport()->height() - 1));
    const bool isNew = m_shown != m_coming;
    if (isNew && !state.isComplete && state.rows <= std::max(lastInView, m_table->currentIndex().row()))
        return;
    m_shown = m_coming;
    m_columns = m_comingColumns;
    m_state = state;
    state.isComplete ? m_poll.stop() : m_poll.start(pollMilliseconds);
    if (isNew || state.isComplete) {
        showRows();
        m_draft.setSource(state.headers, state.format);
        emit stateChanged();
    } else {
        m_table->rows().grow(state.rows);
    }
    showCounts();
}

bool PreviewPane::showsResult() const {
    return m_views->checkedId() == ResultView && !m_state.columns.isEmpty();
}

void PreviewPane::showRows() {
    const std::optional<Error>& error = m_state.fileError;
    m_table->setEmptyText(!error                                 ? tr("The file has a header, and no rows.")
                          : error->kind == ErrorKind::Definition ? error->cause
                                                                 : error->message());
    if (!m_state.isOpen)
        return m_table->rows().clear();
    const PreviewLayout layout{m_state, PreviewColumn::allOf(m_columns), showsResult()};
    const bool keepsColumns = layout.headers() == m_table->rows().headers();
    const int top = m_table->rowAt(0);
    const int current = m_table->currentIndex().row();
    m_table->rows().setSource(layout.headers(), m_state.rows, [preview = m_shown, layout](RowPage page, const Job&) {
        TableRowList rows;
        for (PreviewRow& row : preview->rows(page.first, page.count))
            rows.push_back(layout.rowOf(std::move(row)));
        return rows;
    });
    m_table->refit();
    if (keepsColumns)
        return;
    m_table->setCurrentIndex(m_table->rows().index(current, 0));
    m_table->scrollTo(m_table->rows().index(top, 0), RowTable::PositionAtTop);
}

void PreviewPane::showCounts() {
    QStringList parts{m_draft.givenSample().section('/', -1)};
    if (m_state.isOpen)
        parts << (m_state.isComplete
                      ? (m_state.rows == 1 ? tr("1 row") : tr("%1 rows").arg(localNumber(m_state.rows)))
                      : tr("%1 rows so far (%2%)").arg(localNumber(m_state.rows)).arg(int(m_state.fraction * 100)));
    for (const auto& [count, text] : {std::pair{m_state.bad, tr("%1 bad")},
                                      {m_state.warned, tr("%1 warned")},
                                      {m_state.filtered, tr("%1 filtered")}}) {
        if (count > 0)
            parts << text.arg(localNumber(count));
    }
    if (m_state.ruleError && m_state.isOpen)
        parts << tr("shown without the rules");
    else if (m_state.isOpen && m_draft.document.fault() && isInTest(m_draft.document.fault()->place))
        parts << tr("without an unfinished rule");
    if (m_shown != m_coming)
        parts << tr("updating…");
    m_counts->setPlain(parts.join(" · "));

    const int current = m_table->currentIndex().row();
    const qint64 ahead = m_shown ? m_shown->problemsAfter(current) : 0;
    const qint64 left = m_state.rows - current - 1;
    const QString rows = localNumber(left);
    m_ahead->setText(!m_state.isOpen || (m_state.ruleError && ahead == 0) || left <= 0 ? QString()
                     : left == 1  ? (ahead == 0 ? tr("No problem in the next row") : tr("A problem in the next row"))
                     : ahead == 0 ? tr("No problems in the next %1 rows").arg(rows)
                     : ahead == 1 ? tr("1 problem in the next %1 rows").arg(rows)
                                  : tr("%1 problems in the next %2 rows").arg(localNumber(ahead), rows));
    m_next->setEnabled(ahead > 0);
    m_previous->setEnabled(m_shown && m_shown->previousProblem(current) >= 0);
}

void PreviewPane::showCell() {
    const QModelIndex current = m_table->currentIndex();
    const auto* row = m_table->subjectAt<PreviewRow>(std::max(0, current.row()));
    if (row != nullptr && m_raw->isVisible())
        m_raw->showLine(m_draft.sample(), m_state.pieces.value(pieceOfLine(row->line)).narrowed(m_state.format),
                        lineInPiece(row->line));
    if (!current.isValid()) {
        m_cell->setForegroundRole(mutedRole);
        m_cell->setPlain(tr("Click a header to set its type, key or name. Right-click a cell to replace or cure it."));
    }
    if (row == nullptr || !current.isValid())
        return;
    QStringList parts{tr("Line %1").arg(localLine(row->line, m_state.pieces))};
    for (const Finding& finding : row->findings)
        parts << finding.reason;
    if (row->isBad())
        parts << tr("right-click for a cure");
    if (const qsizetype field = PreviewLayout{m_state, {}, showsResult()}.fieldAt(current.column()); field >= 0)
        parts << tr("field %1, under “%2”, reads “%3”")
                     .arg(QString::number(field + 1), m_state.headers.value(field), row->source.value(field));
    m_cell->setForegroundRole(row->isBad() ? faultRole : row->findings.empty() ? mutedRole : QPalette::WindowText);
    m_cell->setPlain(parts.join(" · "));
}

void PreviewPane::jumpTo(qint64 row) {
    if (row < 0)
        return;
    m_table->rows().grow(row + 1);
    const QModelIndex index = m_table->rows().index(int(row), 1);
    m_table->setCurrentIndex(index);
    m_table->scrollTo(index, RowTable::PositionAtCenter);
    m_table->refit();
}

void PreviewPane::reveal(const QString& column) {
    const qsizetype index = m_state.columns.indexOf(column);
    const qsizetype place = index < 0 || showsResult() ? index : m_state.columnFields[size_t(index)];
    if (place >= 0)
        m_table->scrollTo(m_table->rows().index(std::max(0, m_table->rowAt(0)), int(place) + previewLeadColumns));
}

} // namespace studio
