package plugin.broadcast;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.synclab.protocol.Hearsay;
import org.synclab.protocol.Kind;
import org.synclab.protocol.Message;
import org.synclab.protocol.Option;
import org.synclab.protocol.Option.Type;
import org.synclab.protocol.Review;
import org.synclab.protocol.WatchfulReferee;
import plugin.broadcast.BroadcastSite.Post;

/** Has the sites broadcast, and each that never crashes wait until it has delivered every post once, in the order asked for. */
@Kind(
        id = "broadcast",
        title = "Broadcast",
        figures = {"broadcasts", "deliveries"},
        unit = "broadcasts",
        promises = {"integrity", "fifo", "causal", "total"},
        events = {"behind", "deliver", "complete"})
@Option(
        name = "sites",
        types = Type.INT,
        byDefault = "3",
        min = 1,
        max = 1_000,
        description = "How many sites there are.")
@Option(
        name = "order",
        choices = {"none", "fifo", "causal", "total"},
        byDefault = "\"causal\"",
        description = "The order in which posts must be delivered.")
@Option(
        name = "broadcasts",
        types = {Type.INT, Type.INT_LIST},
        byDefault = "1",
        max = 10_000,
        description = "How often each site broadcasts: one number for all, or one for each.")
@Option(name = "think", types = Type.DURATION, byDefault = "0..10", description = "The time before each broadcast.")
final class BroadcastReferee extends WatchfulReferee {
    /** Each post is a fact, and its number as such is its bit in a set of posts. */
    private final Hearsay hearsay = new Hearsay(sites());

    private final int[] posted = new int[sites() + 1];
    private final List<BigInteger> delivered = new ArrayList<>(Collections.nCopies(sites() + 1, BigInteger.ZERO));

    /** For causal order: what the sender of each post had delivered by then. */
    private final Map<Integer, BigInteger> causes = new TreeMap<>();

    /** For total order: the deliveries of the site that is furthest ahead. */
    private final List<Integer> sequence = new ArrayList<>();

    private final Set<Integer> faulty = new TreeSet<>();
    private final Set<Integer> waiting = new TreeSet<>();

    /** The posts that a site which has not crashed has sent or delivered. */
    private BigInteger owed = BigInteger.ZERO;

    @Override
    protected void review(Review review) {
        if (options().isList("broadcasts") && options().integers("broadcasts").size() != sites()) {
            review.error("broadcasts", "give one number for each of the " + sites() + " sites");
        }
    }

    @Override
    protected void onStart() {
        IntStream.rangeClosed(1, sites()).forEach(this::promptNext);
    }

    @Override
    protected Object onUse(int site, Message request) {
        Post post = new Post(site, ++posted[site]);
        hearsay.witness(site, bit(post));
        if (options().is("order", "causal")) {
            causes.put(bit(post), delivered.get(site));
        }
        count("broadcasts");
        mark(site, "broadcast", "broadcast " + text(post));
        owe(owed.setBit(bit(post)));
        promptNext(site);
        return post;
    }

    @Override
    protected Optional<Message> onSend(int from, int to, String type) {
        return Optional.of(hearsay.tag(from));
    }

    @Override
    protected void onReceive(int from, int to, Message tag) {
        hearsay.hear(to, tag);
    }

    @Override
    protected void onReport(int site, Message report) {
        Post post = ((BroadcastSite.Delivered) report).post();
        String deed = name(site) + " delivered " + text(post);
        BigInteger before = delivered.get(site);
        if (post.sender() < 1
                || post.sender() > sites()
                || post.number() < 1
                || post.number() > posted[post.sender()]) {
            violate("integrity", deed + ", which nobody has broadcast");
        } else if (!hearsay.knows(site, bit(post))) {
            violate("integrity", deed + " by luck: no chain of messages has led to it from that broadcast");
        } else if (before.testBit(bit(post))) {
            violate("integrity", deed + " twice");
        } else if (overtaken(post, before).signum() != 0) {
            String why = options().is("order", "total")
                    ? ", which another site delivered first"
                    : ", which its sender had sent or delivered by then";
            violate(
                    options().text("order"),
                    deed + " before " + text(post(overtaken(post, before).getLowestSetBit())) + why);
        } else {
            accept(site, post);
        }
    }

    @Override
    protected void onCrash(int site) {
        faulty.add(site);
        waiting.remove(site);
        BigInteger still = BigInteger.ZERO;
        for (int other = 1; other <= sites(); other++) {
            for (int number = 1; number <= posted[other] && !faulty.contains(other); number++) {
                still = still.setBit(bit(new Post(other, number)));
            }
            still = faulty.contains(other) ? still : still.or(delivered.get(other));
        }
        owe(still);
    }

    /** The posts that should have come first, and have not. */
    private BigInteger overtaken(Post post, BigInteger before) {
        BigInteger due = BigInteger.ZERO;
        if (options().is("order", "total")) {
            int position = before.bitCount();
            due = position < sequence.size()
                    ? due.setBit(sequence.get(position)).clearBit(bit(post))
                    : due;
        } else if (!options().is("order", "none")) {
            due = causes.getOrDefault(bit(post), due);
            due = post.number() > 1 ? due.setBit(bit(post) - sites()) : due;
        }
        return due.andNot(before);
    }

    private void accept(int site, Post post) {
        if (options().is("order", "total") && delivered.get(site).bitCount() == sequence.size()) {
            sequence.add(bit(post));
        }
        delivered.set(site, delivered.get(site).setBit(bit(post)));
        count("deliveries");
        mark(site, "deliver", "deliver " + text(post));
        if (!faulty.contains(site) && !owed.testBit(bit(post))) {
            owe(owed.setBit(bit(post)));
        }
        update(site);
    }

    private void owe(BigInteger posts) {
        owed = posts;
        IntStream.rangeClosed(1, sites()).forEach(this::update);
    }

    private void update(int site) {
        if (faulty.contains(site) || owed.andNot(delivered.get(site)).signum() == 0) {
            if (waiting.remove(site)) {
                stopWaiting(site, "complete");
            }
        } else if (waiting.add(site)) {
            startWaiting(site, "behind");
        }
    }

    private void promptNext(int site) {
        int wanted = options().isList("broadcasts")
                ? options().integers("broadcasts").get(site - 1)
                : options().integer("broadcasts");
        if (posted[site] < wanted) {
            prompt(site, "broadcast", options().span("think"));
        }
    }

    private int bit(Post post) {
        return (post.number() - 1) * sites() + post.sender() - 1;
    }

    private Post post(int bit) {
        return new Post(bit % sites() + 1, bit / sites() + 1);
    }

    private static String text(Post post) {
        return "(" + post.sender() + ", " + post.number() + ")";
    }
}
