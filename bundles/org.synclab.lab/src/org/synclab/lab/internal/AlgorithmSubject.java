package org.synclab.lab.internal;

import java.io.IOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.eclipse.emf.ecore.EObject;
import org.synclab.engine.Invariant;
import org.synclab.engine.Model;
import org.synclab.engine.Run;
import org.synclab.engine.Sight;
import org.synclab.engine.Watcher;
import org.synclab.engine.World;
import org.synclab.lab.AlgorithmInfo;
import org.synclab.lab.Experiment;
import org.synclab.lab.RunRequest;
import org.synclab.language.Diagnostic;
import org.synclab.language.Observer;
import org.synclab.language.ScenarioException;
import org.synclab.language.eval.Scope;
import org.synclab.live.LiveSites;
import org.synclab.live.Worker;
import org.synclab.model.Algorithm;
import org.synclab.model.Call;
import org.synclab.model.Expression;
import org.synclab.network.Fault;
import org.synclab.network.HandlerFailure;
import org.synclab.network.NetworkModel;
import org.synclab.network.NetworkSettings;
import org.synclab.network.NetworkSettings.Timeouts;
import org.synclab.network.NetworkState;
import org.synclab.network.Protocol;
import org.synclab.network.Role;
import org.synclab.network.classes.JavaAlgorithm;
import org.synclab.protocol.Assumption;
import org.synclab.protocol.Option;
import org.synclab.trace.Background;
import org.synclab.trace.Origin;
import org.synclab.transport.Endpoint;
import org.synclab.transport.Security;

/** An algorithm with its options, its network and its timeline. */
public final class AlgorithmSubject implements Subject {
    private static final int MAX_MISHAPS = 1_000;
    private static final String FOREVER = "forever";

    private final AlgorithmInfo algorithm;
    private final String code;
    private final Remarks remarks;
    private final CodeNames codeNames;
    private final NetworkSettings network;
    private final TimelineLines timeline;
    private final Protocol protocol;

    /** The sites' own review runs their code, so it is left out where that is not allowed. */
    AlgorithmSubject(
            Algorithm block,
            AlgorithmInfo algorithm,
            String code,
            FixedSettings settings,
            boolean mayRunSites,
            Diagnostics warnings) {
        this.algorithm = algorithm;
        this.code = code;
        remarks = new Remarks(block);
        codeNames = new CodeNames(algorithm, warnings);
        try {
            Protocol cast = Placement.of(
                    Protocol.of(algorithm.blueprint(), OptionValues.of(block, algorithm, settings.params())), settings);
            timeline = new TimelineLines(settings.file(), settings.params(), cast, codeNames);
            protocol = cast.scripted(timeline.cues);
            review(mayRunSites);
        } catch (HandlerFailure failure) {
            throw new ScenarioException(Diagnostic.error(block.getId(), String.valueOf(failure.getMessage())));
        }
        remarks.diagnostics.forEach(warnings::add);
        remarks.assumptions.addAll(algorithm.assumes());
        network = new NetworkSettings(
                settings.get("network", "delay").duration(0, Constant.MAX_TIME),
                settings.get("network", "fifo").flag(),
                settings.get("network", "loss").probability(),
                settings.get("network", "duplicate").probability(),
                faults(settings.get("network", "faults")),
                (int) settings.get("network", "crashes").integer(0, MAX_MISHAPS),
                settings.get("network", "restarts").flag(),
                timeouts(settings.get("network", "timeouts")));
        if (network.restarts() && settings.given("network", "crashes").isEmpty()) {
            settings.given("network", "restarts")
                    .ifPresent(where -> warnings.add(Diagnostic.warning(
                            where, "this has no effect without 'crashes'; the timeline has its own restart lines")));
        }
        for (Assumption assumption : remarks.assumptions) {
            breach(assumption, block, settings)
                    .ifPresent(where -> warnings.add(Diagnostic.warning(
                            where,
                            algorithm.id() + " assumes that " + assumption.statement()
                                    + (assumption == Assumption.ACCURATE_TIMEOUTS
                                            ? ", which holds only with network { timeouts = \"accurate\" }"
                                            : ", which does not hold here"))));
        }
    }

    @Override
    public Optional<AlgorithmInfo> algorithm() {
        return Optional.of(algorithm);
    }

    @Override
    public Optional<Experiment.Cost> cost() {
        return remarks.theory();
    }

    @Override
    public Origin identify(Origin anonymous) {
        boolean installed = !algorithm.plugin().isEmpty();
        return anonymous.running(
                algorithm.kind().id(),
                installed || !(algorithm.blueprint() instanceof JavaAlgorithm)
                        ? algorithm.id()
                        : algorithm.name() + ".java",
                installed ? Map.of(algorithm.plugin(), algorithm.version()) : Map.of(),
                new Background(
                        algorithm.flaw(),
                        anonymous.background().hasInvariants(),
                        algorithm.kind().unit(),
                        algorithm.cost(),
                        remarks.facts(),
                        code));
    }

    @Override
    public Run runLive(Model model, Origin origin, RunRequest request, Watcher watcher) throws IOException {
        LiveSites sites = new LiveSites((NetworkModel) model, origin, request.steps(), watcher);
        return request.mode() == RunRequest.Mode.THREADS
                ? sites.onThreads()
                : request.workers() > 0 ? sites.onWorkers(Workers.hiring(request)) : sites.onSockets();
    }

    @Override
    public void work(Model model, Worker worker, Endpoint run, Security security)
            throws IOException, InterruptedException {
        worker.hostSites((NetworkModel) model);
    }

    @Override
    public Model model(List<Invariant> invariants) {
        return new NetworkModel(protocol, network, List.copyOf(timeline.faults.values()), invariants);
    }

    @Override
    public <C> Scope<C> stateScope(Function<C, World> world) {
        return new NetworkScope<>(protocol, codeNames, context -> (NetworkState) world.apply(context));
    }

    /** The timeline's cues take the place of such an option, and are finitely many too. */
    @Override
    public Optional<String> finiteOption() {
        return algorithm.options().stream()
                .filter(option -> List.of(option.choices()).contains(FOREVER))
                .map(Option::name)
                .filter(name -> !timeline.cues.isEmpty()
                        || !protocol.setting().options().is(name, FOREVER))
                .findFirst();
    }

    @Override
    public Sight sight(Expression condition, boolean sought) {
        return NetworkScope.sightOf(condition);
    }

    @Override
    public Collection<String> promises() {
        return List.of(protocol.kind().promises());
    }

    @Override
    public String partyKind(Expression argument, Function<Expression, Object> constant) {
        Expression number = argument instanceof Call call
                        && Observer.SITE.is(call.getName())
                        && call.getArguments().size() == 1
                ? call.getArguments().getFirst()
                : argument;
        return protocol.name(
                (int) new Constant(number, constant.apply(number), "the site").integer(1, protocol.sites()));
    }

    @Override
    public String messageFigure(Expression argument, Object type) {
        return NetworkModel.messagesOf(codeNames.messageType(new Constant(argument, type, "the message type")));
    }

    private static int faults(Constant faults) {
        if (faults.value() instanceof Long) {
            return (int) faults.integer(0, MAX_MISHAPS);
        }
        if (faults.value().equals("any")) {
            return NetworkSettings.ANY_FAULTS;
        }
        throw faults.wrong("an int or \"any\"");
    }

    /** A graded file must not be able to ease its own network, so only an installed algorithm's word counts. */
    private Timeouts timeouts(Constant timeouts) {
        boolean declared = !algorithm.plugin().isEmpty() && remarks.assumptions.contains(Assumption.ACCURATE_TIMEOUTS);
        return switch (timeouts.text()) {
            case "accurate" -> Timeouts.ACCURATE;
            case "inaccurate" -> Timeouts.INACCURATE;
            case "declared" -> declared ? Timeouts.ASSUMED : Timeouts.INACCURATE;
            default -> throw timeouts.wrong("\"accurate\", \"inaccurate\" or \"declared\"");
        };
    }

    /** Each role is asked once, as its first site, and only about options that the referee has accepted. */
    private void review(boolean mayRunSites) {
        protocol.review(0, remarks);
        remarks.throwIfRefused();
        Set<Role> asked = new HashSet<>();
        for (int site = 1; mayRunSites && site <= protocol.sites(); site++) {
            if (asked.add(protocol.role(site))) {
                protocol.review(site, remarks);
                remarks.throwIfRefused();
            }
        }
    }

    private Optional<EObject> breach(Assumption assumption, Algorithm block, FixedSettings settings) {
        Function<String, Optional<EObject>> setting =
                name -> settings.given("network", name).map(given -> given);
        Predicate<Fault> splits = fault -> fault instanceof Fault.Partition || fault instanceof Fault.Cut;
        return switch (assumption) {
            case FIFO -> network.fifo() ? Optional.empty() : setting.apply("fifo");
            case NO_LOSS ->
                network.loss() > 0 ? setting.apply("loss") : firstLine(splits.or(Fault.Drop.class::isInstance));
            case NO_DUPLICATES -> network.duplicate() > 0 ? setting.apply("duplicate") : Optional.empty();
            case NO_CRASHES ->
                network.crashes() > 0
                        ? setting.apply("crashes")
                        : firstLine(fault -> fault instanceof Fault.Crash || fault instanceof Fault.Restart);
            case NO_PARTITIONS -> firstLine(splits);
            case ACCURATE_TIMEOUTS ->
                network.timeouts() == Timeouts.INACCURATE
                        ? setting.apply("timeouts").or(() -> Optional.of(block.getId()))
                        : Optional.empty();
        };
    }

    private Optional<EObject> firstLine(Predicate<Fault> test) {
        return timeline.faults.entrySet().stream()
                .filter(line -> test.test(line.getValue()))
                .<EObject>map(Map.Entry::getKey)
                .findFirst();
    }
}
