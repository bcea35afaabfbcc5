package org.synclab.launcher;

import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import org.osgi.framework.connect.ConnectModule;
import org.osgi.framework.connect.FrameworkUtilHelper;
import org.osgi.framework.connect.ModuleConnector;

/**
 * Lets the product's own bundles take their classes from the class path, by OSGi Connect. Only there does Java's class
 * archive hold them ready linked, lambdas included. Plugins remain ordinary bundles.
 */
@NonNullByDefault({})
public final class ClassPathBundles implements ModuleConnector, FrameworkUtilHelper {
    /** How the locations of the product's own bundles begin. */
    static final String SCHEME = "reference:file:";

    /** Static, as the framework makes its own instance to ask for a class's bundle. */
    private static volatile @Nullable BundleContext framework;

    @Override
    public void initialize(File storage, Map<String, String> configuration) {
        // Nothing is stored.
    }

    @Override
    public Optional<ConnectModule> connect(String location) {
        if (!Boolean.getBoolean("synclab.connect") || !location.startsWith(SCHEME)) {
            return Optional.empty();
        }
        return Optional.of(() -> new JarContent(Path.of(location.substring(SCHEME.length()))));
    }

    @Override
    public Optional<BundleActivator> newBundleActivator() {
        return Optional.empty();
    }

    static void runIn(BundleContext context) {
        framework = context;
    }

    /** The class path names each bundle's jar, or a copy under the same name. */
    @Override
    public Optional<Bundle> getBundle(Class<?> type) {
        BundleContext context = framework;
        if (context == null || type.getClassLoader() != ClassLoader.getSystemClassLoader()) {
            return Optional.empty();
        }
        // An archived class's code source is where the build had the jar, so only its class file tells.
        String file =
                String.valueOf(ClassLoader.getSystemResource(type.getName().replace('.', '/') + ".class"));
        for (Bundle bundle : context.getBundles()) {
            if (file.contains("/" + bundle.getSymbolicName() + "_" + bundle.getVersion() + ".jar!")) {
                return Optional.of(bundle);
            }
        }
        return Optional.empty();
    }
}
