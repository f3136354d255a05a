#pragma once

#include <QProcess>

namespace sanban {

/// The real `sanban` or `sanban-cli`, with its personal files in `home`.
inline void startProgram(QProcess& process, const QString& name, const QStringList& arguments,
                         const QString& home) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("SANBAN_HOME", home);
    process.setProcessEnvironment(environment);
    process.start(name == "sanban" ? SANBAN_PROGRAM : SANBAN_CLI_PROGRAM, arguments);
}

} // namespace sanban
