package org.synclab.network;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.synclab.network.internal.DirectMachine;
import org.synclab.protocol.Cue;
import org.synclab.protocol.Kind;
import org.synclab.protocol.Options;
import org.synclab.protocol.Referee;
import org.synclab.protocol.Review;
import org.synclab.protocol.Site;
import org.synclab.protocol.spi.Codec;
import org.synclab.protocol.spi.Input;
import org.synclab.protocol.spi.Setting;

/** An algorithm with its referee, set up for one scenario: who the sites are, and which class plays each. */
public final class Protocol {
    private final Class<? extends Referee> referee;
    private final Kind kind;
    private final Setting setting;
    private final Codec codec;
    private final List<String> names;
    private final List<Class<?>> classes;
    private volatile Map<String, Integer> sitesByName = Map.of();

    private Protocol(
            Class<? extends Referee> referee,
            Setting setting,
            List<String> names,
            List<Class<?>> classes,
            Codec codec) {
        this.codec = codec;
        this.referee = referee;
        this.kind = Objects.requireNonNull(referee.getAnnotation(Kind.class));
        this.setting = setting;
        this.names = names;
        this.classes = classes;
    }

    /**
     * Asks the referee for the sites. None of the roles' code runs.
     *
     * @throws HandlerFailure if the referee throws, or no class fits a role
     */
    public static Protocol of(Class<? extends Referee> referee, List<Class<? extends Site>> roles, Options options) {
        Setting setting = new Setting(options, List.of(), Set.of());
        List<String> names = new ArrayList<>(List.of(""));
        List<Class<?>> classes = new ArrayList<>(List.of(referee));
        Input cast = new Input.Cast((name, role) -> {
            names.add(name);
            classes.add(roles.stream()
                    .filter(role::isAssignableFrom)
                    .findFirst()
                    .orElseThrow(() ->
                            new HandlerFailure("the algorithm has no class that extends " + role.getSimpleName())));
        });
        Codec codec = Codec.of(
                Stream.<Class<?>>concat(roles.stream(), Stream.of(referee)).toList());
        new DirectMachine(referee, 0, 0, setting, codec).handle(cast, DirectMachine.NO_EFFECTS);
        if (names.size() == 1 || Set.copyOf(names).size() < names.size()) {
            throw new HandlerFailure(
                    referee.getSimpleName() + " must give at least one site, and each a name of its own");
        }
        return new Protocol(referee, setting, List.copyOf(names), List.copyOf(classes), codec);
    }

    /** The same with the timeline's lines for the referee. */
    public Protocol scripted(List<Cue> script) {
        return new Protocol(
                referee,
                new Setting(setting.options(), List.copyOf(script), setting.untracked()),
                names,
                classes,
                codec);
    }

    /** The same, with only these of the kind's costly figures. */
    public Protocol tracking(Set<String> wanted) {
        Set<String> untracked = new HashSet<>(List.of(kind.costlyFigures()));
        untracked.removeAll(wanted);
        return new Protocol(
                referee, new Setting(setting.options(), setting.script(), untracked), names, classes, codec);
    }

    /** The kind of problem. */
    public Kind kind() {
        return kind;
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

    /** The class that plays the site, or the referee's for 0. */
    public Class<?> classOf(int site) {
        return classes.get(site);
    }

    /** A new instance of the site, or of the referee for 0. Its constructor runs at its first use. */
    public Machine newMachine(int site) {
        return new DirectMachine(classOf(site), site, sites(), setting, codec);
    }

    /** Copies its fields and messages. */
    public Codec codec() {
        return codec;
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
        DirectMachine spare = new DirectMachine(classOf(site), site, sites(), setting, codec);
        spare.handle(new Input.Inspect(review), DirectMachine.NO_EFFECTS);
        spare.freeze();
    }
}
