package org.synclab.ui.editor.internal.java;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.contentassist.ContentAssistant;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension2;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension5;
import org.eclipse.jface.text.contentassist.IContentAssistant;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.hyperlink.IHyperlink;
import org.eclipse.jface.text.hyperlink.IHyperlinkDetector;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.synclab.ui.editor.internal.assist.Edit;
import org.synclab.ui.editor.internal.text.Completer;
import org.synclab.ui.editor.internal.text.Configuration;
import org.synclab.ui.editor.internal.text.Documents;
import org.synclab.ui.editor.internal.text.Jump;

/** Adds completion, help and links to the Java editor. */
@NonNullByDefault({})
final class JavaConfiguration extends Configuration implements Completer {
    private final JavaEditor editor;

    JavaConfiguration(JavaEditor editor) {
        super(editor);
        this.editor = editor;
    }

    @Override
    protected Optional<String> help(int offset) {
        return quietly(() -> editor.meaning().help(editor.document().get(), offset), Optional.empty());
    }

    @Override
    public IHyperlinkDetector[] getHyperlinkDetectors(ISourceViewer viewer) {
        return new IHyperlinkDetector[] {
            (source, region, several) -> {
                IRegion word = wordAt(source.getDocument().get(), region.getOffset());
                return word.getLength() == 0
                        ? null
                        : new IHyperlink[] {new Jump(word, () -> editor.goToDefinition(word.getOffset()))};
            }
        };
    }

    @Override
    public IContentAssistant getContentAssistant(ISourceViewer viewer) {
        ContentAssistant assistant = new ContentAssistant(true);
        assistant.setDocumentPartitioning(getConfiguredDocumentPartitioning(viewer));
        assistant.addContentAssistProcessor(this, IDocument.DEFAULT_CONTENT_TYPE);
        assistant.setInformationControlCreator(getInformationControlCreator(viewer));
        assistant.enableAutoActivation(true);
        assistant.setAutoActivationDelay(200);
        return assistant;
    }

    @Override
    public ICompletionProposal[] computeCompletionProposals(ITextViewer viewer, int offset) {
        String text = viewer.getDocument().get();
        return quietly(() -> editor.meaning().complete(text, Math.min(offset, text.length())), List.<JavaProposal>of())
                .stream()
                .map(Offer::new)
                .toArray(ICompletionProposal[]::new);
    }

    @Override
    public char[] getCompletionProposalAutoActivationCharacters() {
        return new char[] {'.'};
    }

    private static IRegion wordAt(String text, int offset) {
        int start = offset;
        int end = offset;
        while (start > 0 && Character.isJavaIdentifierPart(text.charAt(start - 1))) {
            start--;
        }
        while (end < text.length() && Character.isJavaIdentifierPart(text.charAt(end))) {
            end++;
        }
        return new Region(start, end - start);
    }

    /** Help that cannot be had is no reason to interrupt the user. */
    private static <T> T quietly(Callable<T> question, T otherwise) {
        try {
            return question.call();
        } catch (Exception e) {
            ILog.get().warn("JDT could not answer", e);
            return otherwise;
        }
    }

    /** Stays in the list while the user types more of its name. */
    private static final class Offer
            implements ICompletionProposal, ICompletionProposalExtension2, ICompletionProposalExtension5 {
        private final JavaProposal proposal;
        private int caret;

        Offer(JavaProposal proposal) {
            this.proposal = proposal;
        }

        @Override
        public void apply(ITextViewer viewer, char trigger, int stateMask, int offset) {
            IDocument document = viewer.getDocument();
            Edit edit = proposal.edit();
            Optional<Edit> importing = proposal.type().isEmpty()
                    ? Optional.empty()
                    : JavaSyntax.importing(document.get(), proposal.type())
                            .filter(line -> line.offset() <= edit.offset());
            Documents.apply(document, new Edit(edit.offset(), offset - edit.offset(), edit.text()));
            importing.ifPresent(line -> Documents.apply(document, line));
            caret = edit.offset()
                    + proposal.caret()
                    + importing.map(line -> line.text().length()).orElse(0);
        }

        @Override
        public boolean validate(IDocument document, int offset, DocumentEvent event) {
            Edit edit = proposal.edit();
            if (offset < edit.offset() || offset > document.getLength()) {
                return false;
            }
            String typed = document.get().substring(edit.offset(), offset);
            return offset == edit.offset() + edit.length()
                    || edit.text().startsWith(typed)
                    || typed.matches("\\w*") && proposal.label().regionMatches(true, 0, typed, 0, typed.length());
        }

        @Override
        public Point getSelection(IDocument document) {
            return new Point(caret, 0);
        }

        @Override
        public String getDisplayString() {
            return proposal.label();
        }

        @Override
        public Object getAdditionalProposalInfo(IProgressMonitor monitor) {
            return getAdditionalProposalInfo();
        }

        @Override
        public String getAdditionalProposalInfo() {
            String help = quietly(proposal.help(), "");
            return help.isEmpty() ? null : besideList(help);
        }

        @Override
        public void apply(IDocument document) {
            throw new UnsupportedOperationException("the list applies it at the cursor");
        }

        @Override
        public void selected(ITextViewer viewer, boolean smartToggle) {}

        @Override
        public void unselected(ITextViewer viewer) {}

        @Override
        public Image getImage() {
            return null;
        }

        @Override
        public IContextInformation getContextInformation() {
            return null;
        }
    }
}
