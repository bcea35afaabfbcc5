package org.synclab.ui.editor.internal.text;

import java.util.List;
import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.DocumentCommand;
import org.eclipse.jface.text.IAutoEditStrategy;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;

/** Indents a new line like the last, one level deeper after an opening, and takes the closing back out. */
@NonNullByDefault({})
final class Typing implements IAutoEditStrategy {
    private static final Pattern OPENING = Pattern.compile("(\\{|\\bloop\\h+forever)\\h*$");
    private static final Pattern CLOSING = Pattern.compile("\\h*(}|end loop)");
    private static final Pattern COMMENTED = Pattern.compile("(?m)^(\\h*)// ?");

    private final String indent;

    Typing(String indent) {
        this.indent = indent;
    }

    /** The lines with {@code //} taken off if all have it, and otherwise put on at their common indentation. */
    static String toggleComment(String lines) {
        List<String> filled = lines.lines().filter(line -> !line.isBlank()).toList();
        if (filled.stream().allMatch(line -> line.strip().startsWith("//"))) {
            return COMMENTED.matcher(lines).replaceAll("$1");
        }
        int margin = filled.stream()
                .mapToInt(line -> line.length() - line.stripLeading().length())
                .min()
                .orElse(0);
        return lines.replaceAll("(?m)^(\\h{" + margin + "})(?=.*\\S)", "$1// ");
    }

    @Override
    public void customizeDocumentCommand(IDocument document, DocumentCommand command) {
        IRegion line = Documents.lineAt(document, command.offset);
        String before = Documents.get(document, line.getOffset(), command.offset);
        if (List.of(document.getLegalLineDelimiters()).contains(String.valueOf(command.text))) {
            command.text += marginAfter(before);
        } else if (line.getOffset() > 0
                && CLOSING.matcher(before + command.text).matches()) {
            IRegion above = Documents.lineAt(document, line.getOffset() - 1);
            String margin =
                    marginAfter(Documents.get(document, above.getOffset(), above.getOffset() + above.getLength()));
            if (margin.endsWith(indent) && before.startsWith(margin)) {
                command.text = before.substring(indent.length()) + command.text;
                command.offset = line.getOffset();
                command.length += before.length();
            }
        }
    }

    private String marginAfter(String line) {
        return line.substring(0, line.length() - line.stripLeading().length())
                + (OPENING.matcher(line).find() ? indent : "");
    }
}
