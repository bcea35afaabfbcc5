package org.synclab.language;

/** The sizes past which a scenario is refused. All are far above what a course needs. */
public final class Limits {
    /** Bytes in a scenario file. */
    public static final int FILE_SIZE = 1_000_000;

    /** Bytes in an XMI file, which is many times as long as its text. */
    public static final int XMI_SIZE = 20_000_000;

    /** Levels of blocks, brackets and operators inside one another. */
    public static final int NESTING = 200;

    /** Elements and characters in one string, list, tuple, set or map, those of nested values included. */
    public static final int VALUE_SIZE = 1_000_000;

    /** Levels of lists, tuples, sets and maps inside one another. */
    public static final int VALUE_DEPTH = 100;

    /** Rounds that quantifiers and comprehensions may make in one evaluation of a constant, an invariant or an expectation. */
    public static final int QUANTIFIER_ROUNDS = 10_000_000;

    /** Params in one scenario. */
    public static final int PARAMS = 1000;

    /** Variables in {@code init}, in one process, proc or handler, or of one site. */
    public static final int VARIABLES = 1000;

    /** Protocols and roles in a scenario and the files that it uses. */
    public static final int PROTOCOLS = 100;

    /** Fields in one operation, and arguments in one call. */
    public static final int FIELDS = 1000;

    /** Files that one scenario may use, directly or through others. */
    public static final int USED_FILES = 100;

    /** Errors, and likewise warnings, that are reported for one scenario. */
    public static final int DIAGNOSTICS = 50;

    /** Spaces that a scenario declares. */
    public static final int SPACES = 100;

    private Limits() {}
}
