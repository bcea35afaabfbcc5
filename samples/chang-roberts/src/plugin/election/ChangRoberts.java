package plugin.election;

import org.synclab.protocol.Algorithm;
import org.synclab.protocol.Assumption;
import org.synclab.protocol.Message;
import org.synclab.protocol.Review;

/** Only the greatest rank gets all the way round the ring. */
@Algorithm(
        id = "chang-roberts",
        title = "Chang-Roberts",
        description = "Each candidate sends its rank round the ring, and a site swallows ranks below its own.",
        cost = "2N to N(N + 1)/2 + N messages",
        assumes = {Assumption.NO_LOSS, Assumption.NO_DUPLICATES, Assumption.NO_CRASHES})
public final class ChangRoberts extends RingSite {
    record Candidate(int rank) implements Message {}

    record Elected(int rank) implements Message {}

    private boolean takesPart;

    @Override
    protected void onWake() {
        if (!takesPart) {
            takesPart = true;
            pass(new Candidate(rank()));
        }
    }

    @Override
    protected void onMessage(int from, Message message) {
        switch (message) {
            case Candidate(int rank)
            when rank > rank() -> {
                takesPart = true;
                pass(message);
            }
            case Candidate(int rank) when rank < rank() -> onWake();
            case Candidate(int rank) -> pass(new Elected(rank));
            case Elected(int rank) -> {
                decide(rank);
                if (rank != rank()) {
                    pass(message);
                }
            }
            default -> throw new IllegalArgumentException("unexpected message " + message);
        }
    }

    @Override
    protected void review(Review review) {
        review.cost(2.0 * sites(), sites() * (sites() + 1.0) / 2 + sites());
    }
}
