package org.synclab.servers.internal;

import java.io.IOException;

/** One {@code sleep N} that awaits its {@code done}. */
public final class Request {
    private final Connection connection;
    private final int millis;
    private final Occupancy occupancy;

    Request(Connection connection, int millis, Occupancy occupancy) {
        this.connection = connection;
        this.millis = millis;
        this.occupancy = occupancy;
    }

    /** Where the request came from. */
    public Connection connection() {
        return connection;
    }

    /** How much work it asks for. */
    public int millis() {
        return millis;
    }

    /** Has the worker do the whole job, and replies. */
    public void serve(Worker worker) throws IOException, InterruptedException {
        begin(worker);
        worker.perform(millis);
        finish();
    }

    /** From now on the request counts as in service. */
    public void begin(Worker worker) {
        occupancy.begin(worker.id());
    }

    /** Replies. */
    public void finish() {
        occupancy.end();
        connection.reply("done");
    }
}
