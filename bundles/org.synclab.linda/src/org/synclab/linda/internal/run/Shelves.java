package org.synclab.linda.internal.run;

import it.unimi.dsi.fastutil.objects.Object2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.linda.internal.vm.Pattern;
import org.synclab.linda.internal.vm.Tuple;
import org.synclab.model.FieldType;

/**
 * Indexes the tuples by the templates that are asked. A template's shape says which of its fields are values. A program
 * has few shapes, and in each a tuple matches one template at most, so it is in one {@link Bucket} for each.
 */
final class Shelves {
    /** In order of arrival, which is near to that in memory, and often near to sorted. */
    private final Map<Tuple, Stock> stocks = new LinkedHashMap<>();

    private final Map<Pattern, Bucket> buckets = new Object2ObjectOpenHashMap<>();
    private final Map<Integer, List<Pattern>> shapesByLength = new HashMap<>();
    private @Nullable Map<String, Stock> byText;
    private int total;

    int total() {
        return total;
    }

    Collection<Stock> stocks() {
        return stocks.values();
    }

    /** The bucket of a template, which is empty and unfiled if nothing matches and nobody is parked there. */
    Bucket find(Pattern pattern) {
        Bucket bucket = buckets.get(pattern);
        if (bucket != null) {
            return bucket;
        }
        int shape = shapeOf(pattern);
        bucket = buckets.get(pattern);
        return bucket == null ? new Bucket(pattern, shape) : bucket;
    }

    /** The bucket of a template, which stays until it is {@linkplain #release released}. */
    Bucket hold(Pattern pattern) {
        Bucket bucket = find(pattern);
        buckets.put(pattern, bucket);
        return bucket;
    }

    void release(Bucket bucket) {
        if (bucket.stocks.isEmpty() && !bucket.hasCrowd()) {
            buckets.remove(bucket.pattern);
        }
    }

    /** The buckets in which processes are parked for such a tuple. */
    List<Bucket> crowdedFor(Tuple tuple) {
        List<Bucket> crowded = new ArrayList<>(1);
        for (Pattern shape : shapes(tuple.size())) {
            Pattern pattern = fill(shape, tuple);
            Bucket bucket = pattern == null ? null : buckets.get(pattern);
            if (bucket != null && bucket.hasCrowd()) {
                crowded.add(bucket);
            }
        }
        return crowded;
    }

    Stock add(Tuple tuple, int origin) {
        Stock stock = stocks.get(tuple);
        if (stock == null) {
            stock = new Stock(tuple);
            stocks.put(tuple, stock);
            for (int shape = shapes(tuple.size()).size() - 1; shape >= 0; shape--) {
                file(stock, shape);
            }
            Map<String, Stock> texts = byText;
            if (texts != null) {
                texts.put(tuple.toString(), stock);
            }
        }
        stock.add(origin);
        recount(stock, 1);
        return stock;
    }

    void removeOldest(Stock stock) {
        stock.removeOldest();
        recount(stock, -1);
        if (stock.count() > 0) {
            return;
        }
        stocks.remove(stock.tuple);
        for (Bucket bucket : stock.buckets) {
            if (bucket != null) {
                bucket.remove(stock);
                release(bucket);
            }
        }
        Map<String, Stock> texts = byText;
        if (texts != null) {
            texts.remove(stock.tuple.toString());
        }
    }

    /** Only a replay asks this, so only a replay pays for the texts. */
    @Nullable
    Stock withText(String text) {
        Map<String, Stock> texts = byText;
        if (texts == null) {
            texts = new HashMap<>();
            for (Stock stock : stocks.values()) {
                texts.put(stock.tuple.toString(), stock);
            }
            byText = texts;
        }
        return texts.get(text);
    }

    private void recount(Stock stock, int change) {
        total += change;
        for (Bucket bucket : stock.buckets) {
            if (bucket != null) {
                bucket.count += change;
            }
        }
    }

    private List<Pattern> shapes(int length) {
        return shapesByLength.computeIfAbsent(length, unknown -> new ArrayList<>());
    }

    /** The number of the template's shape, which the first template of that shape stands for. */
    private int shapeOf(Pattern pattern) {
        List<Pattern> shapes = shapes(pattern.size());
        for (int shape = 0; shape < shapes.size(); shape++) {
            if (haveSameShape(shapes.get(shape), pattern)) {
                return shape;
            }
        }
        shapes.add(pattern);
        int shape = shapes.size() - 1;
        for (Stock stock : stocks.values()) {
            Bucket bucket = stock.tuple.size() == pattern.size() ? file(stock, shape) : null;
            if (bucket != null) {
                bucket.count += stock.count();
            }
        }
        return shape;
    }

    private static boolean haveSameShape(Pattern a, Pattern b) {
        for (int i = 0; i < a.size(); i++) {
            if (a.get(i) != b.get(i) && (a.get(i) instanceof FieldType || b.get(i) instanceof FieldType)) {
                return false;
            }
        }
        return true;
    }

    private @Nullable Bucket file(Stock stock, int shape) {
        Pattern pattern = fill(shapes(stock.tuple.size()).get(shape), stock.tuple);
        if (pattern == null) {
            return null;
        }
        Bucket bucket = buckets.computeIfAbsent(pattern, unknown -> new Bucket(pattern, shape));
        bucket.add(stock);
        return bucket;
    }

    /** The template of that shape which the tuple matches, if there is one. */
    private static @Nullable Pattern fill(Pattern shape, Tuple tuple) {
        Object[] fields = new Object[shape.size()];
        for (int i = 0; i < fields.length; i++) {
            Object field = shape.get(i);
            if (!(field instanceof FieldType)) {
                fields[i] = tuple.get(i);
            } else if (Pattern.accepts(field, tuple.get(i))) {
                fields[i] = field;
            } else {
                return null;
            }
        }
        return new Pattern(tuple.space(), fields);
    }
}
