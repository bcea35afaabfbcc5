package org.synclab.cli.internal.classroom;

import java.util.List;

/** Lists this package's commands. */
public final class ClassroomCommands {
    /** The top-level commands. */
    public static final List<Class<?>> ALL = List.of(ServersCommand.class, GradeCommand.class, GradeOneCommand.class);

    private ClassroomCommands() {}
}
