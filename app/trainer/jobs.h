#pragma once

#include <QCommandLineParser>

#include <stdexcept>
#include <string_view>

namespace sanban::trainer {

class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// Each job adds its options to the parser, calls `parse`, and reports its progress on standard error.
void trainGomokuWeights(QCommandLineParser& parser);
void trainGomokuNetwork(QCommandLineParser& parser);
void findGamePuzzles(QCommandLineParser& parser);
void trainOthelloWeights(QCommandLineParser& parser);
void trainOthelloNetwork(QCommandLineParser& parser);
void findOthelloOpenings(QCommandLineParser& parser);
void surveyOthelloDepths(QCommandLineParser& parser);

/// For `--help`, prints it and exits. Throws UsageError.
void parse(QCommandLineParser& parser);
/// Both throw UsageError.
QString required(const QCommandLineParser& parser, const QString& option);
int positiveNumber(const QCommandLineParser& parser, const QString& option);

/// Replaces the file whole or not at all. Throws std::runtime_error.
void writeFile(const QString& name, std::string_view bytes);

} // namespace sanban::trainer
