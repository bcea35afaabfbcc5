package org.synclab.ui.editor.internal.assist;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.synclab.lab.AlgorithmInfo;
import org.synclab.language.Observer;
import org.synclab.language.Vocabulary;
import org.synclab.language.value.Builtin;
import org.synclab.protocol.Kind;
import org.synclab.protocol.Option;

/** A line of help for each fixed word of the language. */
public final class Glossary {
    /** The timeline's verbs that every kind of algorithm has. */
    public static final List<String> FAULTS = List.of("crash", "restart", "drop", "partition", "cut", "heal");

    private static final Map<String, String> ENTRIES = """
            scenario "title" | Gives the scenario its title.
            param N = 5 | A constant. A command's -D or an expectation's 'with' can override it.
            use "file.scenario" | Brings in the procs and protocols of that file.
            init { … } | Runs to its end before any process starts.
            process name(a, b) { … } | A kind of process, started by spawn.
            daemon process name() { … } | A process that may stay blocked at the end without being a deadlock.
            proc name(a, b) { … } | A procedure. It may block, recurse and return a value.
            invariant name: condition | Must hold after init and after every step.
            protocol name solves "kind" { … } | An algorithm, as the variables and handlers of each site.
            solves "kind" | The problem, whose referee judges the protocol. Without it, the kind is "network".
            var x := value | A variable of each site. A crash resets it.
            durable var x := value | A variable of each site that survives a crash.
            on Message(field, …) from j if condition { … } | Handles a message, or an event such as start. The first that fits runs.
            from j | Names the sender of the message.
            when condition { … } | After each handler, the first rule that holds runs, until none does.
            waiting while condition | The site waits while this holds, and so may be deadlocked or starve.
            role name { … } | The members that only the sites in this role have.
            option name = default "description" | An option that a scenario may set for this protocol.
            about { title = "…" … } | What lists and reports say of this protocol.
            send Message(value, …) to site | Sends to one site, or to each of a set or list.
            none | No value. It is equal only to itself.
            algorithm "id" { option = value … } | Names a protocol, an installed algorithm, or a Java file beside the scenario.
            space name | Declares a further space, as in name.out(1). space { wake = "any" } says who gets a new tuple.
            network { delay = 1..10 … } | Sets the delay, order and faults of messages.
            run { seed = 1 … } | Settings of one run. After expect: the condition is judged on a run.
            check { maxStates = … } | Settings of a check. After expect: the condition is judged on all runs.
            at TIME verb arguments | Scripts an event, such as a request or a crash.
            after "event" | Waits for that site's next such event.
            expect run: condition | What a run or a check should find. Test judges these lines.
            with N = 4 | Overrides params for this expectation.
            seeds 1..20 | Judges one run for each of these seeds.
            points 2 | What this expectation is worth when grading.
            hint "text" | Shown when this expectation fails.
            out(value, …) | Adds a tuple to the space.
            in(field, …) | Waits for a matching tuple and removes it. A field x binds x, and x= matches its value.
            read(field, …) | Waits for a matching tuple and leaves it. A field x binds x, and x= matches its value.
            inp(field, …) | Like in, but never waits: true if a tuple matched.
            readp(field, …) | Like read, but never waits: true if a tuple matched.
            inAll(field, …) | Removes all matches in one step and gives them as a list, perhaps empty. It binds nothing.
            readAll(field, …) | Like inAll, but leaves the tuples.
            eval(value, …) | Adds a tuple once new processes have computed its fields that call a proc.
            if condition { … } else { … } | Chooses between blocks.
            while condition { … } | Repeats a block while the condition holds.
            for i := 1 to N { … } | Counts up, with both ends included. for x in xs { … } goes through a collection.
            loop forever … end loop | Repeats until break or return.
            break | Leaves the innermost loop.
            return value | Ends this proc or process.
            spawn name(arguments) | Starts a process.
            print value, … | Prints one line.
            assert condition, "why" | A violation unless the condition holds.
            sleep time | Lets time pass in a run. A check skips it.
            section name(arguments) { … } | Marks code for the diagram and for inside(…).
            critical { … } | At most one process may be in all such blocks together, or k with critical(k).
            forall i in 1..N: condition | Whether the condition holds for every value.
            exists i in 1..N: condition | Whether the condition holds for some value.
            mod | The remainder of a division that rounds down: -1 mod 5 is 4.
            messages("Type") | How many messages were sent: all of them, or those of one type.
            operations | How many operations on the space completed.
            entries | How many times a section was entered.
            crash SITE | Stops a site. Messages that reach it are lost.
            restart SITE | Starts a site again, with only its durable state.
            drop "Type" | Loses the next message of that type.
            partition [1, 2], [3] | Cuts all links between the groups.
            cut FROM -> TO | Cuts one link in one direction.
            heal | Restores all links.
            """.lines()
            .collect(Collectors.toUnmodifiableMap(line -> line.split("\\W", 2)[0], line -> line.replace(" | ", "\n")));

    private Glossary() {}

    /** How a word is used, and on a second line what it means. */
    public static Optional<String> explain(String word) {
        return Builtin.named(word)
                .map(builtin -> builtin.signature() + "\n" + builtin.description())
                .or(() -> Optional.ofNullable(Observer.named(word))
                        .map(observer -> observer.signature() + "\n" + observer.description()))
                .or(() -> Optional.ofNullable(ENTRIES.get(word)));
    }

    /** How an algorithm works, and its flaw if it is wrong on purpose. */
    public static String describe(AlgorithmInfo algorithm) {
        return (algorithm.description() + (algorithm.isWrong() ? " Wrong on purpose: " + algorithm.flaw() : ""))
                .strip();
    }

    /** An algorithm's option of that name. */
    public static Optional<Option> option(AlgorithmInfo algorithm, String name) {
        return algorithm.options().stream()
                .filter(option -> option.name().equals(name))
                .findFirst();
    }

    /** The timeline's verbs: the kind's own, and then the network's. */
    public static List<String> verbs(AlgorithmInfo algorithm) {
        return Stream.concat(Stream.of(algorithm.kind().verbs()), FAULTS.stream())
                .toList();
    }

    static List<String> figures(AlgorithmInfo algorithm) {
        Kind kind = algorithm.kind();
        return Stream.of(new String[] {"messages"}, kind.figures(), kind.costlyFigures())
                .flatMap(Stream::of)
                .distinct()
                .toList();
    }

    static String explain(Option option) {
        return option.name() + " (default: " + option.byDefault() + ")\n" + option.description() + "\nIt takes "
                + AlgorithmInfo.accepted(option) + ".";
    }

    static String explain(Vocabulary.FixedSetting setting) {
        return setting.name() + " (default: " + setting.standard() + ")\n" + setting.description();
    }
}
