package org.synclab.trace;

import java.util.Locale;

/** What can happen on a lifeline. Each constant says what the event's peer, cause, name and text mean. */
public enum EventKind {
    /** A message leaves for the peer. The name is its type, the text all of it. */
    SEND,
    /** A message from the peer arrives. The cause is its send. */
    RECEIVE,
    /** A message from the peer does not reach this lifeline. The cause is its send, and the text says why. */
    LOSE,
    /** The network doubles a message from the peer to this lifeline. The cause is its send. */
    DUPLICATE,
    /** The named timer fires. */
    TIMER,
    /** A durable write under the named key. */
    STORE,
    /** A named event of an algorithm or its kind, such as "execute" or "retry". */
    NOTE,
    /** The site crashes, which ends its wait and its section. */
    CRASH,
    /** The site is back. */
    RESTART,
    /** On lifeline 0: links are cut. The name is "partition" or "cut", and the text says which. */
    CUT,
    /** On lifeline 0: all links work again. */
    HEAL,
    /** A wait begins: a site has requested, or a process blocks on the template in the text. */
    WAIT,
    /** A wait ends in some other way than by an entry or a tuple. */
    RESUME,
    /** The named section is entered. The text has its arguments too. */
    ENTER,
    /** The named section is left. */
    LEAVE,
    /** The text is a line of output. */
    PRINT,
    /** The tuple in the text is added. */
    OUT,
    /** The tuple in the text is taken. The cause is its out; the name is the operation. */
    IN,
    /** The tuple in the text is read. The cause is its out; the name is the operation. */
    READ,
    /** The named operation finds no match for the template in the text. */
    MISS,
    /** A process creates the peer. */
    SPAWN,
    /** A process begins. The cause is its spawn. */
    START,
    /** A process begins to sleep. */
    SLEEP,
    /** A process has ended. */
    END,
    /** The named promise is broken, and the text says how. */
    VIOLATION;

    private final String word = name().toLowerCase(Locale.ROOT);

    /** The name in files and tables. */
    public String word() {
        return word;
    }

    /** Whether the lifeline's owner takes part. Other events tick no clock and carry no causality. */
    public boolean isCausal() {
        return this != LOSE && this != DUPLICATE && this != CUT && this != HEAL && this != VIOLATION;
    }

    /** Whether a wait on the same lifeline is over. */
    public boolean endsWait() {
        return this == ENTER || this == RESUME || this == IN || this == READ || this == CRASH || this == END;
    }
}
