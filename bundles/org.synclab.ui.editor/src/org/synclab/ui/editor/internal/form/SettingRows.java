package org.synclab.ui.editor.internal.form;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.synclab.language.ScenarioFile;
import org.synclab.language.Syntax;
import org.synclab.model.Expression;
import org.synclab.model.RangeLiteral;
import org.synclab.model.Setting;
import org.synclab.ui.editor.internal.assist.Edits;

/** Fills the row of one setting or option, according to the values that it takes. An empty field means the default. */
record SettingRows(String keyword, String name, String standard) {
    /** One text box. */
    void plain(FormRow row, Notation notation) {
        described(row).text(notation.show(Syntax.expression(standard)), reader(notation), writer(notation));
    }

    /** A list of the choices, which also takes a param or another value. It shows the default while none is set. */
    void choice(FormRow row, List<String> choices, Notation notation) {
        String byDefault = notation.show(Syntax.expression(standard));
        described(row)
                .choice(choices, true, file -> value(file).map(notation::show).orElse(byDefault), writer(notation));
    }

    /** Two boxes, for the least and the greatest time. With the second empty, the time is always the same. */
    void duration(FormRow row) {
        List<String> defaults = ends(Syntax.expression(standard));
        described(row);
        for (int end = 0; end < 2; end++) {
            int which = end;
            if (end == 1) {
                row.word("to");
            }
            row.text(
                    end == 0 ? "least" : "same",
                    file -> value(file).map(SettingRows::ends).orElse(defaults).get(which),
                    (file, typed) -> {
                        List<String> ends = new ArrayList<>(
                                value(file).map(SettingRows::ends).orElse(defaults));
                        ends.set(which, typed.isEmpty() ? "" : Notation.EXPRESSION.write(typed, file));
                        ends.remove("");
                        return Edits.set(
                                file, keyword, name, String.join("..", ends).replaceFirst("\\.\\.$", ""));
                    });
        }
    }

    Optional<Expression> value(ScenarioFile file) {
        return Edits.setting(file, keyword, name).map(Setting::getValue);
    }

    FormRow described(FormRow row) {
        return row.about(file -> Edits.setting(file, keyword, name));
    }

    private Function<ScenarioFile, String> reader(Notation notation) {
        return file -> value(file).map(notation::show).orElse("");
    }

    private BiFunction<ScenarioFile, String, String> writer(Notation notation) {
        return (file, typed) -> Edits.set(file, keyword, name, typed.isEmpty() ? "" : notation.write(typed, file));
    }

    private static List<String> ends(Expression duration) {
        return duration instanceof RangeLiteral range
                ? List.of(Notation.EXPRESSION.show(range.getFrom()), Notation.EXPRESSION.show(range.getTo()))
                : List.of(Notation.EXPRESSION.show(duration), "");
    }
}
