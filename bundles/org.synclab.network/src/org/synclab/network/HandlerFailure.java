package org.synclab.network;

import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.ModelException;
import org.synclab.trace.Place;
import org.synclab.trace.Sentence;

/** A site's or referee's own code threw, or is unfit to be run. The message names the line where that is known. */
public final class HandlerFailure extends ModelException {
    private static final long serialVersionUID = 1L;

    private final transient @Nullable Place place;

    /** A failure with that message. */
    public HandlerFailure(String message) {
        this(message, null);
    }

    /** A failure whose message names that line. */
    public HandlerFailure(String message, @Nullable Place place) {
        super(message);
        this.place = place;
    }

    /** The message, with the line that it names. */
    public Sentence sentence() {
        return new Sentence(String.valueOf(getMessage()), place);
    }
}
