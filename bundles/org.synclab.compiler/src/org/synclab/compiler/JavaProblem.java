package org.synclab.compiler;

/**
 * An error or warning at a place in a Java file.
 *
 * @param error false for a warning
 * @param fileName as in the {@link JavaSource}
 * @param line counted from 1
 * @param column counted from 1, in chars
 * @param offset of the first char concerned, counted from 0
 * @param length how many chars are concerned
 * @param message what is wrong, without the place
 */
public record JavaProblem(
        boolean error, String fileName, int line, int column, int offset, int length, String message) {

    /** As compilers print it: {@code FILE:LINE:COLUMN: error: message}. */
    @Override
    public String toString() {
        return fileName + ":" + line + ":" + column + (error ? ": error: " : ": warning: ") + message;
    }
}
