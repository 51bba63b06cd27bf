#include "core/base/files.h"
#include "tests/store/store_test.h"

namespace studio::tests {

class DocumentsAndFilesTest : public StoreTest {
    Q_OBJECT

private slots:
    void initTestCase_data() { addKinds(); }
    void init() { startEmpty(); }

    void keepsDocumentsByteForByte() {
        const Workspace workspace = open();
        DefinitionStore& store = workspace.definitions();
        const DocumentId id{DocumentKind::Import, "März 1.5"};
        QVERIFY(!store.read(id) && !store.has(id));
        store.write(id, "{ not json");
        store.write({DocumentKind::Import, "a"}, "{}");
        store.write({DocumentKind::SubPlan, "a"}, "sub");
        store.write(connectionsDocument, "");
        QCOMPARE(*open().definitions().read(id), "{ not json");
        QCOMPARE(*store.read(connectionsDocument), "");
        QCOMPARE(store.names(DocumentKind::Import), (QStringList{"a", "März 1.5"}));

        const QString stamp = store.version(id)->stamp;
        store.write(id, "{}");
        QVERIFY(store.version(id)->stamp != stamp);
        for (int twice = 0; twice < 2; ++twice)
            store.remove({DocumentKind::Import, "a"});
        QCOMPARE(store.names(DocumentKind::Import), QStringList{id.name});
        QCOMPARE(*store.read({DocumentKind::SubPlan, "a"}), "sub");
    }

    void keepsCopiesAndRemovesFilesByKey() {
        const Workspace workspace = open();
        FileStore& files = workspace.files();
        for (const QString key : {"loads/1/a", "loads/1/in/.b", "loads/10/c"})
            saveWholeFile(files.placeFor(key), key.toUtf8());
        files.keep("loads");
        QCOMPARE(open().files().keysUnder("loads/1"), (QStringList{"loads/1/a", "loads/1/in/.b"}));
        QCOMPARE(files.keyOf(files.pathOf("loads/1/a")), "loads/1/a");
        QCOMPARE(files.keyOf("/elsewhere/loads/1/a"), "");

        files.copy("loads/10/c", "archive/t/a");
        files.copy("loads/1", "archive/t");
        for (int twice = 0; twice < 2; ++twice)
            files.remove("loads/1");
        QCOMPARE(readWholeFile(open().files().fetch("archive/t/a")), "loads/1/a");
        QCOMPARE(files.keysUnder("loads"), QStringList{"loads/10/c"});
        QCOMPARE(readWholeFile(files.fetch("loads/10/c")), "loads/10/c");
    }

    void aFileGoesInAndOutWithItsTime() {
        const ScratchFolder outside;
        const Workspace workspace = open();
        for (const QByteArray bytes : {"some", ""}) {
            QFile file(outside.write("in", bytes));
            QVERIFY(file.open(QIODevice::ReadOnly) &&
                    file.setFileTime(QDateTime::fromMSecsSinceEpoch(1234567), QFile::FileModificationTime));
            workspace.files().keepFrom(file.fileName(), "archive/t/a");
            open().files().copyOut("archive/t/a", outside.path("out/a"));
            QCOMPARE(outside.read("out/a"), bytes);
            QCOMPARE(stampOf(QFileInfo(outside.path("out/a"))), stampOf(bytes.size(), 1234567));
        }
    }

    void aLockHasOneHolder() {
        const Workspace other = open();
        const Workspace workspace = open();
        Lock lock = workspace.locks().tryToTake("import a/b");
        QVERIFY(lock);
        QVERIFY(!workspace.locks().tryToTake("import a/b") && !other.locks().tryToTake("import a/b"));
        QVERIFY(other.locks().tryToTake("import a"));
        QCOMPARE(errorOf([&] { other.locks().take("import a/b", {.isCancelled = [] { return true; }}, {}); }).kind,
                 ErrorKind::Cancelled);
        QVERIFY(other.locks().take("import a/b", {.report = [&](const Progress&) { lock.reset(); }}, "waiting"));

        const QDateTime time(QDate(2021, 1, 4), QTime(2, 30), Qt::UTC);
        QVERIFY(!other.locks().lastAlive("runner").isValid());
        workspace.locks().noteAlive("runner", time);
        QCOMPARE(other.locks().lastAlive("runner"), time);
    }
};

STUDIO_TEST(DocumentsAndFilesTest)

} // namespace studio::tests

#include "documents_and_files_test.moc"
