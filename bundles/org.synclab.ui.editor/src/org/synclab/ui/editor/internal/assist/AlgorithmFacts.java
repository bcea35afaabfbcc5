package org.synclab.ui.editor.internal.assist;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.synclab.protocol.Kind;
import org.synclab.protocol.Option;

/** What an algorithm declares about itself, as far as completion, help and the forms show it. */
public record AlgorithmFacts(String id, String description, List<Option> options, Kind kind) {
    /** The option of that name. */
    public Optional<Option> option(String name) {
        return options.stream().filter(option -> option.name().equals(name)).findFirst();
    }

    /** The timeline's verbs: the kind's own, and then the network's. */
    public List<String> verbs() {
        return Stream.concat(Stream.of(kind.verbs()), Glossary.FAULTS.stream()).toList();
    }

    /** The figures of a run. */
    public List<String> figures() {
        return Stream.of(new String[] {"messages"}, kind.figures(), kind.costlyFigures()).flatMap(Stream::of).distinct().toList();
    }
}
