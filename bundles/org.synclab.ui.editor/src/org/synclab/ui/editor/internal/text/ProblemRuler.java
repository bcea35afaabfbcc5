package org.synclab.ui.editor.internal.text;

import java.util.List;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.source.AnnotationRulerColumn;
import org.eclipse.jface.text.source.IAnnotationAccess;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;

/**
 * Draws the icon of each line's worst problem. The platform's own drawing fails, when lines wrap, on a mark that
 * reaches the end of the text, which is where most typing happens.
 */
@NonNullByDefault({})
final class ProblemRuler extends AnnotationRulerColumn {
    private final CheckedEditor<?> editor;

    ProblemRuler(CheckedEditor<?> editor, int width, IAnnotationAccess access) {
        super(width, access);
        this.editor = editor;
    }

    @Override
    protected void doPaint(GC gc) {
        if (!(editor.getAdapter(Control.class) instanceof StyledText text)) {
            return;
        }
        int last = text.getLineIndex(text.getClientArea().height);
        for (int line = text.getLineIndex(0); line <= last; line++) {
            List<Problem> problems = editor.marks()
                    .startingIn(text.getOffsetAtLine(line), text.getLine(line).length());
            if (!problems.isEmpty()) {
                Image icon = EditorIcons.severity(problems.stream().anyMatch(Problem::error));
                Rectangle size = icon.getBounds();
                gc.drawImage(
                        icon,
                        (getWidth() - size.width) / 2,
                        text.getLinePixel(line) + (text.getLineHeight() - size.height) / 2);
            }
        }
    }

    @Override
    protected void doPaint1(GC gc) {
        doPaint(gc);
    }
}
