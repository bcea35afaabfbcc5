package org.synclab.language;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.xmi.XMLResource;
import org.eclipse.emf.ecore.xmi.impl.XMIResourceImpl;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.internal.check.FileSet;
import org.synclab.language.internal.text.Printer;
import org.synclab.language.internal.text.TextReader;
import org.synclab.language.value.Values;
import org.synclab.model.Call;
import org.synclab.model.CollectionKind;
import org.synclab.model.Comprehension;
import org.synclab.model.OperationKind;
import org.synclab.model.Parenthesized;
import org.synclab.model.Return;
import org.synclab.model.Scenario;
import org.synclab.model.ScenarioPackage;
import org.synclab.model.Unary;
import org.synclab.model.UnaryOperator;

/** Scenarios as XMI, for other EMF tools. {@link SourceText#read} reads such a file back. */
public final class Xmi {
    /** XML cannot hold this character, so no text of a model has it. */
    private static final String MARK = "\0";

    private static final Pattern NOT_XML =
            Pattern.compile("[^\\t\\n\\r\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]");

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
        return withinLimit(text.toString(), Positions.of(scenario).source());
    }

    /**
     * The same with the file's text beside the model, in an extension that other tools pass over, so that comments and
     * layout are kept.
     *
     * @throws ScenarioException also if the text has a character that XML cannot hold
     */
    public static String write(ScenarioFile file) {
        SourceText source = file.source();
        Matcher unfit = NOT_XML.matcher(source.text());
        if (unfit.find()) {
            throw new ScenarioException(Diagnostic.error(
                    new Span(source, unfit.start(), 1),
                    "XMI cannot hold the control character or stray byte in line " + source.lineAt(unfit.start())));
        }
        String xmi = write(file.model());
        if (source.text().equals(Syntax.print(file.model()))) {
            return xmi;
        }
        String end = "</scenario:Scenario>\n";
        String open =
                xmi.endsWith(end) ? xmi.substring(0, xmi.length() - end.length()) : xmi.replaceFirst("/>\n$", ">\n");
        String escaped = source.text()
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\r", "&#xD;");
        return withinLimit(
                open
                        + "  <%1$s extender=\"%2$s\">%3$s</%1$s>\n"
                                .formatted(XmiDocument.EXTENSION, XmiDocument.EXTENDER, escaped)
                        + end,
                source);
    }

    private static String withinLimit(String xmi, SourceText source) {
        if (xmi.getBytes(StandardCharsets.UTF_8).length > Limits.XMI_SIZE) {
            throw tooLarge(source.name());
        }
        return xmi;
    }

    /** The text that an XMI document stands for, which knows from which element each part of it comes. */
    static SourceText read(String name, InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(Limits.XMI_SIZE + 1);
        if (bytes.length > Limits.XMI_SIZE) {
            throw tooLarge(name);
        }
        XmiDocument document = new XmiDocument(name, bytes);
        for (EObject object : ScenarioFile.within(document.scenario(), EObject.class)) {
            for (EStructuralFeature feature : object.eClass().getEAllStructuralFeatures()) {
                if (flaw(object, feature) instanceof String flaw) {
                    throw refusal(document, object, flaw);
                }
            }
        }
        SourceText typed = new SourceText(name, document.typed());
        return asTyped(document, typed).orElseGet(() -> {
            SourceText text = print(name, document, comments(typed));
            requireSameShape(document, text);
            return text;
        });
    }

    /** The text that was saved beside the model, unless another tool has changed either since. */
    private static Optional<SourceText> asTyped(XmiDocument document, SourceText typed) {
        if (typed.text().length() > Limits.FILE_SIZE) {
            throw new ScenarioException(FileSet.tooLarge(typed.name()));
        }
        List<Diagnostic> errors = new ArrayList<>();
        Scenario model = new TextReader(typed).scenario(errors);
        if (typed.text().isEmpty() || !errors.isEmpty() || !EcoreUtil.equals(model, document.scenario())) {
            return Optional.empty();
        }
        Iterator<EObject> elements =
                ScenarioFile.within(document.scenario(), EObject.class).iterator();
        List<SourceText.Stretch> stretches = new ArrayList<>();
        for (EObject object : ScenarioFile.within(model, EObject.class)) {
            Span span = Positions.of(object);
            stretches.add(new SourceText.Stretch(span.offset(), span.end(), document.placeOf(elements.next())));
        }
        return Optional.of(new SourceText(typed.name(), typed.text(), stretches.reversed()));
    }

    /** The comments of a text that no longer fits the model, to go at the end of the one that does. */
    private static String comments(SourceText typed) {
        return Lexeme.scan(typed).stream()
                .filter(word -> word.kind() == Lexeme.Kind.COMMENT)
                .map(word -> word.text() + "\n")
                .collect(Collectors.joining());
    }

    /** The printer puts an object's number between marks before its text, and two marks after it. */
    private static SourceText print(String name, XmiDocument document, String comments) {
        List<EObject> objects = new ArrayList<>();
        String[] pieces = new Printer((object, text) -> {
                    objects.add(object);
                    return MARK + (objects.size() - 1) + MARK + text + MARK + MARK;
                })
                .print(document.scenario())
                .split(MARK, -1);
        StringBuilder text = new StringBuilder();
        Deque<SourceText.Stretch> open = new ArrayDeque<>();
        List<SourceText.Stretch> stretches = new ArrayList<>();
        for (int i = 1; i < pieces.length; i += 2) {
            if (pieces[i].isEmpty()) {
                SourceText.Stretch begun = open.pop();
                stretches.add(new SourceText.Stretch(begun.from(), text.length(), begun.inFile()));
            } else {
                Span place = document.placeOf(objects.get(Integer.parseInt(pieces[i])));
                open.push(new SourceText.Stretch(text.length(), text.length(), place));
            }
            text.append(pieces[i + 1]);
        }
        return new SourceText(name, text + comments, stretches);
    }

    /** Neighbours that the grammar does not foresee can merge in text, as {@code x := a} and {@code -1} would. */
    private static void requireSameShape(XmiDocument document, SourceText text) {
        if (text.text().length() > Limits.FILE_SIZE) {
            throw new ScenarioException(FileSet.tooLarge(text.name()));
        }
        List<Diagnostic> errors = new ArrayList<>();
        Iterator<EObject> again = shape(new TextReader(text).scenario(errors)).iterator();
        for (EObject object : errors.isEmpty() ? shape(document.scenario()) : List.<EObject>of()) {
            EObject twin = again.hasNext() ? again.next() : null;
            if (twin == null
                    || classOf(twin) != classOf(object)
                    || twin.eContents().size() != object.eContents().size()) {
                throw refusal(document, object, "holds something that a scenario cannot have there");
            }
        }
    }

    /** Text alone cannot tell {@code inAll(…)} from the call of a proc, since a used file may have one of that name. */
    private static EClass classOf(EObject object) {
        return object instanceof Call call && OperationKind.get(call.getName()) != null
                ? ScenarioPackage.Literals.OPERATION
                : object.eClass();
    }

    /** The objects in order, but for the brackets and the signs of numbers, which printing may add. */
    private static List<EObject> shape(Scenario scenario) {
        return ScenarioFile.within(scenario, EObject.class).stream()
                .filter(object -> !(object instanceof Parenthesized
                        || object instanceof Unary sign && sign.getOperator() == UnaryOperator.NEGATE))
                .toList();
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
            case CollectionKind kind
            when kind == CollectionKind.MAP == (((Comprehension) object).getValue() == null) ->
                kind == CollectionKind.MAP ? "lacks its value" : "has a value, but makes no map";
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

    private static ScenarioException refusal(XmiDocument document, EObject object, String flaw) {
        return XmiDocument.refusal(document.placeOf(object), XmiDocument.typeOf(object) + " " + flaw);
    }
}
