package org.synclab.protocol.spi;

import org.synclab.protocol.Message;

/** A message or stored value that is immutable and has proper equality and text, so that no codec need look into it. */
public interface Verbatim extends Message, Restamping.Holder, Comparable<Verbatim> {
    /** What kind of message it is, such as {@code Request}. */
    String name();

    /** Text from which its algorithm can make it again in another process. */
    String encoded();

    @Override
    Verbatim restamped(Restamping change);
}
