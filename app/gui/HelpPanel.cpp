#include "app/gui/HelpPanel.h"

#include "widgets/Style.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QShortcut>
#include <QTextBrowser>

namespace biaslens {
namespace {

/// A title, then paragraphs in Markdown. In the order of HelpPanel::Topic.
std::vector<QStringList> helpTopics()
{
    return {
        {HelpPanel::tr("What a shortcut is"),
         HelpPanel::tr("A model learns whatever tells your classes apart most easily. If the tumour slides came from "
                       "one laboratory and the normal ones from another, the easiest thing is the stain, not the "
                       "tumour. That is a **shortcut**: a confounder that can be seen in the image."),
         HelpPanel::tr("Such a model scores well on your own images, which share the shortcut, and fails at the next "
                       "hospital. Typical shortcuts are stain and lighting, a scanner's sharpness or noise, side "
                       "markers, rulers and dark frames."),
         HelpPanel::tr("Images that **go against** the shortcut, such as a tumour in the normal slides' stain, show "
                       "whether a model has learned the disease. They are the most valuable images that you have.")},
        {HelpPanel::tr("Your data"),
         HelpPanel::tr("Drop a folder with one folder per class, or a table of file names and labels. Check the "
                       "counts, the duplicates and the skipped files before you train."),
         HelpPanel::tr("A patient column keeps each patient's images on one side of the split. Columns such as site or "
                       "scanner let BiasLens say where a shortcut comes from."),
         HelpPanel::tr("**A project contains copies of your images**, with their file names, labels and columns. Share "
                       "it only as you would share those. BiasLens itself sends nothing anywhere.")},
        {HelpPanel::tr("Reading the training"),
         HelpPanel::tr("Two classifiers are trained. The **ordinary** one may use anything. The **debiased** one is "
                       "kept from using the shortcut."),
         HelpPanel::tr("Held-out images are set aside to judge them. They share the shortcut, so plain accuracy "
                       "flatters the ordinary one. **Balanced accuracy** gives the images that go against the shortcut "
                       "equal weight: judge by that."),
         HelpPanel::tr("A run that was stopped or cut off can be resumed, and then ends as if nothing had happened.")},
        {HelpPanel::tr("Reading the pictures"),
         HelpPanel::tr("The slider changes only the shortcut in your image, towards that of the target class. At "
                       "**0%** nothing is changed. At **100%** the shortcut is neutral. At **200%** the image has the "
                       "target's typical shortcut, and beyond that it is exaggerated."),
         HelpPanel::tr(
             "Ask what changes, and whether you would base a diagnosis on it. If it is the stain or a marker, a model "
             "can be misled. If it is a true sign, such as the pigment of a naevus, it is no bias."),
         HelpPanel::tr("The bars show each classifier's opinion before and after. One that changes its mind as you "
                       "drag relies on the shortcut.")},
        {HelpPanel::tr("Reading the verdict"),
         HelpPanel::tr(
             "**Strong** means that a simple cue alone gives most labels away. **Possible** means that it helps, and "
             "deserves a look. **None** means only that none of the cues that were looked for does."),
         HelpPanel::tr(
             "**These data cannot answer** means that there are too few patients, or too few who go against the "
             "shortcut. The text then says which images to collect."),
         HelpPanel::tr("Figures in brackets are 95% confidence intervals, which count patients and not images."),
         HelpPanel::tr(
             "A **concept** is an object, a background or a source that recurs in your images. Its card shows "
             "examples, so that you can name it and judge it."),
         HelpPanel::tr("You have the last word. Call a cue a bias to train against it, or real signal to keep it and "
                       "look for the next.")},
        {HelpPanel::tr("Making a figure"),
         HelpPanel::tr("Pin views in Explore, or let images be drawn at random. A random draw is more convincing, and "
                       "the caption draft says which you did."),
         HelpPanel::tr("Choose the journal under Page. PDF and SVG keep text editable. Always tell your readers which "
                       "pictures are generated.")},
        {HelpPanel::tr("Auditing your model"),
         HelpPanel::tr("Drop an ONNX model or a table of its predictions. Use images that it was not trained on: it "
                       "makes few errors on the others."),
         HelpPanel::tr("The **error gap** is how much more often a class is misclassified with a shortcut than without "
                       "it. The **flip rate** is how often an edit changes the prediction. Any edit does some damage, "
                       "so compare it with the **control**."),
         HelpPanel::tr("If accuracy is near chance, check the pixel values and the order of the classes under "
                       "Settings. Finding no reliance does not show that a model is safe.")},
        {HelpPanel::tr("When not to trust it"),
         HelpPanel::tr("BiasLens cannot tell a bias from a true sign of disease. That takes your knowledge."),
         HelpPanel::tr("It can miss a faint, tiny or rare object, and without the backbone it looks for none. If you "
                       "know of one, "
                       "teach it."),
         HelpPanel::tr("With few patients, or few images that go against the shortcut, the figures are uncertain and "
                       "the pictures may mix in real differences. Without a patient column, accuracy may be too high."),
         HelpPanel::tr(
             "Generated pictures show no real patient, and the classifiers are small. Use neither for diagnosis.")},
        {HelpPanel::tr("Keyboard"),
         HelpPanel::tr("**Ctrl+1** to **Ctrl+7** go to the steps, and **Tab** moves between controls. **F1** opens "
                       "this help, and **Esc** closes it."),
         HelpPanel::tr("Among images, the arrow keys move and **Shift** extends the selection. On the slider they "
                       "change the overshoot. Among pictures, **+** and **−** zoom."),
         HelpPanel::tr(
             "In the Figure step, **Alt** with an arrow key reorders, **Ctrl+Z** undoes, and **Ctrl+E** exports.")}};
}

} // namespace

HelpPanel::HelpPanel(QWidget* parent) : QDockWidget(tr("Help"), parent), m_topics(named("helpTopics", new QComboBox))
{
    auto* text = named("helpText", new QTextBrowser);
    text->setAccessibleName(tr("Help"));
    text->document()->setDocumentMargin(10);
    m_topics->setAccessibleName(tr("Topic"));
    connect(m_topics, &QComboBox::currentIndexChanged, text,
            [this, text] { text->setMarkdown(m_topics->currentData().toString()); });
    for (const QStringList& topic : helpTopics())
        m_topics->addItem(topic.first(), topic.mid(1).join("\n\n"));

    setWidget(new QWidget);
    auto* layout = new QVBoxLayout(widget());
    layout->addWidget(m_topics);
    layout->addWidget(text, 1);
    layout->addWidget(headingLabel(tr("BiasLens is a research tool, not a medical device.")));
    setMinimumWidth(250);
    setFeatures(DockWidgetClosable | DockWidgetFloatable | DockWidgetMovable);
    new QShortcut(Qt::Key_Escape, this, this, &QWidget::close, Qt::WidgetWithChildrenShortcut);
    hide();
}

void HelpPanel::showTopic(Topic topic)
{
    m_topics->setCurrentIndex(topic);
    show();
    m_topics->setFocus();
}

} // namespace biaslens
