package org.synclab.network.classes;

import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.UncheckableException;
import org.synclab.network.HandlerFailure;
import org.synclab.network.Machine;
import org.synclab.network.Outside;
import org.synclab.protocol.spi.Codec;
import org.synclab.protocol.spi.Console;
import org.synclab.protocol.spi.Effect;
import org.synclab.protocol.spi.Fields;
import org.synclab.protocol.spi.Frozen;
import org.synclab.protocol.spi.Fuel;
import org.synclab.protocol.spi.Host;
import org.synclab.protocol.spi.Hosting;
import org.synclab.protocol.spi.Input;
import org.synclab.protocol.spi.Setting;
import org.synclab.protocol.spi.Snapshot;
import org.synclab.protocol.spi.UnfitException;

/** Runs the real object's handlers, and changes it in place. */
final class JavaMachine implements Machine, Host {
    private final Class<?> type;
    private final int id;
    private final int sites;
    private final Setting setting;
    private final Codec codec;
    private Hosting.@Nullable Guest guest;
    private Outside outside = Outside.NONE;

    private Console console = Console.current();
    /** What the constructor has written to {@code System.out}, which is printed when the site starts. */
    private List<String> greeting = List.of();

    /** Whether the running handler was halted. Whatever it does after that, in a finally or catch block, is void. */
    private boolean halted;

    JavaMachine(Class<?> type, int id, int sites, Setting setting, Codec codec) {
        this.type = type;
        this.id = id;
        this.sites = sites;
        this.setting = setting;
        this.codec = codec;
    }

    @Override
    public void handle(Input input, Outside effects) {
        Consumer<Input> handler = guest().handler();
        refuel();
        outside = effects;
        halted = false;
        try {
            run(handler, input);
        } catch (OutOfMemoryError | UncheckableException passing) {
            throw passing;
        } catch (UnfitException unfit) {
            throw new UncheckableException(Failures.placeOf(unfit, type) + ": " + unfit.getMessage());
        } catch (Exception | Error thrown) {
            if (!halted) {
                throw Failures.of(thrown, type);
            }
        } finally {
            outside = Outside.NONE;
        }
        if (halted) {
            throw Outside.Halt.NOW;
        }
    }

    private void run(Consumer<Input> handler, Input input) {
        if (input instanceof Input.Start || input instanceof Input.Restarted) {
            print(greeting);
        }
        try {
            handler.accept(input);
        } finally {
            if (id != 0 && outside != Outside.NONE) {
                print(console.take(true));
            }
        }
    }

    @Override
    public void reset() {
        guest = null;
        halted = false;
    }

    @Override
    public @Nullable Object variable(int index) {
        return Frozen.of(Fields.read(Fields.of(type).get(index), guest().instance()));
    }

    @Override
    public Snapshot freeze() {
        try {
            return codec.freezeFields(guest().instance());
        } catch (UnfitException unfit) {
            throw new HandlerFailure(type.getSimpleName() + ": " + unfit.getMessage());
        }
    }

    @Override
    public void thaw(Object state) {
        Codec.thawFields((Snapshot) state, guest().instance());
    }

    @Override
    public int id() {
        return id;
    }

    @Override
    public int sites() {
        return sites;
    }

    @Override
    public Setting setting() {
        return setting;
    }

    @Override
    public Codec codec() {
        return codec;
    }

    @Override
    public @Nullable Object perform(Effect effect) {
        if (id != 0) {
            print(console.take(false));
        }
        return carryOut(effect);
    }

    private void print(List<String> lines) {
        for (int i = 0; i < lines.size(); i++) {
            carryOut(new Effect.Print(lines.get(i)));
        }
    }

    private @Nullable Object carryOut(Effect effect) {
        if (halted) {
            throw Outside.Halt.NOW;
        }
        try {
            return outside.perform(effect);
        } catch (Outside.Halt halt) {
            halted = true;
            throw halt;
        }
    }

    private Hosting.Guest guest() {
        Hosting.Guest known = guest;
        if (known != null) {
            return known;
        }
        try {
            refuel();
            Hosting.Guest created = Hosting.create(type, this);
            greeting = id == 0 ? List.of() : console.take(true);
            return guest = created;
        } catch (ReflectiveOperationException | LinkageError | Fuel.Exhausted thrown) {
            throw Failures.of(thrown, type);
        }
    }

    /** The referee runs inside a site's handler, whose fuel must go on running down. */
    private void refuel() {
        if (id != 0) {
            Fuel.refill();
            console = Console.current();
            console.clear();
        }
    }
}
