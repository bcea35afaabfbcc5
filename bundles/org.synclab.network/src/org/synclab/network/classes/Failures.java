package org.synclab.network.classes;

import java.lang.reflect.InvocationTargetException;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.network.HandlerFailure;
import org.synclab.protocol.spi.Fuel;
import org.synclab.trace.Place;

/** Words what a site's Java has thrown. */
final class Failures {
    private Failures() {}

    /** Explains what code of that class threw. */
    static HandlerFailure of(Throwable thrown, Class<?> owner) {
        Throwable cause = thrown.getCause();
        if (cause != null
                && (thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError)) {
            return of(cause, owner);
        }
        if (thrown instanceof NoSuchMethodException || thrown instanceof InstantiationException) {
            return new HandlerFailure(
                    owner.getSimpleName() + " must be a concrete class (static, if it is nested) with a"
                            + " constructor that takes no arguments");
        }

        String message = thrown.getMessage();
        if (message != null && thrown instanceof ClassCastException) {
            // The rest names class loaders by their addresses, which differ from run to run.
            message = message.split(" \\(", 2)[0];
        }
        String name = thrown.getClass().getSimpleName();
        boolean ours = thrown instanceof Fuel.Exhausted || thrown instanceof HandlerFailure;
        return new HandlerFailure(
                placeOf(thrown, owner) + ": " + (message == null ? name : ours ? message : name + ": " + message),
                lineOf(thrown, owner));
    }

    /** The line of that class where it was thrown. */
    static String placeOf(Throwable thrown, Class<?> owner) {
        return lineOf(thrown, owner) instanceof Place place
                ? place.file() + ", line " + place.line()
                : owner.getSimpleName();
    }

    private static @Nullable Place lineOf(Throwable thrown, Class<?> owner) {
        String topLevel = owner.getNestHost().getName();
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if ((frame.getClassName() + "$").startsWith(topLevel + "$")) {
                return new Place(String.valueOf(frame.getFileName()), frame.getLineNumber());
            }
        }
        return null;
    }
}
