package org.synclab.lab.internal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.synclab.language.Diagnostic;
import org.synclab.language.Params;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.value.TupleValue;
import org.synclab.model.TimelineEntry;
import org.synclab.network.Fault;
import org.synclab.network.Protocol;
import org.synclab.protocol.Cue;
import org.synclab.protocol.Kind;

/** Reads the {@code at} lines: faults for the network, and cues for the referee. */
final class TimelineLines {
    private static final Map<String, String> FAULT_FORMS = Map.of(
            "crash",
            "crash 1",
            "restart",
            "restart 1",
            "drop",
            "drop \"Reply\"",
            "partition",
            "partition [1, 2], [3]",
            "cut",
            "cut 1 -> 2",
            "heal",
            "heal");

    /** The faults in order of time, each with its line. */
    final SequencedMap<TimelineEntry, Fault> faults = new LinkedHashMap<>();

    final List<Cue> cues = new ArrayList<>();

    private final Params params;
    private final Protocol protocol;
    private final CodeNames codeNames;

    TimelineLines(ScenarioFile file, Params params, Protocol protocol, CodeNames codeNames) {
        this.params = params;
        this.protocol = protocol;
        this.codeNames = codeNames;
        file.all(TimelineEntry.class).stream()
                .map(entry -> Map.entry(
                        entry, Constant.of(entry.getTime(), params, "the time").integer(0, Constant.MAX_TIME)))
                .sorted(Map.Entry.comparingByValue())
                .forEach(timed -> read(timed.getKey(), timed.getValue()));
    }

    static boolean isFault(TimelineEntry entry) {
        return FAULT_FORMS.containsKey(entry.getVerb());
    }

    private void read(TimelineEntry entry, long time) {
        String verb = entry.getVerb();
        List<String> own = protocol.verbs();
        if (!FAULT_FORMS.containsKey(verb) && !own.contains(verb) && !own.contains(Kind.ANY_VERB)) {
            throw new ScenarioException(Diagnostic.unknown(
                    entry,
                    "timeline verb",
                    verb,
                    Stream.concat(FAULT_FORMS.keySet().stream(), own.stream()).toList()));
        }
        if (entry.getAfter() != null && !verb.equals("crash")) {
            throw new ScenarioException(Diagnostic.error(entry.getAfter(), "only a crash can come 'after' an event"));
        }
        List<Constant> arguments = entry.getArguments().stream()
                .map(argument -> Constant.of(argument, params, "the argument of '" + verb + "'"))
                .toList();
        boolean several = verb.equals("partition") || !FAULT_FORMS.containsKey(verb);
        if (verb.equals("heal") ? !arguments.isEmpty() : arguments.isEmpty() || arguments.size() > 1 && !several) {
            throw new ScenarioException(Diagnostic.error(
                    Positions.ofName(entry),
                    "write it as in: at " + time + " " + FAULT_FORMS.getOrDefault(verb, verb + " 1")));
        }
        if (FAULT_FORMS.containsKey(verb)) {
            faults.put(entry, fault(entry, time, arguments));
        } else {
            cues.add(new Cue(
                    time,
                    verb,
                    site(arguments.getFirst()),
                    arguments.stream().skip(1).map(Constant::value).toList()));
        }
    }

    private Fault fault(TimelineEntry entry, long time, List<Constant> arguments) {
        return switch (entry.getVerb()) {
            case "crash" ->
                new Fault.Crash(
                        time,
                        site(arguments.getFirst()),
                        entry.getAfter() == null
                                ? ""
                                : codeNames.event(Constant.of(entry.getAfter(), params, "the event")));
            case "restart" -> new Fault.Restart(time, site(arguments.getFirst()));
            case "drop" -> new Fault.Drop(time, codeNames.messageType(arguments.getFirst()));
            case "partition" -> new Fault.Partition(time, groups(arguments));
            case "cut" -> cut(time, arguments.getFirst());
            default -> new Fault.Heal(time);
        };
    }

    private Fault cut(long time, Constant link) {
        if (link.value() instanceof TupleValue ends && ends.size() == 2) {
            return new Fault.Cut(time, site(link.part(ends.get(0))), site(link.part(ends.get(1))));
        }
        throw link.wrong("a link such as 1 -> 2");
    }

    private List<Set<Integer>> groups(List<Constant> lists) {
        Set<Integer> seen = new HashSet<>();
        List<Set<Integer>> groups = new ArrayList<>();
        for (Constant list : lists) {
            Set<Integer> group = list.items().stream().map(this::site).collect(Collectors.toSet());
            for (int site : group) {
                if (!seen.add(site)) {
                    throw list.error("site " + site + " is in two groups of this partition");
                }
            }
            groups.add(group);
        }
        return groups;
    }

    private int site(Constant number) {
        if (!(number.value() instanceof Long site)) {
            throw number.wrong("a site's number");
        }
        if (site < 1 || site > protocol.sites()) {
            throw number.error("there is no site " + site + "; the sites are 1 to " + protocol.sites());
        }
        return site.intValue();
    }
}
