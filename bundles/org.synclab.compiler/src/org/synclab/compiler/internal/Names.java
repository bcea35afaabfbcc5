package org.synclab.compiler.internal;

/** Parts of internal class names, such as {@code java/util/Map$Entry}. */
final class Names {
    private Names() {}

    static String packageOf(String type) {
        return type.substring(0, Math.max(0, type.lastIndexOf('/')));
    }

    static String simpleName(String type) {
        return type.substring(Math.max(type.lastIndexOf('/'), type.lastIndexOf('$')) + 1);
    }
}
