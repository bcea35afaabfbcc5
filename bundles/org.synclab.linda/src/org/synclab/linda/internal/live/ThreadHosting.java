package org.synclab.linda.internal.live;

import java.io.Closeable;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.synclab.linda.Hosting;
import org.synclab.linda.internal.vm.Program;
import org.synclab.space.LocalSpace;

/** One host, which uses the spaces directly. */
public record ThreadHosting(Program program) implements Hosting {
    @Override
    public int hosts() {
        return 1;
    }

    @Override
    public Closeable start(Map<String, LocalSpace> spaces, Consumer<String> lost) {
        Thread host = new Host(program, name -> Objects.requireNonNull(spaces.get(name))).start(0, lost);
        return () -> Host.await(List.of(host));
    }
}
