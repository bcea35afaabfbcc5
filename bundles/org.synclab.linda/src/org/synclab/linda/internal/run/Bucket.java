package org.synclab.linda.internal.run;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.linda.internal.vm.Pattern;

/** The tuples that match one template, and the processes that are parked at it. */
final class Bucket {
    final Pattern pattern;
    final int shape;
    final List<Stock> stocks = new ArrayList<>(1);

    /** The number of tuples, copies included. */
    long count;

    private @Nullable Crowd crowd;

    Bucket(Pattern pattern, int shape) {
        this.pattern = pattern;
        this.shape = shape;
    }

    void add(Stock stock) {
        stock.file(this, stocks.size());
        stocks.add(stock);
    }

    void remove(Stock stock) {
        Stock last = stocks.removeLast();
        if (last != stock) {
            stocks.set(stock.places[shape], last);
            last.file(this, stock.places[shape]);
        }
    }

    boolean hasCrowd() {
        Crowd parked = crowd;
        return parked != null && !parked.isEmpty();
    }

    Crowd crowd() {
        Crowd parked = crowd;
        if (parked == null) {
            parked = new Crowd();
            crowd = parked;
        }
        return parked;
    }
}
