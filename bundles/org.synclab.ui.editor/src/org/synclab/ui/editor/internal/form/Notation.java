package org.synclab.ui.editor.internal.form;

import java.util.List;
import java.util.function.Predicate;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.Syntax;
import org.synclab.language.value.Values;
import org.synclab.model.Expression;
import org.synclab.model.ListLiteral;
import org.synclab.model.Param;
import org.synclab.model.StringLiteral;

/** How a field shows a value, so that nobody has to type quotes or brackets. */
interface Notation {
    /** The value as it is written. */
    Notation EXPRESSION = new Notation() {};

    /** What the field shows for a value. */
    default String show(Expression value) {
        return Positions.of(value).text().replaceAll("\\R\\h*", " ");
    }

    /** The scenario text for what was typed; throws a {@link ScenarioException} if that is no value. */
    default String write(String typed, ScenarioFile file) {
        return Positions.of(Syntax.expression(typed)).text();
    }

    /** Any text is a string, unless it is a param's name. */
    static Notation string() {
        return lenient(typed -> true, false);
    }

    /** The choices need no quotes, and where lists are allowed, {@code 1, 2} needs no brackets. */
    static Notation choices(List<String> choices, boolean lists) {
        return lenient(choices::contains, lists);
    }

    /** A list that needs no brackets, even with one element. */
    static Notation list() {
        return new Notation() {
            @Override
            public String show(Expression value) {
                String text = EXPRESSION.show(value);
                return value instanceof ListLiteral list && !list.getElements().isEmpty()
                        ? text.substring(1, text.length() - 1)
                        : text;
            }

            @Override
            public String write(String typed, ScenarioFile file) {
                boolean param = file.all(Param.class).stream()
                        .anyMatch(each -> each.getName().equals(typed) && each.getValue() instanceof ListLiteral);
                return EXPRESSION.write(param || typed.startsWith("[") ? typed : "[" + typed + "]", file);
            }
        };
    }

    private static Notation lenient(Predicate<String> isString, boolean lists) {
        return new Notation() {
            @Override
            public String show(Expression value) {
                if (value instanceof StringLiteral string
                        && isString.test(string.getValue())
                        && !string.getValue().isBlank()) {
                    return string.getValue();
                }
                String text = EXPRESSION.show(value);
                boolean bare = lists
                        && value instanceof ListLiteral list
                        && list.getElements().size() > 1;
                return bare ? text.substring(1, text.length() - 1) : text;
            }

            @Override
            public String write(String typed, ScenarioFile file) {
                boolean param = file.all(Param.class).stream()
                        .anyMatch(each -> each.getName().equals(typed));
                if (isString.test(typed) && !param && !typed.startsWith("\"")) {
                    return Values.literal(typed);
                }
                boolean bare = lists
                        && Syntax.expression("[" + typed + "]") instanceof ListLiteral list
                        && list.getElements().size() > 1;
                return EXPRESSION.write(bare ? "[" + typed + "]" : typed, file);
            }
        };
    }
}
