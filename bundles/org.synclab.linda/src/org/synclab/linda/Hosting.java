package org.synclab.linda;

import java.io.Closeable;
import java.io.IOException;
import java.util.Map;
import java.util.function.Consumer;
import org.synclab.space.LocalSpace;

/** Where the processes of a live run are. Each of some hosts runs a share of them, by {@link LindaHost#serve}. */
public interface Hosting {
    /** How many hosts there are. They are numbered from 0. */
    int hosts();

    /**
     * Gives every host a way to these spaces, and has it begin to serve.
     *
     * @param lost is told why, from any thread, if a host is gone before its time
     * @return what to close when the run is over; the hosts have been told to stop by then
     * @throws IOException with a message for the user
     */
    Closeable start(Map<String, LocalSpace> spaces, Consumer<String> lost) throws IOException, InterruptedException;
}
