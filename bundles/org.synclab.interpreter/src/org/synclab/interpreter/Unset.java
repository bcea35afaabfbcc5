package org.synclab.interpreter;

/** The content of a variable that has no value, and the result of a proc that returns none. */
public enum Unset {
    VALUE
}
