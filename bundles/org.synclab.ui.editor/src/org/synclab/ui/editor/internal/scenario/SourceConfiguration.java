package org.synclab.ui.editor.internal.scenario;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.CompletionProposal;
import org.eclipse.jface.text.contentassist.ContentAssistant;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContentAssistant;
import org.eclipse.jface.text.hyperlink.IHyperlink;
import org.eclipse.jface.text.hyperlink.IHyperlinkDetector;
import org.eclipse.jface.text.source.ISourceViewer;
import org.synclab.ui.editor.internal.assist.Completions;
import org.synclab.ui.editor.internal.assist.Lookup;
import org.synclab.ui.editor.internal.text.Completer;
import org.synclab.ui.editor.internal.text.Configuration;

/** Adds completion, help and links to the Source page. */
@NonNullByDefault({})
final class SourceConfiguration extends Configuration implements Completer {
    private final SourcePage page;

    SourceConfiguration(SourcePage page) {
        super(page);
        this.page = page;
    }

    @Override
    protected Optional<String> help(int offset) {
        return page.currentAnalysis().flatMap(analysis -> new Lookup(analysis, offset).help());
    }

    @Override
    public IHyperlinkDetector[] getHyperlinkDetectors(ISourceViewer viewer) {
        return new IHyperlinkDetector[] {
            (source, region, several) -> page.link(region.getOffset())
                    .map(link -> new IHyperlink[] {link})
                    .orElse(null)
        };
    }

    @Override
    public IContentAssistant getContentAssistant(ISourceViewer viewer) {
        ContentAssistant assistant = new ContentAssistant();
        assistant.setDocumentPartitioning(getConfiguredDocumentPartitioning(viewer));
        Stream.of(getConfiguredContentTypes(viewer)).forEach(type -> assistant.setContentAssistProcessor(this, type));
        assistant.setInformationControlCreator(getInformationControlCreator(viewer));
        assistant.enableAutoInsert(true);
        return assistant;
    }

    @Override
    public ICompletionProposal[] computeCompletionProposals(ITextViewer viewer, int offset) {
        return page.analysis().stream()
                .flatMap(analysis ->
                        Completions.at(analysis, viewer.getDocument().get(), offset).stream())
                .map(each -> new CompletionProposal(
                        each.edit().text(),
                        each.edit().offset(),
                        each.edit().length(),
                        each.caret(),
                        null,
                        each.label(),
                        null,
                        each.help().isEmpty() ? null : besideList(each.help())))
                .toArray(ICompletionProposal[]::new);
    }
}
