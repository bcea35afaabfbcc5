package org.synclab.handlers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.SortedSet;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.synclab.handlers.internal.AboutBlock;
import org.synclab.handlers.internal.DeclaredOption;
import org.synclab.handlers.internal.JavaValues;
import org.synclab.handlers.internal.Letter;
import org.synclab.handlers.internal.RoleCompiler;
import org.synclab.handlers.internal.SiteCode;
import org.synclab.language.Diagnostic;
import org.synclab.language.Params;
import org.synclab.language.Positions;
import org.synclab.language.Protocols;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.SourceText;
import org.synclab.language.Syntax;
import org.synclab.language.value.Values;
import org.synclab.model.Call;
import org.synclab.model.Handler;
import org.synclab.model.Members;
import org.synclab.model.OptionDef;
import org.synclab.model.ProtocolDef;
import org.synclab.network.Blueprint;
import org.synclab.network.HandlerFailure;
import org.synclab.network.Outside;
import org.synclab.network.Role;
import org.synclab.network.classes.JavaAlgorithm;
import org.synclab.protocol.Kind;
import org.synclab.protocol.Option;
import org.synclab.protocol.Review;
import org.synclab.protocol.Solves;
import org.synclab.protocol.spi.Codec;
import org.synclab.protocol.spi.Input;
import org.synclab.protocol.spi.Setting;
import org.synclab.protocol.spi.Verbatim;

/** An algorithm as a {@code protocol} describes it. Its kind, referee and words are those of Java base classes. */
public final class ProtocolAlgorithm implements Blueprint {
    /** The names of the settings in {@code about}. */
    public static final List<String> ABOUT = AboutBlock.NAMES;

    private static final String PLAIN_KIND = "network";

    private final ProtocolDef protocol;
    private final boolean installed;
    private final Blueprint ofKind;
    private final AboutBlock aboutBlock;
    private final About about;
    private final Codec codec;
    private final Map<String, Option> options = new LinkedHashMap<>();
    private final List<Diagnostic> warnings = new ArrayList<>();
    private final List<SiteCode> roles = new ArrayList<>();

    /**
     * Compiles a protocol of a file that has no errors, or of one that it uses.
     *
     * @param bases the base classes of all kinds that are installed
     * @param installed whether it comes from a plugin, and not from a user's file
     * @throws ScenarioException at the first thing that does not fit its kind
     */
    public ProtocolAlgorithm(
            ScenarioFile file, Params params, ProtocolDef protocol, List<Class<?>> bases, boolean installed) {
        this.protocol = protocol;
        this.installed = installed;
        List<Words> everyKind = bases.stream().map(Words::of).toList();
        Map<Members, Words> casting = casting(everyKind);
        List<Class<?>> classes =
                casting.values().stream().<Class<?>>map(Words::base).collect(Collectors.toCollection(ArrayList::new));
        ofKind = new JavaAlgorithm(classes.getFirst(), false);
        classes.forEach(base ->
                new JavaAlgorithm(base, false).options().forEach(option -> options.putIfAbsent(option.name(), option)));
        classes.add(Objects.requireNonNull(classes.getFirst().getAnnotation(Solves.class))
                .value());
        codec = Codec.of(classes);
        declareOptions(params);
        aboutBlock = new AboutBlock(protocol, params);
        about = aboutBlock.read(installed ? installedId(protocol) : protocol.getName(), notes(file));
        casting.forEach((owner, words) ->
                roles.add(new RoleCompiler(file, params, protocol, owner, words, options.keySet(), everyKind, installed)
                        .compile(codec, this::review)));
    }

    /** What is doubtful in it. */
    public List<Diagnostic> warnings() {
        return List.copyOf(warnings);
    }

    @Override
    public String name() {
        return protocol.getName();
    }

    @Override
    public About about() {
        return about;
    }

    @Override
    public Kind kind() {
        return ofKind.kind();
    }

    @Override
    public List<Option> options() {
        return List.copyOf(options.values());
    }

    @Override
    public SortedSet<String> messageTypes() {
        return Protocols.messages(protocol).keySet().stream().collect(Collectors.toCollection(ofKind::messageTypes));
    }

    @Override
    public List<String> verbs() {
        List<String> declared = List.of(kind().verbs());
        return !declared.contains(Kind.ANY_VERB)
                ? declared
                : Stream.concat(
                                declared.stream().filter(verb -> !verb.equals(Kind.ANY_VERB)),
                                ScenarioFile.within(protocol, Handler.class).stream()
                                        .map(Handler::getName)
                                        .filter(name -> !Protocols.isMessage(name)
                                                && roles.stream().anyMatch(role -> role.hasVerb(name))))
                        .distinct()
                        .toList();
    }

    @Override
    public Codec codec() {
        return codec;
    }

    @Override
    public Verbatim decode(String encoded) {
        return Letter.decode(encoded);
    }

    @Override
    public Role referee() {
        return ofKind.referee();
    }

    @Override
    public void cast(Setting setting, BiConsumer<String, Role> sites) {
        Input cast = new Input.Cast((name, base) -> sites.accept(
                name,
                roles.stream()
                        .filter(role -> role.plays(base))
                        .findFirst()
                        .orElseThrow(() -> new HandlerFailure(
                                "the protocol needs a 'role " + Words.of(base).role() + " { … }'"))));
        referee().newMachine(0, 0, setting).handle(cast, Outside.NONE);
    }

    @Override
    public SequencedMap<String, String> files() {
        SourceText source = Positions.of(protocol).source();
        return new LinkedHashMap<>(Map.of(name() + ".scenario", source.text()));
    }

    /** A copy goes into a scenario, and not into a Java file. */
    @Override
    public Optional<String> standalone() {
        return Optional.empty();
    }

    /** The words of each role, or of the whole protocol if its kind has only one. */
    private Map<Members, Words> casting(List<Words> everyKind) {
        String kind = Objects.requireNonNullElse(protocol.getKind(), PLAIN_KIND);
        List<Words> offered = everyKind.stream()
                .filter(words -> words.kind().id().equals(kind))
                .toList();
        if (offered.isEmpty()) {
            throw new ScenarioException(Diagnostic.unknown(
                    protocol,
                    "kind",
                    kind,
                    everyKind.stream().map(words -> words.kind().id()).collect(Collectors.toSet())));
        }
        List<String> names = offered.stream().map(Words::role).sorted().toList();
        Map<Members, Words> casting = new LinkedHashMap<>();
        for (Members role : ScenarioFile.within(protocol, Members.class)) {
            if (offered.size() == 1) {
                throw new ScenarioException(Diagnostic.error(
                        role,
                        "all sites of a " + kind
                                + " protocol are alike, so it has no roles; tell them apart by 'self'"));
            }
            casting.put(
                    role,
                    offered.stream()
                            .filter(words -> words.role().equals(role.getName()))
                            .findFirst()
                            .orElseThrow(() ->
                                    new ScenarioException(Diagnostic.unknown(role, "role", role.getName(), names))));
        }
        if (offered.size() > 1 && casting.isEmpty()) {
            throw new ScenarioException(Diagnostic.error(
                    protocol,
                    "a " + kind + " protocol needs the roles " + String.join(" and ", names) + ", as in: role "
                            + names.getFirst() + " { … }"));
        }
        return casting.isEmpty() ? Map.of(protocol, offered.getFirst()) : casting;
    }

    /** The id under which a plugin brings it. Ids have dashes, which a name cannot. */
    public static String installedId(ProtocolDef protocol) {
        return protocol.getName().replace('_', '-');
    }

    private void declareOptions(Params params) {
        Map<String, Object> known = new HashMap<>(params.values());
        options.values()
                .forEach(option ->
                        known.put(option.name(), Params.evaluate(Syntax.expression(option.byDefault()), known)));
        for (OptionDef definition : ScenarioFile.within(protocol, OptionDef.class)) {
            DeclaredOption option = DeclaredOption.of(definition, known, options.keySet());
            if (!(options.get(option.name()) instanceof Option kinds)) {
                options.put(option.name(), option);
            } else if (installed) {
                options.put(option.name(), option.replacing(kinds));
            } else if (!kinds.byDefault().equals(option.byDefault())) {
                // A graded file must not be able to ease its own workload.
                warnings.add(
                        Diagnostic.warning(
                                definition,
                                "the kind has this option, and only an installed algorithm may change its default; set it in the scenario"));
            }
        }
    }

    private void review(Setting setting, int sites, Review review) {
        Map<String, Object> values = new HashMap<>();
        options.keySet()
                .forEach(name ->
                        values.put(name, JavaValues.toLanguage(setting.options().value(name))));
        values.put("sites", (long) sites);
        if (aboutBlock.mentions("links")) {
            values.put(
                    "links",
                    IntStream.rangeClosed(1, sites)
                            .mapToLong(
                                    site -> setting.options().neighbours(site).size())
                            .sum());
        }
        aboutBlock.review(values, review);
    }

    private List<String> notes(ScenarioFile file) {
        return Stream.concat(Stream.of(protocol), file.procs().stream())
                .flatMap(code -> ScenarioFile.within(code, Call.class).stream())
                .filter(call ->
                        call.getName().equals("note") && !call.getArguments().isEmpty())
                .map(call -> Values.ofLiteral(call.getArguments().getFirst()))
                .filter(String.class::isInstance)
                .map(String.class::cast)
                .distinct()
                .toList();
    }
}
