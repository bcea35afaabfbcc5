package org.synclab.language.internal.text;

import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.Span;

/** Carries a model object's position, which is no part of the model and so stays out of XMI. */
public final class Placement extends AdapterImpl {
    private final Span whole;
    private final Span name;

    Placement(Span whole, Span name) {
        this.whole = whole;
        this.name = name;
    }

    /** The placement of an object that was read from text. */
    public static @Nullable Placement of(EObject object) {
        for (Object adapter : object.eAdapters()) {
            if (adapter instanceof Placement placement) {
                return placement;
            }
        }
        return null;
    }

    /** All of the object's text. */
    public Span whole() {
        return whole;
    }

    /** The object's most telling word. */
    public Span name() {
        return name;
    }
}
