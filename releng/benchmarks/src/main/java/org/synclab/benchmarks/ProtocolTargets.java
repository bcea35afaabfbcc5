package org.synclab.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.synclab.engine.Watcher;
import org.synclab.lab.Catalog;
import org.synclab.lab.Experiment;
import org.synclab.lab.Lab;

/** The example protocols' speed beside that of their twins in Java. */
public final class ProtocolTargets {
    private static final Lab LAB = new Lab(Catalog.fromClassPath());
    private static final int ROUNDS = 7;

    private ProtocolTargets() {}

    /** Prints the figures. */
    public static void main(String[] args) throws IOException {
        for (String name : List.of("ricart-agrawala", "carvalho-roucairol", "naimi-trehel")) {
            boolean cheap = name.equals("naimi-trehel");
            double simulated = speed(
                    name,
                    "{ sites = 16  requests = " + (cheap ? 4000 : 500) + " } run { steps = 100000000 }",
                    Experiment::run);
            double checked = speed(
                    name,
                    cheap ? "{ sites = 4  requests = 2 }" : "{ sites = 3  requests = 3 }",
                    experiment -> experiment.check(experiment.checkRequest(), Watcher.NONE));
            System.out.println(String.format(
                    Locale.ROOT,
                    "%s: simulated at %.2f of Java's speed (target: at least 0.5), checked at %.2f (target: 1)",
                    name,
                    simulated,
                    checked));
        }
    }

    /** The median, over rounds that take both in turn, of Java's time divided by the protocol's. */
    private static double speed(String name, String settings, Consumer<Experiment> work) throws IOException {
        String example = Files.readString(Path.of(
                System.getProperty("synclab.root"),
                "bundles/org.synclab.examples/examples/protocols",
                name + ".scenario"));
        Experiment protocol = LAB.load(
                example.substring(0, example.indexOf("algorithm \"mine\"")) + "algorithm \"mine\" " + settings);
        Experiment twin = LAB.load("algorithm \"" + name + "\" " + settings);
        double[] ratios = new double[ROUNDS];
        Arrays.setAll(ratios, round -> nanos(twin, work) / nanos(protocol, work));
        Arrays.sort(ratios);
        return ratios[ROUNDS / 2];
    }

    private static double nanos(Experiment experiment, Consumer<Experiment> work) {
        System.gc();
        long start = System.nanoTime();
        work.accept(experiment);
        return System.nanoTime() - start;
    }
}
