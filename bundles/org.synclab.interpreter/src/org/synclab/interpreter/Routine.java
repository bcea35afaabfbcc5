package org.synclab.interpreter;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;

/** The code of a process, a handler, a proc or the like. Equal only to itself. */
public final class Routine {

    private final int number;
    private final String name;
    private final boolean daemon;
    private final String usedFile;
    private Instruction[] code = {};

    /** The same code with a gap for each {@link Request}. Testing for an interface would cost more than most instructions. */
    private @Nullable Compute[] computing = {};

    private int[] lines = {};
    private List<String> variables = List.of();
    private List<Liveness> liveness = List.of();
    private List<Repetition> loops = List.of();
    private List<Outlook> outlooks = List.of();

    /**
     * A routine that can be called before it is {@linkplain #define defined}.
     *
     * @param number its place among the program's routines
     * @param usedFile the file that it comes from, or empty for the scenario itself
     */
    public Routine(int number, String name, boolean daemon, String usedFile) {
        this.number = number;
        this.name = name;
        this.daemon = daemon;
        this.usedFile = usedFile;
    }

    /** Gives it its code, the line and the loop of each instruction, and the name of each variable; hidden ones have none. */
    public void define(
            List<Instruction> instructions,
            int[] sourceLines,
            List<Repetition> innermostLoops,
            List<String> variableNames) {
        code = instructions.toArray(Instruction[]::new);
        computing = new Compute[code.length];
        for (int pc = 0; pc < code.length; pc++) {
            computing[pc] = code[pc] instanceof Compute compute ? compute : null;
        }
        lines = sourceLines;
        loops = List.copyOf(innermostLoops);
        variables = List.copyOf(variableNames);
        liveness = Liveness.of(instructions);
    }

    public boolean isDefined() {
        return code.length > 0;
    }

    public int number() {
        return number;
    }

    public String name() {
        return name;
    }

    public boolean isDaemon() {
        return daemon;
    }

    /** Whether its code has an instruction of that type. */
    public boolean has(Class<? extends Instruction> type) {
        return Stream.of(code).anyMatch(type::isInstance);
    }

    public String usedFile() {
        return usedFile;
    }

    Instruction[] code() {
        return code;
    }

    @Nullable
    Compute computeAt(int pc) {
        return computing[pc];
    }

    int line(int pc) {
        return lines[pc];
    }

    List<String> variables() {
        return variables;
    }

    Repetition loopAt(int pc) {
        return loops.get(pc);
    }

    Outlook outlookAt(int pc) {
        return outlooks.get(pc);
    }

    void setOutlooks(List<Outlook> defined) {
        outlooks = defined;
    }

    Liveness liveDuring(int pc) {
        return liveness.get(pc);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return number;
    }
}
