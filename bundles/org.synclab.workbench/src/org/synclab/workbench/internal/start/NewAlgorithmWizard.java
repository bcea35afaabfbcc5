package org.synclab.workbench.internal.start;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.synclab.compiler.AlgorithmTemplate;
import org.synclab.files.AtomicFiles;
import org.synclab.handlers.ProtocolTemplate;
import org.synclab.lab.AlgorithmInfo;
import org.synclab.ui.views.Installed;
import org.synclab.ui.views.widgets.Jobs;

/** Makes a protocol from a template, or a Java file and a scenario that runs it, also as a copy of an installed algorithm. */
public final class NewAlgorithmWizard {
    private NewAlgorithmWizard() {}

    public static void open() {
        Jobs.run(
                "list the algorithms",
                NewAlgorithmWizard::starters,
                starters -> StarterWizard.open(new StarterPage(
                        "New Algorithm",
                        "A protocol in one scenario file, or a Java file and a scenario that runs it.",
                        "MyAlgorithm",
                        starters)));
    }

    private static List<Starter> starters() throws IOException {
        List<Starter> starters = new ArrayList<>();
        starters.add(
                protocol(
                        ProtocolTemplate.MUTEX,
                        "A protocol for mutual exclusion",
                        "Variables and handlers in the scenario language. It starts with a coordinator that lets one site in at a time."));
        starters.add(
                protocol(
                        ProtocolTemplate.NETWORK,
                        "A protocol on any network",
                        "For an election, an echo or any other problem that your own expectations judge. It starts as flooding."));
        starters.add(protocol(
                ProtocolTemplate.RPC,
                "A protocol for remote calls",
                "A client that retries and a server, as two roles in the scenario language."));
        starters.add(template(
                AlgorithmTemplate.MUTEX,
                "A small mutual-exclusion algorithm in Java",
                "A coordinator lets one site in at a time. It is correct, and short enough to replace."));
        starters.add(template(
                AlgorithmTemplate.RPC,
                "A client and a server for remote calls in Java",
                "The client retries, and the server executes whatever arrives."));
        for (AlgorithmInfo algorithm : Installed.lab().catalog().algorithms()) {
            algorithm.standalone().ifPresent(source -> starters.add(copy(algorithm, source)));
        }
        return starters;
    }

    private static Starter protocol(ProtocolTemplate template, String title, String description) {
        return Starter.ofScenario(title, description, template::objectTo, template::text);
    }

    private static Starter template(AlgorithmTemplate template, String title, String description) {
        return new Starter(
                title,
                description,
                template::objectTo,
                (folder, name) -> template.writeTo(folder, name).reversed());
    }

    private static Starter copy(AlgorithmInfo algorithm, String source) {
        return new Starter(
                Installed.listed("A copy of " + algorithm.title(), algorithm),
                algorithm.description(),
                name -> AlgorithmTemplate.MUTEX.objectTo(name).or(() -> clash(algorithm, source, name)),
                (folder, name) -> {
                    Path java = Starter.vacant(folder.resolve(name + ".java"));
                    Path scenario = Starter.vacant(folder.resolve(name + ".scenario"));
                    AtomicFiles.write(java, NewTexts.copy(algorithm, source, name));
                    AtomicFiles.write(scenario, NewTexts.algorithmScenario(name, name + ".java", algorithm));
                    return List.of(scenario, java);
                });
    }

    private static Optional<String> clash(AlgorithmInfo algorithm, String source, String name) {
        boolean taken =
                !name.equals(algorithm.name()) && source.matches("(?s).*(\\.|record |enum |class )" + name + "\\b.*");
        return taken ? Optional.of("the file uses the name " + name + " for something else") : Optional.empty();
    }
}
