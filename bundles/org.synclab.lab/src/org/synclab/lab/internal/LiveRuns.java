package org.synclab.lab.internal;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.synclab.engine.Run;
import org.synclab.engine.Watcher;
import org.synclab.lab.Lab;
import org.synclab.lab.RunRequest;
import org.synclab.lab.SelfCommand;
import org.synclab.linda.Hosting;
import org.synclab.linda.LindaHost;
import org.synclab.linda.LindaLive;
import org.synclab.linda.LindaProgram;
import org.synclab.live.BrokenRunException;
import org.synclab.live.Hiring;
import org.synclab.live.LiveSites;
import org.synclab.live.Worker;
import org.synclab.network.NetworkModel;
import org.synclab.space.LocalSpace;
import org.synclab.trace.Origin;
import org.synclab.transport.Endpoint;
import org.synclab.transport.Security;
import org.synclab.transport.Token;
import org.synclab.transport.space.Limits;
import org.synclab.transport.space.ServerSettings;
import org.synclab.transport.space.SpaceClient;
import org.synclab.transport.space.SpaceServer;

/** Runs a scenario on real threads, over sockets, or on workers; and is a worker. */
public final class LiveRuns {
    private LiveRuns() {}

    /** One live run. */
    public static Run run(Loaded loaded, Origin origin, RunRequest request, Watcher watcher) throws IOException {
        boolean threads = request.mode() == RunRequest.Mode.THREADS;
        boolean workers = !threads && request.workers() > 0;
        if (!(loaded.subject() instanceof LindaSubject linda)) {
            LiveSites sites = new LiveSites((NetworkModel) loaded.model(), origin, request.steps(), watcher);
            return threads ? sites.onThreads() : workers ? sites.onWorkers(hiring(request)) : sites.onSockets();
        }
        LindaProgram program = linda.program();
        Hosting hosting = threads
                ? LindaLive.threads(program)
                : workers ? new OnWorkers(hiring(request), origin, watcher) : LindaLive.sockets(program);
        LindaLive.Result result = LindaLive.run(program, loaded.model(), origin, request.steps(), hosting, watcher);
        if (result.failure() instanceof String reason) {
            throw new BrokenRunException(reason, result.run().trace());
        }
        return result.run();
    }

    /** Does a worker's part of a run. */
    public static void work(Worker worker, Loaded loaded, Endpoint run, Security security)
            throws IOException, InterruptedException {
        if (loaded.subject() instanceof LindaSubject linda) {
            try (SpaceClient client = SpaceClient.connect(new Endpoint(run.host(), worker.spacePort()), security)) {
                worker.host(() -> {
                    LindaHost.serve(linda.program(), client::space, worker.index());
                    return true;
                });
            }
        } else {
            worker.hostSites((NetworkModel) loaded.model());
        }
    }

    private static Hiring hiring(RunRequest request) {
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
    private record OnWorkers(Hiring hiring, Origin origin, Watcher watcher) implements Hosting {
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
