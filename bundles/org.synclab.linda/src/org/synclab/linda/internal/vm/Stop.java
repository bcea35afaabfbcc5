package org.synclab.linda.internal.vm;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.interpreter.Instruction;
import org.synclab.interpreter.Label;
import org.synclab.interpreter.Liveness;
import org.synclab.interpreter.Machine;
import org.synclab.interpreter.Outlook;
import org.synclab.interpreter.Request;
import org.synclab.interpreter.Routine;
import org.synclab.language.value.EvaluationException;
import org.synclab.language.value.RangeValue;
import org.synclab.language.value.SpaceValue;
import org.synclab.language.value.Values;
import org.synclab.model.OperationKind;

/** The instructions that only Linda programs have. */
public sealed interface Stop extends Request {
    /** Pops the space that lies under the fields of an operation, if that names one. */
    private static String space(Machine machine, boolean named) {
        return named ? ((SpaceValue) machine.pop()).name() : Fields.DEFAULT_SPACE;
    }

    private static Pattern pattern(Machine machine, boolean namesSpace, int arity) {
        Object[] fields = machine.pop(arity);
        return new Pattern(space(machine, namesSpace), fields);
    }

    /** The beginning of a process. */
    record Start() implements Stop {
        @Override
        public Need need(Machine machine) {
            return new Need.Start();
        }
    }

    /** The end of a process. */
    record End() implements Stop {
        @Override
        public Need need(Machine machine) {
            return new Need.End();
        }

        @Override
        public int[] successors(int pc) {
            return new int[0];
        }
    }

    /** An {@code out} of some operands. */
    record Put(boolean namesSpace, int arity) implements Stop {
        @Override
        public Need need(Machine machine) {
            Object[] fields = machine.pop(arity);
            return new Need.Put(new Tuple(space(machine, namesSpace), fields));
        }
    }

    /**
     * An operation that looks for a tuple. Its operands are the fields of a {@link Pattern}.
     *
     * @param targets for each field the variable that it binds, or {@link #NO_TARGET}
     * @param asked whether it pushes if it found one
     */
    record Match(OperationKind kind, boolean namesSpace, List<Integer> targets, boolean asked) implements Stop {
        /** Stands for a field that binds nothing. */
        public static final int NO_TARGET = -1;

        @Override
        public Need need(Machine machine) {
            return new Need.Match(kind, pattern(machine, namesSpace, targets.size()), false);
        }

        @Override
        public void resume(Machine machine, Halt need, Object answer) {
            if (answer instanceof Tuple tuple) {
                for (int field = 0; field < targets.size(); field++) {
                    if (targets.get(field) != NO_TARGET) {
                        machine.set(targets.get(field), tuple.get(field));
                    }
                }
            } else if (!asked) {
                throw new EvaluationException(need + " finds no match");
            }
            if (asked) {
                machine.push(answer instanceof Tuple);
            }
        }

        @Override
        public Liveness writes(Liveness live) {
            Liveness kept = live;
            for (int slot : targets) {
                kept = asked || slot == NO_TARGET ? kept : kept.overwritten(slot);
            }
            return kept;
        }
    }

    /** An {@code inAll} or a {@code readAll}, which pushes the list of its matches if that is used. */
    record MatchAll(OperationKind kind, boolean namesSpace, int arity, boolean used) implements Stop {
        @Override
        public Need need(Machine machine) {
            return new Need.Match(kind, pattern(machine, namesSpace, arity), false);
        }

        @Override
        public void resume(Machine machine, Halt need, Object answer) {
            if (used) {
                machine.push(answer instanceof Haul haul ? haul.value() : Values.listOf());
            }
        }
    }

    /** An {@code eval}, whose operands are the launches of its workers. */
    record Eval(int workers) implements Stop {
        @Override
        public Need need(Machine machine) {
            return new Need.Eval(
                    Stream.of(machine.pop(workers)).map(Launch.class::cast).toList());
        }
    }

    /** Pushes the names of the workers of this {@code eval}. */
    record Join() implements Asking {
        @Override
        public Need need(Machine machine) {
            return new Need.Join();
        }
    }

    /** Pops those names and this worker's value, and pushes the values of all. */
    record Gather() implements Asking {
        @Override
        public Need need(Machine machine) {
            Object value = machine.pop();
            return new Need.Gather(Values.asSequence(machine.pop(), "a team"), value);
        }
    }

    /** Enters the section whose arguments are the operands. */
    record Enter(String section, int arity) implements Stop {
        @Override
        public Need need(Machine machine) {
            return new Need.Enter(new Region(section, List.of(machine.pop(arity))));
        }

        @Override
        public void resume(Machine machine, Halt need, Object answer) {
            ProcessMachine process = (ProcessMachine) machine;
            process.regions = new Regions(process.regions, ((Need.Enter) need).region());
        }

        @Override
        public Outlook outlook() {
            return Outlook.ENTERING;
        }
    }

    /** Leaves the innermost section. */
    record Leave() implements Stop {
        @Override
        public Need need(Machine machine) {
            return new Need.Leave(((ProcessMachine) machine).regions.innermost());
        }

        @Override
        public void resume(Machine machine, Halt need, Object answer) {
            ProcessMachine process = (ProcessMachine) machine;
            process.regions = process.regions.outer();
        }
    }

    /** Pops a range, and pushes an int from it. */
    record Draw() implements Asking {
        @Override
        public @Nullable Need need(Machine machine) {
            RangeValue range = (RangeValue) machine.pop();
            if (range.from() < range.to()) {
                machine.chargeForDraw();
                Instruction next = machine.upcoming();
                boolean isTime = next instanceof Sleep || next instanceof Durations && Durations.allows(range);
                return new Need.Draw(range.from(), range.to(), isTime);
            }
            machine.push(range.from());
            return null;
        }

        @Override
        public Outlook outlook() {
            return Outlook.NOTHING;
        }
    }

    /** Jumps past a sleep, argument and all, where nothing depends on it. */
    record MaySleep(Label past) implements Stop {
        @Override
        public Need need(Machine machine) {
            return new Need.MaySleep();
        }

        @Override
        public void resume(Machine machine, Halt need, Object answer) {
            if (answer == Signal.NO) {
                machine.jump(past);
            }
        }

        @Override
        public int[] successors(int pc) {
            return new int[] {pc + 1, past.pc()};
        }

        @Override
        public Outlook outlook() {
            return Outlook.SLEEPING;
        }
    }

    /** Turns the argument of a sleep into the range to draw its length from. */
    record Durations() implements Stop {
        @Override
        public @Nullable Need need(Machine machine) {
            Object given = machine.pop();
            RangeValue range =
                    given instanceof RangeValue several ? several : only(Values.asInt(given, "the length of a sleep"));
            if (!allows(range)) {
                throw new EvaluationException(
                        "a sleep lasts from 0 to " + Bounds.SLEEP + ", not " + Values.literal(given));
            }
            machine.push(range);
            return null;
        }

        @Override
        public Outlook outlook() {
            return Outlook.NOTHING;
        }

        static boolean allows(RangeValue range) {
            return range.from() >= 0 && range.from() <= range.to() && range.to() <= Bounds.SLEEP;
        }

        private static RangeValue only(long time) {
            return new RangeValue(time, time);
        }
    }

    /** Pops a duration. */
    record Sleep() implements Stop {
        @Override
        public Need need(Machine machine) {
            return new Need.Sleep((Long) machine.pop());
        }

        @Override
        public Outlook outlook() {
            return Outlook.SLEEPING;
        }
    }

    /** Starts a process with the operands as arguments. */
    record Spawn(Routine process, int arity) implements Stop {
        @Override
        public Need need(Machine machine) {
            List<Object> arguments = List.of(machine.pop(arity));
            return new Need.Spawn(Launch.showing(arguments, process, arguments));
        }
    }

    /** A {@code count} of the pattern that the operands form. */
    record Count(boolean namesSpace, int arity) implements Looking {
        @Override
        public Need need(Machine machine) {
            return new Need.Count(pattern(machine, namesSpace, arity));
        }
    }

    /** An {@code inside}; without operands, of the section with any arguments. */
    record Inside(String section, int arity) implements Looking {
        @Override
        public Need need(Machine machine) {
            return new Need.Inside(section, arity == 0 ? null : List.of(machine.pop(arity)));
        }
    }

    /** One that looks at the whole state. */
    sealed interface Looking extends Asking {}

    /** One that pushes its answer. */
    sealed interface Asking extends Stop {
        @Override
        default void resume(Machine machine, Halt need, Object answer) {
            machine.push(answer);
        }
    }
}
