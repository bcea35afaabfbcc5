package org.synclab.engine;

/**
 * A process or a site, as one that may starve.
 *
 * @param name its lifeline's name, such as "writer(2)"
 * @param kind what it is one of, such as "writer"
 */
public record Party(String name, String kind) {}
