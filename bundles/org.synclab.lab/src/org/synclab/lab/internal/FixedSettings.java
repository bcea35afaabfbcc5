package org.synclab.lab.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.synclab.language.Params;
import org.synclab.language.ScenarioFile;
import org.synclab.language.Syntax;
import org.synclab.language.Vocabulary;
import org.synclab.model.Setting;
import org.synclab.model.Settings;

/** Reads a {@code network}, {@code run} or {@code check} block, with the language's defaults for what it leaves out. */
record FixedSettings(ScenarioFile file, Params params) {
    Constant get(String block, String name) {
        return given(block, name)
                .map(setting -> Constant.of(setting.getValue(), params, "'" + name + "'"))
                .orElseGet(() -> standard(block, name));
    }

    Optional<Setting> given(String block, String name) {
        return file.all(Settings.class).stream()
                .filter(settings -> Vocabulary.keyword(settings).equals(block))
                .flatMap(settings -> settings.getSettings().stream())
                .filter(setting -> setting.getName().equals(name))
                .findFirst();
    }

    private Constant standard(String block, String name) {
        String text = Vocabulary.SETTINGS.getOrDefault(block, List.of()).stream()
                .filter(setting -> setting.name().equals(name))
                .map(Vocabulary.FixedSetting::standard)
                .findFirst()
                .orElseThrow();
        return new Constant(file.model(), Params.evaluate(Syntax.expression(text), Map.of()), name);
    }
}
