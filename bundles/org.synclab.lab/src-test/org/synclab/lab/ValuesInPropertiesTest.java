package org.synclab.lab;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class ValuesInPropertiesTest {
    private final Lab lab = new Lab(Catalog.fromClassPath());

    @Test
    void propertiesSeeSetsAndReadStampsAsInts() {
        Expectations.assertMet(lab, """
        param S = {1, 2}
        process p(i) {
          in("clock", t: stamp); in("seen", s: set)
          section at(t) { out("seen", s + {i}) }
          out("clock", t + 1)
        }
        init { out("clock", stamp(0)); out("seen", {}); for i in S { spawn p(i) } }
        invariant few: sum([count("clock", t) for t in 0..2]) <= 1
        expect check: not violation and finally(count("seen", S) == 1 and count("clock", max(S)) == 1)
        expect check: possible(inside(at(1)) == 1) and forall i in S: possible(count("seen", {i}) == 1)
        expect check: max(S) == 2 and min(S + {0}) == 0 and max(operations) == min(operations)
        expect run: count("clock", stamp(2)) == 1 and count("clock", _: stamp) == 1 and count(_, none) == 0
        """);
    }

    @Test
    void aMisspeltFigureIsNotTakenForACollection() {
        assertThatThrownBy(() -> Expectations.assertMet(lab, "init { } expect check: max(operatoins) == 0"))
                .hasMessageContaining("did you mean 'operations'");
    }
}
