package org.synclab.plugins.internal;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Version;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.FrameworkWiring;
import org.osgi.service.component.runtime.ServiceComponentRuntime;

/** Puts into plain words why a bundle does not work. */
final class Diagnosis {
    private static final Pattern NAME = Pattern.compile("\\(osgi\\.wiring\\.\\w+=([^)]+)\\)");
    private static final Pattern LEAST_VERSION = Pattern.compile("version>?=([\\d.]*\\d)");

    private Diagnosis() {}

    static Optional<String> unmetRequirement(BundleContext context, Bundle bundle) {
        FrameworkWiring wiring = context.getBundle(0).adapt(FrameworkWiring.class);
        return bundle.adapt(BundleRevision.class).getDeclaredRequirements(null).stream()
                .filter(need -> !need.getDirectives().containsKey("resolution"))
                .filter(need -> wiring.findProviders(need).isEmpty())
                .findFirst()
                .map(need -> explain(context, need));
    }

    private static String explain(BundleContext context, BundleRequirement need) {
        String filter = need.getDirectives().getOrDefault("filter", "");
        String least = group(LEAST_VERSION, filter).orElse("0");
        if (need.getNamespace().equals("osgi.ee")) {
            return "it needs Java " + least + ", and this is Java "
                    + Runtime.version().feature();
        }
        String name = group(NAME, filter).orElse(filter);
        return exportedVersion(context, name)
                .map(have -> "it was made for " + (have.compareTo(new Version(least)) < 0 ? "a newer" : "an older")
                        + " SyncLab: it needs " + name + " " + least + ", and this one has " + have)
                .orElse("it needs " + name + ", which is not installed");
    }

    private static Optional<Version> exportedVersion(BundleContext context, String packageName) {
        for (Bundle bundle : context.getBundles()) {
            for (var export : bundle.adapt(BundleRevision.class).getCapabilities(BundleRevision.PACKAGE_NAMESPACE)) {
                Map<String, Object> attributes = export.getAttributes();
                if (packageName.equals(attributes.get(BundleRevision.PACKAGE_NAMESPACE))) {
                    return Optional.ofNullable((Version) attributes.get("version"));
                }
            }
        }
        return Optional.empty();
    }

    /** Declarative Services keeps the stack trace of a component that failed; its root cause says the most. */
    static String failedComponent(BundleContext context, Bundle bundle) {
        var runtime = context.getService(context.getServiceReference(ServiceComponentRuntime.class));
        List<String> causes = runtime.getComponentDescriptionDTOs(bundle).stream()
                .flatMap(component -> runtime.getComponentConfigurationDTOs(component).stream())
                .flatMap(state -> Objects.toString(state.failure, "").lines())
                .filter(line -> !line.isBlank() && !line.startsWith("\t"))
                .toList();
        return "its algorithm library cannot be created"
                + (causes.isEmpty()
                        ? "; check the class that its Service-Component file names"
                        : ": " + causes.getLast().replace("Caused by: ", ""));
    }

    private static Optional<String> group(Pattern pattern, String text) {
        Matcher matcher = pattern.matcher(text);
        return matcher.find() ? Optional.of(matcher.group(1)) : Optional.empty();
    }
}
