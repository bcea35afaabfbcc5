package org.synclab.network;

import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.protocol.Draw;
import org.synclab.protocol.spi.Setting;

/** A kind of site, or a referee, whatever it is written in. Sites that play the same role have equal ones. */
public interface Role {
    /**
     * One of its variables.
     *
     * @param name its name in properties and views
     * @param shape how the structure view draws it, if it does
     */
    record Variable(String name, Draw.@Nullable Shape shape) {}

    /** The content of a variable that is a value of the scenario language, other than a scalar. Its text is as there. */
    interface Value {
        Object value();

        boolean isNone();

        /** The sites that it names, for drawing. */
        IntStream sites();
    }

    /** What messages to the user call it. */
    String name();

    /** Its variables, in the order of {@link Machine#variable}. */
    List<Variable> variables();

    /** A machine for one of that many sites, or for the referee as 0. None of its code runs before its first use. */
    Machine newMachine(int site, int sites, Setting setting);

    /**
     * Notes what its code can reach outside its machines, once one of them has been used.
     *
     * @return throws an {@code UncheckableException} if any of that has changed since
     */
    default Runnable watchSurroundings() {
        return () -> {};
    }

    /** Whether it is a referee that must hear of each message that is sent. */
    default boolean watchesMessages() {
        return false;
    }

    /** Whether it is a referee that must hear when nothing is left to do. */
    default boolean watchesEnd() {
        return false;
    }
}
