// The pages of the Define dialog. Each is made for the draft's current file, and made again when that changes.
#pragma once

#include "ui/define/draft.h"

namespace studio {

class PreviewPane;

struct PageContext {
    Draft& draft;
    PreviewPane& preview;
    QString place; // what the page should show first, if it can
};

QWidget* sourcePage(const PageContext& context);
QWidget* formatPage(const PageContext& context);
QWidget* columnsPage(const PageContext& context);
QWidget* rulesPage(const PageContext& context);
QWidget* lookupsPage(const PageContext& context);
QWidget* stepsPage(const PageContext& context);
QWidget* targetPage(const PageContext& context);
QWidget* guardsPage(const PageContext& context);
QWidget* schedulePage(const PageContext& context);

struct DefinePage {
    QString title;
    const char* icon;
    QWidget* (*make)(const PageContext&);
    Topic topic;
};

std::vector<DefinePage> definePages();
// -1 without a topic.
int pageOf(std::optional<Topic> topic);

} // namespace studio
