package org.synclab.ui.editor.internal.assist;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.synclab.handlers.Words;
import org.synclab.lab.AlgorithmInfo;
import org.synclab.language.Lexeme;
import org.synclab.language.Observer;
import org.synclab.language.Observer.Reach;
import org.synclab.language.ScenarioFile;
import org.synclab.language.Vocabulary;
import org.synclab.language.value.Values;
import org.synclab.model.Algorithm;
import org.synclab.model.Invariant;
import org.synclab.model.Named;
import org.synclab.model.OperationKind;
import org.synclab.model.ProcessDef;
import org.synclab.model.Section;
import org.synclab.model.SiteVariable;
import org.synclab.model.SpaceDef;
import org.synclab.protocol.Option;
import org.synclab.ui.views.Installed;

/** What could be typed at a place. It goes by the words before the cursor, since the text is unfinished there. */
public final class Completions {
    private final Analysis analysis;
    private final ScenarioFile file;
    private final Place place;
    private final List<Lexeme> words;
    private final Offers offers;

    private Completions(Analysis analysis, Place place) {
        this.analysis = analysis;
        this.place = place;
        file = analysis.file();
        words = place.words();
        offers = new Offers(file, place);
    }

    /** The proposals at a cursor in the current text, of which the analysis may be a little behind. */
    public static List<Proposal> at(Analysis analysis, String text, int cursor) {
        Place place = new Place(text, cursor);
        Completions completions = new Completions(analysis, place);
        if (!place.isInComment()) {
            completions.propose(text);
        }
        return completions.offers.fitting(text, cursor);
    }

    private void propose(String text) {
        String opener = words.isEmpty() ? "" : words.getFirst().text();
        Optional<Sketch> protocol = opener.equals("protocol") || opener.equals("proc")
                ? Sketch.near(text, place.start())
                : Optional.empty();
        if (place.level() == Place.Level.TOP) {
            outsideBlocks(opener);
        } else if (protocol.isPresent()) {
            new ProtocolCompletions(analysis, place, protocol.get(), offers).propose();
        } else if (opener.equals("algorithm") || Vocabulary.SETTINGS.containsKey(opener)) {
            settings(opener);
        } else {
            code();
        }
    }

    private void outsideBlocks(String opener) {
        boolean newLine = place.isOnNewLine();
        boolean pastColon = words.stream().anyMatch(word -> word.text().equals(":"));
        if (opener.equals("protocol") && !place.last(1).equals("}")) {
            if (place.last(1).equals("solves")) {
                analysis.bases().stream()
                        .map(Words::kind)
                        .forEach(kind -> offers.add(Values.literal(kind.id()), kind.title()));
            } else if (words.size() == 2) {
                offers.add("solves", "solves \"|\"", Offers.help("solves"));
            }
        } else if (place.last(1).equals(".") && file.first(SpaceDef.class).isPresent()) {
            offers.function(Observer.COUNT.word());
        } else if (place.last(1).equals(".")) {
            analysis.protocol()
                    .ifPresent(protocol -> ScenarioFile.within(protocol, SiteVariable.class)
                            .forEach(variable -> offers.add(variable.getName(), ModelLabels.of(variable))));
        } else if (opener.equals("algorithm") && words.size() == 1) {
            file.protocols()
                    .forEach(protocol -> offers.add(Values.literal(protocol.getName()), ModelLabels.of(protocol)));
            analysis.installed()
                    .forEach(info -> offers.add(
                            Installed.listed(Values.literal(info.id()), info),
                            Values.literal(info.id()),
                            Glossary.describe(info)));
        } else if (place.last(1).equals("drop")
                || Set.of("messages(", "inflight(").contains(place.last(2) + place.last(1))) {
            analysis.algorithm()
                    .ifPresent(info -> info.messageTypes().forEach(type -> offers.add(Values.literal(type), "")));
        } else if (opener.equals("expect") && words.size() == 1) {
            List.of("run", "check").forEach(mode -> offers.add(mode, mode + ": ", Offers.help(mode)));
        } else if (opener.equals("expect") && !pastColon) {
            List.of("with", "seeds", "points", "hint")
                    .forEach(clause -> offers.add(clause, clause + " ", Offers.help(clause)));
            offers.params();
        } else if (place.wantsValue() || !newLine && pastColon) {
            if (pastColon) {
                property(opener.equals("expect"));
            } else {
                offers.values();
            }
        } else if (opener.equals("at") && !newLine) {
            List<String> verbs = analysis.algorithm().map(Glossary::verbs).orElse(Glossary.FAULTS);
            boolean hasVerb = words.stream().anyMatch(word -> verbs.contains(word.text()));
            (hasVerb || words.size() == 1 ? List.<String>of() : verbs)
                    .forEach(verb -> offers.add(verb, verb + " ", Offers.help(verb)));
            offers.params();
        } else {
            Vocabulary.DECLARATIONS.forEach(offers::keyword);
        }
    }

    private void settings(String keyword) {
        Map<String, String> helps = new LinkedHashMap<>();
        Map<String, List<String>> choices = new HashMap<>();
        for (Vocabulary.FixedSetting setting : Vocabulary.SETTINGS.getOrDefault(keyword, List.of())) {
            helps.put(setting.name(), Glossary.explain(setting));
            choices.put(setting.name(), setting.choices());
        }
        for (Option option : keyword.equals("algorithm") ? options() : List.<Option>of()) {
            helps.put(option.name(), Glossary.explain(option));
            choices.put(
                    option.name(),
                    Stream.of(option.choices()).map(Values::literal).toList());
        }
        if (place.wantsValue()) {
            choices.getOrDefault(place.last(2), List.of())
                    .forEach(choice -> offers.add(choice, helps.getOrDefault(place.last(2), "")));
            offers.values();
            return;
        }
        for (int i = 1; i < words.size(); i++) {
            if (words.get(i).text().equals("=")) {
                helps.remove(words.get(i - 1).text());
            }
        }
        helps.forEach((name, help) -> offers.add(name, name + " = ", help));
    }

    /** While the block is being typed the model lacks it, so the id is taken from the words. */
    private List<Option> options() {
        return analysis.installed().stream()
                .filter(info -> Values.literal(info.id()).equals(words.get(1).text()))
                .findFirst()
                .or(analysis::algorithm)
                .map(AlgorithmInfo::options)
                .orElse(List.of());
    }

    private void code() {
        if (place.last(1).equals("spawn")) {
            file.all(ProcessDef.class).forEach(offers::routine);
        } else if (place.last(1).equals(".")) {
            OperationKind.VALUES.forEach(kind -> offers.keyword(kind.getLiteral()));
            offers.function(Observer.COUNT.word());
        } else if (place.wantsType()) {
            offers.types();
        } else if (!observerArgument()) {
            offers.variables();
            file.procs().forEach(offers::routine);
            if (place.wantsValue()) {
                offers.values();
                List.of("random", "inp", "readp", "inAll", "readAll").forEach(offers::function);
            } else {
                Vocabulary.STATEMENTS.forEach(offers::keyword);
                offers.spaces();
                offers.add("else", "else ", Offers.help("if"));
            }
        }
    }

    private void property(boolean expectation) {
        if (observerArgument()) {
            return;
        }
        offers.variables();
        boolean linda = file.first(Algorithm.class).isEmpty();
        if (expectation) {
            Reach[] reaches = words.get(1).text().equals("check")
                    ? new Reach[] {Reach.RUN, Reach.ALL_RUNS}
                    : new Reach[] {Reach.RUN};
            Observer.names(reaches).forEach(name -> offers.add(name, Offers.help(name)));
            analysis.algorithm()
                    .map(Glossary::figures)
                    .orElse(linda ? List.of("operations", "entries") : List.of("messages"))
                    .forEach(figure ->
                            offers.add(figure, Glossary.explain(figure).orElse("A figure of the run.")));
            Observer.functions(reaches).forEach(offers::function);
        }
        Observer.functions(Reach.ANY_STATE, linda ? Reach.LINDA_STATE : Reach.NETWORK_STATE)
                .forEach(offers::function);
        offers.values();
    }

    /** Proposes the names that {@code inside}, {@code starves} or {@code violated} take; false elsewhere. */
    private boolean observerArgument() {
        Observer observer = place.last(1).equals("(") ? Observer.named(place.last(2)) : null;
        List<? extends Named> candidates = switch (observer) {
            case INSIDE -> ScenarioFile.within(file.model(), Section.class);
            case STARVES -> file.all(ProcessDef.class);
            case VIOLATED -> file.all(Invariant.class);
            case null, default -> null;
        };
        if (candidates == null) {
            return false;
        }
        candidates.forEach(each -> offers.add(each.getName(), ModelLabels.of(each)));
        if (observer != Observer.STARVES) {
            analysis.algorithm()
                    .map(info -> List.of(
                            observer == Observer.INSIDE
                                    ? info.kind().sections()
                                    : info.kind().promises()))
                    .orElse(List.of("critical"))
                    .forEach(name -> offers.add(name, Offers.help(name)));
        }
        return true;
    }
}
