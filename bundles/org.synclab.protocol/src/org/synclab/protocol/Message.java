package org.synclab.protocol;

/** What sites send each other. Implement it with a record or a plain class, nested in the class that uses it. */
public interface Message {}
