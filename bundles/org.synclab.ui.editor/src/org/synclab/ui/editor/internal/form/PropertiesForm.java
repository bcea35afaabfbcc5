package org.synclab.ui.editor.internal.form;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.text.WordUtils;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EEnumLiteral;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.edit.provider.AdapterFactoryItemDelegator;
import org.eclipse.emf.edit.provider.IItemPropertyDescriptor;
import org.synclab.language.Positions;
import org.synclab.language.Protocols;
import org.synclab.language.ScenarioFile;
import org.synclab.language.Span;
import org.synclab.language.Syntax;
import org.synclab.model.Expression;
import org.synclab.model.ExpressionStatement;
import org.synclab.model.Handler;
import org.synclab.model.Named;
import org.synclab.model.Parameter;
import org.synclab.model.Routine;
import org.synclab.model.Scenario;
import org.synclab.model.ScenarioFactory;
import org.synclab.model.ScenarioPackage;
import org.synclab.model.TimelineEntry;
import org.synclab.ui.editor.internal.assist.Analysis;
import org.synclab.ui.editor.internal.assist.Edits;
import org.synclab.ui.editor.internal.assist.Rewording;
import org.synclab.ui.editor.internal.text.Column;

/** The properties of one object: the attributes that EMF.Edit describes, and its expressions as text. */
final class PropertiesForm extends Form {
    private final AdapterFactoryItemDelegator items;
    private String address = "";

    PropertiesForm(Column column, ModelDocument document, AdapterFactoryItemDelegator items) {
        super(column, document);
        this.items = items;
    }

    void show(Analysis analysis, EObject object) {
        address = Address.of(object);

        show(analysis);
    }

    @Override
    Object shape(Analysis shown) {
        Optional<EObject> object = Address.find(shown.file().model(), address);
        return List.of(
                address,
                object.map(EObject::eClass),
                object.map(PropertiesForm::handlesMessage),
                TimelineForm.verbs(shown));
    }

    @Override
    boolean fits(ScenarioFile file) {
        return hasShapeOf(file);
    }

    @Override
    void build(Analysis shown) {
        String here = address;
        Function<ScenarioFile, EObject> object =
                file -> Address.find(file.model(), here).orElseThrow();
        EObject selected = object.apply(shown.file());
        heading("Properties: "
                + (selected instanceof ExpressionStatement statement ? statement.getExpression() : selected)
                        .eClass()
                        .getName()
                        .replace("Def", "")
                        .replaceAll("(?<=.)(?=\\p{Lu})", " "));
        for (IItemPropertyDescriptor property : items.getPropertyDescriptors(selected)) {
            attribute(row(property.getDisplayName(selected)), (EAttribute) property.getFeature(selected), object);
        }
        if (selected instanceof Routine) {
            parameters(row("Parameters"), object.andThen(Routine.class::cast));
        }
        for (EReference part : selected.eClass().getEAllContainments()) {
            if (part.getEReferenceType() == ScenarioPackage.Literals.EXPRESSION) {
                expressions(row(WordUtils.capitalize(part.getName())), part, object);
            }
        }
        if (handlesMessage(selected)) {
            sender(row("Sender"), object.andThen(Handler.class::cast));
        }
        row("").about(file -> Address.find(file.model(), here).filter(it -> !(it instanceof Scenario)));
    }

    private static boolean handlesMessage(EObject object) {
        return object instanceof Handler handler && Protocols.isMessage(handler.getName());
    }

    private void attribute(FormRow row, EAttribute attribute, Function<ScenarioFile, EObject> object) {
        EDataType values = attribute.getEAttributeType();
        Function<ScenarioFile, String> reader =
                file -> Objects.toString(object.apply(file).eGet(attribute), "");
        BiFunction<ScenarioFile, String, String> writer = (file, typed) -> {
            EObject original = object.apply(file);
            if (original instanceof Scenario) {
                return Edits.setTitle(file, typed);
            }
            if (attribute == ScenarioPackage.Literals.NAMED__NAME) {
                return Rewording.rename(file, (Named) original, typed);
            }
            EObject changed = EcoreUtil.copy(original);
            items.getPropertyDescriptor(changed, attribute.getName())
                    .setPropertyValue(
                            changed,
                            typed.isEmpty() && !attribute.isRequired()
                                    ? null
                                    : EcoreUtil.createFromString(values, typed));
            return Rewording.rewrite(original, changed);
        };
        if (attribute == ScenarioPackage.Literals.TIMELINE_ENTRY__VERB) {
            row.choice(
                    TimelineForm.verbs(analysis().orElseThrow()),
                    false,
                    reader,
                    (file, verb) -> TimelineForm.withVerb(
                            (TimelineEntry) object.apply(file), verb, analysis().orElseThrow()));
        } else if (values instanceof EEnum choices) {
            row.choice(
                    choices.getELiterals().stream()
                            .map(EEnumLiteral::getLiteral)
                            .toList(),
                    false,
                    reader,
                    writer);
        } else if (values.getInstanceClass() == boolean.class) {
            row.choice(List.of("false", "true"), false, reader, writer);
        } else {
            row.text("", reader, writer);
        }
    }

    private static void parameters(FormRow row, Function<ScenarioFile, Routine> routine) {
        row.text(
                "none",
                file -> routine.apply(file).getParameters().stream()
                        .map(Named::getName)
                        .collect(Collectors.joining(", ")),
                (file, typed) -> {
                    int start = Positions.ofName(routine.apply(file)).end();
                    int end = Positions.of(routine.apply(file).getBody()).offset();
                    return Edits.replace(new Span(file.source(), start, end - start), "(" + typed + ") ");
                });
    }

    private static void sender(FormRow row, Function<ScenarioFile, Handler> handler) {
        row.text(
                "none",
                file -> handler.apply(file).getSender() instanceof Parameter sender ? sender.getName() : "",
                (file, typed) -> {
                    Handler changed = EcoreUtil.copy(handler.apply(file));
                    Parameter sender = ScenarioFactory.eINSTANCE.createParameter();
                    sender.setName(typed);
                    changed.setSender(typed.isEmpty() ? null : sender);
                    return Rewording.rewrite(handler.apply(file), changed);
                });
    }

    private static void expressions(FormRow row, EReference part, Function<ScenarioFile, EObject> object) {
        row.text(
                part.isRequired() ? "" : "none",
                file -> held(object.apply(file), part).stream()
                        .map(Notation.EXPRESSION::show)
                        .collect(Collectors.joining(", ")),
                (file, typed) -> replaced(object.apply(file), part, typed));
    }

    private static String replaced(EObject original, EReference part, String typed) {
        List<Expression> old = held(original, part);
        if (!old.isEmpty() && (!typed.isEmpty() || part.isRequired())) {
            Span first = Positions.of(old.getFirst());
            return Edits.replace(
                    new Span(
                            first.source(),
                            first.offset(),
                            Positions.of(old.getLast()).end() - first.offset()),
                    typed);
        }
        EObject changed = EcoreUtil.copy(original);
        if (typed.isEmpty()) {
            changed.eUnset(part);
        } else if (part.isMany()) {
            changed.eSet(part, List.copyOf(Syntax.operation("in(" + typed + ")").getFields()));
        } else {
            changed.eSet(part, Syntax.expression(typed));
        }
        return Rewording.rewrite(original, changed);
    }

    private static List<Expression> held(EObject object, EReference part) {
        return object.eContents().stream()
                .filter(child -> child.eContainmentFeature() == part)
                .map(Expression.class::cast)
                .toList();
    }
}
