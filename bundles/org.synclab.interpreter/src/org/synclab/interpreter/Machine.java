package org.synclab.interpreter;

import java.util.Arrays;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.value.EvaluationException;
import org.synclab.language.value.Values;

/** Runs code from one request to the next. The same state and answer always give the same state. For one thread. */
public abstract class Machine {
    /** How deeply calls of procs may nest. */
    public static final int DEPTH = 10_000;

    /** The most rounds of loops and calls between two halts. Prints, draws and long values count as several. */
    public static final int ROUNDS = 10_000_000;

    private static final int ROOM_FOR_OPERANDS = 8;
    private static final int ELEMENTS_PER_ROUND = 64;
    private static final int ROUNDS_PER_PRINT = 20;
    private static final int ROUNDS_PER_DRAW = 3;

    private Routine routine = new Routine(0, "", false, "");
    private Object[] cells = {};
    private int size;
    private int pc;
    private int next;
    private @Nullable Activation caller;

    private int rounds;
    private boolean movedOn;

    /** Shows a line that the code prints. */
    protected abstract void show(String text);

    /** The complaint about more than {@link #ROUNDS}. */
    protected abstract String endless();

    /**
     * Runs a routine up to its first halt.
     *
     * @throws EvaluationException at a run-time error, which {@link #freeze} then locates
     */
    protected final Request.Halt start(Routine first, Object[] arguments) {
        rounds = 0;
        caller = null;
        enter(first, arguments);
        return run();
    }

    /** The same for going on from a halt, with its answer. */
    protected final Request.Halt resume(Activation at, Request.Halt halt, Object answer) {
        rest();
        load(at);
        ((Request) routine.code()[pc]).resume(this, halt, answer);
        return run();
    }

    /** Forgets its account of the last stretch of code. */
    protected final void rest() {
        rounds = 0;
        movedOn = false;
    }

    /** Its line in that used file, or for the empty name in the scenario itself; or 0. Code elsewhere counts as its call. */
    public final int lineIn(String usedFile) {
        if (routine.usedFile().equals(usedFile)) {
            return routine.line(pc);
        }
        Activation call = caller;
        while (call != null && !call.routine.usedFile().equals(usedFile)) {
            call = call.caller;
        }
        return call == null ? 0 : call.routine.line(call.pc);
    }

    /** Its line in the scenario itself. */
    public final int line() {
        return Activation.scenarioLine(routine, pc, caller);
    }

    /** How much the last {@link #resume} computed, to be held against {@link #ROUNDS}. */
    public int rounds() {
        return rounds;
    }

    /** Whether the last {@link #resume} began a loop with a way out, other than from within one. */
    public boolean movedOn() {
        return movedOn;
    }

    void beginOpenLoop() {
        movedOn |= !Activation.loopKind(routine, pc, caller).hasWayOut();
    }

    public Instruction upcoming() {
        return routine.code()[next];
    }

    private Request.Halt run() {
        while (true) {
            pc = next++;
            Compute compute = routine.computeAt(pc);
            if (compute != null) {
                compute.execute(this);
            } else if (((Request) routine.code()[pc]).need(this) instanceof Request.Halt halt) {
                return halt;
            }
        }
    }

    /** Where it is now. */
    protected final Activation freeze() {
        return new Activation(routine, pc, Arrays.copyOf(cells, size), caller, false);
    }

    private void load(Activation activation) {
        routine = activation.routine;
        size = activation.cells.length;
        makeRoom();
        System.arraycopy(activation.cells, 0, cells, 0, size);
        pc = activation.pc;
        next = pc + 1;
        caller = activation.caller;
    }

    private void enter(Routine callee, Object[] arguments) {
        routine = callee;
        size = callee.variables().size();
        makeRoom();
        System.arraycopy(arguments, 0, cells, 0, arguments.length);
        Arrays.fill(cells, arguments.length, size, Unset.VALUE);
        next = 0;
    }

    private void makeRoom() {
        if (cells.length <= size) {
            cells = Arrays.copyOf(cells, 2 * size + ROOM_FOR_OPERANDS);
        }
    }

    void call(Routine proc, Object[] arguments) {
        charge(1);
        Activation current = freeze();
        if (current.depth >= DEPTH) {
            throw new EvaluationException("recursion is too deep: calls may nest " + DEPTH + " deep at most");
        }
        caller = current;
        enter(proc, arguments);
    }

    void leave(Object result) {
        load(Objects.requireNonNull(caller));
        ((Compute.Call) routine.code()[pc]).returned(this, result);
    }

    public void jump(Label label) {
        if (label.pc() <= pc) {
            charge(1);
        }
        next = label.pc();
    }

    /** Copying or searching a long value is work too, or a short loop could take hours. */
    void chargeFor(Object value) {
        if (!(value instanceof Long)) {
            charge(Values.weight(value) / ELEMENTS_PER_ROUND);
        }
    }

    private void charge(int more) {
        rounds += more;
        if (rounds > ROUNDS) {
            throw new EvaluationException(endless());
        }
    }

    /** A trace keeps every draw, so an endless loop of them must end early. */
    public void chargeForDraw() {
        charge(ROUNDS_PER_DRAW);
    }

    void print(String text) {
        charge(ROUNDS_PER_PRINT + text.length() / 8);
        show(text);
    }

    public void push(Object value) {
        makeRoom();
        cells[size++] = value;
    }

    public Object pop() {
        return cells[--size];
    }

    public Object[] pop(int count) {
        size -= count;
        return Arrays.copyOfRange(cells, size, size + count);
    }

    /** A variable's value, or {@link Signal#UNSET}. */
    Object content(int slot) {
        return cells[slot];
    }

    Object value(int slot) {
        Object value = cells[slot];
        if (value == Unset.VALUE) {
            throw new EvaluationException("the variable '" + routine.variables().get(slot) + "' is not set");
        }
        return value;
    }

    public void set(int slot, Object value) {
        cells[slot] = value;
    }
}
