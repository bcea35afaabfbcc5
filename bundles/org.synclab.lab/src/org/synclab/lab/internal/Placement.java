package org.synclab.lab.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.synclab.language.Diagnostic;
import org.synclab.language.ScenarioException;
import org.synclab.language.value.TupleValue;
import org.synclab.network.Protocol;
import org.synclab.network.Topology;

/** Reads the {@code topology} and the {@code names} of a network. */
final class Placement {
    private Placement() {}

    static Protocol of(Protocol protocol, FixedSettings settings) {
        return protocol.placed(
                topology(settings.get("network", "topology"), protocol.sites()),
                names(settings.get("network", "names"), protocol.sites()));
    }

    private static Topology topology(Constant given, int sites) {
        if (given.value() instanceof String word) {
            return Stream.of(Topology.Shape.values())
                    .filter(shape -> shape.word().equals(word))
                    .findFirst()
                    .orElseThrow(() -> new ScenarioException(Diagnostic.unknown(
                            given.where(),
                            "topology",
                            word,
                            Stream.of(Topology.Shape.values())
                                    .map(Topology.Shape::word)
                                    .toList())));
        }
        if (!(given.value() instanceof List)) {
            throw given.wrong("a shape such as \"ring\", or a list of edges such as [(1, 2), (2, 3)]");
        }
        Map<Integer, SortedSet<Integer>> ends = new HashMap<>();
        for (Constant edge : given.items()) {
            if (!(edge.value() instanceof TupleValue pair
                    && pair.size() == 2
                    && pair.get(0) instanceof Long a
                    && pair.get(1) instanceof Long b)) {
                throw edge.wrong("a pair of sites such as (1, 2)");
            }
            if (a.equals(b) || Math.min(a, b) < 1 || Math.max(a, b) > sites) {
                throw edge.error(
                        "the edge " + pair + " must join two different sites, and the sites are 1 to " + sites);
            }
            ends.computeIfAbsent(a.intValue(), first -> new TreeSet<>()).add(b.intValue());
            ends.computeIfAbsent(b.intValue(), first -> new TreeSet<>()).add(a.intValue());
        }
        return new Topology.Edges(ends.entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, entry -> List.copyOf(entry.getValue()))));
    }

    private static List<String> names(Constant given, int sites) {
        List<String> names = given.items().stream().map(Constant::text).toList();
        if (!names.isEmpty() && names.size() != sites) {
            throw given.error("'names' needs one name for each of the " + sites + " sites, but has " + names.size());
        }
        if (names.stream().anyMatch(name -> name.isBlank() || name.chars().anyMatch(Character::isISOControl))
                || Set.copyOf(names).size() < names.size()) {
            throw given.error("each site needs a name of its own, on one line");
        }
        return names;
    }
}
