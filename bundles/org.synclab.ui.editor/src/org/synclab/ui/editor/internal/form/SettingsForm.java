package org.synclab.ui.editor.internal.form;

import java.util.List;
import java.util.function.Predicate;
import org.synclab.language.ScenarioFile;
import org.synclab.language.Syntax;
import org.synclab.language.Vocabulary;
import org.synclab.model.Expression;
import org.synclab.model.RangeLiteral;
import org.synclab.model.StringLiteral;
import org.synclab.ui.editor.internal.assist.Analysis;
import org.synclab.ui.editor.internal.text.Column;

/** The fixed settings of the space or the network, and of runs and checks. */
final class SettingsForm extends Form {
    private final String title;
    private final List<String> keywords;
    private final Predicate<ScenarioFile> applies;

    SettingsForm(
            Column column,
            ModelDocument document,
            String title,
            List<String> keywords,
            Predicate<ScenarioFile> applies) {
        super(column, document);
        this.title = title;
        this.keywords = keywords;
        this.applies = applies;
    }

    @Override
    Object shape(Analysis shown) {
        return applies.test(shown.file());
    }

    @Override
    void build(Analysis shown) {
        if (applies.test(shown.file())) {
            heading(title);
            keywords.forEach(keyword -> Vocabulary.SETTINGS.getOrDefault(keyword, List.of()).stream()
                    .filter(setting -> !setting.name().equals(TopologyForm.SETTING))
                    .forEach(setting -> add(keyword, setting)));
        }
    }

    private void add(String keyword, Vocabulary.FixedSetting setting) {
        FormRow row = row(setting.name()).help(analysis -> setting.description());
        SettingRows rows = new SettingRows(keyword, setting.name(), setting.standard());
        Expression standard = Syntax.expression(setting.standard());
        List<String> choices = setting.choices().stream()
                .map(choice -> choice.replace("\"", ""))
                .toList();
        if (standard instanceof RangeLiteral) {
            rows.duration(row);
        } else if (choices.isEmpty()) {
            rows.plain(row, Notation.EXPRESSION);
        } else {
            rows.choice(
                    row,
                    choices,
                    standard instanceof StringLiteral ? Notation.choices(choices, false) : Notation.EXPRESSION);
        }
    }
}
