package plugin.agreement;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.synclab.protocol.Kind;
import org.synclab.protocol.Message;
import org.synclab.protocol.Option;
import org.synclab.protocol.Option.Type;
import org.synclab.protocol.Review;

/** Has the proposers propose, and each live site wait for the one decision while a live site has proposed. */
@Kind(
        id = "consensus",
        title = "Consensus",
        figures = {"decrees", "decisions"},
        unit = "decrees",
        promises = {"agreement", "validity"},
        events = {"propose", "undecided", "decide"})
@Option(
        name = "sites",
        types = Type.INT,
        byDefault = "3",
        min = 1,
        max = 1_000,
        description = "How many sites there are.")
@Option(
        name = "proposers",
        types = Type.INT_LIST,
        choices = "all",
        byDefault = "[1, min(2, sites)]",
        min = 1,
        description = "The sites that propose.")
@Option(
        name = "values",
        types = Type.INT_LIST,
        choices = {"any", "own"},
        byDefault = "\"any\"",
        description =
                "What each site would propose: its own number, or with \"any\" 1 or 2, which a run draws and a check tries.")
@Option(name = "think", types = Type.DURATION, byDefault = "0..10", description = "The time before each proposal.")
final class ConsensusReferee extends AgreementReferee {
    private final Map<Integer, Integer> values = new TreeMap<>();
    private final Set<Integer> proposed = new TreeSet<>();

    /** The sites that have proposed since they last started. */
    private final Set<Integer> proposing = new TreeSet<>();

    /** Empty, or the value decided. */
    private final List<Integer> decree = new ArrayList<>();

    @Override
    protected void review(Review review) {
        if (proposers().isEmpty() || Collections.max(proposers()) > sites()) {
            review.error("proposers", "name at least one site, from 1 to " + sites());
        }
        if (options().isList("values") && options().integers("values").size() != sites()) {
            review.error("values", "give one value for each of the " + sites() + " sites");
        }
    }

    @Override
    protected void onStart() {
        for (int site : new TreeSet<>(proposers())) {
            values.put(
                    site,
                    options().isList("values")
                            ? options().integers("values").get(site - 1)
                            : options().is("values", "own") ? site : random(1, 2));
            prompt(site, "propose", options().span("think"));
        }
    }

    @Override
    protected Object onUse(int site, Message request) {
        int value = values.getOrDefault(site, 0);
        proposed.add(value);
        proposing.add(site);
        mark(site, "propose", "propose " + value);
        update();
        return value;
    }

    @Override
    protected void onReport(int site, Message report) {
        int value = ((ConsensusSite.Decided) report).value();
        if (!proposed.contains(value)) {
            violate("validity", name(site) + " decided " + value + ", which nobody has proposed");
        } else if (!decree.isEmpty() && decree.getFirst() != value) {
            violate(
                    "agreement",
                    name(site) + " decided " + value + ", but " + decree.getFirst() + " was decided before");
        } else if (decided.add(site)) {
            if (decree.isEmpty()) {
                decree.add(value);
                count("decrees");
            }
            count("decisions");
            mark(site, "decide", "decide " + value);
            update(site);
        }
    }

    @Override
    protected void onCrash(int site) {
        proposing.remove(site);
        super.onCrash(site);
    }

    @Override
    protected void onRestart(int site) {
        super.onRestart(site);
        if (values.containsKey(site)) {
            prompt(site, "propose", options().span("think"));
        }
    }

    @Override
    boolean isOwed(int site) {
        return !proposing.isEmpty();
    }

    private List<Integer> proposers() {
        return options().isList("proposers")
                ? options().integers("proposers")
                : IntStream.rangeClosed(1, sites()).boxed().toList();
    }
}
