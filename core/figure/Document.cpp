#include "core/figure/Document.h"

#include "core/common/Files.h"
#include "core/common/UserError.h"
#include "core/figure/Painting.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextFrame>

namespace biaslens {
namespace {

constexpr int screenDpi = 96;

/// Moves a heading to the page of what it heads, and a table that fits on one page onto one.
void keepTogether(QTextDocument& text)
{
    const QAbstractTextDocumentLayout& layout = *text.documentLayout();
    const double page = text.pageSize().height();
    std::optional<QTextBlock> heading;
    for (auto item = text.rootFrame()->begin(); !item.atEnd(); ++item) {
        QTextFrame* table = item.currentFrame();
        const QTextBlock block = item.currentBlock();
        if (!table && block.blockFormat().headingLevel() > 0) {
            heading = heading.value_or(block);
            continue;
        }
        const QRectF own = table ? layout.frameBoundingRect(table) : layout.blockBoundingRect(block);
        const double top = heading ? layout.blockBoundingRect(*heading).top() : own.top();
        if (std::floor(top / page) < std::floor((own.bottom() - 1) / page) && own.height() < page * 0.6) {
            if (heading) {
                QTextBlockFormat format;
                format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
                QTextCursor(*heading).mergeBlockFormat(format);
            } else if (table) {
                QTextFrameFormat format = table->frameFormat();
                format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
                table->setFrameFormat(format);
            }
        }
        heading.reset();
    }
}

void writePages(const QString& html, const QString& title, QIODevice& file)
{
    QPdfWriter pdf(&file);
    pdf.setCreator("BiasLens");
    pdf.setTitle(title);
    pdf.setResolution(screenDpi);
    pdf.setPageSize(QPageSize::A4);
    pdf.setPageMargins({18, 18, 18, 18}, QPageLayout::Millimeter);
    QTextDocument text;
    text.documentLayout()->setPaintDevice(&pdf);
    text.setUseDesignMetrics(true);
    text.setDocumentMargin(0);
    text.setHtml(html);
    constexpr int footer = 24;
    text.setPageSize(QSizeF(pdf.width(), pdf.height() - footer));
    keepTogether(text);

    // QTextDocument::print would turn the figures into JPEG, and follow a dark theme's text colour.
    QPainter painter(&pdf);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, Qt::black);
    for (int page = 0; page < text.pageCount(); ++page) {
        if (page > 0)
            pdf.newPage();
        context.clip = QRectF({0, page * text.pageSize().height()}, text.pageSize());
        painter.setTransform(QTransform::fromTranslate(0, -context.clip.top()));
        painter.setClipRect(context.clip);
        text.documentLayout()->draw(&painter, context);
        painter.setClipping(false);
        painter.setPen(Qt::darkGray);
        painter.setFont(figureFont(11));
        painter.drawText(context.clip.adjusted(0, 0, 0, footer), Qt::AlignBottom | Qt::AlignRight,
                         QString("%1 / %2").arg(page + 1).arg(text.pageCount()));
    }
}

} // namespace

Document::Document(const QString& title) : m_title(title)
{
    addElement("h1", title);
}

void Document::addHeading(const QString& text)
{
    addElement("h2", text);
}

void Document::addSubheading(const QString& text)
{
    addElement("h3", text);
}

void Document::addParagraphs(const QStringList& texts)
{
    for (const QString& text : texts)
        if (!text.isEmpty())
            addElement("p", text);
}

void Document::addTable(const Table& table)
{
    const auto addRow = [&](const QString& tag, const QStringList& cells) {
        m_body += "<tr>";
        for (const QString& cell : cells)
            addElement(tag, cell);
        m_body += "</tr>\n";
    };
    m_body += R"(<table cellspacing="0" cellpadding="3"><thead>)";
    addRow("th", table.header);
    m_body += "</thead>";
    for (const QStringList& row : table.rows)
        addRow("td", row);
    m_body += "</table>\n";
}

void Document::addFigure(const Figure& figure)
{
    QBuffer png;
    figureImage(figure, 250).save(&png, "PNG");
    const QSize size = figureSize(figure) * screenDpi / figureUnitsPerInch;
    m_body += QString(R"(<p><img width="%1" height="%2" alt="" src="data:image/png;base64,%3"></p>)")
                  .arg(QString::number(size.width()), QString::number(size.height()), png.data().toBase64());
    addParagraphs({figure.caption});
}

void Document::checkName(const QString& path)
{
    if (!QStringList{"pdf", "html", "htm"}.contains(QFileInfo(path).suffix().toLower()))
        throw UserError(QObject::tr("The name %1 must end in .pdf or .html.").arg(path));
}

void Document::write(const QString& path) const
{
    checkName(path);
    if (path.endsWith(".pdf", Qt::CaseInsensitive))
        writeFile(path, [&](QIODevice& file) { writePages(html(), m_title, file); });
    else
        writeFile(path, html().toUtf8());
}

void Document::addElement(const QString& tag, const QString& text)
{
    m_body += '<' + tag + '>' + text.toHtmlEscaped() + "</" + tag + ">\n";
}

QString Document::html() const
{
    return R"(<!DOCTYPE html>
<html><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
body { font-family: Arial, 'Liberation Sans', sans-serif; font-size: 10pt; color: #000; }
main { display: block; max-width: 50em; margin: auto; }
h2 { margin-top: 20px; }
table { border-collapse: collapse; font-size: 8.5pt; margin-top: 6px; margin-bottom: 8px; }
th { text-align: left; background-color: #e8e8e8; }
td, th { padding-right: 10px; border-bottom: 1px solid #ccc; }
</style><title>)" +
           m_title.toHtmlEscaped() + "</title></head>\n<body><main>\n" + m_body + "</main></body></html>\n";
}

} // namespace biaslens
