#include "core/listing/Camelyon.h"

namespace biaslens {

void adaptCamelyon(Table& table, DataSource& source)
{
    const QStringList header = table.header;
    const QStringList needed{"patient", "node", "x_coord", "y_coord", "tumor", "center"};
    if (!std::ranges::all_of(needed, [&](const QString& name) { return header.contains(name); }))
        return;
    table.header = QStringList{"file", "patient", "tumor", "center", "node", "slide", "split"};
    for (QStringList& row : table.rows) {
        const auto cell = [&](const char* name) { return row.value(header.indexOf(name)); };
        const QString patient = cell("patient").rightJustified(3, '0');
        const QString file = QString("patches/patient_%1_node_%2/patch_patient_%1_node_%2_x_%3_y_%4.png")
                                 .arg(patient, cell("node"), cell("x_coord"), cell("y_coord"));
        const QString centre = source.siteColumn.isEmpty() ? cell("center") : QString();
        const QString split = centre == "1" ? "val" : centre == "2" ? "test" : "train";
        row = {file, patient, cell("tumor"), cell("center"), cell("node"), cell("slide"), split};
    }
    if (source.labelColumn.isEmpty())
        source.labelColumn = "tumor";
}

} // namespace biaslens
