package org.synclab.ui.editor.internal.text;

import org.eclipse.jface.resource.ImageRegistry;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.swt.graphics.Image;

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

    /** The icon of an error or of a warning. */
    public static Image severity(boolean error) {
        return get(error ? "error" : "warning");
    }
}
