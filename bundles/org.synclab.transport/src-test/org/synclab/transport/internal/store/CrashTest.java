package org.synclab.transport.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.space.Tuple;

/**
 * Cuts the power before every write and sync of a workload. Each time, a server must start without complaint on what
 * is left, and find all that was acknowledged, nothing that was refused, and the commit under way whole or not at all.
 */
class CrashTest {
    private static final int SLACK = 512;
    private static final int SHORT_WORKLOAD = 16;

    @TempDir
    Path scratch;

    @Test
    void aPowerCutLosesNothingAcknowledged() throws IOException {
        Workload workload = new Workload(Map.of(), 1);
        workload.chances = List.of(0.0, 0.3, 0.7, 0.9, 1.0);
        workload.run(80);
        assertThat(workload.operations).filteredOn("rename"::equals).hasSizeGreaterThan(3);
        assertThat(workload.acknowledged).isEqualTo(80);
    }

    @Test
    void aPowerCutWhileTheFirstFormatIsConvertedLosesNothing() throws IOException {
        Path fixture = Path.of("fixtures", "data-1");
        Workload workload = new Workload(
                Map.of(
                        "spaces.mv", Files.readAllBytes(fixture.resolve("spaces.mv")),
                        "spaces.lock", Files.readAllBytes(fixture.resolve("spaces.lock"))),
                2);
        assertThat(workload.state.rows()).hasSize(3);
        workload.chances = List.of(0.0, 0.5, 0.5, 0.5, 1.0);
        workload.run(2);
    }

    /** With one failure the store can take a batch back; with more it may not know, and must say so. */
    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aFailureOfAnyOperationIsNeverAcknowledgedAndPasses(int failuresInARow) throws IOException {
        int refused = 0;
        int unsure = 0;
        for (int at = 0; at < operationsOfShortWorkload(); at++) {
            int first = at;
            Workload workload = new Workload(Map.of(), first);
            workload.failing = i -> i >= first && i < first + failuresInARow;
            workload.cutting = i -> i > first && i < first + 12;
            workload.run(SHORT_WORKLOAD);
            assertThat(workload.acknowledged).isGreaterThanOrEqualTo(SHORT_WORKLOAD - failuresInARow);
            refused += SHORT_WORKLOAD - workload.acknowledged;
            unsure += workload.unsure;
        }
        assertThat(refused).isGreaterThan(SHORT_WORKLOAD);
        assertThat(unsure > 0).isEqualTo(failuresInARow > 1);
    }

    /** A restarted server answers for what it has read, even if that had only reached the cache. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whatIsServedAfterAKillSurvivesAPowerCut(boolean justAfterAFailure) throws IOException {
        for (int at = 1; at < operationsOfShortWorkload(); at++) {
            int kill = at;
            Workload workload = new Workload(Map.of(), kill);
            workload.killedAt = kill;
            workload.failing = i -> justAfterAFailure && i == kill - 1;
            workload.cutting = i -> i >= kill && i < kill + 12;
            workload.run(SHORT_WORKLOAD);
        }
    }

    private int shortLength;

    private int operationsOfShortWorkload() throws IOException {
        if (shortLength == 0) {
            Workload workload = new Workload(Map.of(), 0);
            workload.cutting = i -> false;
            workload.run(SHORT_WORKLOAD);
            assertThat(workload.operations).filteredOn("rename"::equals).hasSizeGreaterThan(1);
            shortLength = workload.operations.size();
        }
        return shortLength;
    }

    /** What a store should hold, kept without any of its code. */
    private record State(List<Row> rows, Map<UUID, Byte> sessions) {
        static State of(DiskStore store) {
            Map<UUID, Byte> sessions = new TreeMap<>();
            store.sessions().forEach((id, state) -> sessions.put(id, state[0]));
            return new State(store.rows(), sessions);
        }

        State after(Batch batch) {
            List<Row> nextRows = new ArrayList<>(rows);
            nextRows.addAll(batch.added());
            nextRows.removeIf(row -> batch.removed().contains(row.key()));
            Map<UUID, Byte> nextSessions = new TreeMap<>(sessions);
            batch.sessions().forEach((id, state) -> nextSessions.put(id, state[0]));
            nextSessions.keySet().removeAll(batch.ended());
            return new State(nextRows, nextSessions);
        }
    }

    private static final class Killed extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private final class Workload {
        private final List<String> operations = new ArrayList<>();
        private final Random random = new Random(7);
        private final Set<State> allowed = new HashSet<>();
        private final UnreliableFolder.Disk disk;
        private final Path folder;
        private List<Double> chances = List.of(0.0, 0.8);
        private IntPredicate failing = i -> false;
        private IntPredicate cutting = i -> true;
        private int killedAt = -1;
        private State state;
        private long lastKey = 100;
        private int acknowledged;
        private int unsure;

        Workload(Map<String, byte[]> files, long seed) throws IOException {
            disk = new UnreliableFolder.Disk(seed, files);
            folder = UnreliableFolder.restore(scratch.resolve("served"), files);
            settleOn(found(files));
        }

        void run(int commits) throws IOException {
            DiskStore store = start();
            for (int i = 0; i < commits; i++) {
                try {
                    commit(store, batch(i));
                } catch (Killed e) {
                    store.close();
                    store = start();
                }
            }
            store.close();
            cutPower();
        }

        private DiskStore start() throws IOException {
            for (int attempt = 0; ; attempt++) {
                UnreliableFolder files = new UnreliableFolder(folder, disk);
                files.fails = this::begin;
                try {
                    DiskStore store = new DiskStore(files, SLACK, CrashTest::complain);
                    assertThat(allowed).contains(State.of(store));
                    settleOn(State.of(store));
                    return store;
                } catch (IOException e) {
                    assertThat(e).hasMessageStartingWith("cannot write to");
                    assertThat(attempt).isLessThan(3);
                } catch (Killed e) {
                    continue;
                }
            }
        }

        private void commit(DiskStore store, Batch batch) {
            State next = state.after(batch);
            allowed.add(next);
            try {
                store.write(batch);
                settleOn(next);
                acknowledged++;
            } catch (DiskStore.UnsureException e) {
                unsure++;
            } catch (IOException e) {
                allowed.remove(next);
            }
        }

        private Batch batch(int number) {
            Batch batch = new Batch();
            for (int i = random.nextInt(3); i > 0; i--) {
                batch.added().add(new Row(++lastKey, "main", number, Tuple.of("x".repeat(random.nextInt(300)))));
            }
            state.rows().stream()
                    .limit(state.rows().size() * 2 / 3)
                    .forEach(row -> batch.removed().add(row.key()));
            batch.sessions().put(new UUID(0, number % 2), new byte[] {(byte) number});
            if (number % 3 == 0) {
                batch.ended().add(new UUID(0, (number + 1) % 2));
            }
            return batch;
        }

        private void settleOn(State certain) {
            state = certain;
            allowed.clear();
            allowed.add(certain);
        }

        private boolean begin(String operation) {
            int index = operations.size();
            operations.add(operation);
            if (cutting.test(index)) {
                cutPower();
            }
            if (index == killedAt) {
                throw new Killed();
            }
            return failing.test(index);
        }

        private void cutPower() {
            for (double chance : chances) {
                assertThat(allowed).as("after %s", operations).contains(found(disk.afterPowerCut(chance)));
            }
        }

        private State found(Map<String, byte[]> files) {
            try (DiskStore store = new DiskStore(
                    new UnreliableFolder(
                            UnreliableFolder.restore(scratch.resolve("cut"), files),
                            new UnreliableFolder.Disk(0, files)),
                    SLACK,
                    CrashTest::complain)) {
                return State.of(store);
            } catch (IOException e) {
                throw new UncheckedIOException("after " + operations, e);
            }
        }
    }

    private static void complain(String warning) {
        throw new AssertionError(warning);
    }
}
