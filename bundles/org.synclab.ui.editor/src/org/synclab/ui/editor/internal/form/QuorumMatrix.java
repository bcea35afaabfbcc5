package org.synclab.ui.editor.internal.form;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.synclab.language.Syntax;
import org.synclab.language.value.Values;
import org.synclab.model.Expression;
import org.synclab.model.ListLiteral;
import org.synclab.protocol.Option;
import org.synclab.ui.editor.internal.assist.Analysis;
import org.synclab.ui.editor.internal.assist.Edits;

/** An option with a set of sites for each site, as a grid of check boxes. */
final class QuorumMatrix {
    private static final String BY_HAND = "by hand (matrix)";
    private static final int LARGEST = 21;

    private final Option option;
    private final FormRow row;
    private final List<List<Button>> boxes = new ArrayList<>();

    QuorumMatrix(FormRow row, Option option, int size) {
        this.option = option;
        this.row = row;
        if (size > LARGEST) {
            row.help(analysis -> "The matrix shows up to " + LARGEST + " sites. Edit these sets on the Source page.");
            return;
        }
        row.help(analysis -> "Each row is one site's set: tick the sites that belong to it.");
        ScrolledComposite scroller = row.custom(parent -> new ScrolledComposite(parent, SWT.H_SCROLL));
        Composite grid = new Composite(scroller, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(size + 1)
                .spacing(6, 3)
                .extendedMargins(0, 0, 0, 8)
                .applyTo(grid);
        for (int column = 0; column <= size; column++) {
            Label heading = new Label(grid, SWT.NONE);
            heading.setText(column == 0 ? "" : Integer.toString(column));
            GridDataFactory.swtDefaults().align(SWT.CENTER, SWT.CENTER).applyTo(heading);
        }
        for (int site = 1; site <= size; site++) {
            new Label(grid, SWT.NONE).setText("Site " + site + " ");
            boxes.add(new ArrayList<>());
            for (int member = 1; member <= size; member++) {
                boxes.getLast().add(box(grid, "Site " + member + " is in the set of site " + site));
            }
        }
        scroller.setContent(grid);
        scroller.addListener(SWT.Resize, event -> grid.pack());
        grid.pack();
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(scroller);
    }

    /** The list of the option's named choices, and one more that starts a matrix. */
    static void choice(FormRow row, SettingRows setting, Option option, Supplier<Analysis> latest) {
        Notation notation = Notation.choices(List.of(option.choices()), false);
        // A warning about a matrix goes below it, where it does not move the boxes under the pointer.
        row.about(file -> setting.value(file).filter(value -> !(value instanceof ListLiteral)))
                .choice(
                        Stream.concat(Stream.of(option.choices()), Stream.of(BY_HAND))
                                .toList(),
                        false,
                        file -> {
                            Expression value =
                                    setting.value(file).orElseGet(() -> Syntax.expression(option.byDefault()));
                            return value instanceof ListLiteral ? BY_HAND : notation.show(value);
                        },
                        (file, chosen) -> Edits.set(
                                file,
                                "algorithm",
                                option.name(),
                                chosen.equals(BY_HAND)
                                        ? majorities(sites(latest.get(), 3))
                                        : notation.write(chosen, file)));
    }

    /** The number of rows that the option's matrix has; 0 unless its value is written as a list. */
    static int size(Analysis shown, Option option) {
        boolean written = List.of(option.types()).contains(Option.Type.SITE_SETS)
                && Edits.setting(shown.file(), "algorithm", option.name())
                        .filter(it -> it.getValue() instanceof ListLiteral)
                        .isPresent();
        return written ? sites(shown, Math.max(1, sets(shown, option).size())) : 0;
    }

    void show(Analysis shown) {
        List<?> sets = sets(shown, option);
        for (int site = 0; site < boxes.size(); site++) {
            for (int member = 0; member < boxes.size(); member++) {
                boolean in = site < sets.size() && sets.get(site) instanceof List<?> set && set.contains(member + 1L);
                boxes.get(site).get(member).setSelection(in);
            }
        }
    }

    private Button box(Composite grid, String meaning) {
        Button box = new Button(grid, SWT.CHECK);
        box.setToolTipText(meaning);
        box.addListener(
                SWT.Selection,
                event -> row.change(file -> Edits.set(
                        file,
                        "algorithm",
                        option.name(),
                        text(
                                boxes.size(),
                                (site, member) -> boxes.get(site).get(member).getSelection()))));
        return box;
    }

    private static List<?> sets(Analysis shown, Option option) {
        return shown.optionValue(option.name()).orElse("") instanceof List<?> sets ? sets : List.of();
    }

    private static int sites(Analysis shown, int otherwise) {
        return shown.optionValue("sites").orElse("") instanceof Long sites ? Math.clamp(sites, 1, 200) : otherwise;
    }

    /** Each site with the half of all sites that follows it, so that any two sets meet. */
    private static String majorities(int size) {
        return text(size, (site, member) -> Math.floorMod(member - site, size) <= size / 2);
    }

    private static String text(int size, BiPredicate<Integer, Integer> contains) {
        return Values.literal(IntStream.range(0, size)
                .mapToObj(site -> IntStream.range(0, size)
                        .filter(member -> contains.test(site, member))
                        .mapToObj(member -> member + 1L)
                        .toList())
                .toList());
    }
}
