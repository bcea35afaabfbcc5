package org.synclab.network.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.network.HandlerFailure;
import org.synclab.network.Machine;
import org.synclab.network.Protocol;
import org.synclab.network.Role;
import org.synclab.network.Topology;
import org.synclab.protocol.Draw;
import org.synclab.protocol.spi.Frozen;
import org.synclab.trace.Scene;

/** Turns a network world's state into plain values. */
final class Scenes {
    /** Cut links are listed pair by pair, which only a network that can be drawn needs. */
    private static final int MAX_SITES_WITH_CUTS = 200;

    private Scenes() {}

    static Scene of(Net net) {
        Protocol protocol = net.protocol;
        List<Scene.Link> cuts = new ArrayList<>();
        for (int from = 1;
                !net.timeline.cuts().isEmpty() && from <= Math.min(protocol.sites(), MAX_SITES_WITH_CUTS);
                from++) {
            for (int to = 1; to <= Math.min(protocol.sites(), MAX_SITES_WITH_CUTS); to++) {
                if (net.timeline.cuts().contains(from, to)) {
                    cuts.add(new Scene.Link(protocol.name(from), protocol.name(to)));
                }
            }
        }
        return new Scene(
                IntStream.rangeClosed(1, protocol.sites())
                        .mapToObj(site -> actor(net, site))
                        .toList(),
                Map.of(),
                net.links
                        .all()
                        .map(envelope -> new Scene.Transit(
                                protocol.name(envelope.from()),
                                protocol.name(envelope.to()),
                                envelope.type(),
                                envelope.message().toString()))
                        .toList(),
                cuts,
                wiring(protocol));
    }

    private static Scene.Wiring wiring(Protocol protocol) {
        Topology topology = protocol.topology();
        Scene.Form form = !(topology instanceof Topology.Shape shape)
                ? Scene.Form.GIVEN
                : shape == Topology.Shape.TWO_WAY_RING ? Scene.Form.RING : Scene.Form.valueOf(shape.name());
        int drawn = form == Scene.Form.COMPLETE ? 0 : Math.min(protocol.sites(), Scene.Wiring.MAX_SITES);
        List<Scene.Link> links = new ArrayList<>();
        for (int from = 1; from <= drawn; from++) {
            for (int to = 1; to <= drawn; to++) {
                if (from != to && topology.links(from, to, protocol.sites())) {
                    links.add(new Scene.Link(protocol.name(from), protocol.name(to)));
                }
            }
        }
        return new Scene.Wiring(form, links);
    }

    static String describeWait(Net net, int site) {
        List<String> awaited = actor(net, site).drawings().stream()
                .filter(drawing -> drawing.shape() == Scene.Shape.WAITS_FOR)
                .flatMap(drawing -> drawing.targets().stream())
                .toList();
        String since = net.statuses.get(site).waitingSince();
        List<String> held = net.machines[site].inPlace().map(Machine::held).orElse(List.of());
        return net.protocol.name(site) + " still waits"
                + (awaited.isEmpty() ? "" : " for " + String.join(" and ", awaited))
                + (since.isEmpty() ? "" : " after its " + since)
                + (held.isEmpty() ? "" : ", and holds " + String.join(", ", held));
    }

    private static Scene.Actor actor(Net net, int site) {
        Status status = net.statuses.get(site);
        Map<String, String> variables = new LinkedHashMap<>();
        List<Scene.Drawing> drawings = new ArrayList<>();
        List<Role.Variable> declared =
                status.crashed() ? List.of() : net.protocol.role(site).variables();
        for (int i = 0; i < declared.size(); i++) {
            Role.Variable variable = declared.get(i);
            try {
                Object value = net.machines[site].variable(i);
                variables.put(variable.name(), Frozen.text(value));
                if (variable.shape() instanceof Draw.Shape shape) {
                    drawing(net, status, Scene.Shape.valueOf(shape.name()), variable.name(), value)
                            .ifPresent(drawings::add);
                }
            } catch (HandlerFailure unfit) {
                variables.put(variable.name(), "? (" + unfit.getMessage() + ")");
            }
        }
        new TreeMap<>(status.disk()).forEach((key, value) -> variables.put("stored " + key, value.toString()));
        Scene.Status doing = status.crashed()
                ? Scene.Status.CRASHED
                : !status.section().isEmpty()
                        ? Scene.Status.INSIDE
                        : status.isWaiting() ? Scene.Status.WAITING : Scene.Status.RUNNING;
        String detail = doing == Scene.Status.INSIDE ? status.section() : status.waitingSince();
        return new Scene.Actor(net.protocol.name(site), doing, detail, 0, variables, drawings);
    }

    private static Optional<Scene.Drawing> drawing(
            Net net, Status status, Scene.Shape shape, String label, @Nullable Object value) {
        if (shape == Scene.Shape.TOKEN) {
            boolean has =
                    value != null && !value.equals(false) && !(value instanceof Role.Value given && given.isNone());
            return has ? Optional.of(new Scene.Drawing(shape, label, List.of())) : Optional.empty();
        }
        List<String> targets = sitesIn(value)
                .filter(site -> site >= 1 && site <= net.protocol.sites())
                .mapToObj(net.protocol::name)
                .toList();
        boolean shown = !targets.isEmpty() && (shape != Scene.Shape.WAITS_FOR || status.isWaiting());
        return shown ? Optional.of(new Scene.Drawing(shape, label, targets)) : Optional.empty();
    }

    private static IntStream sitesIn(@Nullable Object value) {
        if (value instanceof Role.Value given) {
            return given.sites();
        }
        if (!(value instanceof Frozen frozen)) {
            return value instanceof Integer || value instanceof Long
                    ? IntStream.of(Math.clamp(((Number) value).longValue(), 0, Integer.MAX_VALUE))
                    : IntStream.empty();
        }
        List<@Nullable Object> parts = frozen.parts();
        IntStream indexes = IntStream.range(0, parts.size());
        if (frozen.form() == Frozen.Form.LIST && parts.contains(true)) {
            return indexes.filter(site -> Boolean.TRUE.equals(parts.get(site)));
        }
        if (frozen.form() == Frozen.Form.OBJECT) {
            indexes = indexes.filter(i -> frozen.type().fields().get(i).equals("site"));
        } else if (frozen.form() == Frozen.Form.MAP) {
            indexes = indexes.filter(i -> i % 2 == 0);
        }
        return indexes.flatMap(i -> sitesIn(parts.get(i)));
    }
}
