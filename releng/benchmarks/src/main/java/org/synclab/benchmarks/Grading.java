package org.synclab.benchmarks;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.synclab.examples.ExampleLibrary;
import org.synclab.lab.SelfCommand;

/**
 * How long grading a class of right k-entry solutions takes against grading one. The target is at most 1.5 × students ÷
 * cores times as long. Run it in the repository's root; the argument is the number of students, by default 120.
 */
public final class Grading {
    private static final Path SOLUTION = Path.of("bundles/org.synclab.grading/solutions/KEntry.java.txt");
    private static final int ROUNDS_OF_ONE = 3;

    private Grading() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        int students = args.length == 0 ? 120 : Integer.parseInt(args[0]);
        int cores = Runtime.getRuntime().availableProcessors();
        Path folder = Files.createTempDirectory("grading");
        try {
            ExampleLibrary.builtIn().writeTo(folder);
            double one = Double.MAX_VALUE;
            for (int round = 0; round < ROUNDS_OF_ONE; round++) {
                one = Math.min(one, seconds(folder, 1));
            }
            double all = seconds(folder, students);
            System.out.printf(
                    Locale.ROOT,
                    "one %.1f s, %d in %.1f s on %d cores: %.2f x students / cores (target: at most 1.5)%n",
                    one,
                    students,
                    all,
                    cores,
                    all / one * cores / students);
        } finally {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }

    private static double seconds(Path folder, int students) throws IOException, InterruptedException {
        Path submissions = folder.resolve("class-" + students);
        for (int i = 0; i < students; i++) {
            Path file = Files.createDirectories(submissions.resolve("s" + i)).resolve("KEntry.java");
            Files.writeString(file, "// student " + i + "\n" + Files.readString(SOLUTION));
        }
        Path csv = folder.resolve("marks.csv");
        List<String> arguments = List.of(
                "grade", folder.resolve("labs/k-entry").toString(), submissions.toString(), "--csv", csv.toString());
        long start = System.nanoTime();
        int status = SelfCommand.of(arguments, List.of())
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.INHERIT)
                .start()
                .waitFor();
        double seconds = (System.nanoTime() - start) / 1e9;
        if (status != 0
                || Files.readAllLines(csv).stream()
                                .filter(row -> row.matches("s\\d+,10,10,.*"))
                                .count()
                        != students) {
            throw new IllegalStateException("not every submission got full marks");
        }
        return seconds;
    }
}
