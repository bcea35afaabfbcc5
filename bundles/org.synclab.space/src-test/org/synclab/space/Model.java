package org.synclab.space;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** A space as two lists. It follows a kernel's events, and fails at the first that the rules do not allow. */
final class Model {
    final SpaceOptions options;
    final List<Request> waiters = new ArrayList<>();
    final Map<String, List<Tuple>> results = new HashMap<>();
    final Map<String, Operation> operations = new HashMap<>();

    private final TreeMap<Long, Tuple> tuples = new TreeMap<>();
    private final Set<Long> leased = new HashSet<>();
    private long lastId;

    Model(SpaceOptions options) {
        this.options = options;
    }

    List<Long> matches(Template template) {
        return tuples.keySet().stream()
                .filter(id -> template.matches(tuples.get(id)))
                .toList();
    }

    Snapshot snapshot() {
        return new Snapshot(List.copyOf(tuples.values()), tuples.size(), waiters, waiters.size(), leased.size());
    }

    void follow(List<SpaceEvent> events) {
        Iterator<SpaceEvent> rest = events.iterator();
        while (rest.hasNext()) {
            switch (rest.next()) {
                case SpaceEvent.Put put -> {
                    assertThat(put.id()).isEqualTo(++lastId);
                    put(put);
                }
                case SpaceEvent.Returned(SpaceEvent.Put put) -> {
                    assertThat(leased.remove(put.id())).isTrue();
                    put(put);
                }
                case SpaceEvent.Matched matched -> matched(matched, rest);
                case SpaceEvent.Missed(Request request) -> {
                    assertThat(matches(request.template())).isEmpty();
                    assertThat(request.operation().waits()).isFalse();
                }
                case SpaceEvent.Waiting(Request request) -> {
                    assertThat(matches(request.template())).isEmpty();
                    assertThat(request.operation().waits()).isTrue();
                    waiters.add(request);
                }
                case SpaceEvent.Withdrawn(Request request) ->
                    assertThat(waiters.remove(request)).isTrue();
                case SpaceEvent.Confirmed confirmed ->
                    assertThat(leased.remove(confirmed.id())).isTrue();
                case SpaceEvent.Expired expired ->
                    assertThat(tuples.remove(expired.id())).isEqualTo(expired.tuple());
            }
        }
    }

    private void matched(SpaceEvent.Matched first, Iterator<SpaceEvent> rest) {
        Request request = first.request();
        List<Long> matches = matches(request.template());
        List<Long> chosen;
        if (request.operation() == Operation.IN_ALL || request.operation() == Operation.READ_ALL) {
            chosen = matches;
        } else {
            assertThat(matches).contains(first.id());
            chosen = List.of(
                    switch (options.choice()) {
                        case OLDEST -> matches.getFirst();
                        case NEWEST -> matches.getLast();
                        case RANDOM -> first.id();
                    });
        }
        assertThat(chosen).isNotEmpty();
        for (long id : chosen) {
            assertThat(id == chosen.getFirst() ? first : rest.next())
                    .isEqualTo(new SpaceEvent.Matched(request, id, tuples.get(id)));
            give(request, id);
        }
    }

    private void put(SpaceEvent.Put put) {
        tuples.put(put.id(), put.tuple());
        List<Request> matching = waiters.stream()
                .filter(waiter -> waiter.template().matches(put.tuple()))
                .toList();
        if (options.wake() == Wake.RACE) {
            assertThat(put.handedTo()).isEmpty();
            assertThat(put.woken()).containsExactlyInAnyOrderElementsOf(matching);
            waiters.removeAll(matching);
            return;
        }
        assertThat(put.woken()).isEmpty();
        if (options.wake() == Wake.FIFO) {
            assertThat(put.handedTo())
                    .isEqualTo(matching.subList(0, put.handedTo().size()));
        }
        for (Request waiter : put.handedTo()) {
            assertThat(matching).contains(waiter);
            assertThat(waiters.remove(waiter)).isTrue();
            give(waiter, put.id());
        }
        assertThat(put.stored()).isEqualTo(tuples.containsKey(put.id()));
        if (put.stored()) {
            assertThat(put.handedTo()).hasSameSizeAs(matching);
        }
    }

    private void give(Request request, long id) {
        Tuple tuple = request.operation().takes() ? tuples.remove(id) : tuples.get(id);
        assertThat(tuple).isNotNull();
        results.computeIfAbsent(request.caller(), caller -> new ArrayList<>()).add(tuple);
        if (request.leased()) {
            leased.add(id);
        }
    }
}
