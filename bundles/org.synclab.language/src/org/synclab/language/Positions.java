package org.synclab.language;

import org.eclipse.emf.ecore.EObject;
import org.synclab.language.internal.text.Placement;

/** Where model objects stand in the text that they were read from. */
public final class Positions {
    private static final Span NOWHERE = new SourceText("<model>", "").start();

    private Positions() {}

    /** All the text of the object. An object that was not read from text has an empty span. */
    public static Span of(EObject object) {
        Placement placement = Placement.of(object);
        return placement == null ? NOWHERE : placement.whole();
    }

    /**
     * The word that a message about the object should point at: its name, its operator, a timeline entry's verb, the
     * path of a {@code use}, the title of a scenario, or else its first word. For a literal it is the whole.
     */
    public static Span ofName(EObject object) {
        Placement placement = Placement.of(object);
        return placement == null ? NOWHERE : placement.name();
    }

    /** The line, counted from 1, where the object starts. */
    public static int line(EObject object) {
        return of(object).line();
    }
}
