// What makes a load's file look wrong: each finding as a sentence, a picture and its rows.
#pragma once

#include "core/query/change_rows.h"
#include "ui/common/row_grid.h"
#include "ui/load/shown_load.h"

class QComboBox;

namespace studio {

class Banner;
class FindingPicture;
class RunningLoads;

class FindingBrowser : public QWidget {
    Q_OBJECT

public:
    explicit FindingBrowser(RunningLoads& runs);

    void showLoad(const ShownLoad& shown);

signals:
    // The load's findings were marked as read, or one of them was silenced.
    void dealtWith();

private:
    void showFinding();
    void tell(const LoadFinding& finding);
    void askToSilence(const LoadFinding& finding);
    void save(const QString& failure, std::function<void(const Job&)> work);

    RunningLoads& m_runs;
    ShownLoad m_shown;
    QComboBox* m_choice;
    Banner* m_sentence;
    FindingPicture* m_picture;
    RowGrid* m_grid;
    Background m_opening;
    Background m_saving;
};

} // namespace studio
