package org.synclab.compiler;

/**
 * One Java file's text.
 *
 * @param fileName how problems name the file; it may have folders in front
 * @param text the source, to which all offsets refer
 */
public record JavaSource(String fileName, String text) {

    /** The name of the class that a file of this name holds: {@code MyMutex} for {@code lab/MyMutex.java}. */
    public String className() {
        return fileName.replaceFirst("^.*[/\\\\]", "").replaceFirst("\\.java$", "");
    }
}
