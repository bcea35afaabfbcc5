package org.synclab.lab.internal;

import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.synclab.engine.Invariant;
import org.synclab.engine.Model;
import org.synclab.engine.Run;
import org.synclab.engine.Sight;
import org.synclab.engine.Watcher;
import org.synclab.engine.World;
import org.synclab.lab.RunRequest;
import org.synclab.language.Diagnostic;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.eval.Scope;
import org.synclab.linda.Hosting;
import org.synclab.linda.LindaHost;
import org.synclab.linda.LindaLive;
import org.synclab.linda.LindaProgram;
import org.synclab.live.BrokenRunException;
import org.synclab.live.Worker;
import org.synclab.model.Expression;
import org.synclab.trace.Origin;
import org.synclab.transport.Endpoint;
import org.synclab.transport.Security;
import org.synclab.transport.space.SpaceClient;

/** A Linda program. */
public record LindaSubject(LindaProgram program, ScenarioFile file) implements Subject {
    @Override
    public Model model(List<Invariant> invariants) {
        return program.model(invariants);
    }

    @Override
    public <C> Scope<C> stateScope(Function<C, World> world) {
        return program.scope(world);
    }

    @Override
    public Sight sight(Expression condition, boolean sought) {
        return program.sight(condition, sought);
    }

    @Override
    public Collection<String> promises() {
        return List.of("critical");
    }

    @Override
    public String partyKind(Expression argument, Function<Expression, Object> constant) {
        String name = ExpectationScope.nameIn(argument, "starves(writer)");
        if (!program.processKinds().contains(name)) {
            throw new ScenarioException(Diagnostic.unknown(argument, "process", name, program.processKinds()));
        }
        return name;
    }

    @Override
    public String messageFigure(Expression argument, Object type) {
        throw new ScenarioException(Diagnostic.error(
                argument, "a Linda program sends no messages; its figures are operations and entries"));
    }

    @Override
    public Origin identify(Origin anonymous) {
        return anonymous.running(Origin.LINDA, "", Map.of(), anonymous.background());
    }

    @Override
    public Run runLive(Model model, Origin origin, RunRequest request, Watcher watcher) throws IOException {
        Hosting hosting = request.mode() == RunRequest.Mode.THREADS
                ? LindaLive.threads(program)
                : request.workers() > 0
                        ? new Workers.WithSpaces(Workers.hiring(request), origin, watcher)
                        : LindaLive.sockets(program);
        LindaLive.Result result = LindaLive.run(program, model, origin, request.steps(), hosting, watcher);
        if (result.failure() instanceof String reason) {
            throw new BrokenRunException(reason, result.run().trace());
        }
        return result.run();
    }

    @Override
    public void work(Model model, Worker worker, Endpoint run, Security security)
            throws IOException, InterruptedException {
        try (SpaceClient client = SpaceClient.connect(new Endpoint(run.host(), worker.spacePort()), security)) {
            worker.host(() -> {
                LindaHost.serve(program, client::space, worker.index());
                return true;
            });
        }
    }
}
