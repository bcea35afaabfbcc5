package org.synclab.transport.space;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.synclab.space.SpaceException;
import org.synclab.space.TupleSpace;
import org.synclab.transport.Endpoint;
import org.synclab.transport.Security;
import org.synclab.transport.internal.client.Connection;
import org.synclab.transport.internal.client.RemoteSpace;
import org.synclab.transport.internal.wire.SpaceProtocol;

/**
 * A connection to a {@link SpaceServer}, which any number of threads may share. When it breaks it is made anew, and
 * each operation still takes effect once.
 *
 * <p>Operations throw {@link SpaceException} if the server refuses them or stays out of reach. Such an operation has
 * had no effect, unless the message says that it may have. Those that do not wait for a tuple ignore interrupts.
 *
 * <pre>{@code
 * try (SpaceClient client = SpaceClient.connect(Endpoint.parse("localhost:7400"), Security.NONE)) {
 *     client.space("main").out(Tuple.of("job", 1));
 * }
 * }</pre>
 */
public final class SpaceClient implements AutoCloseable {
    private final Connection connection;

    private SpaceClient(Connection connection) {
        this.connection = connection;
    }

    /** Connects with a patience of 30 seconds. */
    public static SpaceClient connect(Endpoint server, Security security) throws IOException {
        return connect(server, security, Duration.ofSeconds(30));
    }

    /**
     * Connects, trying once.
     *
     * @param patience how long a server may later be silent before the connection counts as broken, and how long the
     *     client then tries to reconnect before the open calls fail. The next call tries again.
     * @throws IOException with a message for the user
     */
    public static SpaceClient connect(Endpoint server, Security security, Duration patience) throws IOException {
        if (!patience.isPositive()) {
            throw new IllegalArgumentException("the patience must be above 0");
        }
        return new SpaceClient(new Connection(server, security, patience));
    }

    /** The names of the spaces that the server had when this connected. */
    public List<String> spaces() {
        return connection.spaces();
    }

    /**
     * One of the server's spaces. Closing it closes this client.
     *
     * @throws SpaceException if the server has none of that name, and makes none
     */
    public TupleSpace space(String name) {
        TupleSpace space = new RemoteSpace(connection, name, "");
        if (!spaces().contains(name)) {
            try {
                space.snapshot(0);
            } catch (SpaceException e) {
                throw SpaceProtocol.NO_SUCH_SPACE.equals(e.getMessage())
                        ? new SpaceException(
                                "the server has no space '" + name + "'; it has " + String.join(", ", spaces()))
                        : e;
            }
        }
        return space;
    }

    /** Releases the calls that wait, gives back what is on lease, and disconnects. */
    @Override
    public void close() {
        connection.close();
    }
}
