// Usage: benchmarks-window-library-benchmark FILE
//
// How long a person waits for the library, from a key to the repainted answer. FILE is a library of Othello
// games, such as benchmarks-library-benchmark can keep. Run it on a display, on a quiet machine.
#include "tests/benchmarks/timing.h"
#include "tests/support/window_fixture.h"

using namespace sanban;

int main(int argc, char** argv) {
    constexpr int queries = 500;
    const QApplication application(argc, argv);
    const QFileInfo file(QCoreApplication::arguments().value(1));
    if (!file.isFile()) {
        std::fputs("Usage: benchmarks-window-library-benchmark FILE\n", stderr);
        return 2;
    }
    const WindowFixture fixture("en", makePresentations(allGames()));
    QDir().mkpath(fixture.path({}));
    QFile::link(file.absoluteFilePath(), fixture.path("library.sqlite"));
    ui::LibraryService& service = fixture.window().library();
    // An answer may ask another question, as a list does for its preview.
    const auto wait = [&] {
        for (int round = 0; round < 2; ++round) {
            service.run(false, [](Library&) { return true; }).waitForFinished();
            QCoreApplication::processEvents();
            QCoreApplication::processEvents();
        }
    };
    fixture.window().resize(1280, 800);
    fixture.window().libraryGuide().showLibrary({&fixture.presentation("othello")});
    const FoundGames all =
        await(service.run(false, [](Library& library) { return library.find({"othello"}); }));
    QTest::qWait(500);

    Random random(1);
    QString name;
    const auto typeALetter = [&](int index) {
        constexpr int letters = 5;
        if (index % letters == 0)
            name = all.at(random.below(all.size())).names[0];
        fixture.find<QLineEdit>("player").setText(name.left(1 + index % letters));
        wait();
    };
    printTimes("A letter of a search", queries, typeALetter);
    fixture.find<QLineEdit>("player").clear();
    wait();
    fixture.press("explore");
    printTimes("A letter in the explorer", queries, typeALetter);

    fixture.find<QLineEdit>("player").clear();
    constexpr int depth = 10;
    const auto step = [&](int index) {
        if (index % depth == 0)
            fixture.model().goTo(GameTree::root);
        else if (const auto& tallies = fixture.view().board().overlay().tallies; !tallies.empty())
            fixture.model().submit(tallies[random.below(std::min<std::size_t>(tallies.size(), 3))].move);
        wait();
    };
    printTimes("A move in the explorer", queries, step);
}
