#pragma once

#include <QString>

namespace biaslens::test {

/// Sets an environment variable until the end of the scope.
class ScopedVariable {
public:
    ScopedVariable(const char* name, const QString& value) : m_name(name), m_previousValue(qgetenv(name))
    {
        qputenv(name, value.toLocal8Bit());
    }
    ~ScopedVariable()
    {
        if (m_previousValue.isNull())
            qunsetenv(m_name);
        else
            qputenv(m_name, m_previousValue);
    }
    Q_DISABLE_COPY_MOVE(ScopedVariable)

private:
    const char* m_name;
    QByteArray m_previousValue;
};

} // namespace biaslens::test
