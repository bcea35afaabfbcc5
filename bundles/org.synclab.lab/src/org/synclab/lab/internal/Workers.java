package org.synclab.lab.internal;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.synclab.engine.Watcher;
import org.synclab.lab.Lab;
import org.synclab.lab.RunRequest;
import org.synclab.lab.SelfCommand;
import org.synclab.linda.Hosting;
import org.synclab.live.Hiring;
import org.synclab.space.LocalSpace;
import org.synclab.trace.Origin;
import org.synclab.transport.Endpoint;
import org.synclab.transport.Security;
import org.synclab.transport.Token;
import org.synclab.transport.space.Limits;
import org.synclab.transport.space.ServerSettings;
import org.synclab.transport.space.SpaceServer;

/** Finds the worker processes of a live run. */
final class Workers {
    private Workers() {}

    static Hiring hiring(RunRequest request) {
        if (request.listen() instanceof RunRequest.Listen listen) {
            return new Hiring(
                    request.workers(),
                    listen.endpoint(),
                    listen.security(),
                    (listening, children) -> listen.announce().accept(listening));
        }
        Token token = Token.random();
        return new Hiring(request.workers(), Endpoint.loopback(0), Security.NONE.with(token), (listening, children) -> {
            ProcessBuilder worker = SelfCommand.of(
                            List.of("worker", listening.toString(), "--patience", "0"), List.of())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD);
            worker.environment().put(Lab.TOKEN_VARIABLE, token.secret());
            while (children.size() < request.workers()) {
                children.add(worker.start());
            }
        });
    }

    /** Serves the run's spaces beside the port where workers join. */
    record WithSpaces(Hiring hiring, Origin origin, Watcher watcher) implements Hosting {
        @Override
        public int hosts() {
            return hiring.count();
        }

        @Override
        public Closeable start(Map<String, LocalSpace> spaces, Consumer<String> lost) throws IOException {
            ServerSettings settings =
                    ServerSettings.at(new Endpoint(hiring.endpoint().host(), 0), hiring.security());
            SpaceServer server = SpaceServer.start(
                    settings.with(Limits.DEFAULT.withWaiters(Integer.MAX_VALUE, Integer.MAX_VALUE)), spaces);
            try {
                Closeable crew = hiring.forSpaceServer(origin, server.endpoint().port(), watcher, lost);
                return () -> {
                    try (server) {
                        crew.close();
                    }
                };
            } catch (IOException failure) {
                server.close();
                throw failure;
            }
        }
    }
}
