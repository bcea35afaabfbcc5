package org.synclab.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;

/**
 * Runs random programs on the kernel and on two plain lists. Where a policy leaves a choice, the model takes the
 * kernel's from its events, after checking that it was allowed.
 */
class ModelTest {
    /** "Aa" and "BB" have the same hash, as have 0 and -1. */
    private static final List<Object> VALUES = List.of(0L, -1L, 2L, "Aa", "BB", 2.0);

    sealed interface Step {}

    record Out(Tuple tuple) implements Step {}

    record Ask(Operation operation, Template template) implements Step {}

    record Cancel(int which) implements Step {}

    record Settle(int which, boolean confirm) implements Step {}

    @Provide
    Arbitrary<List<Step>> programs() {
        Arbitrary<Object> value = Arbitraries.of(VALUES);
        Arbitrary<Object> field =
                Arbitraries.oneOf(value, Arbitraries.<Object>of(Formal.ANY, Formal.INT, Formal.STRING));
        Arbitrary<Integer> length = Arbitraries.of(3, 3, 3, 3, 2, 0);
        Arbitrary<Integer> which = Arbitraries.integers().between(0, 20);
        Arbitrary<Step> out = length.flatMap(n -> value.list().ofSize(n)).map(fields -> new Out(Tuple.copyOf(fields)));
        Arbitrary<Step> ask = Combinators.combine(
                        Arbitraries.of(Operation.class),
                        length.flatMap(n -> field.list().ofSize(n)))
                .as((operation, fields) -> new Ask(operation, Template.copyOf(fields)));
        Arbitrary<Step> settle =
                Combinators.combine(which, Arbitraries.of(true, false)).as(Settle::new);
        Arbitrary<Step> cancel = which.map(Cancel::new);
        return Arbitraries.oneOf(List.of(out, out, out, out, ask, ask, ask, settle, settle, cancel))
                .list()
                .ofMaxSize(500)
                .withSizeDistribution(RandomDistribution.uniform());
    }

    @Property(tries = 200, seed = "1")
    void theKernelDoesWhatTheModelDoes(
            @ForAll("programs") List<Step> program, @ForAll Choice choice, @ForAll Wake wake) {
        Model model = new Model(SpaceOptions.DEFAULT.withChoice(choice).withWake(wake));
        List<SpaceEvent> events = new ArrayList<>();
        Map<String, CompletableFuture<List<Lease>>> calls = new LinkedHashMap<>();
        List<Lease> leases = new ArrayList<>();
        try (LocalSpace space = new LocalSpace(model.options)) {
            space.addListener(events::add);
            for (int i = 0; i < program.size(); i++) {
                String caller = "p" + i;
                switch (program.get(i)) {
                    case Out(Tuple tuple) -> {
                        assertThatCode(() -> space.as(caller).out(tuple)).doesNotThrowAnyException();
                        assertThat(((SpaceEvent.Put) events.getFirst()).tuple()).isEqualTo(tuple);
                    }
                    case Ask(Operation operation, Template template) -> {
                        assertThat(space.count(template))
                                .isEqualTo(model.matches(template).size());
                        calls.put(caller, space.as(caller).submit(operation, template, Duration.ofDays(1)));
                        assertThat(events).isNotEmpty();
                        model.operations.put(caller, operation);
                    }
                    case Cancel(int which) ->
                        calls.keySet().stream()
                                .skip(which)
                                .findFirst()
                                .ifPresent(name -> calls.remove(name).cancel(false));
                    case Settle(int which, boolean confirm) -> settle(leases, which, confirm);
                }
                model.follow(events);
                events.clear();
                collect(calls, leases, model);
                assertThat(space.snapshot(Integer.MAX_VALUE)).isEqualTo(model.snapshot());
                assertThat(calls.keySet()).hasSameSizeAs(model.waiters);
            }
            leases.forEach(Lease::confirm);
        }
    }

    private static void settle(List<Lease> leases, int which, boolean confirm) {
        if (!leases.isEmpty()) {
            Lease lease = leases.remove(which % leases.size());
            if (confirm) {
                assertThat(lease.confirm()).isTrue();
            } else {
                lease.release();
            }
        }
    }

    /** Each call that has returned must have got what the events say. */
    private static void collect(Map<String, CompletableFuture<List<Lease>>> calls, List<Lease> leases, Model model) {
        for (String caller : List.copyOf(calls.keySet())) {
            if (calls.get(caller).isDone()) {
                List<Lease> result = calls.remove(caller).join();
                assertThat(result.stream().map(Lease::tuple).toList())
                        .isEqualTo(model.results.getOrDefault(caller, List.of()));
                if (model.operations.get(caller).takes()) {
                    leases.addAll(result);
                }
            }
        }
    }
}
