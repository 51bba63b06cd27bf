// Passes connections on to a port on loopback, until it is cut. It works while the test's event loop does.
#pragma once

#include <QTcpServer>
#include <QTcpSocket>

namespace studio::tests {

class Relay : public QTcpServer {
public:
    explicit Relay(quint16 port) {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this, port] {
            while (QTcpSocket* near = nextPendingConnection()) {
                auto* far = new QTcpSocket(this);
                far->connectToHost(QHostAddress::LocalHost, port);
                for (const auto& [from, to] : {std::pair(near, far), std::pair(far, near)}) {
                    m_ways.emplace_back(from, to);
                    connect(from, &QTcpSocket::readyRead, this, &Relay::pass);
                    connect(from, &QTcpSocket::disconnected, this, &Relay::pass, Qt::QueuedConnection);
                }
            }
        });
    }

    // Like a pulled cable: nothing arrives, and neither side is told.
    void setCut(bool isCut) {
        m_isCut = isCut;
        pass();
    }

private:
    void pass() {
        for (size_t way = 0; !m_isCut && way < m_ways.size(); ++way) {
            const auto [from, to] = m_ways[way];
            if (from->bytesAvailable() > 0 && to->isWritable())
                to->write(from->readAll());
            if (from->state() == QAbstractSocket::UnconnectedState)
                to->disconnectFromHost();
        }
    }

    std::vector<std::pair<QTcpSocket*, QTcpSocket*>> m_ways;
    bool m_isCut = false;
};

} // namespace studio::tests
