package org.synclab.transport.internal.wire;

/**
 * The contents of one frame.
 *
 * @param id the client's number for a call, which the replies to it repeat
 * @param message the call or the reply
 * @param <M> which of the two
 */
public record Envelope<M>(long id, M message) {}
