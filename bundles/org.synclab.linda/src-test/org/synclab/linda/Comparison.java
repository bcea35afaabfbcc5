package org.synclab.linda;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.synclab.engine.Replay;
import org.synclab.engine.Run;
import org.synclab.engine.Violation;
import org.synclab.engine.Watcher;
import org.synclab.engine.World;
import org.synclab.engine.check.Checker;
import org.synclab.engine.check.Findings;
import org.synclab.engine.check.Query;
import org.synclab.language.eval.Compiled;
import org.synclab.model.Call;
import org.synclab.model.Expectation;
import org.synclab.model.Expression;
import org.synclab.trace.Choice;
import org.synclab.trace.Outcome;

/** Holds reduced checks against the plain one. Each expect line of the program is one {@code possible} or {@code finally}. */
record Comparison(Specimen specimen, Query base) {
    static Comparison of(String program, int maxStates) {
        Specimen specimen = Specimen.of(program);
        return new Comparison(
                specimen,
                Query.builder()
                        .figures(specimen.model().figures())
                        .witnesses(true)
                        .probes(specimen.file().all(Expectation.class).stream()
                                .map(line -> probe(specimen, (Call) line.getCondition()))
                                .toList())
                        .quickStates(0)
                        .maxStates(maxStates)
                        .threads(1)
                        .build());
    }

    private static Query.Probe probe(Specimen specimen, Call call) {
        boolean atEnds = call.getName().equals("finally");
        Expression expression = call.getArguments().getFirst();
        Compiled<World> condition = Compiled.of(
                expression, specimen.params().constants(), specimen.program().scope());
        return new Query.Probe(
                atEnds,
                specimen.program().sight(expression, !atEnds),
                (world, figures) -> condition.holds(world) != atEnds);
    }

    Findings check(Query.Builder query) {
        return Checker.check(specimen.model(), query.build(), Watcher.NONE);
    }

    Findings plain() {
        return check(base.toBuilder().keepGoing(true).starvation(true).plain(true));
    }

    /** Returns what the check for safety alone found, which leans on the reductions most. */
    Findings assertAgreement(Findings plain) {
        Findings all = check(base.toBuilder().keepGoing(true).starvation(true));
        assertSame(all, plain);
        assertThat(kinds(all)).isEqualTo(kinds(plain));
        assertThat(all.hasStarvation()).isEqualTo(plain.hasStarvation());
        assertSame(check(base.toBuilder().keepGoing(true)), plain);

        Findings first = check(base.toBuilder());
        if (plain.violations().isEmpty() && plain.deadlock() == null || first.isComplete()) {
            assertSame(first, plain);
        } else {
            assertThat(!first.violations().isEmpty() || first.deadlock() != null)
                    .as("a finding")
                    .isTrue();
            assertRunsAreReal(first);
        }
        return first;
    }

    private void assertSame(Findings reduced, Findings plain) {
        assertThat(verdicts(reduced)).isEqualTo(verdicts(plain));
        assertRunsAreReal(reduced);
    }

    private static Map<String, Object> verdicts(Findings findings) {
        return Map.of(
                "stop", findings.stop(),
                "violation", findings.hasViolation(),
                "violated", findings.violations().keySet(),
                "deadlock", findings.hasDeadlock(),
                "ends", findings.anyEnd(),
                "probes", findings.probed().stream().map(Optional::isPresent).toList(),
                "bounds",
                        findings.bounds().entrySet().stream()
                                .collect(Collectors.toMap(
                                        Map.Entry::getKey,
                                        figure -> List.of(
                                                figure.getValue().min(),
                                                figure.getValue().max()))));
    }

    private static List<String> kinds(Findings findings) {
        return findings.starving().stream().map(one -> one.party().kind()).toList();
    }

    private void assertRunsAreReal(Findings findings) {
        findings.violations()
                .forEach((name, run) -> assertThat(replayed(run).world().violations())
                        .extracting(Violation::name)
                        .contains(name));
        if (findings.deadlock() != null) {
            Run run = Replay.orLivelock(specimen.model(), replayed(findings.deadlock()));
            assertThat(run.trace().ending().outcome()).isEqualTo(Outcome.DEADLOCK);
        }
        findings.starving().forEach(starving -> replayed(starving.run()));
        for (int i = 0; i < findings.probed().size(); i++) {
            Query.Probe probe = base.probes().get(i);
            findings.probed()
                    .get(i)
                    .ifPresent(run -> assertThat(probe.test().test(replayed(run).world(), figure -> 0))
                            .isTrue());
        }
        findings.bounds().forEach((figure, bounds) -> {
            assertThat(counted(figure, bounds.minRun())).isEqualTo(bounds.min());
            bounds.max()
                    .ifPresent(
                            most -> assertThat(counted(figure, bounds.maxRun())).isEqualTo(most));
        });
    }

    private long counted(String figure, List<Choice> run) {
        return replayed(run).trace().ending().figures().getOrDefault(figure, 0L);
    }

    private Run replayed(List<Choice> run) {
        Replay.Result result = specimen.replay(run);
        assertThat(result.divergence()).isNull();
        return result.run();
    }
}
