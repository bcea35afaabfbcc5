package org.synclab.workbench.internal.start;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.synclab.lab.AlgorithmInfo;
import org.synclab.ui.views.Installed;
import org.synclab.ui.views.widgets.Jobs;

/** Makes a scenario that runs as it is: a Linda program, or one for any installed algorithm. */
public final class NewScenarioWizard {
    private NewScenarioWizard() {}

    public static void open() {
        Jobs.run(
                "list the algorithms",
                NewScenarioWizard::starters,
                starters -> StarterWizard.open(new StarterPage(
                        "New Scenario", "A scenario that runs as it is, for you to change.", "my-scenario", starters)));
    }

    private static List<Starter> starters() {
        List<Starter> starters = new ArrayList<>();
        starters.add(starter(
                "Linda program",
                "Processes that share a tuple space. It starts with workers that take turns by a lock.",
                NewTexts::lindaScenario));
        for (AlgorithmInfo algorithm : Installed.lab().catalog().algorithms()) {
            starters.add(starter(
                    Installed.listed(algorithm.kind().title() + ": " + algorithm.title(), algorithm),
                    (algorithm.description() + " " + algorithm.flaw()).strip(),
                    name -> NewTexts.algorithmScenario(name, algorithm.id(), algorithm)));
        }
        return starters;
    }

    private static Starter starter(String title, String description, UnaryOperator<String> text) {
        return Starter.ofScenario(title, description, NewScenarioWizard::objectTo, text);
    }

    private static Optional<String> objectTo(String name) {
        return name.matches(".*[/\\\\:*?\"<>|].*")
                ? Optional.of("A file's name cannot have any of / \\ : * ? \" < > |")
                : Optional.empty();
    }
}
