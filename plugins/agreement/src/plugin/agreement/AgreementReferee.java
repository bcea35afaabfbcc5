package plugin.agreement;

import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.synclab.protocol.WatchfulReferee;

/** Keeps each site waiting that is up, has not decided, and is owed a decision. */
abstract class AgreementReferee extends WatchfulReferee {
    final Set<Integer> decided = new TreeSet<>();
    final Set<Integer> down = new TreeSet<>();
    private final Set<Integer> waiting = new TreeSet<>();

    abstract boolean isOwed(int site);

    @Override
    protected void onCrash(int site) {
        down.add(site);
        waiting.remove(site);
        update();
    }

    @Override
    protected void onRestart(int site) {
        down.remove(site);
        update(site);
    }

    final void update() {
        IntStream.rangeClosed(1, sites()).forEach(this::update);
    }

    final void update(int site) {
        if (down.contains(site) || decided.contains(site) || !isOwed(site)) {
            if (waiting.remove(site)) {
                stopWaiting(site, decided.contains(site) ? "decided" : "excused");
            }
        } else if (waiting.add(site)) {
            startWaiting(site, "undecided");
        }
    }
}
