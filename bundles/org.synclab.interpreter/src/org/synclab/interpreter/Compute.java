package org.synclab.interpreter;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.synclab.language.value.Builtin;
import org.synclab.language.value.EvaluationException;
import org.synclab.language.value.MapValue;
import org.synclab.language.value.Operators;
import org.synclab.language.value.SetValue;
import org.synclab.language.value.StampValue;
import org.synclab.language.value.Values;
import org.synclab.model.BinaryOperator;

/** An instruction that needs nothing of the world. */
public sealed interface Compute extends Instruction {
    void execute(Machine machine);

    /** Pushes a constant. */
    record Push(Object value) implements Compute {
        @Override
        public void execute(Machine machine) {
            machine.push(value);
        }
    }

    /** Pushes a variable. */
    record Load(int slot, Purpose purpose) implements Compute {
        /** What the value is for. */
        public enum Purpose {
            USE,
            /** It need not be set. */
            COPY,
            /** It is only printed, or counted on by a small step. */
            TALLY
        }

        public Load(int slot) {
            this(slot, Purpose.USE);
        }

        @Override
        public void execute(Machine machine) {
            machine.push(purpose == Purpose.COPY ? machine.content(slot) : machine.value(slot));
        }

        @Override
        public Liveness reads(Liveness live) {
            return purpose == Purpose.TALLY ? live.tallied(slot) : live.read(slot);
        }
    }

    /** Pops a variable's next count into it. The old count matters just if the new one does. */
    record Recount(int slot) implements Compute {
        @Override
        public void execute(Machine machine) {
            machine.set(slot, machine.pop());
        }
    }

    /** Stands before a loop that has a way out. */
    record BeginOpenLoop() implements Compute {
        @Override
        public void execute(Machine machine) {
            machine.beginOpenLoop();
        }
    }

    /** Pushes the template field that a bare variable stands for. */
    record TypeOf(int slot) implements Compute {
        @Override
        public void execute(Machine machine) {
            machine.push(Values.typeOf(machine.content(slot)));
        }

        @Override
        public Liveness reads(Liveness live) {
            return live.typeRead(slot);
        }
    }

    /** Pops into a variable. */
    record Store(int slot) implements Compute {
        @Override
        public void execute(Machine machine) {
            machine.set(slot, machine.pop());
        }

        @Override
        public Liveness writes(Liveness live) {
            return live.overwritten(slot);
        }
    }

    /** Applies an infix operator; see also {@link Add}. */
    record Infix(BinaryOperator operator) implements Compute {
        @Override
        public void execute(Machine machine) {
            Object right = machine.pop();
            Object left = machine.pop();
            // Taking from a set or a map shares the rest.
            if (operator != BinaryOperator.SUBTRACT) {
                machine.chargeFor(left);
            }
            machine.chargeFor(right);
            machine.push(Operators.apply(operator, left, right));
        }
    }

    /**
     * The operator {@code +}, where what it may do with a stamp depends on the text.
     *
     * @param shown whether the result is only printed, so that it may be a text with a stamp's number
     */
    record Add(boolean leftIsConstant, boolean rightIsConstant, boolean shown) implements Compute {
        @Override
        public void execute(Machine machine) {
            Object right = machine.pop();
            Object left = machine.pop();
            if (left instanceof StampValue && right instanceof Long && !rightIsConstant
                    || right instanceof StampValue && left instanceof Long && !leftIsConstant) {
                throw new EvaluationException("cannot raise a stamp by an int that may vary" + StampValue.RULE);
            }
            // Adding to a list, a set or a map shares it.
            if (left instanceof String || right instanceof String) {
                machine.chargeFor(left);
                if (shown) {
                    left = Values.printed(left);
                    right = Values.printed(right);
                }
            }
            machine.chargeFor(right);
            machine.push(Operators.apply(BinaryOperator.ADD, left, right));
        }
    }

    /** {@code contains(xs, v)}, which has to search only a list or a tuple. */
    record Contains() implements Compute {
        @Override
        public void execute(Machine machine) {
            Object wanted = machine.pop();
            Object collection = machine.pop();
            machine.chargeFor(collection instanceof SetValue || collection instanceof MapValue ? wanted : collection);
            machine.push(Builtin.contains(collection, wanted));
        }
    }

    /** Pushes the element of a collection at a position and counts that on, or jumps if there is none; both are variables. */
    record Next(int collection, int position, Label exhausted) implements Compute {
        @Override
        public void execute(Machine machine) {
            List<Object> elements = Values.domain(machine.value(collection));
            long at = (Long) machine.value(position);
            if (at < elements.size()) {
                machine.push(elements.get((int) at));
                machine.set(position, at + 1);
            } else {
                machine.jump(exhausted);
            }
        }

        @Override
        public Liveness reads(Liveness live) {
            return live.read(collection).read(position);
        }

        @Override
        public int[] successors(int pc) {
            return new int[] {pc + 1, exhausted.pc()};
        }
    }

    /**
     * Applies a pure function to some operands.
     *
     * @param linear whether its cost grows with the length of its first operand
     */
    record Apply(int arity, boolean linear, Function<Object[], Object> function) implements Compute {
        @Override
        public void execute(Machine machine) {
            Object[] operands = machine.pop(arity);
            if (linear) {
                machine.chargeFor(operands[0]);
            }
            machine.push(function.apply(operands));
        }
    }

    /** Always jumps. */
    record Jump(Label target) implements Compute {
        @Override
        public void execute(Machine machine) {
            machine.jump(target);
        }

        @Override
        public int[] successors(int pc) {
            return new int[] {target.pc()};
        }
    }

    /**
     * Pops a truth value, and jumps if it is the given one.
     *
     * @param what names the operand in an error
     */
    record JumpIf(boolean truth, Label target, String what) implements Compute {
        @Override
        public void execute(Machine machine) {
            if (Values.asBool(machine.pop(), what) == truth) {
                machine.jump(target);
            }
        }

        @Override
        public int[] successors(int pc) {
            return new int[] {pc + 1, target.pc()};
        }
    }

    /** Calls a proc, and pushes its result if that is used. */
    record Call(Routine proc, int arity, boolean used) implements Compute {
        @Override
        public void execute(Machine machine) {
            machine.call(proc, machine.pop(arity));
        }

        void returned(Machine machine, Object result) {
            if (!used) {
                return;
            }
            if (result == Unset.VALUE) {
                throw new EvaluationException("'" + proc.name() + "' returned no value");
            }
            machine.push(result);
        }
    }

    /** Pops a proc's result, which is {@link Signal#UNSET} if it has none, and goes back to the caller. */
    record Return() implements Compute {
        @Override
        public void execute(Machine machine) {
            machine.leave(machine.pop());
        }

        @Override
        public int[] successors(int pc) {
            return new int[0];
        }
    }

    /** Prints some operands as one line. */
    record Print(int arity) implements Compute {
        @Override
        public void execute(Machine machine) {
            machine.print(Stream.of(machine.pop(arity)).map(Values::printed).collect(Collectors.joining(" ")));
        }
    }

    /** Pops what a failed assertion says. */
    record Fail() implements Compute {
        @Override
        public void execute(Machine machine) {
            throw new EvaluationException("assertion failed: " + Values.printed(machine.pop()));
        }

        @Override
        public int[] successors(int pc) {
            return new int[0];
        }
    }
}
