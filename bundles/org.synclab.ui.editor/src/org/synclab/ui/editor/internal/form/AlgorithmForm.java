package org.synclab.ui.editor.internal.form;

import java.util.List;
import java.util.stream.Stream;
import org.synclab.lab.AlgorithmInfo;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioFile;
import org.synclab.language.value.Values;
import org.synclab.model.Algorithm;
import org.synclab.model.ProtocolDef;
import org.synclab.model.Setting;
import org.synclab.protocol.Option;
import org.synclab.ui.editor.internal.assist.Analysis;
import org.synclab.ui.editor.internal.assist.Edits;
import org.synclab.ui.editor.internal.assist.Glossary;
import org.synclab.ui.editor.internal.text.Column;
import org.synclab.ui.views.Installed;

/** The choice of algorithm, and a row for each option that it declares. */
final class AlgorithmForm extends Form {
    AlgorithmForm(Column column, ModelDocument document) {
        super(column, document);
    }

    @Override
    Object shape(Analysis shown) {
        return List.of(hasProgram(shown.file()), entries(shown), options(shown), strangers(shown));
    }

    @Override
    void build(Analysis shown) {

        if (hasProgram(shown.file())) {
            return;
        }
        heading("Algorithm");
        row("").about(Edits::algorithmId)
                .help(analysis -> analysis.algorithm().map(Glossary::describe).orElse("Choose the algorithm to run."))
                .choice(
                        entries(shown),
                        false,
                        file -> entry(
                                Edits.algorithmId(file)
                                        .map(Notation.string()::show)
                                        .orElse(""),
                                shown),
                        (file, entry) -> choose(file, idOf(entry, shown), shown.installed()));
        options(shown).forEach(option -> add(shown, option));
        for (String name : strangers(shown)) {
            row(name).about(file -> Edits.setting(file, "algorithm", name)).removable("this option");
        }
    }

    /** The scenario's own protocols come first, and hide installed algorithms of their names. */
    private static List<String> entries(Analysis shown) {
        return Stream.concat(
                        shown.file().protocols().stream().map(ProtocolDef::getName),
                        shown.installed().stream().map(AlgorithmInfo::id))
                .map(id -> entry(id, shown))
                .distinct()
                .toList();
    }

    private static String entry(String id, Analysis shown) {
        return shown.installed().stream()
                .filter(info -> shown.file().protocol(id).isEmpty())
                .filter(info -> info.id().equals(id))
                .map(info -> Installed.listed(id, info))
                .findFirst()
                .orElse(id);
    }

    private static String idOf(String entry, Analysis shown) {
        return shown.installed().stream()
                .map(AlgorithmInfo::id)
                .filter(id -> entry(id, shown).equals(entry))
                .findFirst()
                .orElse(entry);
    }

    private void add(Analysis shown, Option option) {
        FormRow row = row(option.name()).help(analysis -> option.description());
        SettingRows rows = new SettingRows("algorithm", option.name(), option.byDefault());
        List<Option.Type> types = List.of(option.types());
        List<String> choices = List.of(option.choices());
        Notation notation = types.contains(Option.Type.STRING)
                ? Notation.string()
                : Notation.choices(choices, types.contains(Option.Type.INT_LIST));
        if (types.contains(Option.Type.SITE_SETS)) {
            QuorumMatrix.choice(row, rows, option, () -> analysis().orElse(shown));

        } else if (!choices.isEmpty()) {
            rows.choice(row, choices, notation);
        } else if (types.contains(Option.Type.BOOL)) {
            rows.choice(row, List.of("true", "false"), notation);
        } else if (types.contains(Option.Type.DURATION)) {
            rows.duration(row);
        } else if (types.equals(List.of(Option.Type.INT_LIST))) {
            rows.plain(row, Notation.list());
        } else {
            rows.plain(row, notation);
        }
    }

    static List<Option> options(Analysis shown) {
        return shown.algorithm().map(AlgorithmInfo::options).orElse(List.of());
    }

    /** The options in the text that the algorithm does not declare. */
    private static List<String> strangers(Analysis shown) {
        return shown.algorithm()
                .map(info -> strangers(shown.file(), info).map(Setting::getName).toList())
                .orElse(List.of());
    }

    private static Stream<Setting> strangers(ScenarioFile file, AlgorithmInfo info) {
        return file.first(Algorithm.class).stream()
                .flatMap(block -> block.getSettings().stream())
                .filter(setting -> Glossary.option(info, setting.getName()).isEmpty());
    }

    /** Names another algorithm, and drops the options that it does not have. */
    private static String choose(ScenarioFile file, String id, List<AlgorithmInfo> installed) {
        String literal = Values.literal(id);
        String text = Edits.algorithmId(file)
                .map(old -> Edits.replace(Positions.of(old), literal))
                .orElseGet(() -> Edits.add(file, "algorithm " + literal + " { }"));
        for (AlgorithmInfo info : installed) {
            if (info.id().equals(id) && file.protocol(id).isEmpty()) {
                for (Setting stranger : strangers(file, info).toList()) {
                    text = Edits.set(ScenarioFile.parse("", text), "algorithm", stranger.getName(), "");
                }
            }
        }
        return text;
    }
}
