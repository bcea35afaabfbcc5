package org.synclab.language;

import org.eclipse.emf.ecore.EObject;
import org.synclab.language.internal.text.Printer;
import org.synclab.language.internal.text.TextReader;
import org.synclab.model.Expression;
import org.synclab.model.Handler;
import org.synclab.model.Operation;
import org.synclab.model.Routine;

/** Reads and writes fragments of scenario text. Reading throws a {@link ScenarioException} at a syntax error. */
public final class Syntax {
    private Syntax() {}

    /** A lone expression, such as the default {@code sites - k} of an option. */
    public static Expression expression(String text) {
        return new TextReader(new SourceText("<expression>", text)).expression();
    }

    /** A lone operation, such as {@code in("job", _)}. */
    public static Operation operation(String text) {
        return new TextReader(new SourceText("<operation>", text)).operation();
    }

    /** Any part of the model as text, in the usual layout and without comments. */
    public static String print(EObject object) {
        return Printer.PLAIN.print(object);
    }

    /** A routine's name and parameters, such as {@code put(x)}. */
    public static String signature(Routine routine) {
        return Printer.PLAIN.signature(routine);
    }

    /** A handler without its body, such as {@code on Request(t) from j}. */
    public static String heading(Handler handler) {
        return Printer.PLAIN.heading(handler);
    }
}
