package org.synclab.language;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.value.Builtin;

/**
 * The built-in words by which a condition looks at a state, a run or all runs. The checks of a text, the scopes that give
 * these words their meaning, and the editor all take them from here. The pure functions are {@link Builtin}s.
 */
public enum Observer {
    INSIDE(Reach.ANY_STATE, "(section)", "How many are in that section now."),
    COUNT(Reach.LINDA_STATE, "(field, …)", "How many tuples match the template now."),
    SITE(Reach.NETWORK_STATE, "(i).field", "A variable of site i."),
    INFLIGHT(Reach.NETWORK_STATE, "(\"Type\", from, to)", "How many such messages are on their way."),
    VIOLATION(Reach.RUN, "", "Whether an invariant, an assert or a promise of the algorithm broke."),
    DEADLOCK(Reach.RUN, "", "Whether nothing can move although someone still waits."),
    VIOLATED(Reach.RUN, "(name)", "Whether that invariant, or critical, broke."),
    STARVATION(Reach.ALL_RUNS, "", "Whether someone can wait for ever in a fair run."),
    STARVES(Reach.ALL_RUNS, "(process)", "Whether that kind of process can wait for ever in a fair run."),
    POSSIBLE(Reach.ALL_RUNS, "(condition)", "Whether the condition holds in some reachable state."),
    FINALLY(Reach.ALL_RUNS, "(condition)", "Whether the condition holds in every state where a run ends."),
    EVENTUALLY(Reach.ALL_RUNS, "(condition)", "Whether the condition holds at some time in every fair run."),
    LEADS_TO(Reach.ALL_RUNS, "(p, q)", "Whether, in every fair run, q holds at or after each moment when p does.");

    private static final Map<String, Observer> BY_WORD =
            Stream.of(values()).collect(Collectors.toUnmodifiableMap(Observer::word, observer -> observer));

    private final Reach reach;
    private final String arguments;
    private final String description;

    /** What a word needs to see. */
    public enum Reach {
        ANY_STATE,
        LINDA_STATE,
        NETWORK_STATE,
        /** One run; a check asks whether any run has it. */
        RUN,
        ALL_RUNS
    }

    Observer(Reach reach, String arguments, String description) {
        this.reach = reach;
        this.arguments = arguments;
        this.description = description;
    }

    /** The one spelled so, or null. */
    public static @Nullable Observer named(String word) {
        return BY_WORD.get(word);
    }

    /** The words of those reaches that stand alone. */
    public static List<String> names(Reach... reaches) {
        return words(false, reaches);
    }

    /** The words of those reaches that take arguments. */
    public static List<String> functions(Reach... reaches) {
        return words(true, reaches);
    }

    /** How a scenario spells it. */
    public String word() {
        return this == LEADS_TO ? "leadsTo" : name().toLowerCase(Locale.ROOT);
    }

    /** Whether that is its spelling. */
    public boolean is(String word) {
        return named(word) == this;
    }

    /** What it needs to see. */
    public Reach reach() {
        return reach;
    }

    /** How it is used, such as {@code possible(condition)}. */
    public String signature() {
        return word() + arguments;
    }

    /** What it gives, in a sentence. */
    public String description() {
        return description;
    }

    private static List<String> words(boolean calls, Reach... reaches) {
        return Stream.of(values())
                .filter(observer -> observer.arguments.isEmpty() != calls
                        && List.of(reaches).contains(observer.reach))
                .map(Observer::word)
                .toList();
    }
}
