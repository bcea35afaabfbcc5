package org.synclab.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * {@code synclab check --safety} beside Spin, each from command to verdict. It needs spin, gcc, and GNU time.
 */
public final class CheckerTargets {
    private static final Pattern STATES = Pattern.compile("(\\d+) states, stored|\"states\":(\\d+)");
    /** Spin exits with 0 even if it has found an error or left out states. */
    private static final Pattern SPIN_FAILED = Pattern.compile("errors: [1-9]|depth too small|Search not completed");

    private static final String PHILOSOPHERS = """
            param N = 9
            space { wake = "race" }
            init { for i := 1 to N { out("fork", i)  if i != N { out("room") }  spawn philosopher(i) } }
            process philosopher(i) {
              right := i mod N + 1
              loop forever
                in("room")  in("fork", i=)  in("fork", right=)
                section eat(i) { sleep 5 }
                out("fork", i)  out("fork", right)  out("room")
              end loop
            }
            invariant neighbours: forall i in 1..N: inside(eat(i)) + inside(eat(i mod N + 1)) <= 1
            """;

    private CheckerTargets() {}

    private record Cost(double seconds, long megabytes, long states) {}

    /** Optionally takes another folder of Promela models, whose size the macro N sets, and a number of rounds. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Path models = args.length > 0
                ? Path.of(args[0]).toAbsolutePath()
                : Path.of(System.getProperty("synclab.root"), "releng/benchmarks/spin");
        int rounds = args.length > 1 ? Integer.parseInt(args[1]) : 3;
        compare(
                "algorithm \"ricart-agrawala\" { sites = 4 }",
                models.resolve("ricart_agrawala.pml"),
                "4",
                "-m10000",
                0.2,
                rounds);
        compare(PHILOSOPHERS, models.resolve("philosophers_room.pml"), "9", "-m9000000", 0.1, rounds);
    }

    private static void compare(String scenario, Path model, String size, String depth, double target, int rounds)
            throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("synclab-check");
        Files.writeString(folder.resolve("model.scenario"), scenario);
        Cost spin = median(
                folder,
                rounds,
                "sh",
                "-c",
                "spin -DN=\"$1\" -a \"$2\" && gcc -O2 -DSAFETY pan.c && ./a.out \"$3\"",
                "sh",
                size,
                model.toString(),
                depth);
        Cost ours = median(
                folder,
                rounds,
                System.getProperty("synclab.launcher"),
                "check",
                "model.scenario",
                "--safety",
                "--json");
        System.out.printf(
                Locale.ROOT,
                "%s: %.1f s against %.1f s, ratio %.2f (target: at most %.1f); %d MB against %d MB (target: no more); %,d states against %,d%n",
                model.getFileName(),
                ours.seconds,
                spin.seconds,
                ours.seconds / spin.seconds,
                target,
                ours.megabytes,
                spin.megabytes,
                ours.states,
                spin.states);
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Files.delete(folder);
    }

    private static Cost median(Path folder, int rounds, String... command) throws IOException, InterruptedException {
        List<Cost> costs = new ArrayList<>();
        while (costs.size() < rounds) {
            Path output = folder.resolve("output");
            int status = new ProcessBuilder(
                            Stream.concat(Stream.of("time", "-o", "cost", "-f", "%e %M"), Stream.of(command))
                                    .toList())
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(output.toFile())
                    .start()
                    .waitFor();
            if (status != 0 || SPIN_FAILED.matcher(Files.readString(output)).find()) {
                throw new IOException(String.join(" ", command) + " failed:\n" + Files.readString(output));
            }
            String[] cost = Files.readString(folder.resolve("cost")).strip().split(" ");
            long states = STATES.matcher(Files.readString(output))
                    .results()
                    .mapToLong(found -> Long.parseLong(found.group(found.group(1) == null ? 2 : 1)))
                    .max()
                    .orElseThrow();
            costs.add(new Cost(Double.parseDouble(cost[0]), Long.parseLong(cost[1]) / 1024, states));
        }
        costs.sort(Comparator.comparingDouble(Cost::seconds));
        return costs.get(rounds / 2);
    }
}
