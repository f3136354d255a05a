#pragma once

#include "tests/support/tables.h"

#include <QJsonArray>
#include <QProcess>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace sanban {

/// Headless Chromium as a phone with a touch screen, driven through the DevTools protocol.
class Browser {
public:
    explicit Browser(const QString& program) {
        QStringList arguments{"--headless",
                              "--disable-gpu",
                              "--disable-quic",
                              "--no-first-run",
                              "--no-proxy-server",
                              "--disable-background-networking",
                              "--disable-component-update",
                              "--disable-sync",
                              "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                              "--remote-debugging-port=0",
                              "--user-data-dir=" + m_home.path(),
                              "about:blank"};
#ifdef Q_OS_UNIX
        // Chromium refuses to start its sandbox as root.
        if (geteuid() == 0)
            arguments += "--no-sandbox";
#endif
        m_process.start(program, arguments);
        QStringList portAndPath;
        waitUntil([&] {
            QFile file(m_home.filePath("DevToolsActivePort"));
            portAndPath =
                file.open(QIODevice::ReadOnly) ? QString(file.readAll()).split('\n') : QStringList();
            return portAndPath.size() > 1 || m_process.state() == QProcess::NotRunning;
        });
        if (portAndPath.size() < 2)
            qFatal("The browser did not start: %s", m_process.readAllStandardError().constData());
        QObject::connect(&m_socket, &QWebSocket::textMessageReceived, &m_socket,
                         [this](const QString& text) { receive(text); });
        m_socket.setProxy(QNetworkProxy::NoProxy);
        m_socket.open(QUrl("ws://127.0.0.1:" + portAndPath[0] + portAndPath[1]));
        waitUntil([this] { return m_socket.state() == QAbstractSocket::ConnectedState; });

        call("Browser.setDownloadBehavior", {{"behavior", "allow"}, {"downloadPath", downloads()}});
        const QJsonValue target = call("Target.createTarget", {{"url", "about:blank"}})["targetId"];
        m_session =
            call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}})["sessionId"].toString();
        for (const char* method : {"Runtime.enable", "Log.enable", "Network.enable"})
            call(method);
        call("Emulation.setTouchEmulationEnabled", {{"enabled", true}});
        resize({390, 664});
    }

    ~Browser() {
        m_process.terminate();
        m_process.waitForFinished();
    }

    QStringList errors;   ///< The script's, and the content security policy's.
    QStringList requests; ///< Every address that a page has asked for.

    QString downloads() const {
        return m_home.filePath("downloads");
    }

    QJsonObject call(const char* method, const QJsonObject& parameters = {}) {
        QJsonObject message{{"id", ++m_lastId}, {"method", method}, {"params", parameters}};
        if (!m_session.isEmpty())
            message["sessionId"] = m_session;
        m_socket.sendTextMessage(QJsonDocument(message).toJson());
        if (!waitUntil([this] { return m_answer["id"] == m_lastId; }))
            qFatal("The browser did not answer %s", method);
        return m_answer["result"].toObject();
    }

    void resize(QSize size) {
        call(
            "Emulation.setDeviceMetricsOverride",
            {{"width", size.width()}, {"height", size.height()}, {"deviceScaleFactor", 2}, {"mobile", true}});
    }

    QJsonValue evaluate(const QString& script) {
        return call("Runtime.evaluate", {{"expression", script}, {"returnByValue", true}})["result"]
            .toObject()["value"];
    }

    /// Returns once the new page has replaced the old one.
    void open(const QString& link) {
        evaluate("window.isOld = true");
        call("Page.navigate", {{"url", link}});
        waitUntil(
            [this] { return evaluate("!window.isOld && document.readyState === 'complete'").toBool(); });
    }

    int count(const QString& selector) {
        return evaluate(QString("document.querySelectorAll('%1').length").arg(selector)).toInt();
    }

    /// Without the invisible marks that keep hiragana's words whole.
    QString text(const QString& selector) {
        return evaluate(QString("document.querySelector('%1')?.innerText").arg(selector))
            .toString()
            .remove(QChar(0x2060));
    }

    /// Waits until the element is enabled and nothing covers it, and then touches its centre.
    void tap(const QString& selector) {
        const QString script = QString(R"((element => {
            element?.scrollIntoView({block: 'nearest'});
            const box = element?.getBoundingClientRect();
            const point = box && {x: box.x + box.width / 2, y: box.y + box.height / 2};
            return point && !element.disabled && document.elementFromPoint(point.x, point.y) === element && point;
        })(document.querySelector('%1')))")
                                   .arg(selector);
        QJsonValue point;
        QVERIFY2(waitUntil([&] { return (point = evaluate(script)).isObject(); }), qPrintable(selector));
        evaluate(
            "window.isTapped = false; addEventListener('click', () => window.isTapped = true, {once: true})");
        call("Input.dispatchTouchEvent", {{"type", "touchStart"}, {"touchPoints", QJsonArray{point}}});
        call("Input.dispatchTouchEvent", {{"type", "touchEnd"}, {"touchPoints", QJsonArray()}});
        WAIT_UNTIL(evaluate("window.isTapped").toBool());
    }

    void tapCell(int cell) {
        tap(QString("#board button:nth-of-type(%1)").arg(cell + 1));
    }

    /// A headless browser shows no menu to tap in.
    void choose(const QString& selector, const QString& value) {
        evaluate(QString("Object.assign(document.querySelector('%1'), {value: '%2'}).dispatchEvent(new "
                         "Event('change'))")
                     .arg(selector, value));
    }

    /// With SANBAN_SCREENSHOTS set to a folder, it leaves a picture there.
    void savePicture(const QString& name) {
        const QString folder = qEnvironmentVariable("SANBAN_SCREENSHOTS");
        if (QFile file(folder + "/browser-" + name + ".png");
            !folder.isEmpty() && file.open(QIODevice::WriteOnly)) {
            QTest::qWait(400);
            file.write(QByteArray::fromBase64(call("Page.captureScreenshot")["data"].toString().toUtf8()));
        }
    }

private:
    void receive(const QString& text) {
        const QJsonObject message = QJsonDocument::fromJson(text.toUtf8()).object();
        const QJsonValue parameters = message["params"];
        if (message.contains("id"))
            m_answer = message;
        else if (message["method"] == "Network.requestWillBeSent")
            requests += parameters["request"]["url"].toString();
        else if (message["method"] == "Runtime.exceptionThrown" ||
                 parameters["entry"]["source"] == "security")
            errors += text;
    }

    QTemporaryDir m_home;
    QProcess m_process;
    QString m_session;
    int m_lastId = 0;
    QJsonObject m_answer;
    QWebSocket m_socket;
};

} // namespace sanban
