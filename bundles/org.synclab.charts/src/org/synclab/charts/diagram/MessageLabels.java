package org.synclab.charts.diagram;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.synclab.charts.internal.Texts;
import org.synclab.trace.EventKind;
import org.synclab.trace.Events;
import org.synclab.trace.WrittenFields;

/**
 * Words messages for their arrows, such as {@code Request(call 1)}. All of one type show the same fields. Where these are
 * too many, those go that follow from the first. A trace holds a message only as text, which is decoded here.
 */
final class MessageLabels {
    private static final int SAMPLES = 200;
    private static final int SHORT = 24;
    private static final int MAX_LENGTH = 34;
    private static final Pattern NAMED = Pattern.compile("(?s)([\\p{L}\\p{N}_$]+)=(.*)");
    private static final Pattern RECORD = Pattern.compile("(?s)[\\p{L}\\p{N}_$]+\\([\\p{L}\\p{N}_$]+=.*");
    private static final Set<String> IDENTIFIERS = Set.of("number", "id");

    private final Events events;
    private final Map<String, List<Integer>> samples = new HashMap<>();
    private final Map<String, Set<String>> dropped = new ConcurrentHashMap<>();

    /** A message's field, or one of a record within it. */
    private record Field(String path, String words, boolean isNested) {}

    MessageLabels(Events events) {
        this.events = events;
        for (int event = 0; event < events.size(); event++) {
            if (events.kind(event) == EventKind.SEND) {
                List<Integer> sends = samples.computeIfAbsent(events.name(event), type -> new ArrayList<>());
                if (sends.size() < SAMPLES) {
                    sends.add(event);
                }
            }
        }
    }

    /** The type alone. */
    String brief(int send) {
        return Texts.shorten(events.name(send), MAX_LENGTH);
    }

    /** The type with its fields. */
    String full(int send) {
        String type = events.name(send);
        return Texts.shorten(label(type, fields(send), dropped.computeIfAbsent(type, this::dispensable)), MAX_LENGTH);
    }

    private static String label(String type, List<Field> fields, Set<String> without) {
        StringJoiner label = new StringJoiner(", ", type + "(", ")").setEmptyValue(type);
        fields.stream().filter(field -> !without.contains(field.path())).forEach(field -> label.add(field.words()));
        return label.toString();
    }

    /** The first field always stays. Of the others, nested ones go first, and later before earlier. */
    private Set<String> dispensable(String type) {
        List<List<Field>> messages =
                samples.getOrDefault(type, List.of()).stream().map(this::fields).toList();
        List<Field> first = messages.getFirst();
        Set<String> paths = new HashSet<>();
        first.stream().skip(1).limit(MAX_LENGTH).toList().reversed().stream()
                .sorted(Comparator.comparing(field -> !field.isNested()))
                .filter(field -> followsFromFirst(field.path(), messages))
                .takeWhile(field -> label(type, first, paths).length() > SHORT)
                .forEachOrdered(field -> paths.add(field.path()));
        return paths;
    }

    /** Whether all messages that agree in their first field agree in this one. */
    private static boolean followsFromFirst(String path, List<List<Field>> messages) {
        Map<Optional<Field>, Optional<Field>> seen = new HashMap<>();
        return messages.stream().allMatch(message -> {
            Optional<Field> value =
                    message.stream().filter(field -> field.path().equals(path)).findFirst();
            return seen.computeIfAbsent(message.stream().findFirst(), first -> value)
                    .equals(value);
        });
    }

    private List<Field> fields(int send) {
        String text = events.text(send);
        List<Field> fields = new ArrayList<>();
        for (String written :
                text.startsWith(events.name(send) + "(") ? WrittenFields.split(text) : List.<String>of()) {
            Matcher field = NAMED.matcher(written);
            if (!field.matches()) {
                fields.add(new Field(Integer.toString(fields.size()), written, false));
            } else if (RECORD.matcher(field.group(2)).matches()) {
                fields.addAll(nested(field.group(1), field.group(2)));
            } else {
                fields.add(new Field(field.group(1), field.group(1) + " " + field.group(2), false));
            }
        }
        return fields;
    }

    /** A record's number stands for the record, and so leads and takes its name. */
    private static List<Field> nested(String name, String record) {
        List<Field> fields = new ArrayList<>();
        for (String written : WrittenFields.split(record)) {
            Matcher field = NAMED.matcher(written);
            if (field.matches()) {
                boolean identifies = IDENTIFIERS.contains(field.group(1));
                fields.add(
                        identifies ? 0 : fields.size(),
                        new Field(
                                name + "." + field.group(1),
                                (identifies ? name : field.group(1)) + " " + field.group(2),
                                !identifies));
            }
        }
        return fields;
    }
}
