package org.synclab.mutex;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class WaitsTest {
    /** A site's number begins or ends its wait, and 0 is an entry. */
    @Property(tries = 300, seed = "1")
    void agreesWithACounterPerSite(@ForAll List<@IntRange(max = 5) Integer> moves) {
        Waits waits = Waits.among(5);
        Map<Integer, Integer> seen = new HashMap<>();
        for (int site : moves) {
            if (site == 0) {
                seen.replaceAll((waiter, entries) -> entries + 1);
                assertThat(waits.overtake()).isEqualTo(seen.values().stream().reduce(0, Math::max));
            } else if (seen.remove(site) == null) {
                seen.put(site, 0);
                waits.begin(site);
            } else {
                waits.end(site);
            }
        }
        IntStream.rangeClosed(1, 5).forEach(waits::end);
        assertThat(waits).usingRecursiveComparison().isEqualTo(Waits.among(5));
    }
}
