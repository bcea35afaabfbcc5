package org.synclab.language;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EEnumLiteral;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.InternalEObject;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.xmi.ClassNotFoundException;
import org.eclipse.emf.ecore.xmi.IllegalValueException;
import org.eclipse.emf.ecore.xmi.PackageNotFoundException;
import org.eclipse.emf.ecore.xmi.XMIException;
import org.eclipse.emf.ecore.xmi.XMLHelper;
import org.eclipse.emf.ecore.xmi.XMLLoad;
import org.eclipse.emf.ecore.xmi.XMLResource;
import org.eclipse.emf.ecore.xmi.impl.SAXXMIHandler;
import org.eclipse.emf.ecore.xmi.impl.XMILoadImpl;
import org.eclipse.emf.ecore.xmi.impl.XMIResourceImpl;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.synclab.model.Scenario;
import org.synclab.model.ScenarioPackage;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** An XMI file as EMF loads it, with the place of each element. What EMF would pass over in silence is refused. */
@NonNullByDefault({})
final class XmiDocument extends XMIResourceImpl {
    /** XMI's element for what a tool keeps beside the model. */
    static final String EXTENSION = "xmi:Extension";

    static final String EXTENDER = "SyncLab";

    /** A level of text is up to three elements: an if, its branch and its block. */
    private static final int DEEPEST = 3 * Limits.NESTING + 3;

    private final SourceText source;
    private final Map<EObject, Span> places = new HashMap<>();
    private final StringBuilder typed = new StringBuilder();
    private Span tag;

    /** Throws a {@link ScenarioException} unless the bytes are one scenario and nothing else. */
    XmiDocument(String name, byte[] bytes) {
        super(URI.createURI("scenario.xmi"));
        source = new SourceText(name, new String(bytes, StandardCharsets.UTF_8));
        tag = source.start();
        // With no URI handlers and no DTD, a document cannot make us open anything else.
        ResourceSet isolated = new ResourceSetImpl();
        isolated.getURIConverter().getURIHandlers().clear();
        isolated.getPackageRegistry().put(ScenarioPackage.eNS_URI, ScenarioPackage.eINSTANCE);
        isolated.getResources().add(this);
        try {
            load(
                    new ByteArrayInputStream(bytes),
                    Map.of(
                            OPTION_USE_PACKAGE_NS_URI_AS_LOCATION, false,
                            OPTION_PARSER_PROPERTIES, Map.of("jdk.xml.maxElementDepth", DEEPEST),
                            OPTION_PARSER_FEATURES,
                                    Map.of("http://apache.org/xml/features/disallow-doctype-decl", true)));
        } catch (ScenarioException refusal) {
            throw refusal;
        } catch (IOException | RuntimeException e) {
            throw refusal(
                    e.getCause() instanceof SAXParseException bad
                            ? source.at(bad.getLineNumber(), bad.getColumnNumber())
                            : tag,
                    (e.getCause() == null ? e : e.getCause()).getMessage());
        }
        if (getContents().size() != 1 || !(getContents().getFirst() instanceof Scenario)) {
            throw refusal(
                    getContents().isEmpty() ? tag : placeOf(getContents().getLast()),
                    "it must hold exactly one Scenario");
        }
    }

    Scenario scenario() {
        return (Scenario) getContents().getFirst();
    }

    /** The text that the editor saved beside the model, which is empty if there is none. */
    String typed() {
        return typed.toString();
    }

    Span placeOf(EObject object) {
        return places.getOrDefault(object, source.start());
    }

    static ScenarioException refusal(Span place, String why) {
        return new ScenarioException(
                org.synclab.language.Diagnostic.error(place, "this is not a scenario in XMI: " + why));
    }

    @Override
    protected XMLLoad createXMLLoad() {
        return new XMILoadImpl(createXMLHelper()) {
            @Override
            protected DefaultHandler makeDefaultHandler() {
                return new StrictHandler(resource, helper, options);
            }
        };
    }

    private final class StrictHandler extends SAXXMIHandler {
        private final Set<List<EObject>> given = new HashSet<>();
        private int depthInExtension;
        private boolean inOwnExtension;

        StrictHandler(XMLResource resource, XMLHelper helper, Map<?, ?> options) {
            super(resource, helper, options);
        }

        @Override
        public void startElement(String uri, String localName, String name, Attributes attributes) throws SAXException {
            if (depthInExtension > 0 || name.equals(EXTENSION) && !isRoot) {
                inOwnExtension = depthInExtension++ == 0 && EXTENDER.equals(attributes.getValue("extender"));
            } else {
                super.startElement(uri, localName, name, attributes);
            }
        }

        @Override
        public void endElement(String uri, String localName, String name) {
            if (depthInExtension > 0) {
                depthInExtension--;
            } else {
                super.endElement(uri, localName, name);
            }
        }

        @Override
        public void startElement(String uri, String localName, String name) {
            // The parser stands at the end of the tag, in which no other '<' can be.
            tag = new Span(source, Math.max(0, source.text().lastIndexOf('<', here().offset() - 1)), 0);
            if (text != null) {
                throw refusal(tag, "a value cannot hold the element '" + name + "'");
            }
            super.startElement(uri, localName, name);
            if (text != null && attribs.getLength() > 0) {
                throw refusal(tag, "the value '" + name + "' cannot have attributes");
            }
        }

        @Override
        public void characters(char[] characters, int start, int length) {
            if (depthInExtension > 0) {
                typed.append(characters, start, inOwnExtension ? length : 0);
                return;
            }
            if (text == null && !new String(characters, start, length).isBlank()) {
                throw refusal(here(), "there is text outside any value");
            }
            super.characters(characters, start, length);
        }

        @Override
        protected void handleObjectAttribs(EObject object) {
            places.put(object, tag);
            super.handleObjectAttribs(object);
        }

        @Override
        protected void setFeatureValue(EObject object, EStructuralFeature feature, Object value, int position) {
            if (!feature.isMany() && !given.add(List.of(object, feature))) {
                throw refusal(tag, typeOf(object) + " has a second " + feature.getName());
            }
            if (value == null) {
                throw refusal(tag, typeOf(object) + " cannot have nil as its " + feature.getName());
            }
            super.setFeatureValue(object, feature, value, position);
        }

        @Override
        protected void setValueFromId(EObject object, EReference reference, String ids) {
            throw refusal(tag, "'" + reference.getName() + "' must be an element, not an attribute");
        }

        @Override
        protected void handleProxy(InternalEObject proxy, String uri) {
            throw refusal(tag, "an element cannot refer to another by href");
        }

        @Override
        protected void handleUnknownFeature(
                String prefix, String name, boolean isElement, EObject owner, String value) {
            String word = prefix == null || prefix.isEmpty() ? name : prefix + ":" + name;
            throw refusal(tag, typeOf(owner) + " has no " + (isElement ? "element '" : "attribute '") + word + "'");
        }

        @Override
        public void error(XMIException problem) {
            throw refusal(
                    tag,
                    switch (problem) {
                        case PackageNotFoundException other ->
                            "its format is '" + other.uri() + "', and this version reads '" + ScenarioPackage.eNS_URI
                                    + "'";
                        case ClassNotFoundException unknown ->
                            "'" + unknown.getName() + "' is no type that an element can have";
                        case IllegalValueException wrong -> explain(wrong);
                        default -> problem.getMessage();
                    });
        }

        private static String explain(IllegalValueException wrong) {
            String value = wrong.getValue() instanceof EObject part ? typeOf(part) : "'" + wrong.getValue() + "'";
            String choices = wrong.getFeature().getEType() instanceof EEnum type
                    ? type.getELiterals().stream()
                            .map(EEnumLiteral::getLiteral)
                            .collect(Collectors.joining(", ", "; write one of ", ""))
                    : "";
            return value + " cannot be the " + wrong.getFeature().getName() + " of " + typeOf(wrong.getObject())
                    + choices;
        }

        private Span here() {
            return source.at(getLineNumber(), getColumnNumber());
        }
    }

    static String typeOf(EObject object) {
        return "an element of type " + object.eClass().getName();
    }
}
