package org.synclab.workbench.internal.look;

import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ImageRegistry;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Image;
import org.synclab.workbench.internal.shell.Settings;

/** The drawings in the icons folder, by name. They are SVG, and so are sharp at any resolution. */
public final class Icons {
    private Icons() {}

    public static ImageDescriptor descriptor(String name) {
        return ImageDescriptor.createFromURL(Icons.class.getResource("/icons/" + name + ".svg"));
    }

    /** A shared image, which must not be disposed. */
    public static Image image(String name) {
        ImageRegistry registry = JFaceResources.getImageRegistry();
        String key = Settings.BUNDLE + ".icons." + name;
        if (registry.getDescriptor(key) == null) {
            registry.put(key, descriptor(name));
        }
        return registry.get(key);
    }
}
