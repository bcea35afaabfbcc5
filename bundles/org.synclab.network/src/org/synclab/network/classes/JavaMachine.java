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
import org.synclab.protocol.spi.HandlerLines;
import org.synclab.protocol.spi.Host;
import org.synclab.protocol.spi.Hosting;
import org.synclab.protocol.spi.Input;
import org.synclab.protocol.spi.Setting;
import org.synclab.protocol.spi.Snapshot;
import org.synclab.protocol.spi.UnfitException;
import org.synclab.trace.Place;

/** Runs the real object's handlers, and changes it in place. */
final class JavaMachine implements Machine, Host {
    private final Class<?> type;
    private final int id;
    private final int sites;
    private final Setting setting;
    private final Codec codec;
    private final HandlerLines handlers;
    private Hosting.@Nullable Guest guest;
    private Outside outside = Outside.NONE;

    private Console console = Console.current();
    private Fuel fuel = Fuel.current();
    private int handlerLine;
    private int failedAt;
    /** Output becomes an effect only after its statement has run. */
    private int printingAt;
    /** What the constructor has written to {@code System.out}, which is printed when the site starts. */
    private List<Console.Line> greeting = List.of();

    /** Whether the running handler was halted. Whatever it does after that, in a finally or catch block, is void. */
    private boolean halted;

    JavaMachine(Class<?> type, int id, int sites, Setting setting, Codec codec, HandlerLines handlers) {
        this.handlers = handlers;
        this.type = type;
        this.id = id;
        this.sites = sites;
        this.setting = setting;
        this.codec = codec;
    }

    @Override
    public void handle(Input input, Outside effects) {
        handlerLine = 0;
        failedAt = 0;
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
                HandlerFailure failure = Failures.of(thrown, type);
                failedAt =
                        fuel.handlerLine() != 0 && failure.sentence().place() instanceof Place place ? place.line() : 0;
                throw failure;
            }
        } finally {
            int branch = handlers.lineFor(input);
            handlerLine = branch != 0 ? branch : fuel.handlerLine();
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
    public int line() {
        return outside == Outside.NONE ? failedAt : printingAt != 0 ? printingAt : fuel.line();
    }

    @Override
    public int handlerLine() {
        return handlerLine;
    }

    @Override
    public int lineFor(Input input) {
        return handlers.lineFor(input);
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

    private void print(List<Console.Line> lines) {
        for (int i = 0; i < lines.size(); i++) {
            printingAt = lines.get(i).source();
            try {
                carryOut(new Effect.Print(lines.get(i).text()));
            } finally {
                printingAt = 0;
            }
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
            fuel = Fuel.current();
            console = Console.current();
            console.clear();
        }
    }
}
