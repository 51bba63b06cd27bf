// import-studio: opens the window on a workspace.
#include "core/demo/demo.h"
#include "ui/main/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

#include <csignal>

int main(int argc, char** argv) {
    using namespace studio;
    const QApplication application(argc, argv);
    prepareApplication();
    // A file past the size limit is then an error that the load can report.
    std::signal(SIGXFSZ, SIG_IGN);

    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("Keeps database tables equal to the files that suppliers send."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions(
        {{"workspace", Text::tr("The folder of imports and history. Default: %1").arg(Workspace::defaultFolder()),
          "DIR"},
         {"demo", Text::tr("Open the demo, or put it into the empty workspace given.")}});
    parser.process(application);

    const bool isDemo = parser.isSet("demo");
    const QString fallback = isDemo ? demoFolder() : Workspace::defaultFolder();
    auto* window = new MainWindow(Workspace(parser.isSet("workspace") ? parser.value("workspace") : fallback), isDemo);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    const int status = QApplication::exec();
    Background::stopAll();
    return status;
}
