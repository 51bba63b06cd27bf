// Says which settings of a page come from the import's sub-plan, and which of those the import overrides.
#pragma once

#include "core/edit/topics.h"

#include <QWidget>

namespace studio {

class Draft;
class ElidedLabel;

class InheritedLine : public QWidget {
    Q_OBJECT

public:
    explicit InheritedLine(Draft& draft);

    void setTopic(Topic topic);

private:
    void refresh();

    Draft& m_draft;
    Topic m_topic = Topic::Source;
    ElidedLabel* m_text;
};

} // namespace studio
