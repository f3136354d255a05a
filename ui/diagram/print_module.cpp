#include "ui/diagram/print_module.h"

#include "core/record/record_error.h"
#include "core/support/folders.h"
#include "ui/diagram/diagram_request.h"

#include <QLibrary>

namespace sanban::ui {
namespace {

const PrintModule* load() {
    for (const QString& folder : pluginFolders()) {
        QLibrary library(folder + "/sanban-print");
        if (const auto entry = library.resolve("sanbanPrintModule"))
            return reinterpret_cast<const PrintModule* (*)()>(entry)();
        qInfo("%s", qUtf8Printable(library.errorString()));
    }
    throw RecordError(DiagramText::tr("The part of Sanban that prints and writes SVG could not be loaded. "
                                      "Install Sanban again, or save a PDF file instead."));
}

} // namespace

const PrintModule& printModule() {
    static const PrintModule* const loaded = load();
    return *loaded;
}

} // namespace sanban::ui
