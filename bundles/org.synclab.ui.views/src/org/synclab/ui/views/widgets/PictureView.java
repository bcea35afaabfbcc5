package org.synclab.ui.views.widgets;

import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.synclab.charts.Picture;
import org.synclab.charts.Theme;

/** Shows a chart or another picture in the workbench's theme and scale. Its context menu exports it. */
public final class PictureView extends Surface {
    private @Nullable Picture picture;
    private boolean shrinks;
    private boolean titled = true;

    /** An empty view. */
    public PictureView(Composite parent) {
        super(parent, SWT.NONE);
        Actions.contextMenu(this, this::addExports);
        // A canvas takes the focus, and with it the menu key, only if it listens to keys.
        addListener(SWT.KeyDown, event -> {});
        addListener(SWT.Traverse, event -> event.doit = true);
        getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(
                        event -> event.result = picture().map(Picture::title).orElse("")));
    }

    /** Shows a picture that suits any size, such as a chart. */
    public void show(Picture next) {
        picture = next;
        shrinks = false;
        repaint();
    }

    /** Shows a picture that needs its own size, and is shrunk where there is less room. */
    public void showWhole(Picture next) {
        picture = next;
        shrinks = true;
        repaint();
    }

    /** Says whether the next picture's title is shown too. Exports always have it. */
    public void setTitled(boolean shown) {
        titled = shown;
    }

    /** What is shown. */
    public Optional<Picture> picture() {
        return Optional.ofNullable(picture);
    }

    /** Adds an action for each format that the picture has. */
    public void addExports(IMenuManager menu) {
        Saving.addPictureActions(menu, picture().map(Picture::endings).orElse(Picture.ENDINGS), this::export);
    }

    /** Asks for a file with that ending, and exports the picture. */
    public void export(String ending) {
        picture()
                .ifPresent(shown -> Saving.export(getShell(), shown.title(), ending, file -> {
                    shown.write(file);
                    return Optional.empty();
                }));
    }

    @Override
    protected void repaint() {
        Picture shown =
                picture().map(whole -> titled ? whole : whole.untitled()).orElse(null);
        Rectangle area = getClientArea();
        if (shown == null || area.width < 8 || area.height < 8) {
            return;
        }
        double room = Math.min((double) area.width / shown.width(), (double) area.height / shown.height());
        double scale = shrinks ? Math.min(Look.scale(), room) : Look.scale();
        double density = density() * scale;
        Theme theme = Look.theme();
        render(
                () -> shown.image((int) (area.width / scale), (int) (area.height / scale), density, theme),
                image -> image,
                image -> {});
    }
}
