package org.synclab.language;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.synclab.model.CheckSettings;
import org.synclab.model.NetworkSettings;
import org.synclab.model.RunSettings;
import org.synclab.model.Settings;
import org.synclab.model.SpaceSettings;

/** The fixed words of the language. */
public final class Vocabulary {
    /** The words that cannot be names. */
    public static final Set<String> RESERVED = Set.copyOf(words("""
            and assert break critical daemon else end eval exists expect false False for forall forever if in init inp
            invariant loop mod not or out param print proc process read readp return section sleep spawn to true True
            while"""));

    /** The words that start a declaration. */
    public static final List<String> DECLARATIONS = words(
            "scenario param use init daemon process proc protocol invariant algorithm space network run check at expect");

    /** The words that start a member of a protocol. */
    public static final List<String> MEMBERS = words("var durable on when waiting role option about");

    /** The words that start a statement. */
    public static final List<String> STATEMENTS = words(
            "out in read inp readp eval if while for loop break return spawn print assert sleep section critical");

    /** What other dialects of Linda call an operation or a function, in lower case, and our word for it. */
    public static final Map<String, String> OTHER_DIALECTS = Map.ofEntries(
            Map.entry("rd", "read"),
            Map.entry("rdp", "readp"),
            Map.entry("put", "out"),
            Map.entry("get", "in"),
            Map.entry("getp", "inp"),
            Map.entry("query", "read"),
            Map.entry("queryp", "readp"),
            Map.entry("getall", "inAll"),
            Map.entry("queryall", "readAll"),
            Map.entry("inall", "inAll"),
            Map.entry("readall", "readAll"),
            Map.entry("take", "in"),
            Map.entry("println", "print"),
            Map.entry("length", "len"),
            Map.entry("size", "len"));

    /** The settings of each block that has fixed ones, by the block's keyword. */
    public static final Map<String, List<FixedSetting>> SETTINGS = Map.of(
            "space",
            List.of(new FixedSetting(
                    "wake",
                    "\"any\"",
                    "Who gets a new tuple: any waiter, the one that has waited longest, or whoever comes first.",
                    List.of("\"any\"", "\"fifo\"", "\"race\""))),
            "network",
            List.of(
                    new FixedSetting("delay", "1..10", "How long a message travels: an int or a range."),
                    new FixedSetting(
                            "fifo", "true", "Whether a link keeps its messages in order.", List.of("true", "false")),
                    new FixedSetting("loss", "0.0", "The chance, from 0 to 1, that a message is lost."),
                    new FixedSetting("duplicate", "0.0", "The chance, from 0 to 1, that a message comes twice."),
                    new FixedSetting(
                            "faults",
                            "\"any\"",
                            "How many messages a check may lose or double in all: an int, or any number."),
                    new FixedSetting("crashes", "0", "How many times some site, whichever, may crash at any moment."),
                    new FixedSetting(
                            "restarts",
                            "false",
                            "Whether a site comes back from such a crash.",
                            List.of("true", "false")),
                    new FixedSetting(
                            "topology",
                            "\"complete\"",
                            "Who can send to whom: a shape, or a list of two-way edges such as [(1, 2), (2, 3)].",
                            Stream.of("complete", "ring", "two-way-ring", "line", "star", "tree", "grid")
                                    .map(shape -> '"' + shape + '"')
                                    .toList()),
                    new FixedSetting("names", "[]", "A name for each site, for pictures and reports."),
                    new FixedSetting(
                            "timeouts",
                            "\"declared\"",
                            "Whether a patient timer waits until no message is in flight. By default it does only in a check of an installed algorithm that declares so.",
                            List.of("\"declared\"", "\"accurate\"", "\"inaccurate\""))),
            "run",
            List.of(
                    new FixedSetting("seed", "1", "Decides every random choice: one seed gives one run."),
                    new FixedSetting("steps", "1000000", "A run stops after this many steps.")),
            "check",
            List.of(new FixedSetting("maxStates", "20000000", "A check gives up after this many states.")));

    /**
     * A setting of {@code space}, {@code network}, {@code run} or {@code check}.
     *
     * @param standard the default, as scenario text
     * @param choices all its values as scenario text, if they are few
     */
    public record FixedSetting(String name, String standard, String description, List<String> choices) {
        FixedSetting(String name, String standard, String description) {
            this(name, standard, description, List.of());
        }
    }

    private Vocabulary() {}

    /** The keyword that opens a block of settings. */
    public static String keyword(Settings block) {
        return switch (block) {
            case SpaceSettings space -> "space";
            case NetworkSettings network -> "network";
            case RunSettings run -> "run";
            case CheckSettings check -> "check";
            default -> "algorithm";
        };
    }

    private static List<String> words(String text) {
        return List.of(text.split("\\s+"));
    }
}
