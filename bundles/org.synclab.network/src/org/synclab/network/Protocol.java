package org.synclab.network;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.synclab.protocol.Cue;
import org.synclab.protocol.Kind;
import org.synclab.protocol.Options;
import org.synclab.protocol.Review;
import org.synclab.protocol.spi.Codec;
import org.synclab.protocol.spi.Input;
import org.synclab.protocol.spi.Setting;
import org.synclab.protocol.spi.Verbatim;

/** An algorithm with its referee, set up for one scenario: who the sites are, and which role each plays. */
public final class Protocol {
    private final Blueprint blueprint;
    private final Setting setting;
    private final List<String> names;
    private final List<Role> roles;
    private final Topology topology;
    private volatile Map<String, Integer> sitesByName = Map.of();

    private Protocol(Blueprint blueprint, Setting setting, List<String> names, List<Role> roles, Topology topology) {
        this.topology = topology;
        this.blueprint = blueprint;
        this.setting = setting;
        this.names = names;
        this.roles = roles;
    }

    /**
     * Asks the referee for the sites. None of the roles' code runs.
     *
     * @throws HandlerFailure if the referee throws, or asks for a role that the algorithm lacks
     */
    public static Protocol of(Blueprint blueprint, Options options) {
        Setting setting = new Setting(options, List.of(), List.of(), Set.of());
        List<String> names = new ArrayList<>(List.of(""));
        List<Role> roles = new ArrayList<>(List.of(blueprint.referee()));
        blueprint.cast(setting, (name, role) -> {
            names.add(name);
            roles.add(role);
        });
        if (names.size() == 1 || Set.copyOf(names).size() < names.size()) {
            throw new HandlerFailure(
                    roles.getFirst().name() + " must give at least one site, and each a name of its own");
        }
        return new Protocol(blueprint, setting, List.copyOf(names), List.copyOf(roles), Topology.Shape.COMPLETE)
                .placed(Topology.Shape.COMPLETE, List.of());
    }

    /**
     * The same on a topology.
     *
     * @param labels a name of its own for each site, or none to keep the referee's
     */
    public Protocol placed(Topology other, List<String> labels) {
        int sites = sites();
        Options options = setting.options().withNeighbours(site -> other.neighbours(site, sites));
        return new Protocol(
                blueprint,
                new Setting(options, setting.script(), labels, setting.untracked()),
                labels.isEmpty()
                        ? names
                        : Stream.concat(Stream.of(""), labels.stream()).toList(),
                roles,
                other);
    }

    /** The same with the timeline's lines for the referee. */
    public Protocol scripted(List<Cue> script) {
        return new Protocol(
                blueprint,
                new Setting(setting.options(), List.copyOf(script), setting.names(), setting.untracked()),
                names,
                roles,
                topology);
    }

    /** The same, with only these of the kind's costly figures. */
    public Protocol tracking(Set<String> wanted) {
        Set<String> untracked = new HashSet<>(List.of(kind().costlyFigures()));
        untracked.removeAll(wanted);
        return new Protocol(
                blueprint,
                new Setting(setting.options(), setting.script(), setting.names(), untracked),
                names,
                roles,
                topology);
    }

    /** The kind of problem. */
    public Kind kind() {
        return blueprint.kind();
    }

    /** How many sites there are. */
    public int sites() {
        return names.size() - 1;
    }

    /** How many effects one step may have at one site; more can only come from an endless loop. */
    public int maxEffects() {
        return 10_000 + 10 * sites();
    }

    /** The site's name. */
    public String name(int site) {
        return names.get(site);
    }

    /** The site with that name; 0 for the empty name, and -1 for an unknown one. */
    public int siteNamed(String name) {
        if (sitesByName.isEmpty()) {
            sitesByName = IntStream.range(0, names.size()).boxed().collect(Collectors.toMap(names::get, site -> site));
        }
        return sitesByName.getOrDefault(name, -1);
    }

    /** The site's role, or the referee's for 0. */
    public Role role(int site) {
        return roles.get(site);
    }

    /** A new machine for the site, or for the referee as 0. */
    public Machine newMachine(int site) {
        return role(site).newMachine(site, sites(), setting);
    }

    /** Who can send to whom. */
    public Topology topology() {
        return topology;
    }

    /** See {@link Blueprint#verbs}. */
    public List<String> verbs() {
        return blueprint.verbs();
    }

    /** See {@link Blueprint#decode}. */
    public Verbatim decode(String encoded) {
        return blueprint.decode(encoded);
    }

    /** Copies its messages. */
    public Codec codec() {
        return blueprint.codec();
    }

    /** What sites and referee know of the scenario. */
    public Setting setting() {
        return setting;
    }

    /**
     * Has the referee (0) or a site judge the options.
     *
     * @throws HandlerFailure if it throws, or has a field that cannot be state
     */
    public void review(int site, Review review) {
        Machine spare = newMachine(site);
        spare.handle(new Input.Inspect(review), Outside.NONE);
        spare.freeze();
    }
}
