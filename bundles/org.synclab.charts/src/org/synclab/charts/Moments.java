package org.synclab.charts;

import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.trace.Scene;

/** The states along one trace, which only a replay knows. */
public interface Moments {
    /** For a trace that nobody replays. */
    Moments UNKNOWN = new Moments() {
        @Override
        public Optional<Scene> sceneAfter(int step) {
            return Optional.empty();
        }

        @Override
        public String whyNot() {
            return "The trace was not replayed, so the variables are unknown.";
        }
    };

    /** The state after that step, or nothing. Asking in order is cheapest. */
    Optional<Scene> sceneAfter(int step);

    /** Why a state is missing, as a sentence. */
    String whyNot();

    /** Those of a replay that is set up only if somebody asks. */
    static Moments onDemand(Supplier<Moments> replay) {
        return new Moments() {
            private @Nullable Moments known;

            @Override
            public Optional<Scene> sceneAfter(int step) {
                return known().sceneAfter(step);
            }

            @Override
            public String whyNot() {
                return known().whyNot();
            }

            private synchronized Moments known() {
                Moments moments = known instanceof Moments earlier ? earlier : replay.get();
                known = moments;
                return moments;
            }
        };
    }
}
