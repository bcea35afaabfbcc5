package org.synclab.ui.editor.internal.text;

import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.hyperlink.IHyperlink;

/** A word that leads to its definition. */
public record Jump(IRegion word, Runnable go) implements IHyperlink {
    @Override
    public IRegion getHyperlinkRegion() {
        return word;
    }

    @Override
    public String getTypeLabel() {
        return "Definition";
    }

    @Override
    public String getHyperlinkText() {
        return "Go to Definition";
    }

    @Override
    public void open() {
        go.run();
    }
}
