package org.synclab.ui.editor.internal.text;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.IContentAssistProcessor;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;

/** A processor of completions that shows no hints on parameters. */
@NonNullByDefault({})
public interface Completer extends IContentAssistProcessor {
    @Override
    default IContextInformation[] computeContextInformation(ITextViewer viewer, int offset) {
        return null;
    }

    @Override
    default char[] getCompletionProposalAutoActivationCharacters() {
        return null;
    }

    @Override
    default char[] getContextInformationAutoActivationCharacters() {
        return null;
    }

    @Override
    default String getErrorMessage() {
        return null;
    }

    @Override
    default IContextInformationValidator getContextInformationValidator() {
        return null;
    }
}
