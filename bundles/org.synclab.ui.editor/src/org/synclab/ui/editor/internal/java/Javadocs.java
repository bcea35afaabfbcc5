package org.synclab.ui.editor.internal.java;

import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IMember;
import org.eclipse.jdt.core.ISourceRange;
import org.eclipse.jdt.core.JavaModelException;

/** Javadoc as plain text, short enough for a pop-up. */
final class Javadocs {
    private static final int LONGEST = 900;

    private Javadocs() {}

    /** Empty if there is none, or no source. */
    static String of(@Nullable IJavaElement element) throws JavaModelException {
        return element instanceof IMember member
                        && member.exists()
                        && member.getJavadocRange() instanceof ISourceRange range
                ? plain(member.getOpenable().getBuffer().getText(range.getOffset(), range.getLength()))
                : "";
    }

    private static String plain(String comment) {
        String text = comment.replaceAll("^/\\*\\*|\\*/$", "")
                .replaceAll("(?m)^\\h*(\\*|///)", "")
                .replaceAll("\\s+", " ")
                .replaceAll(" ?<(p|li|pre)> ?| @(?=param|return|throws|see|since|impl|api)", "\n")
                .replaceAll("(?<![\\w>])</?(a|b|i|em|tt|code|pre|ul|ol)\\b[^>]*>|</\\w+>", "")
                .replaceAll(
                        "\\{@(?:link|linkplain) [^ }(]+(?:\\([^)]*\\))? ([^}]+)}|\\{@\\w+ #?((?:[^{}]|\\{[^{}]*})*)}",
                        "$1$2")
                .replaceAll("(?m)^(see|since) .*\\n?", "")
                .replaceAll("(?m)^param (\\S+)", "$1:");
        return StringUtils.abbreviate(StringEscapeUtils.unescapeHtml4(text).strip(), "…", LONGEST);
    }
}
