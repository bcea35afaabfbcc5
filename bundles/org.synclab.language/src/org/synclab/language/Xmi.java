package org.synclab.language;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.xmi.PackageNotFoundException;
import org.eclipse.emf.ecore.xmi.XMLResource;
import org.eclipse.emf.ecore.xmi.impl.XMIResourceImpl;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.value.Values;
import org.synclab.model.Return;
import org.synclab.model.Scenario;
import org.synclab.model.ScenarioPackage;

/** Scenarios as XMI, for other EMF tools. {@link SourceText#read} reads such a file back. */
public final class Xmi {
    /** A level of text is up to three elements: an if, its branch and its block. */
    private static final int DEEPEST = 3 * Limits.NESTING + 3;

    private static final Set<EStructuralFeature> WORDS = Set.of(
            ScenarioPackage.Literals.NAMED__NAME,
            ScenarioPackage.Literals.FORMAL__VARIABLE,
            ScenarioPackage.Literals.TIMELINE_ENTRY__VERB);

    private Xmi() {}

    /** Whether a file of that name holds XMI rather than text. */
    public static boolean isXmi(String fileName) {
        return fileName.toLowerCase(Locale.ROOT).endsWith(".xmi");
    }

    /**
     * The scenario as an XMI document in UTF-8. Comments and layout are no part of the model, and are left out.
     *
     * @throws ScenarioException if it would be too large to be read again
     */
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
        String xmi = text.toString();
        if (xmi.getBytes(StandardCharsets.UTF_8).length > Limits.XMI_SIZE) {
            throw tooLarge(Positions.of(scenario).source().name());
        }
        return xmi;
    }

    static Scenario load(String name, InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(Limits.XMI_SIZE + 1);
        if (bytes.length > Limits.XMI_SIZE) {
            throw tooLarge(name);
        }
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
                            XMLResource.OPTION_PARSER_PROPERTIES,
                            Map.of("jdk.xml.maxElementDepth", DEEPEST),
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
        for (EObject object : ScenarioFile.within(scenario, EObject.class)) {
            for (EStructuralFeature feature : object.eClass().getEAllStructuralFeatures()) {
                if (flaw(object, feature) instanceof String flaw) {
                    throw refusal(name, "an element of type " + object.eClass().getName() + " " + flaw);
                }
            }
        }
        return scenario;
    }

    /** The model is read by way of its text, so anything is a flaw that the text would not say faithfully. */
    private static @Nullable String flaw(EObject object, EStructuralFeature feature) {
        Object value = object.eGet(feature);
        if (feature.isRequired() && !object.eIsSet(feature)) {
            return "lacks its " + feature.getName();
        }
        return switch (value) {
            case List<?> parts when parts.size() < feature.getLowerBound() -> "has too few " + feature.getName();
            case List<?> parts when hasEarlyReturn(parts) -> "goes on after a return";
            case Double number when !Double.isFinite(number) -> "has the value " + number;
            case String word
            when WORDS.contains(feature) && !isWord(word) ->
                "has the " + feature.getName() + " " + Values.literal(word) + ", which is not one word";
            case null, default -> null;
        };
    }

    /** In text, what follows a bare {@code return} would become its value. */
    private static boolean hasEarlyReturn(List<?> statements) {
        return statements.stream()
                .limit(Math.max(0, statements.size() - 1))
                .anyMatch(each -> each instanceof Return exit && exit.getValue() == null);
    }

    private static boolean isWord(String text) {
        List<Lexeme> words = Lexeme.scan(new SourceText("", text));
        return text.equals("critical")
                || words.size() == 1
                        && words.getFirst().kind() == Lexeme.Kind.NAME
                        && words.getFirst().text().equals(text);
    }

    private static ScenarioException tooLarge(String name) {
        return new ScenarioException(Diagnostic.error(
                new SourceText(name, "").start(), "a scenario in XMI may have at most " + Limits.XMI_SIZE + " bytes"));
    }

    private static ScenarioException refusal(String name, String why) {
        return new ScenarioException(
                Diagnostic.error(new SourceText(name, "").start(), "this is not a scenario in XMI: " + why));
    }
}
