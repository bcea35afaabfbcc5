package org.synclab.language;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.xmi.PackageNotFoundException;
import org.eclipse.emf.ecore.xmi.XMLResource;
import org.eclipse.emf.ecore.xmi.impl.XMIResourceImpl;
import org.synclab.model.Scenario;
import org.synclab.model.ScenarioPackage;

/** Scenarios as XMI, for other EMF tools. {@link SourceText#read} reads such a file back. */
public final class Xmi {
    private Xmi() {}

    /** Whether a file of that name holds XMI rather than text. */
    public static boolean isXmi(String fileName) {
        return fileName.toLowerCase(Locale.ROOT).endsWith(".xmi");
    }

    /** The scenario as an XMI document in UTF-8. Comments and layout are no part of the model, and are left out. */
    public static String write(Scenario scenario) {
        XMIResourceImpl resource = new XMIResourceImpl();
        resource.setEncoding(StandardCharsets.UTF_8.name());
        resource.getContents().add(EcoreUtil.copy(scenario));
        StringWriter text = new StringWriter();
        try {
            resource.save(text, Map.of(XMLResource.OPTION_LINE_DELIMITER, "\n"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    static Scenario load(String name, byte[] bytes) {
        XMIResourceImpl resource = new XMIResourceImpl(URI.createURI("scenario.xmi"));
        // With no URI handlers and no DTD, a document cannot make us open anything else.
        ResourceSet isolated = new ResourceSetImpl();
        isolated.getURIConverter().getURIHandlers().clear();
        isolated.getPackageRegistry().put(ScenarioPackage.eNS_URI, ScenarioPackage.eINSTANCE);
        isolated.getResources().add(resource);
        try {
            resource.load(
                    new ByteArrayInputStream(bytes),
                    Map.of(
                            XMLResource.OPTION_USE_PACKAGE_NS_URI_AS_LOCATION,
                            false,
                            XMLResource.OPTION_PARSER_FEATURES,
                            Map.of("http://apache.org/xml/features/disallow-doctype-decl", true)));
        } catch (IOException | RuntimeException e) {
            throw refusal(
                    name,
                    e.getCause() instanceof PackageNotFoundException other
                            ? "its format is '" + other.uri() + "', and this version reads '" + ScenarioPackage.eNS_URI
                                    + "'"
                            : String.valueOf((e.getCause() == null ? e : e.getCause()).getMessage()));
        }
        if (resource.getContents().size() != 1 || !(resource.getContents().getFirst() instanceof Scenario scenario)) {
            throw refusal(name, "it must hold exactly one Scenario");
        }
        requireComplete(name, scenario, 0);
        return scenario;
    }

    private static void requireComplete(String name, EObject object, int depth) {
        // A level of text is up to three of the model: an if, its branch and its block.
        if (depth > 3 * Limits.NESTING) {
            throw refusal(name, "it nests more than " + Limits.NESTING + " deep");
        }
        for (EStructuralFeature feature : object.eClass().getEAllStructuralFeatures()) {
            if (feature.isRequired() && !object.eIsSet(feature)) {
                throw refusal(
                        name, "an element of type " + object.eClass().getName() + " lacks its " + feature.getName());
            }
        }
        object.eContents().forEach(child -> requireComplete(name, child, depth + 1));
    }

    private static ScenarioException refusal(String name, String why) {
        return new ScenarioException(
                Diagnostic.error(new SourceText(name, "").start(), "this is not a scenario in XMI: " + why));
    }
}
