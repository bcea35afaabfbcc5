package org.synclab.linda.internal.vm;

/** Gets the lines that a process prints. */
@FunctionalInterface
public interface Printer {
    Printer NONE = (text, line) -> {};

    void print(String text, int line);
}
