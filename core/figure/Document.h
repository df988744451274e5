#pragma once

#include "core/dataset/Table.h"
#include "core/figure/Figure.h"

namespace biaslens {

/// A page of text, tables and figures that needs no other file. Whatever is added is text, never markup.
class Document {
public:
    explicit Document(const QString& title);

    void addHeading(const QString& text);
    void addSubheading(const QString& text);
    void addParagraphs(const QStringList& texts);
    void addTable(const Table& table);
    /// With its caption.
    void addFigure(const Figure& figure);

    /// Throws UserError unless the name ends in .html or .pdf.
    static void checkName(const QString& path);
    void write(const QString& path) const;

private:
    void addElement(const QString& tag, const QString& text);
    QString html() const;

    QString m_title;
    QString m_body;
};

} // namespace biaslens
