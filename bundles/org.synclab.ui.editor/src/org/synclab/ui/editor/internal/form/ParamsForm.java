package org.synclab.ui.editor.internal.form;

import java.util.function.Function;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioFile;
import org.synclab.model.Param;
import org.synclab.ui.editor.internal.assist.Analysis;
import org.synclab.ui.editor.internal.assist.Edits;
import org.synclab.ui.editor.internal.assist.Rewording;
import org.synclab.ui.editor.internal.text.Column;

/** The title and the params. */
final class ParamsForm extends Form {
    ParamsForm(Column column, ModelDocument document) {
        super(column, document);
    }

    @Override
    Object shape(Analysis shown) {
        return shown.file().all(Param.class).size();
    }

    @Override
    boolean fits(ScenarioFile file) {
        return hasShapeOf(file);
    }

    @Override
    void build(Analysis shown) {
        row("Title").text("", file -> file.title().orElse(""), Edits::setTitle);
        heading("Params");
        for (int i = 0; i < shown.file().all(Param.class).size(); i++) {
            int index = i;
            Function<ScenarioFile, Param> param = file -> file.all(Param.class).get(index);
            row("").about(file -> nth(file, Param.class, index))
                    .text(
                            "name",
                            file -> param.apply(file).getName(),
                            (file, name) -> Rewording.rename(file, param.apply(file), name))
                    .word("=")
                    .text(
                            "value",
                            file -> Notation.EXPRESSION.show(param.apply(file).getValue()),
                            (file, value) -> Edits.replace(
                                    Positions.of(param.apply(file).getValue()), Notation.EXPRESSION.write(value, file)))
                    .removable("this param");
        }
        row("").button("Add Param", file -> Edits.add(file, "param " + freshName(file, "N") + " = 3"));
    }
}
