package org.synclab.ui.views.widgets;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a {@link RowTable} shows. Cells are asked for only as they come into view.
 *
 * @param headers the columns' titles
 * @param count how many rows there are
 * @param row the cells of one
 */
public record Rows(List<String> headers, int count, IntFunction<List<Cell>> row) {
    /** A cell. One that is marked stands out. */
    public record Cell(String text, boolean isMarked) {}

    /** Rows that are all at hand. */
    public static Rows of(List<String> headers, List<List<Cell>> rows) {
        return new Rows(headers, rows.size(), rows::get);
    }

    /** The same with the first column as the headers, and the other columns as the rows. */
    public Rows transposed(String corner) {
        List<List<Cell>> all = IntStream.range(0, count).mapToObj(row).toList();
        List<String> titles = Stream.concat(
                        Stream.of(corner),
                        all.stream().map(cells -> cells.getFirst().text()))
                .toList();
        return new Rows(
                titles,
                headers.size() - 1,
                index -> Stream.concat(
                                plain(headers.get(index + 1)).stream(),
                                all.stream().map(cells -> cells.get(index + 1)))
                        .toList());
    }

    /** Cells that are not marked. */
    public static List<Cell> plain(Object... values) {
        return marked(false, values);
    }

    /** Cells that are all marked, or all not. */
    public static List<Cell> marked(boolean isMarked, Object... values) {
        return Stream.of(values)
                .map(value -> new Cell(value.toString(), isMarked))
                .toList();
    }
}
