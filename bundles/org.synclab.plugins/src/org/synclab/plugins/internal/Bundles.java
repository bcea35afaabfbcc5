package org.synclab.plugins.internal;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.Version;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.BundleWiring;
import org.osgi.framework.wiring.FrameworkWiring;
import org.synclab.lab.Catalog;
import org.synclab.lab.Shipment;
import org.synclab.plugins.PluginException;
import org.synclab.protocol.AlgorithmLibrary;

/** The running OSGi framework, as far as plugins go. */
public final class Bundles {
    private final BundleContext context;

    /** Starts this bundle, which has no context before. */
    public Bundles() {
        Bundle self = FrameworkUtil.getBundle(Bundles.class);
        try {
            self.start(Bundle.START_TRANSIENT);
        } catch (BundleException e) {
            throw new IllegalStateException(e);
        }
        context = self.getBundleContext();
    }

    /** The libraries that came with the product. */
    List<Catalog.Plugin> builtIn() {
        List<Catalog.Plugin> libraries = new ArrayList<>();
        for (Bundle bundle : context.getBundles()) {
            if (!isPlugin(bundle)
                    && bundle.getSymbolicName().startsWith("org.synclab.")
                    && bundle.getEntry("META-INF/services/" + AlgorithmLibrary.class.getName()) != null) {
                try {
                    libraries.addAll(libraries(bundle));
                } catch (PluginException e) {
                    throw new IllegalStateException(bundle + " is damaged: " + e.getMessage(), e);
                }
            }
        }
        return libraries;
    }

    /** The packages that working plugins export, each with its loader. */
    public Map<String, ClassLoader> exportedByPlugins() {
        Map<String, ClassLoader> packages = new HashMap<>();
        for (Bundle bundle : context.getBundles()) {
            if (isPlugin(bundle) && bundle.adapt(BundleWiring.class) instanceof BundleWiring wiring) {
                for (BundleCapability export : wiring.getCapabilities(BundleRevision.PACKAGE_NAMESPACE)) {
                    packages.put(
                            String.valueOf(export.getAttributes().get(BundleRevision.PACKAGE_NAMESPACE)),
                            wiring.getClassLoader());
                }
            }
        }
        return packages;
    }

    /** Takes every plugin but these out of the framework. */
    void retain(Collection<Jar> jars) {
        List<String> wanted = jars.stream().map(Jar::location).toList();
        List<Bundle> stale = Arrays.stream(context.getBundles())
                .filter(bundle -> isPlugin(bundle) && !wanted.contains(bundle.getLocation()))
                .toList();
        if (stale.isEmpty()) {
            return;
        }
        for (Bundle bundle : stale) {
            try {
                bundle.uninstall();
            } catch (BundleException e) {
                throw new IllegalStateException("cannot unload " + bundle, e);
            }
        }
        CompletableFuture<Boolean> refreshed = new CompletableFuture<>();
        context.getBundle(0).adapt(FrameworkWiring.class).refreshBundles(stale, event -> refreshed.complete(true));
        refreshed.join();
    }

    Bundle install(Jar jar) throws PluginException {
        for (Bundle other : context.getBundles()) {
            if (!isPlugin(other) && jar.id().equals(other.getSymbolicName())) {
                throw new PluginException("its id, " + jar.id() + ", is that of a part of SyncLab");
            }
        }
        try {
            return context.installBundle(jar.location(), new ByteArrayInputStream(jar.bytes()));
        } catch (BundleException e) {
            throw new PluginException("its manifest is wrong: " + e.getMessage());
        }
    }

    /** Starts a plugin, and returns what it brings. */
    List<Catalog.Plugin> start(Bundle bundle, Jar jar) throws PluginException {
        List<Catalog.Plugin> brought = libraries(bundle);
        Shipment shipment = jar.shipment(bundle.adapt(BundleWiring.class).getClassLoader());
        if (brought.isEmpty() && !shipment.hasCode()) {
            if (bundle.getHeaders().get(Constants.EXPORT_PACKAGE) == null && bundle.getEntry("plugin.xml") == null) {
                throw new PluginException(
                        "it has no protocol in its folder 'protocols', and offers no AlgorithmLibrary service; check its Service-Component header");
            }
            return brought;
        }
        // It is one plugin with its first library, so that all of it is refused if a part is.
        AlgorithmLibrary library = brought.isEmpty()
                ? Catalog.Plugin.NO_LIBRARY
                : brought.removeFirst().library();
        brought.addFirst(new Catalog.Plugin(jar.id(), release(bundle.getVersion()), library, shipment));
        return brought;
    }

    /** Starts the bundle, and returns the libraries that its components offer. */
    private List<Catalog.Plugin> libraries(Bundle bundle) throws PluginException {
        try {
            bundle.start(Bundle.START_TRANSIENT);
        } catch (BundleException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw new PluginException(Diagnosis.unmetRequirement(context, bundle)
                    .orElse("it cannot be started: " + cause.toString().replaceAll("\\s+", " ")));
        }
        List<Catalog.Plugin> libraries = new ArrayList<>();
        ServiceReference<?>[] services = bundle.getRegisteredServices();
        for (ServiceReference<?> service : services == null ? new ServiceReference<?>[0] : services) {
            String[] types = (String[]) service.getProperty(Constants.OBJECTCLASS);
            if (Arrays.asList(types).contains(AlgorithmLibrary.class.getName())) {
                if (!(context.getService(service) instanceof AlgorithmLibrary library)) {
                    throw new PluginException(Diagnosis.failedComponent(context, bundle));
                }
                requireExamples(library);
                libraries.add(new Catalog.Plugin(bundle.getSymbolicName(), release(bundle.getVersion()), library));
            }
        }

        return libraries;
    }

    private static void requireExamples(AlgorithmLibrary library) throws PluginException {
        try {
            for (String example : library.examples()) {
                if (library.getClass().getResource(example) == null) {
                    throw new PluginException("its example " + example + " is not in its jar");
                }
            }
        } catch (RuntimeException | LinkageError e) {
            throw new PluginException("its examples cannot be listed: " + e);
        }
    }

    /** Without the time of the build, which would make the traces of two builds differ. */
    private static String release(Version version) {
        return version.getMajor() + "." + version.getMinor() + "." + version.getMicro();
    }

    private static boolean isPlugin(Bundle bundle) {
        return bundle.getLocation().startsWith(Jar.SCHEME);
    }
}
