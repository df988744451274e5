#pragma once

#include <QMap>
#include <QNetworkProxy>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>

namespace biaslens::test {

/// An HTTP server on the loopback interface. It redirects each request once, as the Hugging Face Hub does.
class FileServer {
public:
    FileServer()
    {
        QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy);
        m_server.listen(QHostAddress::LocalHost);
        QObject::connect(&m_server, &QTcpServer::newConnection, [this] {
            QTcpSocket* socket = m_server.nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, [this, socket] {
                if (socket->peek(socket->bytesAvailable()).endsWith("\r\n\r\n"))
                    sendResponse(*socket);
            });
        });
    }

    QString getUrl() const { return QString("http://127.0.0.1:%1").arg(m_server.serverPort()); }

    QMap<QString, QByteArray> files; ///< by URL path
    bool supportsRange = true;
    qsizetype maxBodyByteCount = 1 << 30; ///< a longer body is cut off, and then the connection closes
    bool stallsAfterCutOff = false;       ///< keeps that connection open instead
    QList<qsizetype> requestedOffsets;    ///< of each redirected request

private:
    void sendResponse(QTcpSocket& socket)
    {
        const QString request = socket.readAll();
        const QString path = request.section(' ', 1, 1);
        const auto send = [&](const QString& status, const QString& headers, const QByteArray& body) {
            const QString head = "HTTP/1.1 %1\r\n%2Connection: close\r\nContent-Length: %3\r\n\r\n";
            socket.write(head.arg(status, headers).arg(body.size()).toUtf8() + body.left(maxBodyByteCount));
            if (!stallsAfterCutOff || body.size() <= maxBodyByteCount)
                socket.disconnectFromHost();
        };
        const QString prefix = "/redirected";
        if (!path.startsWith(prefix)) {
            send("302 Found", "Location: " + prefix + path + "\r\n", "Found. Redirecting.");
            return;
        }
        const QRegularExpression range(R"(range: bytes=(\d+)-)", QRegularExpression::CaseInsensitiveOption);
        const qsizetype offset = range.match(request).captured(1).toLongLong();
        requestedOffsets += offset;
        const QByteArray file = files.value(path.mid(prefix.size()));
        if (file.isEmpty())
            send("404 Not Found", {}, "Entry not found");
        else if (offset == 0 || !supportsRange)
            send("200 OK", {}, file);
        else if (offset >= file.size())
            send("416 Range Not Satisfiable", {}, "Range not satisfiable");
        else
            send("206 Partial Content",
                 QString("Content-Range: bytes %1-%2/%3\r\n").arg(offset).arg(file.size() - 1).arg(file.size()),
                 file.mid(offset));
    }

    QTcpServer m_server;
};

} // namespace biaslens::test
