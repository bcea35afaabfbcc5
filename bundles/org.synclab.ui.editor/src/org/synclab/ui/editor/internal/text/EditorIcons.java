package org.synclab.ui.editor.internal.text;

import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.resource.ImageRegistry;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.swt.graphics.Image;
import org.synclab.model.Expectation;
import org.synclab.model.Invariant;
import org.synclab.model.Param;
import org.synclab.model.Scenario;
import org.synclab.model.Setting;
import org.synclab.model.SiteVariable;
import org.synclab.model.Statement;
import org.synclab.model.TimelineEntry;

/** This bundle's icons. */
public final class EditorIcons {
    private EditorIcons() {}

    /** The shared image of {@code icons/NAME.svg}. */
    public static Image get(String name) {
        String key = "org.synclab.ui.editor." + name;
        ImageRegistry registry = JFaceResources.getImageRegistry();
        if (registry.getDescriptor(key) == null) {
            registry.put(
                    key,
                    ResourceLocator.imageDescriptorFromBundle(EditorIcons.class, "icons/" + name + ".svg")
                            .orElseThrow());
        }
        return registry.get(key);
    }

    /** The icon of a part of a scenario. */
    public static Image of(@Nullable Object part) {
        return get(
                switch (part) {
                    case Param param -> "value";
                    case Setting setting -> "value";
                    case SiteVariable variable -> "value";
                    case TimelineEntry entry -> "clock";
                    case Expectation expectation -> "claim";
                    case Invariant invariant -> "claim";
                    case Statement statement -> "statement";
                    case Scenario scenario -> "scenario";
                    case null, default -> "block";
                });
    }

    /** The icon of an error or of a warning. */
    public static Image severity(boolean error) {
        return get(error ? "error" : "warning");
    }
}
