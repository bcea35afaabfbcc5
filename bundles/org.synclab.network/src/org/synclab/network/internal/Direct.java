package org.synclab.network.internal;

import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Interner;
import org.synclab.network.Machine;
import org.synclab.network.Outside;
import org.synclab.protocol.spi.Input;

/** Runs a machine's handlers, and so changes it in place. */
public final class Direct implements Numbered {
    private final Machine machine;
    private @Nullable Interner<Object> saved;

    /** The saved state that the machine is still in, or -1. */
    private int unchangedSince = -1;

    /** Runs that machine. */
    public Direct(Machine machine) {
        this.machine = machine;
    }

    @Override
    public void handle(Input input, Outside outside) {
        unchangedSince = -1;
        machine.handle(input, outside);
    }

    @Override
    public Optional<Machine> inPlace() {
        return Optional.of(machine);
    }

    @Override
    public void reset() {
        unchangedSince = -1;
        machine.reset();
    }

    @Override
    public @Nullable Object variable(int index) {
        return machine.variable(index);
    }

    @Override
    public int save() {
        if (unchangedSince < 0) {
            unchangedSince = saved().id(machine.freeze());
        }
        return unchangedSince;
    }

    @Override
    public void restore(int state) {
        if (unchangedSince != state) {
            machine.thaw(saved().get(state));
            unchangedSince = state;
        }
    }

    private Interner<Object> saved() {
        Interner<Object> known = saved;
        return known != null ? known : (saved = new Interner<>());
    }
}
