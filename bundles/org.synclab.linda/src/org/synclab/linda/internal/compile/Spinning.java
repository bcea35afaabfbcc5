package org.synclab.linda.internal.compile;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.interpreter.Repetition;
import org.synclab.interpreter.compile.Loops;
import org.synclab.language.ScenarioFile;
import org.synclab.language.Variables;
import org.synclab.model.Assignment;
import org.synclab.model.Block;
import org.synclab.model.Call;
import org.synclab.model.Critical;
import org.synclab.model.Expression;
import org.synclab.model.ExpressionStatement;
import org.synclab.model.Init;
import org.synclab.model.Loop;
import org.synclab.model.Operation;
import org.synclab.model.OperationKind;
import org.synclab.model.ProcDef;
import org.synclab.model.ProcessDef;
import org.synclab.model.Return;
import org.synclab.model.Section;
import org.synclab.model.Spawn;
import org.synclab.model.Statement;
import org.synclab.model.While;

/** Tells from its text that a program cannot have a livelock, which spares a check the search for one. */
record Spinning(ScenarioFile file, Loops loops) {
    private static final int MOST_PROCS = 100;

    /** False if every cycle of states needs a process, not a daemon, that goes round a loop and neither starves nor idles in it. */
    boolean isPossible() {
        List<ProcessDef> processes = file.all(ProcessDef.class);
        List<Statement> statements = Stream.<EObject>concat(
                        Stream.concat(file.all(Init.class).stream(), processes.stream()), file.procs().stream())
                .flatMap(routine -> ScenarioFile.within(routine, Statement.class).stream())
                .toList();
        boolean hasDaemons = processes.stream().anyMatch(ProcessDef::isDaemon);
        boolean hasSections = statements.stream().anyMatch(this::isSection);
        for (Statement statement : statements) {
            Block body = statement instanceof While loop
                    ? loop.getBody()
                    : statement instanceof Loop loop ? loop.getBody() : null;
            if (body == null ? breeds(statement) : hasDaemons || !works(body, loops.kindOf(statement), hasSections)) {
                return true;
            }
        }
        return false;
    }

    private boolean works(Block body, Repetition.Kind kind, boolean hasSections) {
        return kind != Repetition.Kind.POLLING && surely(body, this::isSection, new HashSet<>())
                || kind == Repetition.Kind.ENDLESS
                        && !hasSections
                        && surely(
                                body,
                                statement -> effectOf(statement) instanceof Operation operation
                                        && !Variables.findsAll(operation.getKind()),
                                new HashSet<>());
    }

    /** Whether each pass through the block comes to such a statement, as far as its outermost ones and their calls show. */
    private boolean surely(Block block, Predicate<Statement> wanted, Set<ProcDef> tried) {
        for (Statement statement : block.getStatements()) {
            Optional<ProcDef> called =
                    effectOf(statement) instanceof Call call ? file.procCalledBy(call) : Optional.empty();
            if (wanted.test(statement)
                    || called.filter(proc -> tried.size() < MOST_PROCS
                                    && tried.add(proc)
                                    && surely(proc.getBody(), wanted, tried))
                            .isPresent()) {
                return true;
            }
            if (!ScenarioFile.within(statement, Return.class).isEmpty()) {
                break;
            }
        }
        return false;
    }

    private static @Nullable Expression effectOf(Statement statement) {
        return statement instanceof ExpressionStatement effect
                ? effect.getExpression()
                : statement instanceof Assignment assignment && assignment.getValue() instanceof Call call
                        ? call
                        : null;
    }

    private boolean isSection(Statement statement) {
        return (statement instanceof Section || statement instanceof Critical) && file.owns(statement);
    }

    /** Processes that start processes can go round without any loop. */
    private static boolean breeds(Statement statement) {
        return (statement instanceof Spawn
                        || effectOf(statement) instanceof Operation operation
                                && operation.getKind() == OperationKind.EVAL)
                && Loops.around(statement).noneMatch(Init.class::isInstance);
    }
}
