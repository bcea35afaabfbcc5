package org.synclab.workbench.internal.manual;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.program.Program;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.part.ViewPart;
import org.synclab.ui.views.News;
import org.synclab.ui.views.widgets.Jobs;
import org.synclab.workbench.internal.manual.Manual.Chapter;
import org.synclab.workbench.internal.page.Block;
import org.synclab.workbench.internal.page.Inline;
import org.synclab.workbench.internal.page.Page;
import org.synclab.workbench.internal.shell.Parts;

/** The manual: a list of its pages, a search, and the chosen page. */
@NonNullByDefault({})
public final class ManualView extends ViewPart {
    private Combo titles;
    private Page page;
    private List<Chapter> chapters = List.of();
    private String wanted = "workbench.md";

    /** Shows a page, given by its file's name and perhaps an anchor. */
    public static void open(String address) {
        Parts.activate(Parts.MANUAL).ifPresent(view -> ((ManualView) view).go(address));
    }

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Composite bar = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().numColumns(3).applyTo(bar);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
        new Label(bar, SWT.NONE).setText("Page");
        titles = new Combo(bar, SWT.READ_ONLY);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(titles);
        titles.addListener(
                SWT.Selection,
                event -> go(chapters.get(titles.getSelectionIndex()).file()));
        Text search = new Text(bar, SWT.SEARCH | SWT.ICON_SEARCH);
        search.setMessage("Search the manual");
        GridDataFactory.fillDefaults().grab(true, false).applyTo(search);
        search.addListener(
                SWT.DefaultSelection, event -> search(search.getText().strip()));
        page = new Page(parent, 24);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(page.control());
        News.PLUGINS.listen(titles, this::load);
        load();
    }

    private void load() {
        Jobs.run("read the manual", Manual::chapters, found -> {
            if (!titles.isDisposed()) {
                chapters = found;
                titles.setItems(found.stream().map(Chapter::title).toArray(String[]::new));
                go(wanted);
            }
        });
    }

    @Override
    public void setFocus() {
        page.control().setFocus();
    }

    private void go(String address) {
        if (address.matches("https?://.*")) {
            Program.launch(address);
            return;
        }
        String[] parts = (address.startsWith("#") ? wanted.split("#")[0] + address : address).split("#", 2);
        wanted = String.join("#", parts);
        chapters.stream()
                .filter(chapter -> chapter.file().equals(parts[0]))
                .findFirst()
                .ifPresent(chapter -> show(chapter, () -> {
                    if (parts.length > 1) {
                        page.scrollTo(line -> anchor(line).equals(parts[1]));
                    }
                }));
    }

    private void show(Chapter chapter, Runnable then) {
        titles.select(chapters.indexOf(chapter));
        Jobs.run("read the manual", () -> Markdown.parse(chapter.text(), this::go, Manual::picture), blocks -> {
            if (!titles.isDisposed() && titles.getSelectionIndex() == chapters.indexOf(chapter)) {
                page.show(blocks);
                then.run();
            }
        });
    }

    private void search(String words) {
        List<Block> hits = chapters.stream()
                .filter(chapter -> mentions(chapter.text(), words))
                .map(chapter -> Block.item(Inline.link(
                        chapter.title(), () -> show(chapter, () -> page.scrollTo(line -> mentions(line, words))))))
                .toList();
        List<Block> blocks = new ArrayList<>(hits);
        blocks.addFirst(Block.heading(
                2, Inline.of((hits.isEmpty() ? "No page mentions “" : "Pages that mention “") + words + "”")));
        titles.deselectAll();
        page.show(blocks);
    }

    private static boolean mentions(String text, String words) {
        return text.toLowerCase(Locale.ROOT).contains(words.toLowerCase(Locale.ROOT));
    }

    private static String anchor(String heading) {
        return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d -]", "").replace(' ', '-');
    }
}
