package org.synclab.ui.editor.internal.text;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.text.rules.IPredicateRule;
import org.eclipse.jface.text.rules.IToken;

/** What differs in the look of the two languages. Their comments, strings and brackets are alike. */
public interface Dialect {
    /** The ink of a word outside comments and strings, given the rest of its line on both sides. */
    Optional<TextInk> ink(String before, String word, String after);

    /** The rules that find strings, each giving the token. */
    List<IPredicateRule> strings(IToken token);

    /** One level of indentation. */
    String indent();
}
