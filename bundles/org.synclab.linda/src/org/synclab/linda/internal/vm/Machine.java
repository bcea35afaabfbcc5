package org.synclab.linda.internal.vm;

import java.util.Arrays;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.value.EvaluationException;
import org.synclab.language.value.Values;

/** Takes a process from one need to the next. The same state and answer always give the same state. For one thread. */
public final class Machine {
    private static final int ROOM_FOR_OPERANDS = 8;
    private static final int ELEMENTS_PER_ROUND = 64;
    private static final int ROUNDS_PER_PRINT = 20;
    private static final int ROUNDS_PER_DRAW = 3;

    private final Printer printer;
    private Routine routine = new Routine(0, "", false, "");
    private Object[] cells = {};
    private int size;
    private int pc;
    private int next;
    private @Nullable Activation caller;
    private Regions regions = Regions.NONE;
    private int rounds;
    private boolean movedOn;

    public Machine(Printer printer) {
        this.printer = printer;
    }

    Local start(Launch launch) {
        enter(launch.routine(), launch.arguments().toArray());
        return stop(run());
    }

    /** Meets the need that a process is stopped at, and runs it to its next. */
    public Local resume(Local local, Object answer) {
        rounds = 0;
        movedOn = false;
        if (answer == Signal.WAIT && local.need() instanceof Need.Match match) {
            return new Local(local.top, local.regions(), new Need.Match(match.kind(), match.pattern(), true));
        }
        if (answer == Signal.IDLE) {
            return new Local(local.top, local.regions(), new Need.Idle());
        }
        load(local.top);
        regions = local.regions();
        try {
            ((Stop) routine.code()[pc]).resume(this, local.need(), answer);
            return stop(run());
        } catch (EvaluationException e) {
            return stop(new Need.Fail(e.problem()));
        }
    }

    /** How much the last {@link #resume} computed, to be held against {@link Bounds#ROUNDS}. */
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

    Instruction upcoming() {
        return routine.code()[next];
    }

    private Need run() {
        while (true) {
            pc = next++;
            Compute compute = routine.computeAt(pc);
            if (compute != null) {
                compute.execute(this);
            } else if (((Stop) routine.code()[pc]).need(this) instanceof Need need) {
                return need;
            }
        }
    }

    private Local stop(Need need) {
        return new Local(freeze(), regions, need);
    }

    private Activation freeze() {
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
        Arrays.fill(cells, arguments.length, size, Signal.UNSET);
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
        if (current.depth >= Bounds.DEPTH) {
            throw new EvaluationException("recursion is too deep: calls may nest " + Bounds.DEPTH + " deep at most");
        }
        caller = current;
        enter(proc, arguments);
    }

    void leave(Object result) {
        load(Objects.requireNonNull(caller));
        ((Compute.Call) routine.code()[pc]).returned(this, result);
    }

    void jump(Label label) {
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
        if (rounds > Bounds.ROUNDS) {
            throw new EvaluationException(Bounds.ENDLESS);
        }
    }

    /** A trace keeps every draw, so an endless loop of them must end early. */
    void chargeForDraw() {
        charge(ROUNDS_PER_DRAW);
    }

    void print(String text) {
        charge(ROUNDS_PER_PRINT + text.length() / 8);
        printer.print(text, Activation.scenarioLine(routine, pc, caller));
    }

    void push(Object value) {
        makeRoom();
        cells[size++] = value;
    }

    Object pop() {
        return cells[--size];
    }

    Object[] pop(int count) {
        size -= count;
        return Arrays.copyOfRange(cells, size, size + count);
    }

    /** A variable's value, or {@link Signal#UNSET}. */
    Object content(int slot) {
        return cells[slot];
    }

    Object value(int slot) {
        Object value = cells[slot];
        if (value == Signal.UNSET) {
            throw new EvaluationException("the variable '" + routine.variables().get(slot) + "' is not set");
        }
        return value;
    }

    void set(int slot, Object value) {
        cells[slot] = value;
    }

    Region innermostRegion() {
        return regions.innermost();
    }

    void enterRegion(Region region) {
        regions = new Regions(regions, region);
    }

    void leaveRegion() {
        regions = regions.outer();
    }
}
