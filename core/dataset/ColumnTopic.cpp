#include "core/dataset/ColumnTopic.h"

#include <QRegularExpression>

#include <vector>

namespace biaslens {
namespace {

/// Lower-case words without accents or digits, each followed by a space: "PatientID_2" gives "patient id ".
QString splitIntoWords(const QString& name)
{
    static const QRegularExpression ignored(R"([\p{M}\p{Cf}]|['’]s\b)");
    static const QRegularExpression boundary(R"(\P{L}+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu}{2})(?=\p{Lu}\p{Ll}{2}))");
    return name.normalized(QString::NormalizationForm_KD)
               .remove(ignored)
               .replace(boundary, " ")
               .toLower()
               .simplified() +
           ' ';
}

/// In order of precedence. Each pattern must match all words of a name.
std::vector<std::pair<ColumnTopic, QRegularExpression>> createTopicPatterns()
{
    const QString id = "(id|uid|uuid|identifier|identifiant|no|nr|n|num|number|nummer|numero|code|key|barcode)";
    const QString patient = "(patients?|patienten|paciente|paziente|pat|pt|subject|subj|sujet|participant|proband|"
                            "probanden|person|individual|donor|mouse|rat|animal|case|fall)";
    const QString name = "((first|last|full|given|family|middle|maiden|sur|fore|vor|nach) ?)?(name|nom|prenom)";
    const QString harmless =
        "(country|plane|scanned "
        "at|site|center|centre|hospital|institution|institute|clinic|lab|laboratory|source|dataset|data "
        "set|cohort|"
        "scanner|device|manufacturer|vendor|model|machine|camera|microscope|software|modality|protocol|sequence|kernel|"
        "detector|photometric|kvp|k vp|exposure|view|projection|position|laterality|frontal|lateral|ap|pa|stain|"
        "staining|magnification|body part|locali[sz]ation|field strength|slice thickness|bits stored|window|sex|gender|"
        "age|colou?r|corruption|planted|standort|zentrum|klinik|krankenhaus|quelle|gerat|hersteller|geschlecht|alter|"
        "altersgruppe|hopital|etablissement|appareil|fabricant|sexe)";
    const QString qualifier = "(id|code|name|type|version|group|band|range|approx|years|in|file|of|at|general|anatom|"
                              "anatomic|anatomical|challenge|acquisition|imaging|image|scan|study|data|examined|width|"
                              "interpretation|convolution|time|tranche|d)";
    const auto anyWord = [](const QString& words) { return "(.* )?(" + words + ") .*"; };
    const std::vector<std::pair<ColumnTopic, QString>> patterns{
        {ColumnTopic::PatientId, QString("((anon|anonymous|source) )?(%1 ?(%2 )?|%2 (de |du |of )?%1 )|pid |mrn |"
                                         "medical record number ")
                                     .arg(patient, id)},
        {ColumnTopic::PatientName, QString("(%1 ?)?%2 |%2 (of |the |du |des )*%1 ").arg(patient, name)},
        {ColumnTopic::Personal,
         anyWord("dob|yob|d o b|born|birth ?(date|day|year)|(date|year) ?of ?birth|geburts(datum|tag|jahr)|naissance|"
                 "e ?mail|(tele)?phone( number)?(?= $)|telefon|address|adresse|zip|post ?code|postal|plz|ssn|latitude|"
                 "longitude")},
        {ColumnTopic::Harmless, QString("((patients?|subject) ?)?(%2 ?)*%1 ?((%1|%2) ?)*").arg(harmless, qualifier)},
        {ColumnTopic::GroupId, QString("(lesion|study|series|exam|visit|sample|specimen|scan|volume|video|image|img) ?"
                                       "(instance )?%1 |(slide|wsi|accession) ?(%1 )?")
                                   .arg(id)},
        {ColumnTopic::Staff, anyWord("doctor|dr|physician|radiologist|pathologist|surgeon|reader|rad|rater|annotator|"
                                     "observer|operator|technician|sonographer|arzt|befunder|medecin")},
        {ColumnTopic::Batch, anyWord("batch|k?fold|plate|run|part|shard|chunk|archive|class|label|category|images")},
        {ColumnTopic::Measurement, "((number|no) of|n|num|anzahl|nombre) .+"},
        {ColumnTopic::OtherId, anyWord(id + "|[a-z]*nummer|[a-z]?id")},
        {ColumnTopic::Measurement,
         anyWord("size|area|volume|count|width|height|length|depth|diameter|thickness|weight|bmi|pixels?|bytes|"
                 "spacing|resolution|dose|score|grade|stage|level|duration|days|months|rows|columns|[xyz]|[xy]m(in|ax)|"
                 "mm|cm|kg|ml|große|gewicht|taille|poids")},
    };
    std::vector<std::pair<ColumnTopic, QRegularExpression>> expressions;
    expressions.reserve(patterns.size());
    for (const auto& [topic, pattern] : patterns)
        expressions.emplace_back(topic, QRegularExpression(QRegularExpression::anchoredPattern(pattern)));
    return expressions;
}

} // namespace

ColumnTopic getColumnTopic(const QString& columnName)
{
    static const auto patterns = createTopicPatterns();
    const QString words = splitIntoWords(columnName);
    for (const auto& [topic, pattern] : patterns)
        if (words.contains(pattern))
            return topic;
    return ColumnTopic::Unknown;
}

} // namespace biaslens
